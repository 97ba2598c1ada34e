"""Sorting texts into labels: finding the columns, the instruction, and scores against Transformers and scikit-learn."""

import csv
import json
import random
import subprocess

import luthier
import pytest
import reference
import tinymodels
import torch
from sklearn.metrics import accuracy_score, confusion_matrix, f1_score, precision_recall_fscore_support
from transformers import AutoTokenizer

LABELS = ["cat", "cat sat", "cat sat far", "dog", "dog ran", "mat", 'é#} "x"']
SYSTEM = 'Sort this: "{{ 1 + 1 }}" %} #}\nin two lines, é \\ 😀'


def labelled(count, seed=0):
    draw = random.Random(seed)
    labels = [LABELS[index % len(LABELS)] for index in range(count)]
    return [{"text": f"{label[::-1]} on a {draw.randrange(10**6)}", "category": label} for label in labels]


def write_table(path, rows):
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return path


def first_row(tiny, tmp_path, rows, **settings):
    recipe = {"model.id": tiny("llama"), "data.train": write_table(tmp_path / "rows.csv", rows)} | settings
    done = luthier.attempt("data", luthier.write_recipe(tmp_path, recipe), "--rows", 1)
    if done.returncode != 0:
        return done.stderr
    return AutoTokenizer.from_pretrained(tiny("llama")).decode(luthier.json_lines(done.stdout)[0]["ids"])


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ({"Body": "my card {n}", "Team": "t{k}", "id": "{n}"}, "my card 0<|im_end|>\n<|im_start|>assistant\nt0<"),
        ({"text": "w{n}", "label": "{k}", "label_text": "t{k}"}, "w0<|im_end|>\n<|im_start|>assistant\nt0<"),
        ({"text": "my card {n}", "label": "{k}"}, "assistant\n0<"),
        ({"text": "my card {n}", "team": "t{k}", "mood": "m{k}"}, 'Either "team" or "mood" could hold the labels'),
        ({"question": "my card {n}", "notes": "a reply {n}", "team": "t{k}"}, "It is not clear"),
        ({"text": "my card {n}", "code": "c{n}"}, "It is not clear"),
    ],
)
def test_labels_are_found_by_their_values_in_a_sorted_file(columns, expected, tiny, tmp_path):
    rows = [{name: cell.format(n=n, k=n // 1500) for name, cell in columns.items()} for n in range(4000)]
    assert expected in first_row(tiny, tmp_path, rows)


def test_a_short_evaluation_file_is_read_like_the_training_file(tiny, tmp_path):
    rows = [{"Body": row["text"], "Team": row["category"]} for row in labelled(30)]
    held_out = write_table(tmp_path / "few.csv", [{"Body": "one more", "Team": "dog"}])
    assert "assistant\ncat<" in first_row(tiny, tmp_path, rows, **{"data.eval": held_out})


def likeliest(model, tokenizer, text, labels, system=None):
    opening = [{"role": "system", "content": system}] if system else []
    prompt = tokenizer.apply_chat_template([*opening, {"role": "user", "content": text}], add_generation_prompt=True)
    start = len(prompt["input_ids"])

    def score(label):
        ids = prompt["input_ids"] + tokenizer.encode(label + "<|im_end|>")
        shares = reference.logits_of(model, ids).log_softmax(1)
        return shares[torch.arange(start - 1, len(ids) - 1), ids[start:]].sum().item()

    return max(labels, key=score)


def trained_on_labels(model, tmp_path, **more):
    settings = {"model.id": model, "model.precision": "fp32", "data.system": SYSTEM, "adapter.kind": "none"}
    settings |= {"data.train": write_table(tmp_path / "train.csv", labelled(70)), "train.learning_rate": 3e-3}
    return luthier.train(tmp_path / str(len(more)), settings | {"train.steps": 30, "train.eval_every": 10} | more)


@pytest.mark.parametrize("family", ["llama", "gemma3", "qwen3.5", "lfm2"])
def test_the_answer_is_the_likeliest_label_and_the_figures_are_scikit_learns(family, tiny, tmp_path):
    run = trained_on_labels(tiny(family), tmp_path, **{"train.steps": 80})
    # Two of the labels that it was trained on are in no row.
    asked = [row for row in labelled(56, seed=1) if row["category"] not in LABELS[3:5]]
    file = write_table(tmp_path / "test.csv", asked)
    summary, rows = luthier.evaluate(run, tmp_path / "rows.jsonl", "--data", file, "--score", "label")
    model, tokenizer = reference.load_model(luthier.checkpoint(run, 80)), AutoTokenizer.from_pretrained(tiny(family))
    right, given = [row["category"] for row in asked], [row["reply"] for row in rows]
    assert given == [likeliest(model, tokenizer, row["text"], LABELS, SYSTEM) for row in asked]
    assert len(set(given)) > 1

    assert summary["accuracy"] == pytest.approx(accuracy_score(right, given))
    assert summary["macro_f1"] == pytest.approx(f1_score(right, given, average="macro", zero_division=0))
    names = sorted({*right, *given})
    assert [one["label"] for one in summary["classes"]] == names
    theirs = precision_recall_fscore_support(right, given, labels=names, zero_division=0)
    for key, values in zip(("precision", "recall", "f1", "support"), theirs, strict=True):
        assert [one[key] for one in summary["classes"]] == pytest.approx(list(values))
    matrix = confusion_matrix(right, given, labels=names)
    counts = [one["count"] for one in summary["confusions"]]
    assert counts == sorted(counts, reverse=True) and sum(counts) == matrix.sum() - matrix.trace()
    for one in summary["confusions"]:
        assert matrix[names.index(one["answer"]), names.index(one["reply"])] == len(one["rows"])
        assert {(right[row - 1], given[row - 1]) for row in one["rows"]} == {(one["answer"], one["reply"])}


@pytest.mark.parametrize("option", ["auto", "no"])
def test_a_model_that_was_not_trained_on_them_is_told_the_labels(option, tmp_path):
    base = tinymodels.save_model(tmp_path / "model", "llama", max_position_embeddings=1024)
    asked = labelled(14)
    scoring = ("--data", write_table(tmp_path / "test.csv", asked), "--score", "--tell-labels", option)
    summary, rows = luthier.evaluate(base, tmp_path / "rows.jsonl", *scoring)
    told = "Give the text below one of these labels:\n{}\n\nText:\n{}\n\nAnswer with the label alone."
    texts = [told.format("\n".join(sorted(LABELS)), row["text"]) if option == "auto" else row["text"] for row in asked]
    model, tokenizer = reference.load_model(base), AutoTokenizer.from_pretrained(base)
    assert summary["score"] == "label"
    assert [row["reply"] for row in rows] == [likeliest(model, tokenizer, text, LABELS) for text in texts]


def test_a_comparison_tells_the_base_and_not_the_checkpoint(tmp_path):
    run = trained_on_labels(tinymodels.save_model(tmp_path / "model", "llama", max_position_embeddings=1024), tmp_path)
    file = write_table(tmp_path / "test.csv", labelled(3, seed=1))
    done = luthier.attempt("compare", f"{run}@0", run, "--data", file, "--score", "label")
    notices = [line.partition("among ")[2] for line in done.stderr.splitlines() if "chooses among" in line]
    assert notices == ["7 labels, and is told them.", "7 labels, and is not told them."]


def test_answers_that_are_no_labels_are_refused_with_their_row(tiny, tmp_path):
    rows = [{"prompt": "a", "response": "b"}, {"prompt": "c", "response": "two\nlines"}]
    done = luthier.attempt(
        "eval", tiny("llama"), "--data", luthier.write_rows(tmp_path / "a.jsonl", rows), "--score=label"
    )
    assert done.returncode == 2 and "line 2" in done.stderr and "not labels" in done.stderr


def test_a_runs_score_is_that_of_eval_and_picks_the_best_checkpoint(tiny, tmp_path):
    file = write_table(tmp_path / "test.csv", labelled(21, seed=1))
    scored = {"data.eval": file, "train.score": "label", "train.save_every": 10, "train.keep_last": "all"}
    run = trained_on_labels(tiny("llama"), tmp_path, **scored)
    lines = luthier.metrics(run, "eval")
    for line in lines[1:]:
        summary, _ = luthier.evaluate(f"{run}@{line['step']}", tmp_path / f"{line['step']}", "--data", file, "--score")
        assert (line["accuracy"], line["macro_f1"]) == (summary["accuracy"], summary["macro_f1"])
    shared = trained_on_labels(tiny("llama"), tmp_path, **scored, **{"train.processes": 2, "train.sharded": True})
    assert [line["accuracy"] for line in luthier.metrics(shared, "eval")] == [line["accuracy"] for line in lines]

    # The most accurate is the best, although it does not have the lowest loss.
    marks = {10: (0.9, 3), 20: (0.9, 2), 30: (0.8, 1)}
    lines = luthier.json_lines((run / "metrics.jsonl").read_text())
    for line in lines:
        if line["kind"] == "eval" and line["step"] in marks:
            line["accuracy"], line["loss"] = marks[line["step"]]
    luthier.write_rows(run / "metrics.jsonl", lines)
    assert [one["step"] for one in luthier.cli("checkpoints", run) if one["best"]] == [20]


def test_the_instruction_travels_with_checkpoints_and_exports(tiny, tmp_path):
    run = trained_on_labels(tiny("llama"), tmp_path)
    luthier.export(run, tmp_path / "merged", "merged")
    question = [{"role": "user", "content": "Hi"}]

    def ids_of(folder, messages):
        return AutoTokenizer.from_pretrained(folder).apply_chat_template(messages, add_generation_prompt=True)[
            "input_ids"
        ]

    def ours(model, *options):
        return luthier.cli("generate", model, "--prompt", "Hi", "--max-tokens", 1, *options)[0]["prompt_ids"]

    prompt = ids_of(tiny("llama"), [{"role": "system", "content": SYSTEM}, *question])
    assert ours(run) == ours(tmp_path / "merged") == ids_of(tmp_path / "merged", question) == prompt
    assert luthier.cli("data", run / "recipe.yaml", "--rows", 1)[0]["ids"][:40] == prompt[:40]
    own = [{"role": "system", "content": "Other"}, *question]
    assert ours(run, "--system", "Other") == ids_of(tmp_path / "merged", own) == ids_of(tiny("llama"), own)
    luthier.export(run, tmp_path / "gguf", "gguf")
    assert json.dumps("in two lines, é \\ 😀", ensure_ascii=False)[1:-1] in (tmp_path / "gguf/Modelfile").read_text()

    # A run that goes on from it keeps the instruction, unless it is told to drop it.
    rows = labelled(14)
    assert SYSTEM in first_row(tiny, tmp_path, rows, **{"model.id": run})
    assert "system" not in first_row(tiny, tmp_path, rows, **{"model.id": run, "data.system": "none"})
    assert "own tokens" in first_row(tiny, tmp_path, rows, **{"data.system": "a <|im_end|>"})


def test_the_terminal_shows_the_confusions(tiny, tmp_path):
    file = write_table(tmp_path / "test.csv", labelled(14))
    command = [luthier.CLI, "eval", tiny("llama"), "--data", file, "--score", "label", "--tell-labels", "no"]
    text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "Macro F1" in text and "Taken for" in text and "cat sat far" in text
