"""What Luthier lacks is refused by name before any weights download, and a download takes only what is read."""

import json
from pathlib import Path

import hubserver
import luthier
import pytest
import tinymodels

MODEL = "tiny/model"
NF4 = {"quant_method": "bitsandbytes", "load_in_4bit": True, "bnb_4bit_quant_type": "nf4"}
SCHEMES = {
    "gptq": {"quant_method": "gptq", "bits": 4},
    "awq": {"quant_method": "awq"},
    "compressed-tensors": {"quant_method": "compressed-tensors"},
    "modelopt, NVFP4": {"quant_method": "modelopt", "quant_algo": "NVFP4"},
    "bitsandbytes, fp4": NF4 | {"bnb_4bit_quant_type": "fp4"},
    "bitsandbytes, int8": {"quant_method": "bitsandbytes", "load_in_8bit": True},
    "fp8, fmt e5m2": {"quant_method": "fp8", "fmt": "e5m2"},
    "fp8, expert_dtype fp4": {"quant_method": "fp8", "expert_dtype": "fp4"},
    "fp8, weight_block_size [0,128]": {"quant_method": "fp8", "weight_block_size": [0, 128]},
}
LACKED = {
    '"rwkv"': {"model_type": "rwkv"},
    '"dynamic"': {"rope_parameters": {"rope_type": "dynamic", "factor": 2}},
    '"gptq"': {"quantization_config": SCHEMES["gptq"]},
}


@pytest.fixture
def hub(tiny, tmp_path, monkeypatch):
    files = {path.name: path.read_bytes() for path in tiny("llama").iterdir()}
    with hubserver.serving({MODEL: files}, tmp_path / "hf", monkeypatch) as server:
        yield server


def published(hub, changes):
    """A copy of the model, with these keys in its config.json."""
    name, files = f"tiny/copy{len(hub.repositories)}", hub.repositories[MODEL]
    hub.repositories[name] = files | {"config.json": json.dumps(json.loads(files["config.json"]) | changes).encode()}
    return name


def assert_refused(hub, words, *command):
    done = luthier.attempt(*command)
    assert done.returncode == 2 and words in done.stdout + done.stderr, (command, done.stderr)
    assert not hub.transfers()


def assert_refused_everywhere(hub, model, words, tmp_path):
    rows = luthier.write_rows(tmp_path / "rows.jsonl", tinymodels.sample_rows(4))
    recipe = luthier.write_recipe(tmp_path, {"model.id": model, "data.train": rows})
    for command in (
        ("train", recipe),
        ("check", recipe),
        ("hub", "download", model),
        ("generate", model, "--prompt", "the"),
        ("eval", model, "--data", rows),
        ("export", model, "--format", "gguf", "--out", tmp_path / "out.gguf"),
    ):
        assert_refused(hub, words, *command)


@pytest.mark.parametrize("words", LACKED)
def test_on_every_path(words, hub, tmp_path):
    model = published(hub, LACKED[words])
    assert_refused_everywhere(hub, model, words, tmp_path)
    assert words in luthier.cli("hub", "info", model)[0]["refusal"]  # as the Models page asks


def test_each_other_scheme_has_its_name(hub):
    for words, settings in SCHEMES.items():
        assert_refused(hub, f'"{words}"', "hub", "download", published(hub, {"quantization_config": settings}))
    assert_refused(hub, '"MLX"', "hub", "download", published(hub, {"quantization": {"bits": 4, "group_size": 64}}))
    assert not luthier.cli("hub", "info", published(hub, {"quantization_config": NF4}))[0].get("refusal")


def test_modelopt_is_found_outside_config_json(hub, tmp_path):
    hub.repositories[MODEL]["hf_quant_config.json"] = b'{"quantization": {"quant_algo": "FP8"}}'
    assert_refused_everywhere(hub, MODEL, '"modelopt, FP8"', tmp_path)
    assert '"modelopt, FP8"' in luthier.cli("hub", "info", MODEL)[0]["refusal"]


def test_an_adapters_option(hub):
    config = {"peft_type": "LORA", "base_model_name_or_path": MODEL, "use_qalora": True}
    hub.repositories["tiny/lora"] = {
        "adapter_config.json": json.dumps(config).encode(),
        "adapter_model.safetensors": b"weights",
    }
    assert_refused(hub, "use_qalora", "generate", "tiny/lora", "--prompt", "the")


def test_other_copies_of_the_weights_stay_on_the_hub(hub):
    files = hub.repositories[MODEL]
    shard = "model.safetensors-00001-of-00001.safetensors"  # as Qwen3.5 names them
    files[shard] = files.pop("model.safetensors")
    files["model.safetensors.index.json"] = json.dumps({"weight_map": {"lm_head.weight": shard}}).encode()
    needed = set(files)
    copies = ["original/model.safetensors", "metal/model.bin", "consolidated.safetensors", "params.json"]
    files |= dict.fromkeys(copies, b"0" * 1000)

    (details,) = luthier.cli("hub", "info", MODEL)
    assert not details.get("refusal")
    assert details["download_bytes"] == len(files[shard]) + len(files["tokenizer.json"])
    folder = Path(luthier.cli("hub", "download", MODEL)[0]["path"])
    assert {path.name for path in folder.iterdir()} == needed
    assert len(hub.transfers()) == 1
