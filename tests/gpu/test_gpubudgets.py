"""What only the fake GPU can show: counts of launches and waits, other cards, and a card that is full."""

from collections import Counter

import gpulab
import luthier
import pytest
import tinymodels
from gpulab import GRPO, METHODS, fast_cli, figures, train

pytestmark = pytest.mark.skipif(not gpulab.IS_FAKE, reason="this LibTorch has CUDA, so there is no fake device")


@pytest.fixture
def activity(tmp_path, monkeypatch):
    """activity(work) gives the (kind, name) of all that the device did during work()."""
    log = tmp_path / "activity"
    monkeypatch.setenv("LUTHIER_FAKE_LOG", str(log))

    def during(work):
        log.write_text("")
        work()
        return [tuple(line.split()) for line in log.read_text().splitlines()]

    return during


def third_step(events):
    """From the zeroing of its gradients to the next step's. The first also times its phases."""
    starts = [place for place, event in enumerate(events) if event == ("launch", "_foreach_zero_")]
    return events[starts[2] : starts[3]]


def named(kind, events):
    return Counter(name for each, name in events if each == kind)


@pytest.mark.parametrize(
    ("family", "method", "budget"),
    [
        ("qwen3", "lora", 63),
        ("qwen3", "qlora", 83),
        ("qwen3", "full", 59),
        ("qwen3", "dropout", 75),
        ("qwen3", "dora", 115),
        ("qwen3", "dpo", 88),
        ("qwen3", "adamw8bit", 59),
        ("qwen3", "offloaded", 81),
        ("gemma2", "lora", 88),
        ("gemma3", "lora", 73),
        ("qwen3.5", "lora", 127),
        ("lfm2", "lora", 57),
        ("nemotron-h", "lora", 54),
        ("mixtral", "lora", 82),
    ],
)
def test_a_layer_stays_within_its_launches_and_never_waits(family, method, budget, activity, tmp_path):
    def step_of(layers, rows):
        changes = {"num_hidden_layers": layers, "hidden_size": 64, "intermediate_size": 64}
        if family == "gemma3":
            changes |= {"head_dim": 256, "layer_types": ["sliding_attention", "full_attention"] * (layers // 2)}
        kinds = {"qwen3.5": "linear_attention", "lfm2": "conv", "nemotron-h": "linear_attention"}
        if family in kinds:
            changes |= {"layer_types": ["full_attention"] + [kinds[family]] * (layers - 1)}
        model = tinymodels.save_model(tmp_path / f"model{layers}", family, **changes)
        settings = METHODS[method] | {"train.steps": 4, "train.batch_size": rows}
        return third_step(activity(lambda: train(tmp_path / f"run{layers}", model, settings)))

    # The deeper model also gets more rows, so that any cost for each row counts against the layers.
    shallow, deep = step_of(2, 2), step_of(4, 2 if method == "dpo" else 3)
    launches = named("launch", deep) - named("launch", shallow)
    assert launches.total() / 2 <= budget, launches
    assert named("wait", deep).total() <= (3 if method == "dpo" else 2), named("wait", deep)


@pytest.mark.parametrize("family", ["mixtral", "qwen3.5"])
def test_grpo_waits_once_a_token_and_records_one_graph_a_step(family, activity, tiny, tmp_path):
    settings = GRPO | {"train.steps": 4, "grpo.max_completion_length": 24, "train.micro_batch_tokens": 40}
    step = third_step(activity(lambda: train(tmp_path, tiny(family), settings | {"train.batch_size": 4})))
    waits = named("wait", step)
    assert waits["capture"] == 1 and named("launch", step)["graph"] == 24 - 4, waits
    assert waits["copy_to_host"] == 24 and waits.total() <= 24 + 6, waits


def test_scoring_waits_once_a_batch(activity, tiny, tmp_path):
    def waits_for(count):
        rows = luthier.write_rows(tmp_path / "rows.jsonl", tinymodels.sample_rows(count))
        return named("wait", activity(lambda: fast_cli("eval", tiny("llama"), "--data", rows))).total()

    assert waits_for(12) == waits_for(2)


def test_a_run_that_is_not_deterministic_does_differ(tiny, tmp_path):
    """Otherwise the test of train.deterministic would show nothing here."""
    first, second = (train(tmp_path / name, tiny("qwen3"), {}) for name in "ab")
    assert figures(first, "grad_norm") != figures(second, "grad_norm")


@pytest.mark.parametrize(("capability", "precision"), [(75, "fp16"), (86, "bf16"), (120, "bf16")])
def test_other_cards_give_the_same_losses(capability, precision, tiny, tmp_path, monkeypatch):
    expected = figures(train(tmp_path / "hopper", tiny("mixtral"), {}), "loss")
    monkeypatch.setenv("LUTHIER_FAKE_CAPABILITY", str(capability))
    run = train(tmp_path / "other", tiny("mixtral"), {"train.sample_prompts": ["Hi"], "train.sample_tokens": 8})
    assert f"Computing on cuda in {precision}" in (run / "log.txt").read_text()
    assert figures(run, "loss") == pytest.approx(expected, rel=5e-3)


def test_what_a_card_cannot_do_is_said(tiny, tmp_path, monkeypatch):
    def refusal(name, settings):
        done = luthier.attempt("train", gpulab.recipe_for(tmp_path / name, tiny("llama"), settings))
        assert done.returncode == 2
        return done.stderr

    monkeypatch.setenv("LUTHIER_FAKE_CAPABILITY", "75")
    assert "Set it to fp16" in refusal("turing", {"model.precision": "bf16"})
    monkeypatch.setenv("LUTHIER_FAKE_CAPABILITY", "70")
    assert "compute capability 7.0" in refusal("volta", {})
    log = (train(tmp_path / "auto", tiny("llama"), {"train.device": "auto"}) / "log.txt").read_text()
    assert "compute capability 7.0" in log and "Computing on cpu" in log
    assert "compute capability 7.0" in luthier.attempt("generate", tiny("llama"), "--prompt", "Hi").stderr


@pytest.mark.parametrize(("capability", "cuda", "reason"), [(7.0, 13.0, "capability 7.0"), (8.6, 11.8, "CUDA 11.8")])
def test_no_runtime_is_fetched_for_an_old_card_or_driver(capability, cuda, reason, tmp_path, monkeypatch):
    card = f"0, GPU-0, 16000, 0, 0, {capability}, Card"
    script = f'#!/bin/sh\ncase "$*" in *query-gpu*) echo {card} ;; "") echo "CUDA Version: {cuda}" ;; esac\n'
    (tmp_path / "nvidia-smi").write_text(script)
    (tmp_path / "nvidia-smi").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    assert luthier.cli("cuda", "status")[0]["state"] == "old_gpu"
    done = luthier.attempt("cuda", "install")
    assert done.returncode == 1 and reason in done.stderr


def test_a_full_card_costs_no_work(tmp_path, monkeypatch):
    model = tinymodels.save_model(tmp_path / "model", "llama", intermediate_size=2048, max_position_embeddings=2048)
    long = {"prompt": "Go on.", "response": "the cat sat on a mat " * 250}
    rows = luthier.write_rows(tmp_path / "rows.jsonl", [*tinymodels.sample_rows(24), long])
    settings = {"data.train": rows, "train.batch_size": 24, "train.steps": 2, "adapter.rank": 2}
    monkeypatch.setenv("LUTHIER_FAKE_USABLE_BYTES", str(16 << 20))
    done = luthier.attempt("train", gpulab.recipe_for(tmp_path / "job", model, settings), "--out", tmp_path / "run")
    assert "Memory ran out. Trying" in (tmp_path / "run/log.txt").read_text()  # the first step, in smaller parts
    assert done.returncode == 1 and "Memory ran out" in done.stderr and "train.checkpointing" in done.stderr
    assert luthier.checkpoint(tmp_path / "run", 1).is_dir()
    monkeypatch.setenv("LUTHIER_FAKE_USABLE_BYTES", str(64 << 20))
    fast_cli("resume", tmp_path / "run", "train.checkpointing=true")
    assert gpulab.status(tmp_path / "run")["state"] == "finished"
