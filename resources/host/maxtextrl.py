"""GRPO's prompts, rewards and metrics. MaxText loads process_data and reward from this file by their names."""

import json
from collections import defaultdict
from typing import Any

import jax
import pyarrow
import pyarrow.parquet
from maxtextdesk import WORK, Record, ask, report

FIGURES = {
    "actor/train/loss": "loss",
    "actor/train/kl": "kl",
    "actor/train/grad_norm": "grad_norm",
    "actor/train/learning_rate": "learning_rate",
    "global/train/rewards/score/mean": "reward",
    "global/train/completions/mean_length": "completion_length",
}


def prepare(plan: Record) -> list[str]:
    """Writes the prompts of all steps, has Tunix's figures reported, and returns the settings that go with that."""
    rows = [row for index in range(plan["steps"]) for row in ask("prompts", index=index)]
    columns = {"prompt": [row["text"] for row in rows], "place": [json.dumps(row["place"]) for row in rows]}
    pyarrow.parquet.write_table(pyarrow.table(columns), WORK / "prompts.parquet")
    figures: dict[int, Record] = defaultdict(dict)

    def listen(name: str, value: float, step: int = 0, **_: object) -> None:
        if name in FIGURES:  # the rollouts' steps count from 0, and the updates' from 1
            step = int(step) + name.startswith("global/")
            figures[step][FIGURES[name]] = float(value)
            report("train", step, figures[step])

    jax.monitoring.register_scalar_listener(listen)  # which is also how they reach TensorBoard
    paths = {"hf_train_files": str(WORK / "prompts.parquet"), "dataset_processor_path": __file__}
    paths |= {"reward_functions_path": __file__, "reward_functions": "reward"}
    return [f"{key}={json.dumps(value)}" for key, value in paths.items()]


def process_data(name: str, tokenizer: Any, template: Any, config: Any, row: Record) -> Record:
    return {"prompts": row["prompt"], "question": row["prompt"], "answer": row["place"]}


def reward(completions: list[str], answer: list[str], **_: object) -> list[float]:
    pairs = zip(answer, completions, strict=True)
    return [ask("reward", place=json.loads(place), reply=str(text)) for place, text in pairs]
