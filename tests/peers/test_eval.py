"""Evaluation against lm-evaluation-harness, Transformers and SciPy. The rows are model-written."""

import math
import random

import harness
import luthier
import pytest
import reference
import tinymodels
import torch
from scipy.stats import binomtest

WORDS = ["the cat", "a dog ran", "é far", "mat", "sat on", "quick foxes"]


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    monkeypatch.setattr("datasets.config.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("datasets.config.HF_UPDATE_DOWNLOAD_COUNTS", False)


def choice_row(preset, generator):
    question, choices, right = generator.choice(WORDS) + "?", generator.sample(WORDS, 4), generator.randrange(4)
    if preset == "arc_easy":
        labels = list(generator.choice(["ABCD", "1234"]))
        return {"question": question, "choices": {"text": choices, "label": labels}, "answerKey": labels[right]}
    if preset == "hellaswag":
        endings = [f" [step] {choice} [title] and [step]  on " for choice in choices]
        return {
            "activity_label": "Ran",
            "ctx_a": "[header] So",
            "ctx_b": "the DOG",
            "endings": endings,
            "label": f"{right}",
        }
    return {"question": f" {question} ", "subject": "college_physics", "choices": choices, "answer": right}


@pytest.mark.parametrize(("preset", "shots"), [("arc_easy", 0), ("arc_easy", 7), ("hellaswag", 1), ("mmlu", 2)])
def test_multiple_choice_as_the_harness(preset, shots, tiny, tmp_path):
    generator = random.Random(3)
    files = [tmp_path / "test.jsonl", tmp_path / "train.jsonl"]
    for path in files:
        luthier.write_rows(path, [choice_row(preset, generator) for _ in range(30)])
    ours = harness.assert_agrees(tiny("llama"), preset, tuple(files), shots)
    interval = binomtest(round(30 * ours["accuracy"]), 30).proportion_ci(method="wilson")
    assert ours["accuracy_interval"] == pytest.approx([interval.low, interval.high], abs=1e-4)


def test_gsm8k_as_the_harness(tiny, tmp_path):
    # A model that has learnt these by heart gets some right, some right in the wrong format, and some wrong.
    replies = ["#### 1,200", "It is $7.", "#### 5 or 6", "#### -3.", "no idea", "#### 2"]
    answers = ["1200", "7", "5", "-3", "4", "20"]
    problems = [{"question": word, "answer": f"So\n#### {answer}"} for word, answer in zip(WORDS, answers, strict=True)]
    texts = [{"text": f"Question: {w}\nAnswer: {r}\n\nQuestion: more"} for w, r in zip(WORDS, replies, strict=True)]
    settings = {"model.id": tiny("llama"), "adapter.kind": "none", "train.steps": 300, "train.learning_rate": 1e-2}
    run = luthier.train(tmp_path, {**settings, "data.train": luthier.write_rows(tmp_path / "text.jsonl", texts)})
    model = luthier.checkpoint(run, 300)
    examples = luthier.write_rows(tmp_path / "train.jsonl", [{"question": f"{i}", "answer": "1"} for i in range(99)])
    ours = harness.assert_agrees(model, "gsm8k", (luthier.write_rows(tmp_path / "a.jsonl", problems), examples), 0, 40)
    assert (ours["accuracy"], ours["accuracy_flexible"]) == (0.5, 0.5)
    harness.assert_agrees(model, "gsm8k", (luthier.write_rows(tmp_path / "b.jsonl", problems), examples), 5, 40)


def test_loss_and_perplexity_as_transformers(tiny, tmp_path):
    rows = luthier.write_rows(tmp_path / "rows.jsonl", tinymodels.sample_rows())
    summary, results = luthier.evaluate(tiny("gemma2"), tmp_path / "out.jsonl", "--data", rows, "--rows", 10)
    everything = luthier.cli("data", luthier.write_recipe(tmp_path, {"model.id": tiny("gemma2"), "data.train": rows}))
    examples = [everything[row["row"] - 1] for row in results]
    assert (len(examples), summary["rows"], summary["total_rows"]) == (10, 10, 24)
    model = reference.load_model(tiny("gemma2"), attn_implementation="eager")
    with torch.no_grad():
        loss = reference.accumulate(model, examples)
        each = [reference.accumulate(model, [example]) for example in examples]
    assert (summary["loss"], summary["perplexity"]) == pytest.approx((loss, math.exp(loss)), rel=1e-5)
    assert [row["loss"] for row in results] == pytest.approx(each, abs=1e-4)
    assert summary["loss_interval"][0] < loss < summary["loss_interval"][1]
