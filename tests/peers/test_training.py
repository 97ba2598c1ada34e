"""Whole runs against Transformers, PEFT and PyTorch's AdamW, and the fifth invariant for PEFT."""

import luthier
import pytest
import reference
import tinymodels
import torch
from peft import AutoPeftModelForCausalLM, PeftModel
from transformers import AutoTokenizer

IDS = list(range(5, 60))


def assert_same_run(tmp_path, start, model, plan, extra):
    rows = tinymodels.sample_rows(plan.steps * plan.batch_size)
    held_out = [row | {"prompt": row["prompt"].lower()} for row in rows[:7]]
    run = luthier.train(
        tmp_path,
        {
            "model": {"id": start, "precision": "fp32"},
            "data.train": luthier.write_rows(tmp_path / "train.jsonl", rows),
            "data.eval": luthier.write_rows(tmp_path / "eval.jsonl", held_out),
            "data.shuffle": False,
            "train.steps": plan.steps,
            "train.batch_size": plan.batch_size,
            "train.learning_rate": plan.learning_rate,
            "train.schedule": plan.shape,
            "train.warmup_steps": plan.warmup_steps,
            "train.weight_decay": plan.weight_decay,
            "train.micro_batch_tokens": 90,
            **extra,
        },
    )
    tokenizer = AutoTokenizer.from_pretrained(luthier.checkpoint(run, plan.steps))
    examples = [reference.encode_pair(tokenizer, **row) for row in rows]
    theirs = list(reference.train(model, examples, plan, at_a_time=plan.batch_size))
    for our, their in zip(luthier.metrics(run, "train"), theirs, strict=True):
        assert {key: our[key] for key in their} == pytest.approx(their, rel=1e-4, abs=1e-9)
    with torch.no_grad():
        assert luthier.metrics(run, "eval")[-1]["loss"] == pytest.approx(
            reference.accumulate(model, [reference.encode_pair(tokenizer, **row) for row in held_out]), abs=1e-4
        )


@pytest.mark.parametrize(
    ("family", "targets", "shape", "route"),
    [
        ("llama", "all-linear", "cosine", "blas"),
        ("llama", ["q_proj", "v_proj", "up_proj"], "linear", "onednn"),
        ("gpt2", "all-linear", "constant", "builtin"),
        ("llama", "all-linear", "cosine", "builtin"),
    ],
)
def test_lora_follows_peft(family, targets, shape, route, tiny, tmp_path):
    model = reference.with_lora(reference.load_model(tiny(family)), targets, rank=4, alpha=12)
    model.save_pretrained(tmp_path / "start")
    plan = reference.Schedule(20, 4, 3e-3, shape, warmup_steps=3, weight_decay=0.1)
    assert_same_run(tmp_path, tmp_path / "start", model, plan, {"train.matrix_route": route})


@pytest.mark.parametrize("family", ["llama", "gpt2"])
def test_full_fine_tuning_follows_transformers(family, tiny, tmp_path):
    plan = reference.Schedule(20, 4, 1e-3, weight_decay=0.5)
    assert_same_run(tmp_path, tiny(family), reference.load_model(tiny(family)), plan, {"adapter.kind": "none"})


@pytest.mark.parametrize("family", ["llama", "gemma2", "qwen3.5", "lfm2"])
def test_a_shared_system_prompt_changes_nothing(family, tiny, tmp_path):
    model = reference.load_model(tiny(family), attn_implementation="eager")
    rows = luthier.write_rows(tmp_path / "rows.jsonl", tinymodels.sample_rows(12))
    settings = {"model.id": tiny(family), "model.precision": "fp32", "adapter.kind": "none", "data.train": rows}
    settings |= {"data.system": "the cat sat far and " * 12, "data.shuffle": False, "train.batch_size": 6}
    run = luthier.train(tmp_path, settings | {"train.steps": 2, "train.learning_rate": 1e-3, "train.warmup_steps": 0})
    examples = luthier.cli("data", run / "recipe.yaml")
    assert len({tuple(example["ids"][:50]) for example in examples}) == 1
    theirs = reference.train(model, examples, reference.Schedule(2, 6, 1e-3))
    for our, their in zip(luthier.metrics(run, "train"), theirs, strict=True):
        assert {key: our[key] for key in their} == pytest.approx(their, rel=1e-4, abs=1e-9)


def train_adapter(base, tmp_path):
    rows = luthier.write_rows(tmp_path / "rows.jsonl", tinymodels.sample_rows())
    settings = {"model.id": base, "data.train": rows, "train.learning_rate": 1e-2, "adapter.rank": 4}
    return luthier.checkpoint(luthier.train(tmp_path, settings), 3)


def assert_peft_agrees(base, checkpoint, tmp_path):
    model = PeftModel.from_pretrained(reference.load_model(base, attn_implementation="eager"), checkpoint)
    theirs = reference.logits_of(model, IDS)
    torch.testing.assert_close(reference.our_logits(checkpoint, IDS, tmp_path), theirs, atol=1e-4, rtol=1e-4)
    with model.disable_adapter():
        assert (theirs - reference.logits_of(model, IDS)).abs().max() > 0.01


@pytest.mark.filterwarnings("error:.*missing adapter keys")
@pytest.mark.parametrize("family", tinymodels.FAMILIES)
def test_peft_gives_the_checkpoints_logits(family, tiny, tmp_path):
    assert_peft_agrees(tiny(family), train_adapter(tiny(family), tmp_path), tmp_path)


@pytest.mark.parametrize("template", [tinymodels.CHATML, None])
def test_a_checkpoint_alone_gives_peft_our_text(template, tmp_path):
    reference_base = tinymodels.save_model(tmp_path / "base", "gpt2")
    (reference_base / "chat_template.jinja").unlink()
    tinymodels.save_tokenizer(reference_base, template)
    checkpoint = train_adapter(reference_base, tmp_path)
    (reply,) = luthier.cli("generate", checkpoint, "--prompt", "Hi", "--max-tokens", 20, "--precision", "fp32")

    tokenizer = AutoTokenizer.from_pretrained(checkpoint)
    prompt = tokenizer.apply_chat_template([{"role": "user", "content": "Hi"}], add_generation_prompt=True)["input_ids"]
    ids = reference.greedy_ids(AutoPeftModelForCausalLM.from_pretrained(checkpoint).eval(), prompt, 20)
    assert (reply["prompt_ids"], reply["ids"]) == (prompt, ids)
    assert reply["text"] == tokenizer.decode(ids, skip_special_tokens=True)


def test_balance_loss_is_transformers_for_each_example_alone(tiny, tmp_path):
    rows = luthier.write_rows(tmp_path / "rows.jsonl", tinymodels.sample_rows(4))
    settings = {"model.id": tiny("mixtral"), "data.train": rows, "model.precision": "fp32", "train.balance_loss": 0.5}
    run = luthier.train(tmp_path, settings)
    model = reference.load_model(tiny("mixtral"))
    examples = luthier.cli("data", run / "recipe.yaml")
    with torch.no_grad():
        balance = [model(torch.tensor([e["ids"]]), output_router_logits=True).aux_loss.item() for e in examples]
        expected = reference.accumulate(model, examples) + 0.5 * sum(balance) / 4
    assert luthier.metrics(run, "train")[0]["loss"] == pytest.approx(expected, abs=1e-4)
