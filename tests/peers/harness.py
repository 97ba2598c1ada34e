"""lm-evaluation-harness's own task definitions, run on local files."""

from pathlib import Path
from typing import Any

import lm_eval
import luthier
import pytest
import reference
from lm_eval.models.huggingface import HFLM
from lm_eval.tasks._yaml_loader import load_yaml
from luthier import Record
from transformers import PreTrainedTokenizerFast

DEFINITIONS = {
    "gsm8k": "gsm8k/gsm8k.yaml",
    "arc_easy": "arc/arc_easy.yaml",
    "hellaswag": "hellaswag/hellaswag.yaml",
    "mmlu": "mmlu/default/mmlu_college_physics.yaml",
}


def their_results(model: object, preset: str, files: tuple[Path, Path], shots: int, tokens: int) -> Any:
    task: Record = load_yaml(Path(lm_eval.__file__).parent / "tasks" / DEFINITIONS[preset])
    splits = {"test": files[0], "validation": files[0], "train": files[1], "dev": files[1]}
    options = {"data_files": {name: str(path) for name, path in splits.items()}, "cache_dir": str(files[0].parent)}
    task |= {"dataset_path": "json", "dataset_name": None, "dataset_kwargs": options, "num_fewshot": shots}
    task.get("generation_kwargs", {})["max_gen_toks"] = tokens
    judged = HFLM(reference.load_model(model), tokenizer=PreTrainedTokenizerFast.from_pretrained(str(model)))
    results = lm_eval.simple_evaluate(judged, tasks=[task], bootstrap_iters=0)
    return results["results"][task["task"]], results["samples"][task["task"]]


def assert_agrees(model: object, preset: str, files: tuple[Path, Path], shots: int, tokens: int = 256) -> Record:
    """Row by row. `files` are the problems and the worked examples. Returns our summary."""
    options = ("--data", files[0], "--shot-data", files[1], "--shots", shots, "--max-tokens", tokens)
    ours, rows = luthier.evaluate(model, files[0].with_suffix(".results"), "--preset", preset, *options)
    theirs, samples = their_results(model, preset, files, shots, tokens)
    assert {sample["doc_id"] for sample in samples} == set(range(len(rows)))
    for sample in samples:
        row = rows[sample["doc_id"]]
        if preset == "gsm8k":
            assert row["reply"] == sample["resps"][0][0]
        else:
            assert row["log_likelihoods"] == pytest.approx([float(r[0][0]) for r in sample["resps"]], abs=1e-3)
    names = {"acc,none": "accuracy", "acc_norm,none": "accuracy_norm", "exact_match,strict-match": "accuracy"}
    names["exact_match,flexible-extract"] = "accuracy_flexible"
    figures = {names[key]: value for key, value in theirs.items() if key in names}
    assert figures and {name: ours[name] for name in figures} == pytest.approx(figures)
    return ours
