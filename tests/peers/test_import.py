"""Each real config of another trainer imports with the values that its makers' rules give, or says what it lacks."""

import luthier
import pytest
import yaml

ALL = {"q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"}
TUNE = ALL - {"k_proj"}
LLAMA, SMALL = "meta-llama/Meta-Llama-3.1-8B-Instruct", "meta-llama/Llama-3.2-1B-Instruct"
QWEN = "Qwen/Qwen3-4B-Instruct-2507"

# Method, model, effective batch, learning rate, and LoRA's rank, alpha, layers and quantisation. A model of None is
# reported as missing; from scratch, the model is that of the tokenizer.
EXPECTED = {
    "axolotl/llama-3/lora-1b.yml": ("sft", "NousResearch/Llama-3.2-1B", 4, 2e-4, (16, 32, ALL, "none")),
    "axolotl/llama-3/qlora-1b.yml": ("sft", "NousResearch/Llama-3.2-1B", 8, 2e-4, (32, 16, ALL, "nf4")),
    "axolotl/qwen2/dpo.yaml": ("dpo", "Qwen/Qwen2.5-0.5B", 8, 2e-4, None),
    "levanter/gpt2_nano.yaml": ("pretrain", "openai-community/gpt2", 32, 6e-4, None),
    "levanter/gpt2_small.yaml": ("pretrain", "openai-community/gpt2", 512, 6e-4, None),
    "levanter/llama_small_fast.yaml": ("pretrain", "NousResearch/Llama-2-7b-hf", 256, 1e-3, None),
    "levanter/lora_llama2.yaml": ("pretrain", "NousResearch/Llama-2-7b-hf", 4, 3e-4, (8, 8, ALL, "none")),
    "levanter/sft_llama3.1_tulu3.yaml": ("sft", "meta-llama/Llama-3.1-8B", 128, 5e-6, None),
    "llama-factory/qwen3_lora_dpo.yaml": ("dpo", QWEN, 8, 5e-6, (8, 16, ALL, "none")),
    "llama-factory/qwen3_lora_sft.yaml": ("sft", QWEN, 8, 1e-4, (8, 16, ALL, "none")),
    "llama-factory/qwen3_lora_sft_otfq.yaml": ("sft", QWEN, 8, 1e-4, (8, 16, ALL, "nf4")),
    "maxtext/base.yml": ("pretrain", None, 12, 3e-5, None),
    "maxtext/post_train/dpo.yml": ("dpo", "Qwen/Qwen3-0.6B", 2, 5e-7, None),
    "maxtext/post_train/rl.yml": ("grpo", None, 1, 3e-6, None),
    "maxtext/post_train/sft.yml": ("sft", None, 12, 2e-5, None),
    "torchtune/dev/3B_full_grpo.yaml": ("grpo", None, 4, 1e-5, None),
    "torchtune/gemma2/2B_qlora_single_device.yaml": ("sft", "google/gemma-2-2b", 32, 2e-5, (64, 128, TUNE, "nf4")),
    "torchtune/llama3_1/8B_full.yaml": ("sft", LLAMA, 8, 2e-5, None),
    "torchtune/llama3_1/8B_full_dpo.yaml": ("dpo", LLAMA, 128, 2e-5, None),
    "torchtune/llama3_1/8B_lora_dpo_single_device.yaml": ("dpo", LLAMA, 32, 5e-4, (8, 16, TUNE, "none")),
    "torchtune/llama3_1/8B_lora_single_device.yaml": ("sft", LLAMA, 16, 3e-4, (8, 16, TUNE, "none")),
    "torchtune/llama3_1/8B_qlora_single_device.yaml": ("sft", LLAMA, 16, 3e-4, (8, 16, TUNE, "nf4")),
    "torchtune/llama3_2/1B_full_single_device.yaml": ("sft", SMALL, 4, 2e-5, None),
    "torchtune/llama3_2/1B_lora_single_device.yaml": ("sft", SMALL, 32, 3e-4, (64, 128, TUNE, "none")),
    "torchtune/qwen2_5/0.5B_lora_single_device.yaml": (
        "sft",
        "Qwen/Qwen2.5-0.5B-Instruct",
        16,
        2e-3,
        (32, 64, TUNE, "none"),
    ),
    "torchtune/qwen3/0.6B_full_single_device.yaml": ("sft", "Qwen/Qwen3-0.6B", 16, 2e-5, None),
}
PARTS = {
    "levanter/data/openwebtext_source.yaml": "only the data section",
    **{f"maxtext/models/{name}.yml": "only the shape" for name in ("gemma2-2b", "llama3.1-8b", "qwen3-0.6b")},
}


def test_every_file_is_covered(data):
    folder = data / "run-configs"
    assert {str(path.relative_to(folder)) for path in folder.rglob("*.y*ml")} == EXPECTED.keys() | PARTS.keys()


@pytest.mark.parametrize("name", EXPECTED)
def test_a_config_imports(data, name):
    (result,) = luthier.cli("import", data / "run-configs" / name)
    recipe = yaml.safe_load(result["recipe"])
    model, adapter, train = (recipe.get(section, {}) for section in ("model", "adapter", "train"))
    targets = adapter.get("targets", "all-linear")
    lora = (
        adapter.get("rank"),
        adapter.get("alpha"),
        ALL if targets == "all-linear" else set(targets),
        model.get("quantize", "none"),
    )
    found = (recipe.get("method", "sft"), model.get("id"), train.get("batch_size"), train["learning_rate"])
    assert (*found, None if adapter.get("kind") == "none" else lora) == EXPECTED[name], result
    for key, value in (("model.id", model.get("id")), ("data.train", recipe.get("data", {}).get("train"))):
        assert value or any(line.startswith(key) for line in result["missing"])
    assert result["dropped"] and not {"learning_rate", "optimizer.lr", "optimizer.learning_rate"} & set(
        result["dropped"]
    )


@pytest.mark.parametrize("name", PARTS)
def test_a_part_of_a_config_says_what_it_lacks(data, name):
    done = luthier.attempt("import", data / "run-configs" / name)
    assert done.returncode == 2 and PARTS[name] in done.stderr


def test_devices_multiply_the_batch(data):
    (result,) = luthier.cli("import", data / "run-configs/axolotl/qwen2/dpo.yaml", "--devices", 3)
    assert yaml.safe_load(result["recipe"])["train"]["batch_size"] == 24
