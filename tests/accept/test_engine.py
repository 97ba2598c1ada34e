"""The real model on GSM8K: slow, and needs the Hub once. Run by ./dev accept engine."""

import re

import luthier
import pytest
import reference
from luthier import GSM8K, REAL_MODEL
from peft import AutoPeftModelForCausalLM
from transformers import AutoTokenizer, PreTrainedTokenizerFast


def rows_of(name):
    return luthier.json_lines((GSM8K / name).read_text())


def test_ids_of_every_training_row(data, tmp_path):
    tokenizer = PreTrainedTokenizerFast.from_pretrained(REAL_MODEL)
    recipe = luthier.write_recipe(tmp_path, {"model.id": REAL_MODEL, "data.train": GSM8K / "train.jsonl"})
    ours = [{"ids": e["ids"], "trained": e["trained"]} for e in luthier.cli("data", recipe)]
    theirs = [reference.encode_pair(tokenizer, row["question"], row["answer"]) for row in rows_of("train.jsonl")]
    assert [row for row, (a, b) in enumerate(zip(ours, theirs, strict=True), 1) if a != b] == []

    # AutoTokenizer rebuilds this tokenizer as GPT-2's and so loses the step of tokenizer.json that parts digits.
    # That shows only where several spaces stand before a digit, or one before a fraction.
    rebuilt = AutoTokenizer.from_pretrained(REAL_MODEL)
    for example, row in zip(ours, rows_of("train.jsonl"), strict=True):
        if not re.search(r"\s\s\d|\s[¼½¾]", f"\n{row['question']}\n{row['answer']}"):
            assert example == reference.encode_pair(rebuilt, row["question"], row["answer"])


def assert_same_answer(our_model, their_model, tmp_path):
    tokenizer = PreTrainedTokenizerFast.from_pretrained(REAL_MODEL)
    question = rows_of("test.jsonl")[0]["question"]
    (reply,) = luthier.cli("generate", our_model, "--prompt", question, "--max-tokens", 64, "--precision", "fp32")
    messages = [{"role": "user", "content": question}]
    prompt = tokenizer.apply_chat_template(messages, add_generation_prompt=True)["input_ids"]
    ids = reference.greedy_ids(their_model, prompt, 64)
    assert (reply["prompt_ids"], reply["ids"]) == (prompt, ids)
    assert reply["text"] == tokenizer.decode(ids, skip_special_tokens=True)
    gap = reference.our_logits(our_model, prompt + ids, tmp_path) - reference.logits_of(their_model, prompt + ids)
    print(f"largest difference in logits: {gap.abs().max().item():.1e}")
    assert gap.abs().max() < 1e-3


def test_base_logits_and_greedy_text(data, tmp_path):
    assert_same_answer(REAL_MODEL, reference.load_model(REAL_MODEL), tmp_path)


def test_twenty_steps_follow_peft_and_peft_loads_the_result(data, tmp_path):
    model = reference.with_lora(reference.load_model(REAL_MODEL))
    model.save_pretrained(tmp_path / "start")
    plan = reference.Schedule(steps=20, batch_size=2, learning_rate=2e-4)
    run = luthier.train(
        tmp_path,
        {
            "model": {"id": tmp_path / "start", "precision": "fp32"},
            "data": {"train": GSM8K / "train.jsonl", "shuffle": False},
            "train": {"steps": plan.steps, "batch_size": plan.batch_size},
        },
    )
    tokenizer = PreTrainedTokenizerFast.from_pretrained(REAL_MODEL)
    rows = rows_of("train.jsonl")[: plan.steps * plan.batch_size]
    examples = [reference.encode_pair(tokenizer, row["question"], row["answer"]) for row in rows]
    theirs = [step["loss"] for step in reference.train(model, examples, plan)]
    ours = [step["loss"] for step in luthier.metrics(run, "train")]
    print(f"largest difference in loss: {max(abs(a - b) for a, b in zip(ours, theirs, strict=True)):.1e}")
    assert ours == pytest.approx(theirs, abs=1e-3)

    checkpoint = luthier.checkpoint(run, 20)
    loaded = AutoPeftModelForCausalLM.from_pretrained(checkpoint, dtype="float32").eval()
    assert_same_answer(checkpoint, loaded, tmp_path)


def test_held_out_loss_falls(data, tmp_path):
    run = luthier.train(
        tmp_path,
        {
            "model.id": REAL_MODEL,
            "data": {"train": GSM8K / "train.jsonl", "eval": GSM8K / "test.jsonl", "eval_rows": 48},
            "train": {"steps": 60, "eval_every": 60},
        },
    )
    before, after = (line["loss"] for line in luthier.metrics(run, "eval"))
    print(f"held-out loss: {before:.4f} to {after:.4f}")
    assert after <= 0.85 * before


def test_lower_precisions_learn_as_well(data, tmp_path):
    common = {
        "model.id": REAL_MODEL,
        "data": {"train": GSM8K / "train.jsonl", "eval": GSM8K / "test.jsonl", "eval_rows": 48},
        "train": {"steps": 100, "batch_size": 2, "eval_every": 100, "save_every": 100},
    }
    ways = {name: {"model.precision": name} for name in ("fp32", "bf16")}
    ways["int8"] = {"model.quantize": "int8", "train.matrix_route": "int8"}
    losses = {
        name: luthier.metrics(luthier.train(tmp_path / name, common | way), "eval")[-1]["loss"]
        for name, way in ways.items()
    }
    print("held-out loss after 100 steps:", losses)
    assert losses == pytest.approx(dict.fromkeys(ways, losses["fp32"]), rel=0.01)
