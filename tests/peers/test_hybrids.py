"""What is particular to convolutions and recurrences. test_models.py compares each family's usual form."""

import json
import math
import subprocess

import luthier
import pytest
import reference
import tinymodels
import torch
from safetensors.torch import load_file
from test_models import CLOSE, LONG, eager
from test_training import assert_same_run


def rewrite_config(folder, dropped=(), **changes):
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps({k: v for k, v in config.items() if k not in dropped} | changes))


@pytest.mark.parametrize(
    ("family", "changes"),
    [
        ("qwen3.5", {"linear_value_head_dim": 7, "linear_conv_kernel_dim": 2, "attention_bias": True}),
        ("lfm2", {"conv_bias": True, "conv_L_cache": 5, "block_auto_adjust_ff_dim": False}),
        ("nemotron-h", {"use_bias": True, "use_conv_bias": False, "mlp_bias": True, "time_step_limit": [0.02, 0.6]}),
        ("granite4", {"mamba_n_groups": 2, "mamba_proj_bias": True, "position_embedding_type": "rope"}),
        ("granite4", {"num_local_experts": 0, "layer_types": None, "mamba_expand": 3, "use_cache": False}),
    ],
)
def test_other_options(family, changes, tmp_path):
    model = eager(tinymodels.save_model(tmp_path, family, **changes))
    torch.testing.assert_close(
        reference.our_logits(tmp_path, LONG, tmp_path), reference.logits_of(model, LONG), **CLOSE
    )


@pytest.mark.parametrize(
    ("family", "dropped", "changes"),
    [
        ("qwen3.5", ["layer_types"], {"full_attention_interval": 2}),
        ("lfm2", ["layer_types", "tie_word_embeddings"], {"block_ff_dim": 48, "intermediate_size": 7}),
        ("nemotron-h", ["layers_block_type"], {"hybrid_override_pattern": "M-*M", "time_step_limit": [0.0, math.inf]}),
        ("nemotron-h", [], {"mamba_n_groups": 2, "n_groups": 3, "rope_theta": 100, "expand": 9}),
        ("granite4", [], {"layer_types": ["mamba", "attention"], "mamba_d_head": "auto"}),
    ],
)
def test_older_spellings(family, dropped, changes, tiny, tmp_path):
    rewrite_config(tinymodels.save_model(tmp_path, family), dropped, **changes)
    theirs = reference.logits_of(eager(tiny(family)), LONG)
    torch.testing.assert_close(reference.logits_of(eager(tmp_path), LONG), theirs)
    torch.testing.assert_close(reference.our_logits(tmp_path, LONG, tmp_path), theirs, **CLOSE)


@pytest.mark.parametrize(
    ("family", "changes", "named"),
    [
        ("qwen3.5", {"hidden_act": "gelu"}, "hidden_act"),
        ("qwen3.5", {"output_gate_type": "sigmoid"}, "output_gate_type"),
        ("qwen3.5", {"linear_num_key_heads": 4}, "6 heads for 4"),
        ("qwen3.5", {"layer_types": ["conv", "conv"]}, "conv"),
        ("lfm2", {"layer_types": ["linear_attention", "conv"]}, "linear_attention"),
        ("lfm2", {"conv_L_cache": 9}, "conv_L_cache = 9"),
        ("nemotron-h", {"mamba_hidden_act": "relu"}, "mamba_hidden_act"),
        ("nemotron-h", {"time_step_limit": [2, 1]}, "time_step_limit"),
        ("granite4", {"mamba_d_head": 8}, "4 Mamba heads of size 8"),
    ],
)
def test_what_is_lacking_is_refused_from_the_config_alone(family, changes, named, tmp_path):
    tinymodels.config_of(family).save_pretrained(tmp_path)
    rewrite_config(tmp_path, **changes)
    done = subprocess.run([luthier.PROBE, tmp_path], capture_output=True, text=True, check=False)
    assert done.returncode == 2 and named in done.stderr


@pytest.mark.parametrize(
    ("family", "settings"),
    [
        ("qwen3.5", {"train.checkpointing": True}),
        ("lfm2", {}),
        ("nemotron-h", {"train.processes": 2, "train.sharded": True}),
    ],
)
def test_training_all_weights_follows_transformers(family, settings, tiny, tmp_path):
    """Taps decay as matrices do, and rates, steps and skips are spared."""
    plan = reference.Schedule(6, 4, 1e-3, weight_decay=2)
    model = reference.load_model(tiny(family))
    assert_same_run(tmp_path, tiny(family), model, plan, {"adapter.kind": "none"} | settings)
    theirs = model.state_dict()
    for name, ours in reference.load_model(luthier.checkpoint(tmp_path / "run", plan.steps)).state_dict().items():
        if ours.dim() != 2:
            torch.testing.assert_close(ours, theirs[name], atol=2e-4, rtol=0)


@pytest.mark.parametrize("family", ["qwen3.5", "granite4"])
def test_a_prompt_is_read_in_pieces_beside_other_replies(family, tmp_path):
    model = eager(tinymodels.save_model(tmp_path, family, max_position_embeddings=2048))
    (tmp_path / "prompts.txt").write_text(f"Hi\n{'the cat sat on a mat ' * 190}\nthe dog ran far\n")
    options = ("--prompts", tmp_path / "prompts.txt", "--max-tokens", 8, "--precision", "fp32")
    replies = luthier.cli("generate", tmp_path, *options)
    assert len(replies[1]["prompt_ids"]) > 1024
    for reply in replies:
        logits = reference.logits_of(model, reply["prompt_ids"] + reply["ids"])[len(reply["prompt_ids"]) - 1 :]
        expected = [logits[place].softmax(0)[token].item() for place, token in enumerate(reply["ids"])]
        assert reply["probabilities"] == pytest.approx(expected, rel=1e-3)


@pytest.mark.parametrize("family", ["qwen3.5", "granite4"])
def test_a_new_model_starts_as_its_paper_says(family, tiny, tmp_path):
    rows = luthier.write_rows(tmp_path / "rows.jsonl", [{"text": "the cat sat on a mat " * 9}] * 4)
    settings = {"model.from_scratch": "same", "data.train": rows, "train.steps": 1, "train.learning_rate": 1e-9}
    run = luthier.train(tmp_path, {"model.id": tiny(family), "method": "pretrain", "data.max_length": 32, **settings})
    weights = load_file(luthier.checkpoint(run, 1) / "model.safetensors")
    mixer = f"model.layers.0.{'mamba' if family == 'granite4' else 'linear_attn'}"
    steps = torch.nn.functional.softplus(weights[f"{mixer}.dt_bias"])
    assert 0.001 <= steps.min() < steps.max() <= 0.1
    rates = weights[f"{mixer}.A_log"].exp()
    assert 0.01 <= rates.min() < rates.max() <= 16
    taps = weights[f"{mixer}.conv1d.weight"]
    assert 0.45 < taps.abs().max() <= 0.5 and abs(taps.mean()) < 0.05
    assert weights[f"{mixer}.norm.weight"].tolist() == pytest.approx([1] * len(weights[f"{mixer}.norm.weight"]))
    if family == "granite4":
        assert rates.tolist() == pytest.approx([1, 2, 3, 4]) and weights[f"{mixer}.D"].tolist() == [1] * 4
