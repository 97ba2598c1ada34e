"""Predictions against what runs then take, on the real model. Run by ./dev accept workbench, on an idle computer."""

import luthier
import pytest
from luthier import DATA, GSM8K, REAL_MODEL, ROOT

SFT = {"data.train": GSM8K / "train.jsonl", "train.batch_size": 4, "train.steps": 4}
TEXT = {"method": "pretrain", "data.train": DATA / "datasets/text/tinyshakespeare.txt"}
RECIPES = {
    "LoRA SFT": SFT | {"data.eval": GSM8K / "test.jsonl", "data.eval_rows": 4},
    "Full SFT": SFT | {"adapter.kind": "none"},
    "QLoRA SFT, 8-bit AdamW": SFT | {"model.quantize": "nf4", "train.optimizer": "adamw8bit"},
    "LoRA SFT in bf16": SFT | {"model.precision": "bf16", "train.batch_size": 2, "train.steps": 2},
    "LoRA on 2,048 tokens, recomputed": TEXT
    | {"data.max_length": 2048, "train": {"batch_size": 1, "steps": 1, "checkpointing": True}},
    "DPO": {
        "method": "dpo",
        "data.train": DATA / "datasets/preference/dpo_en_demo.json",
        "data.max_length": 384,
        "data.long_rows": "skip",
        "train": {"batch_size": 2, "steps": 3},
    },
    "GRPO": {
        "method": "grpo",
        "data.train": ROOT / "resources/samples/pirate-train.jsonl",
        "reward.length": 40,
        "grpo.max_completion_length": 16,
        "train": {"batch_size": 4, "steps": 2},
    },
    "10M from scratch": TEXT
    | {"model.from_scratch": "10m", "data.max_length": 256, "train": {"batch_size": 4, "steps": 8}},
    "300M from scratch, 8-bit AdamW": TEXT
    | {
        "model.from_scratch": "300m",
        "data.max_length": 256,
        "train": {"batch_size": 1, "steps": 2, "optimizer": "adamw8bit"},
    },
}
# The estimate's constants must not be fitted to these.
LONG = TEXT | {"train.batch_size": 1, "train.steps": 2, "data.max_length": 1400}
BF16 = {"model.precision": "bf16"}
RECIPES |= {
    "LoRA on 1,400 tokens": LONG,
    "10M from scratch on 1,800 tokens": LONG | {"model.from_scratch": "10m", "data.max_length": 1800, "train.steps": 3},
    "100M from scratch on 1,400 tokens, bf16": LONG | BF16 | {"model.from_scratch": "100m"},
    "LoRA on int8 and 900 tokens, bf16": LONG | BF16 | {"model.quantize": "int8", "data.max_length": 900},
    "Full SFT, 8-bit AdamW": SFT
    | {"adapter.kind": "none", "train.optimizer": "adamw8bit", "train.batch_size": 2, "train.steps": 3},
    "DPO on 512 tokens, bf16": RECIPES["DPO"] | BF16 | {"data.max_length": 512, "train": {"batch_size": 2, "steps": 2}},
    "GRPO with replies of 24 tokens": RECIPES["GRPO"]
    | {"grpo.max_completion_length": 24, "train": {"batch_size": 2, "steps": 2}},
}
AS_BY_DEFAULT = SFT | {"model.precision": "auto", "train.batch_size": 8}
RECIPES |= {
    "LoRA on short rows": AS_BY_DEFAULT | {"data.train": DATA / "datasets/banking77/train.csv", "train.steps": 30},
    "LoRA under a long system prompt": AS_BY_DEFAULT | {"data.system": "Work it out in steps, and check each. " * 40},
    "DoRA": AS_BY_DEFAULT | {"adapter.dora": True},
    "LoRA with dropout": AS_BY_DEFAULT | {"adapter.dropout": 0.05},
    "LoRA of rank 128": AS_BY_DEFAULT | {"adapter.rank": 128},
}


@pytest.mark.parametrize("name", RECIPES)
def test_memory_and_time_are_predicted(data, tmp_path, name):
    luthier.cli("hub", "download", REAL_MODEL)
    recipe = luthier.write_recipe(tmp_path, {"model.id": REAL_MODEL, "model.precision": "fp32"} | RECIPES[name])
    (predicted,) = luthier.cli("check", recipe)
    seconds, _ = luthier.measured("train", recipe, "--out", tmp_path / "run")
    peak = luthier.metrics(tmp_path / "run", "train")[-1]["memory_bytes"]
    memory_error, time_error = predicted["memory_bytes"] / peak - 1, predicted["seconds"] / seconds - 1
    print(f"\n| {name} | {predicted['memory_bytes'] / 1e9:.2f} | {peak / 1e9:.2f} | {memory_error:+.0%}", end="")
    print(f" | {predicted['seconds']:.0f} | {seconds:.0f} | {time_error:+.0%} |")
    assert -0.05 <= memory_error <= 0.1 and abs(time_error) <= 0.25
