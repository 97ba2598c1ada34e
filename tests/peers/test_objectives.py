"""DPO and GRPO against TRL's own trainers, pre-training and DoRA against Transformers, NF4 against bitsandbytes."""

import itertools
import re

import bitsandbytes.functional as bnb
import luthier
import pytest
import reference
import tinymodels
import torch
from datasets import Dataset
from peft import LoraConfig, PeftModel, get_peft_model
from safetensors.torch import load_file
from transformers import AutoTokenizer
from trl import DPOConfig, DPOTrainer, GRPOConfig, GRPOTrainer
from trl.experimental.cpo import CPOConfig, CPOTrainer
from trl.experimental.orpo import ORPOConfig, ORPOTrainer

STEPS, BATCH, RATE = 3, 4, 2e-3
PLAIN = {"use_cpu": True, "bf16": False, "gradient_checkpointing": False, "report_to": "none"}


def starting_model(base, adapter, tmp_path):
    """Their model, and our settings for the same start. The adapter is not zero, so it is part of the reference."""
    model = reference.load_model(base)
    if adapter == "none":
        return model, {"model.id": base, "adapter.kind": "none"}
    torch.manual_seed(0)
    config = LoraConfig(r=4, target_modules="all-linear", init_lora_weights=False, use_dora=adapter == "dora")
    config.use_rslora = adapter == "dora"
    get_peft_model(model, config).save_pretrained(tmp_path / "start")
    model = PeftModel.from_pretrained(reference.load_model(base), tmp_path / "start", is_trainable=True)
    return model, {"model.id": tmp_path / "start"}


def train(tmp_path, rows, settings):
    fixed = {"steps": STEPS, "batch_size": BATCH, "learning_rate": RATE, "schedule": "constant", "max_grad_norm": 0}
    data = {"train": luthier.write_rows(tmp_path / "rows.jsonl", rows), "shuffle": False}
    common = {"model.precision": "fp32", "train": {**fixed, "micro_batch_tokens": 120}, "data": data}
    return luthier.train(tmp_path, {**common, **settings})


def assert_follows(run, model, losses_of):
    """losses_of(step) yields one loss for each update. AdamW's mean holds every gradient so far."""
    trained = {name: p for name, p in model.named_parameters() if p.requires_grad}
    optimizer = torch.optim.AdamW(trained.values(), lr=RATE, weight_decay=0)
    for step, ours in enumerate(luthier.metrics(run, "train")):
        for update, loss in enumerate(losses_of(step)):
            optimizer.zero_grad()
            loss.backward()
            if update == 0:
                norm = torch.nn.utils.get_total_norm([p.grad for p in trained.values()]).item()
                assert ours["loss"] == pytest.approx(loss.item(), rel=1e-4, abs=1e-5)
                assert ours["grad_norm"] == pytest.approx(norm, rel=1e-4) and norm > 0.01
            optimizer.step()
    moments = load_file(luthier.checkpoint(run, STEPS) / "optimizer.safetensors")
    assert len(moments) == 2 * len(trained)
    for name, parameter in trained.items():
        stored = name.replace("vector.default.weight", "vector").replace(".default", "")
        theirs = optimizer.state[parameter]["exp_avg"]
        assert (moments[f"{stored}.exp_avg"] - theirs).abs().max() < 1e-4 * max(0.1, theirs.abs().max()), name


