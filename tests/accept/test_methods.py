"""Each method, the exports and evaluation on the real model. Run by ./dev accept methods."""

import csv
import json
import math
import random
import statistics
import subprocess
import sys
from pathlib import Path

import harness
import llamacpp
import luthier
import pytest
import reference
import shapes
import tinymodels
import torch
from luthier import GSM8K, REAL_MODEL, ROOT
from safetensors.torch import load_file
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

ON_GSM8K = {"model.id": REAL_MODEL, "data.train": GSM8K / "train.jsonl", "data.eval": GSM8K / "test.jsonl"}


def curve(run, kind, key):
    values = [line[key] for line in luthier.metrics(run, kind)]
    print(f"\n{run.parent.name}, {kind} {key}: {[round(value, 4) for value in values]}")
    return values


def test_dpo_starts_at_ln_2_and_raises_the_held_out_margin(data, tmp_path):
    rows = {"train": data / "datasets/preference/dpo_en_demo.json", "eval": 0.2, "max_length": 384, "long_rows": "skip"}
    plan = {"steps": 12, "batch_size": 4, "learning_rate": 1e-4, "eval_every": 0}
    run = luthier.train(tmp_path, {"method": "dpo", "model.id": REAL_MODEL, "data": rows, "train": plan})
    assert luthier.metrics(run, "train")[0]["loss"] == pytest.approx(math.log(2), abs=1e-5)
    losses, margins = curve(run, "eval", "loss"), curve(run, "eval", "margin")
    assert losses[0] == pytest.approx(math.log(2), abs=1e-5) and margins[-1] > margins[0] + 0.01


def test_grpo_doubles_a_held_out_format_reward(tmp_path):
    seconds, _ = luthier.measured("train", ROOT / "resources/recipes/grpo-format.yaml", "--out", tmp_path / "run")
    rewards = curve(tmp_path / "run", "eval", "reward")
    print(f"in {seconds:.0f} s")
    assert rewards[-1] >= max(2 * rewards[0], 0.5)


def test_grpo_runs_on_gsm8k(data, tmp_path):
    plan = {"train.steps": 2, "train.batch_size": 4, "data.eval_rows": 8, "grpo.max_completion_length": 160}
    run = luthier.train(tmp_path, {"method": "grpo", **ON_GSM8K, **plan})
    assert len(curve(run, "train", "reward/final_number")) == 2
    for group in luthier.cli("completions", run):
        assert len(group["completions"]) == 8
        (right,) = luthier.cli("reward", run / "recipe.yaml", "--row", group["row"], "--reply", group["answer"])
        assert right["reward"] == 1


def test_qlora_and_8_bit_adamw_end_near_plain_lora(data, tmp_path):
    plan = {**ON_GSM8K, "data.eval_rows": 24, "train": {"steps": 60, "batch_size": 4, "eval_every": 0}}
    plan["train.learning_rate"] = 1e-3
    variants = {"lora": {}, "nf4": {"model.quantize": "nf4"}, "adamw8bit": {"train.optimizer": "adamw8bit"}}
    plain, *others = (curve(luthier.train(tmp_path / n, plan | v), "eval", "loss") for n, v in variants.items())
    assert plain[-1] < 0.9 * plain[0]
    assert [losses[-1] for losses in others] == pytest.approx([plain[-1]] * 2, rel=0.05)


def test_from_scratch_on_shakespeare_follows_transformers(data, tmp_path):
    plan = reference.Schedule(120, 4, 2e-3, warmup_steps=10, weight_decay=0.1)
    settings = {"method": "pretrain", "model": {"id": REAL_MODEL, "from_scratch": "1m", "precision": "fp32"}}
    settings["data"] = {"train": data / "datasets/text/tinyshakespeare.txt", "max_length": 128, "shuffle": False}
    settings["train"] = {"steps": 120, "learning_rate": 2e-3, "warmup_steps": 10, "weight_decay": 0.1, "save_every": 0}
    run = luthier.train(tmp_path, settings | {"train.batch_size": 4})

    torch.manual_seed(0)  # each side draws its own starting weights
    model = AutoModelForCausalLM.from_config(AutoConfig.from_pretrained(luthier.checkpoint(run, 120)))
    theirs = reference.train(model, luthier.cli("data", run / "recipe.yaml"), plan, at_a_time=4)
    means = [
        [statistics.mean(line["loss"] for line in lines[start : start + 10]) for start in range(0, 120, 10)]
        for lines in (luthier.metrics(run, "train"), list(theirs))
    ]
    print(f"\nours, theirs: {[(round(a, 3), round(b, 3)) for a, b in zip(*means, strict=True)]}")
    assert means[0] == pytest.approx(means[1], rel=0.02) and means[0][-1] < 0.65 * means[0][0]


