"""The newer families at their real sizes. Run by ./dev accept families."""

import gc

import luthier
import pytest
import reference
import shapes
from luthier import GSM8K
from transformers import AutoTokenizer

SMOLLM3 = "HuggingFaceTB/SmolLM3-3B"
GIB = 2**30


def test_smollm3_writes_the_tokens_of_transformers():
    luthier.cli("hub", "download", SMOLLM3)
    tokenizer, model = AutoTokenizer.from_pretrained(SMOLLM3), reference.load_model(SMOLLM3)
    question = "Why is the sky blue?"
    theirs = {}
    for thinking in ("on", "off"):
        chat = [{"role": "user", "content": question}]
        prompt = tokenizer.apply_chat_template(chat, add_generation_prompt=True, enable_thinking=thinking == "on")
        theirs[thinking] = reference.greedy_ids(model, prompt["input_ids"], 32)
    del model
    gc.collect()
    for thinking, ids in theirs.items():
        options = ("--thinking", thinking, "--max-tokens", 32, "--temperature", 0, "--precision", "fp32")
        (reply,) = luthier.cli("generate", SMOLLM3, "--prompt", question, *options)
        print(f"\nthinking {thinking}: {tokenizer.decode(reply['ids'])!r}")
        assert reply["ids"] == ids


def test_a_qlora_of_smollm3_lowers_the_held_out_loss(data, tmp_path):
    rows = {"train": GSM8K / "train.jsonl", "eval": GSM8K / "test.jsonl", "eval_rows": 8}
    plan = {"steps": 8, "batch_size": 2, "warmup_steps": 1, "learning_rate": 5e-4, "eval_every": 0}
    run = luthier.train(tmp_path, {"model": {"id": SMOLLM3, "quantize": "nf4"}, "data": rows, "train": plan})
    before, after = (line["loss"] for line in luthier.metrics(run, "eval"))
    speed, memory = (luthier.metrics(run, "train")[-1][key] for key in ("tokens_per_s", "memory_bytes"))
    print(f"\nloss {before:.3f} to {after:.3f}, {speed:.0f} tokens/s, {memory / 1e9:.2f} GB")
    assert after < 0.8 * before


@pytest.mark.parametrize(
    ("name", "layers", "settings"),
    [
        ("gpt-oss-20b", 2, {}),
        ("gpt-oss-20b", 2, {"adapter.experts": True}),
        ("Qwen3.5-27B", 4, {"model.quantize": "nf4"}),
    ],
)
def test_a_few_real_layers_take_the_memory_that_check_predicts(name, layers, settings, data, tmp_path):
    """The whole models' predictions are in tasks/test_predictions.cpp."""
    model = shapes.save_random(tmp_path / "model", shapes.newer_config(name, layers, {}), data / "tokenizers/smollm2")
    plan = {"method": "pretrain", "model.id": model, "data": {"train": "synthetic", "max_length": 1024}}
    plan |= {"train": {"steps": 2, "batch_size": 1, "checkpointing": True}}
    recipe = luthier.write_recipe(tmp_path, plan | settings)
    try:
        (predicted,) = luthier.cli("check", recipe)
        _, peak = luthier.measured("train", recipe, "--out", tmp_path / "run")
    finally:
        (model / "model.safetensors").unlink()
    print(f"\n{name}, {settings}: predicted {predicted['memory_bytes'] / GIB:.2f} GiB, took {peak / GIB:.2f}")
    assert all(step["grad_norm"] > 0 for step in luthier.metrics(tmp_path / "run", "train"))
    assert -0.05 <= predicted["memory_bytes"] / peak - 1 <= 0.1