@pytest.mark.parametrize(
    ("loss", "adapter"),
    [("sigmoid", "none"), ("sigmoid", "lora"), ("ipo", "lora"), ("orpo", "none"), ("simpo", "lora")],
)
def test_preference_losses_follow_trl(loss, adapter, tiny, tmp_path):
    model, start = starting_model(tiny("llama"), adapter, tmp_path)
    rows = tinymodels.sample_pairs()
    run = train(tmp_path, rows, {"method": "dpo", "dpo.loss": loss, "dpo.beta": 0.3, **start})
    pairs = luthier.cli("data", run / "recipe.yaml")
    tokenizer = AutoTokenizer.from_pretrained(tiny("llama"), pad_token="<|im_start|>")
    parts = {"train_dataset": Dataset.from_list(rows), "processing_class": tokenizer}
    options = {"output_dir": tmp_path / "theirs", "beta": 0.3, **PLAIN}
    if loss == "orpo":
        trainer = ORPOTrainer(model, args=ORPOConfig(**options), **parts)
    elif loss == "simpo":
        trainer = CPOTrainer(model, args=CPOConfig(loss_type="simpo", cpo_alpha=0, **options), **parts)
    else:
        frozen = reference.load_model(tiny("llama")) if adapter == "none" else None
        trainer = DPOTrainer(model, frozen, args=DPOConfig(loss_type=[loss], **options), **parts)

    def losses_of(step):
        batch = pairs[step * BATCH : (step + 1) * BATCH]
        chosen = [reference.encode_pair(tokenizer, r["prompt"], r["chosen"]) for r in rows[step * BATCH :][:BATCH]]
        assert [pair["ids"] for pair in batch] == [example["ids"] for example in chosen]
        rejected = [{"ids": pair["rejected_ids"], "trained": pair["rejected_trained"]} for pair in batch]
        if loss in ("orpo", "simpo"):
            sides = {"chosen": chosen, "rejected": rejected}
            # They want nothing after the last trained token.
            sides = {side: [{k: v[:-1] for k, v in e.items()} for e in examples] for side, examples in sides.items()}
            inputs = {f"{side}_{k}": v for side, e in sides.items() for k, v in reference.padded(e).items()}
            yield trainer.get_batch_loss_metrics(model, inputs)[0]
        else:
            inputs = reference.padded(chosen + rejected)
            inputs["completion_mask"] = (inputs.pop("labels") != reference.IGNORED).long()
            yield trainer.compute_loss(model.train(), inputs)
            logged = {key: values[-1] for key, values in trainer._metrics["train"].items()}
            ours = luthier.metrics(run, "train")[step]
            assert ours["margin"] == pytest.approx(logged["rewards/margins"], abs=1e-4)
            assert step == 0 or ours["accuracy"] == logged["rewards/accuracies"]

    assert_follows(run, model, losses_of)


@pytest.mark.parametrize(
    ("loss", "adapter", "beta", "iterations", "scale"),
    [("dapo", "lora", 0, 1, True), ("grpo", "none", 0.2, 2, True), ("dr_grpo", "lora", 0.2, 3, False)],
)
def test_grpo_follows_trl(loss, adapter, beta, iterations, scale, tiny, tmp_path):
    base = tinymodels.save_model(tmp_path / "base", "llama", tie_word_embeddings=False)
    chatty = reference.load_model(base)
    chatty.model.embed_tokens.weight.data[:, 0] += 5  # these three make some replies end by themselves
    chatty.lm_head.weight.data[:, 0] = 0
    chatty.lm_head.weight.data[1, 0] = 1
    chatty.save_pretrained(base)
    model, start = starting_model(base, adapter, tmp_path)
    options = {"generations": 4, "max_completion_length": 12, "temperature": 0.8, "epsilon": 0.05, "epsilon_high": 0.1}
    options |= {"loss": loss, "beta": beta, "iterations": iterations, "scale_rewards": scale}
    rewards = {"regex": "[a-e]{2}", "regex_weight": 2, "length": 40}
    rows = tinymodels.sample_rows(STEPS * BATCH)
    run = train(tmp_path, rows, {"method": "grpo", "grpo": options, "reward": rewards, **start})
    steps = [luthier.cli("completions", run, "--step", step + 1) for step in range(STEPS)]
    replies = [[reply for group in groups for reply in group["completions"]] for groups in steps]
    assert {reply["cut"] for step in replies for reply in step} == {False, True}

    def has_pattern(completions, **_):
        return [float(bool(re.search("[a-e]{2}", reply[0]["content"]))) for reply in completions]

    def has_length(completions, **_):
        return [min(len(reply[0]["content"]), 40) / max(len(reply[0]["content"]), 40) for reply in completions]

    config = GRPOConfig(
        tmp_path / "theirs",
        num_generations=options.pop("generations"),
        loss_type=options.pop("loss"),
        num_iterations=options.pop("iterations"),
        per_device_train_batch_size=4 * BATCH,
        reward_weights=[2, 1],
        **options,
        **PLAIN,
    )
    tokenizer = AutoTokenizer.from_pretrained(base, pad_token="<|im_end|>")
    prompts = [{"prompt": [{"role": "user", "content": row["prompt"]}]} for row in rows]
    trainer = GRPOTrainer(model, [has_pattern, has_length], config, Dataset.from_list(prompts), None, tokenizer)
    trainer.current_gradient_accumulation_steps = 1

    def losses_of(step):
        drawn = torch.tensor([reply["ids"] + [1] * (12 - len(reply["ids"])) for reply in replies[step]])
        model.generate = lambda input_ids, **_: torch.cat([input_ids, drawn], 1)  # TRL does all but the drawing
        model.train()
        inputs = trainer._generate_and_score_completions([p for p in prompts[step * BATCH :][:BATCH] for _ in range(4)])
        advantages = [reply["advantage"] for reply in replies[step]]
        assert advantages == pytest.approx(inputs["advantages"].tolist(), abs=1e-4)
        for _ in range(iterations):
            yield trainer.compute_loss(model, inputs)

    assert_follows(run, model, losses_of)
    assert iterations == 1 or max(line["clip_share"] for line in luthier.metrics(run, "train")) > 0


