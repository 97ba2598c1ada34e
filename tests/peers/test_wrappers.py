"""The text model within each kind of multimodal checkpoint, and the sizes of all real configs."""

import subprocess

import luthier
import pytest
import reference
import tinymodels
import torch
from peft import PeftModel
from transformers import AutoConfig

CLOSE = {"atol": 1e-4, "rtol": 1e-4}
IDS = list(range(5, 60))
HELD = {
    "gemma3": "gemma3",
    "gemma4": "gemma4",
    "gemma4_unified": "gemma4",
    "idefics3": "llama3",
    "smolvlm": "llama",
    "mistral3": "mistral",
    "qwen3_vl": "qwen3-vl",
    "qwen3_vl_moe": "qwen3-vl-moe",
    "qwen3_5": "qwen3.5",
    "qwen3_5_moe": "qwen3.5-moe",
}


@pytest.mark.filterwarnings("error:.*missing adapter keys")
@pytest.mark.parametrize("wrapper", tinymodels.WRAPPERS)
def test_a_wrapped_model_and_its_adapter_give_transformers_logits(wrapper, tmp_path):
    changes = {"model_type": "gemma4_unified_text", "attention_k_eq_v": True} if wrapper == "gemma4_unified" else {}
    base = tinymodels.save_model(tmp_path / "base", HELD[wrapper], wrapper=wrapper, pad_token_id=319, **changes)
    model = reference.load_model(base, attn_implementation="eager")
    assert model.config.model_type == wrapper
    before = reference.logits_of(model, IDS)
    torch.testing.assert_close(reference.our_logits(base, IDS, tmp_path), before, **CLOSE)

    rows = luthier.write_rows(tmp_path / "rows.jsonl", tinymodels.sample_rows(8))
    settings = {"model.id": base, "data.train": rows, "train.learning_rate": 1e-2, "train.steps": 2}
    checkpoint = luthier.checkpoint(luthier.train(tmp_path, settings), 2)
    after = reference.logits_of(PeftModel.from_pretrained(model, checkpoint), IDS)
    torch.testing.assert_close(reference.our_logits(checkpoint, IDS, tmp_path), after, **CLOSE)
    assert (after - before).abs().max() > 0.01


def text_parameters(folder):
    config = AutoConfig.from_pretrained(folder)
    vars(config).pop("quantization_config", None)
    with torch.device("meta"):
        model = reference.auto_class(config).from_config(config)
    if "text_config" not in config.sub_configs:
        return model.num_parameters()
    text = getattr(model.model, "language_model", None) or model.model.text_model
    return sum(parameter.numel() for parameter in {*text.parameters(), model.lm_head.weight})


REFUSED = {"Gemma-4-31B-IT-NVFP4": "modelopt"}


def test_real_configs_give_their_parameter_counts(data, tmp_path):
    folders = sorted(data.glob("**/model-configs/*"))
    assert {"Gemma-4-31B-IT-NVFP4", "gpt-oss-20b"} <= {folder.name for folder in folders}
    for folder in folders:
        ours = subprocess.run([luthier.PROBE, folder], capture_output=True, text=True, check=False)
        if folder.name in REFUSED:  # and the release with plain weights is taken
            assert ours.returncode == 2 and REFUSED[folder.name] in ours.stderr
            plain = (folder / "config.json").read_text().replace('"quantization_config"', '"unused"')
            (tmp_path / "config.json").write_text(plain)
            ours = subprocess.run([luthier.PROBE, tmp_path], capture_output=True, text=True, check=False)
        assert (ours.stdout, ours.stderr) == (str(text_parameters(folder)), ""), folder.name