def test_exports_of_the_real_model(data, tmp_path):
    run = luthier.train(tmp_path, {**ON_GSM8K, "data.eval": "none", "train.steps": 3, "train.learning_rate": 1e-3})
    ids = luthier.cli("data", run / "recipe.yaml", f"data.train={GSM8K / 'test.jsonl'}", "--rows", 1)[0]["ids"]
    ours = reference.our_logits(run, ids, tmp_path)
    limits = {("merged", "f32"): 1e-8, ("gguf", "f16"): 1e-4}
    for (kind, number_type), limit in (limits | {("gguf", "q8_0"): 1e-2, ("gguf", "q4_k_m"): 0.2}).items():
        out = tmp_path / f"{kind}-{number_type}"
        report = luthier.export(run, out, kind, "--type", number_type)
        if kind == "gguf":
            theirs = llamacpp.logits_of(out / f"model-{number_type}.gguf", ids)
        else:
            theirs = reference.logits_of(reference.load_model(out), ids)
        gap, divergence = (theirs - ours).abs().max().item(), llamacpp.divergence(ours, theirs)
        print(f"\n{kind} {report['type']}: {report['bytes'] / 1e6:.0f} MB, reported KL {report['kl_divergence']:.1e}")
        print(
            f"in the real tool: KL {divergence:.1e}, largest difference {gap:.1e} in logits to {ours.abs().max():.0f}"
        )
        assert divergence < limit
        assert number_type != "f16" or gap < 0.01 * ours.abs().max()
    luthier.export(run, tmp_path / "narrow", "merged")
    narrow, wide = (load_file(tmp_path / name / "model.safetensors") for name in ("narrow", "merged-f32"))
    assert narrow.keys() == wide.keys() and all(torch.equal(narrow[name], wide[name].bfloat16()) for name in wide)


def test_ollama_chats_as_transformers_does(tmp_path):
    luthier.export(REAL_MODEL, tmp_path / "out", "gguf")
    turns = ['Be "brief".', "Name a fruit.", "An apple.", "And a tree?"]
    roles = ["system", "user", "assistant", "user"]
    messages = [{"role": role, "content": text} for role, text in zip(roles, turns, strict=True)]
    chats = [messages, messages[1:], messages[1:2]]
    command = ["unshare", "--net", "--map-root-user", sys.executable, Path(__file__).with_name("askollama.py")]
    done = subprocess.run(command, input=json.dumps(chats), cwd=tmp_path / "out", capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
    tokenizer, model = PreTrainedTokenizerFast.from_pretrained(REAL_MODEL), reference.load_model(REAL_MODEL)
    for chat, reply in zip(chats, json.loads(done.stdout), strict=True):
        prompt = tokenizer.apply_chat_template(chat, add_generation_prompt=True)["input_ids"]
        text = tokenizer.decode(reference.greedy_ids(model, prompt, 12), skip_special_tokens=True)
        assert (reply["prompt_eval_count"], reply["message"]["content"]) == (len(prompt), text)


def test_the_harness_agrees_on_the_real_model(data, tmp_path, monkeypatch):
    monkeypatch.setattr("datasets.config.HF_UPDATE_DOWNLOAD_COUNTS", False)
    model = luthier.cli("hub", "download", REAL_MODEL)[0]["path"]
    problems = luthier.write_rows(tmp_path / "a.jsonl", luthier.json_lines((GSM8K / "test.jsonl").read_text())[:10])
    print(harness.assert_agrees(model, "gsm8k", (problems, GSM8K / "train.jsonl"), 5))

    # Banking77's questions, laid out as ARC's.
    generator = random.Random(0)
    rows = list(csv.DictReader((data / "datasets/banking77/test.csv").read_text().splitlines(keepends=True)))
    topics = sorted({row["category"] for row in rows})
    questions = []
    for row in generator.sample(rows, 60):
        choices = sorted({row["category"], *generator.sample(topics, 3)})
        texts = [choice.replace("_", " ") for choice in choices]
        questions.append(
            {"question": row["text"], "choices": {"text": texts, "label": choices}, "answerKey": row["category"]}
        )
    files = (
        luthier.write_rows(tmp_path / "b.jsonl", questions),
        luthier.write_rows(tmp_path / "c.jsonl", questions[:1]),
    )
    print(harness.assert_agrees(model, "arc_easy", files, 0))


def test_a_qlora_step_of_llama_8b_takes_under_9_gb(data, tmp_path):
    tinymodels.save_tokenizer(tmp_path / "tokenizer")
    shapes.save_random(
        tmp_path / "model", shapes.config_of(data / "model-configs/Llama-3.1-8B"), tmp_path / "tokenizer"
    )
    settings = {"method": "pretrain", "model": {"id": "model", "quantize": "nf4"}, "train.checkpointing": True}
    settings |= {"data": {"train": "synthetic", "max_length": 512}, "train": {"steps": 1, "batch_size": 1}}
    try:
        seconds, peak = luthier.measured("train", luthier.write_recipe(tmp_path, settings), "--out", tmp_path / "run")
    finally:
        Path(tmp_path / "model/model.safetensors").unlink()
    (step,) = luthier.metrics(tmp_path / "run", "train")
    print(f"\n{seconds:.0f} s in all, {step['tokens_per_s']:.1f} tokens/s, peak {peak / 1e9:.2f} GB")
    assert step["tokens"] == 512 and step["grad_norm"] > 0 and peak < 9e9
