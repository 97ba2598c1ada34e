"""KTO against TRL's trainer, and distillation against TRL's loss."""

import luthier
import pytest
import reference
import tinymodels
import torch
from datasets import Dataset
from test_objectives import BATCH, PLAIN, assert_follows, starting_model, train
from transformers import AutoTokenizer
from trl import KTOConfig, KTOTrainer
from trl.experimental.gkd import GKDTrainer


def rated_rows():
    rows = tinymodels.sample_rows(12)
    return [{"prompt": row["prompt"], "completion": row["response"], "label": n % 3 > 0} for n, row in enumerate(rows)]


@pytest.mark.parametrize("adapter", ["none", "lora"])
def test_kto_follows_trl(adapter, tiny, tmp_path):
    model, start = starting_model(tiny("llama"), adapter, tmp_path)
    rows = rated_rows()
    run = train(tmp_path, rows, {"method": "kto", "kto.beta": 0.3, "kto.undesirable_weight": 1.7, **start})
    assert [example["label"] for example in luthier.cli("data", run / "recipe.yaml")] == [row["label"] for row in rows]
    tokenizer = AutoTokenizer.from_pretrained(tiny("llama"), pad_token="<|im_start|>")
    options = KTOConfig(tmp_path / "theirs", beta=0.3, undesirable_weight=1.7, **PLAIN)
    frozen = reference.load_model(tiny("llama")) if adapter == "none" else None
    trainer = KTOTrainer(model, frozen, args=options, train_dataset=Dataset.from_list(rows), processing_class=tokenizer)

    def losses_of(step):
        batch = []
        for row in rows[step * BATCH :][:BATCH]:
            example = reference.encode_pair(tokenizer, row["prompt"], row["completion"])
            ids, first = example["ids"], example["trained"].index(1)
            reply = ids[first : first + sum(example["trained"])]
            batch.append({"prompt_ids": ids[:first], "completion_ids": reply, "label": row["label"]})
        for index, example in enumerate(batch):
            example["KL_completion_ids"] = batch[index - 1]["completion_ids"]
        yield trainer.compute_loss(model.train(), trainer.data_collator(batch))
        ours, logged = luthier.metrics(run, "train")[step], trainer._metrics["train"]
        assert (ours["kl"], ours["margin"]) == pytest.approx(
            (logged["kl"][-1], logged["rewards/margins"][-1]), abs=2e-4
        )

    assert_follows(run, model, losses_of)
    assert max(line["kl"] for line in luthier.metrics(run, "train")) > 0


@pytest.mark.parametrize(
    ("student", "teacher", "adapter", "beta", "temperature"),
    [("llama", "qwen3", "lora", 0, 1), ("gemma2", "llama", "none", 0.3, 2), ("llama", "gemma2", "none", 1, 0.7)],
)
def test_distillation_follows_trl(student, teacher, adapter, beta, temperature, tiny, tmp_path):
    model, start = starting_model(tiny(student), adapter, tmp_path)
    teaching = {"distill": {"teacher": tiny(teacher), "beta": beta, "temperature": temperature}}
    run = train(tmp_path, tinymodels.sample_rows(12), {"method": "distill", **teaching, **start})
    examples, wise = luthier.cli("data", run / "recipe.yaml"), reference.load_model(tiny(teacher))

    def losses_of(step):
        inputs = reference.padded(examples[step * BATCH :][:BATCH])
        labels = inputs.pop("labels")[:, 1:]
        with torch.no_grad():
            theirs = wise(**inputs).logits[:, :-1]
        yield GKDTrainer.generalized_jsd_loss(model(**inputs).logits[:, :-1], theirs, labels, beta, temperature)

    assert_follows(run, model, losses_of)


@pytest.mark.parametrize("method", ["kto", "distill"])
def test_sharded_workers_give_the_numbers_of_one(method, tiny, tmp_path):
    settings = {"method": method, "model.id": tiny("llama"), "adapter.kind": "none", "data.eval": 0.25}
    settings |= {"distill.teacher": tiny("qwen3")} if method == "distill" else {}
    runs = []
    for name, more in (("one", {}), ("two", {"train.processes": 2, "train.sharded": True})):
        (tmp_path / name).mkdir()
        runs.append(train(tmp_path / name, rated_rows(), settings | more))
    for kind in ("train", "eval"):
        one, two = ([line["loss"] for line in luthier.metrics(run, kind)] for run in runs)
        assert two == pytest.approx(one, rel=1e-4)


def test_a_teacher_with_other_tokens_is_refused(tiny, tmp_path):
    teacher = tinymodels.save_model(tmp_path / "teacher", "llama")
    vocabulary = teacher / "tokenizer.json"
    vocabulary.write_text(vocabulary.read_text().replace("<|im_start|>", "<|other|>"))
    rows = luthier.write_rows(tmp_path / "rows.jsonl", tinymodels.sample_rows())
    settings = {"method": "distill", "model.id": tiny("llama"), "data.train": rows, "distill.teacher": teacher}
    done = luthier.attempt("check", luthier.write_recipe(tmp_path, settings))
    assert done.returncode == 2 and "distill.teacher" in done.stderr and "<|other|>" in done.stderr


@pytest.mark.parametrize(
    ("row", "words"),
    [({"label": 3}, "good or bad"), ({"label": None}, "good or bad"), ({"score": 1}, "data.columns.label")],
)
def test_a_rating_that_is_not_clear_is_refused(row, words, tiny, tmp_path):
    rows = luthier.write_rows(tmp_path / "rows.jsonl", [{"prompt": "a", "completion": "b"} | row])
    done = luthier.attempt("data", "method=kto", f"model.id={tiny('llama')}", f"data.train={rows}")
    assert done.returncode == 2 and words in done.stderr and "line 1" in done.stderr
