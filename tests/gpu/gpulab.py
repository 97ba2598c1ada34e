"""Small runs on whichever GPU there is: the fake one if it was built, and else a real one."""

import json
import os
from pathlib import Path

import luthier
import tinymodels
from luthier import ROOT, Record

FAKE = ROOT / "build/fake/bin"
IS_FAKE = (FAKE / "luthier-cli").exists()
# Every method on every family, where otherwise each is tried on a few.
IS_THOROUGH = bool(os.environ.get("LUTHIER_GPU_THOROUGH"))

FULL: Record = {"adapter.kind": "none"}
GRPO: Record = {
    "method": "grpo",
    "grpo.generations": 3,
    "grpo.max_completion_length": 10,
    "grpo.beta": 0.1,
    "reward.length": 30,
    "train.batch_size": 2,
}
METHODS: dict[str, Record] = {
    "lora": {},
    "qlora": {"model.quantize": "nf4"},
    "int8": {"model.quantize": "int8"},
    "full": FULL,
    "dropout": {"adapter.dropout": 0.2},
    "dora": {"adapter.dora": True},
    "tables": {"adapter.also_train": "both"},
    "dpo": {"method": "dpo"},
    "grpo": GRPO | {"grpo.iterations": 2},
    "pretrain": FULL | {"method": "pretrain", "data.max_length": 48},
    "recomputed": {"train.checkpointing": True},
    "offloaded": FULL | {"train.offload": "both"},
    "adamw8bit": FULL | {"train.optimizer": "adamw8bit"},
    "kto": {"method": "kto"},
    "distill": {"method": "distill", "distill.beta": 0.5},
}


def program(name: str) -> Path:
    return (FAKE if IS_FAKE else ROOT / ("build/bin" if name == "luthier-cli" else "build/tests")) / name


def rows_for(settings: Record) -> list[Record]:
    if settings.get("method") == "dpo":
        return tinymodels.sample_pairs()
    rows = tinymodels.sample_rows(12)
    if settings.get("method") == "kto":
        return [row | {"label": index % 3 > 0} for index, row in enumerate(rows)]
    if settings.get("method") == "pretrain":
        return [{"text": " ".join(row.values()) * 3} for row in rows]
    return [{"prompt": row["prompt"]} for row in rows] if settings.get("method") == "grpo" else rows


def recipe_for(folder: Path, model: Path, settings: Record) -> Path:
    folder.mkdir(exist_ok=True)
    rows = luthier.write_rows(folder / "rows.jsonl", rows_for(settings))
    usual = {"model.id": model, "data.train": rows, "data.shuffle": False, "train.device": "cuda", "train.threads": 1}
    usual |= {"train.steps": 3, "train.batch_size": 4, "train.learning_rate": 1e-3, "train.schedule": "constant"}
    if settings.get("method") == "distill":
        usual["distill.teacher"] = tinymodels.save_model(folder / "teacher", "qwen2")
    return luthier.write_recipe(folder, usual | {"train.warmup_steps": 0} | settings)


def refuse_slow_paths(text: str) -> None:
    slow = [line for line in text.splitlines() if "slower" in line and "Gloo" not in line]
    if slow:
        raise AssertionError(f"A slow path was taken: {slow}")


def fast_cli(*arguments: object) -> list[Record]:
    done = luthier.attempt(*arguments)
    if done.returncode != 0:
        raise RuntimeError(f"{done.args} ended with {done.returncode}: {done.stderr}")
    refuse_slow_paths(done.stderr)
    return luthier.json_lines(done.stdout)


def train(folder: Path, model: Path, settings: Record) -> Path:
    """Returns the run's folder."""
    fast_cli("train", recipe_for(folder, model, settings), "--out", folder / "run")
    refuse_slow_paths((folder / "run/log.txt").read_text())
    return folder / "run"


def figures(run: Path, key: str) -> list[float]:
    return [line[key] for line in luthier.metrics(run, "train")]


def status(run: Path) -> Record:
    return dict(json.loads((run / "run.json").read_text()))