def test_dora_and_rslora_follow_peft(tiny, tmp_path):
    model, start = starting_model(tiny("llama-biased"), "dora", tmp_path)
    run = train(tmp_path, tinymodels.sample_rows(), start)
    examples = luthier.cli("data", run / "recipe.yaml")
    assert_follows(run, model, lambda step: [model(**reference.padded(examples[step * BATCH :][:BATCH])).loss])


def test_packed_documents_give_the_loss_and_gradients_they_give_alone(tiny, tmp_path):
    model, start = starting_model(tiny("llama"), "none", tmp_path)
    rows = [{"text": row["response"]} for row in tinymodels.sample_rows(60)]
    run = train(tmp_path, rows, {"method": "pretrain", "data.max_length": 32, **start})
    blocks = luthier.cli("data", run / "recipe.yaml")
    tokenizer = AutoTokenizer.from_pretrained(tiny("llama"))
    assert [i for block in blocks for i in block["ids"]] == [i for r in rows for i in [*tokenizer.encode(r["text"]), 1]]
    assert {len(block["ids"]) for block in blocks[:-1]} == {32}

    def losses_of(step):
        pieces = []
        for block in blocks[step * BATCH :][:BATCH]:
            cuts = [0, *(i + 1 for i, token in enumerate(block["ids"][:-1]) if token == 1), 32]
            pieces += [block["ids"][begin:end] for begin, end in itertools.pairwise(cuts)]
        yield model(**reference.padded([{"ids": ids, "trained": [1] * len(ids)} for ids in pieces])).loss

    assert_follows(run, model, losses_of)


@pytest.mark.parametrize("family", ["llama", "phi3"])
def test_nf4_gives_the_values_of_bitsandbytes(family, tiny, tmp_path):
    settings = {"model.id": tiny(family), "model.quantize": "nf4", "train.learning_rate": 0}
    luthier.export(train(tmp_path, tinymodels.sample_rows(), {**settings, "train": {}}), tmp_path / "merged", "merged")
    ours = load_file(tmp_path / "merged/model.safetensors")
    for name, weight in load_file(tiny(family) / "model.safetensors").items():
        # A block to a row: on some processors bitsandbytes misreads rows that are not whole blocks.
        blocks = bnb.quantize_4bit(weight.view(-1, 64), quant_type="nf4") if "_proj" in name else None
        expected = bnb.dequantize_4bit(*blocks) if blocks else weight
        torch.testing.assert_close(ours[name], expected.view_as(weight), atol=0, rtol=0)
