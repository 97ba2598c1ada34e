"""Tensors that pass between layers beside the residual: shared keys and values, and per-layer inputs."""

import luthier
import pytest
import reference
import tinymodels
import torch
from safetensors.torch import load_file, save_file

FULL = {"adapter.kind": "none"}
RECOMPUTED = {"train.checkpointing": True}
SHARDED = {"train.sharded": True, "train.processes": 2}
IDS = list(range(5, 60))


def moments_after_two_steps(folder, model, settings):
    folder.mkdir()
    rows = tinymodels.sample_pairs(8) if settings.get("method") == "dpo" else tinymodels.sample_rows(8)
    usual = {
        "model.id": model,
        "model.precision": "fp32",
        "data.train": luthier.write_rows(folder / "rows.jsonl", rows),
    }
    usual |= {"train.steps": 2, "train.batch_size": 4, "train.micro_batch_tokens": 64, "train.threads": 1}
    run = luthier.train(folder, usual | {"train.learning_rate": 1e-5} | settings)
    state = load_file(luthier.checkpoint(run, 2) / "optimizer.safetensors")
    return {name: moment for name, moment in state.items() if name.endswith(".exp_avg")}


@pytest.mark.parametrize(
    ("family", "method", "savings"),
    [
        ("gemma4", FULL, [RECOMPUTED, SHARDED, RECOMPUTED | SHARDED]),
        ("gemma4", {"adapter.targets": ["k_proj", "per_layer_model_projection"]}, [RECOMPUTED]),
        ("gemma4", {"method": "dpo", "model.quantize": "nf4"}, [RECOMPUTED, {"train.processes": 2}]),
        ("gemma4-moe", FULL, [RECOMPUTED | SHARDED]),
    ],
)
def test_saving_memory_changes_no_gradient(family, method, savings, tiny, tmp_path):
    plain = moments_after_two_steps(tmp_path / "plain", tiny(family), method)
    assert max(moment.abs().max() for moment in plain.values()) > 1e-3
    for index, saving in enumerate(savings):
        saved = moments_after_two_steps(tmp_path / str(index), tiny(family), method | saving)
        torch.testing.assert_close(saved, plain, atol=1e-6, rtol=1e-4)


def test_the_keys_that_a_borrowing_layer_still_stores_are_skipped(tiny, tmp_path):
    folder = tinymodels.save_model(tmp_path / "model", "gemma4")
    tensors = load_file(folder / "model.safetensors")
    for module in ("k_proj", "v_proj", "k_norm"):
        tensors[f"model.layers.3.self_attn.{module}.weight"] = tensors[f"model.layers.0.self_attn.{module}.weight"] + 1
    save_file(tensors, folder / "model.safetensors")
    assert reference.our_logits(folder, IDS, tmp_path).equal(reference.our_logits(tiny("gemma4"), IDS, tmp_path))


def test_a_layers_scale_is_never_trained(tiny, tmp_path):
    moments_after_two_steps(tmp_path / "run", tiny("gemma4"), FULL | SHARDED | {"train.weight_decay": 0.5})
    before = load_file(tiny("gemma4") / "model.safetensors")
    after = load_file(luthier.checkpoint(tmp_path / "run/run", 2) / "model.safetensors")
    assert {name for name in before if before[name].equal(after[name])} == {
        f"model.layers.{index}.layer_scalar" for index in range(5)
    }
