"""The forms in which releases hold the same model."""

import luthier
import pytest
import reference
import tinymodels
import torch
from quantisedmodels import copy_with, inputs_first, tensors_of

IDS = [(7 * i * i + 3) % 300 for i in range(20)]
FULL = {"adapter.kind": "none", "model.precision": "fp32", "train.steps": 2, "train.learning_rate": 0}


def assert_same_model(one, other, scratch):
    assert torch.equal(reference.our_logits(one, IDS, scratch), reference.our_logits(other, IDS, scratch))


def saved_untrained(model, tmp_path, **extra):
    rows = luthier.write_rows(tmp_path / "rows.jsonl", tinymodels.sample_rows(6))
    return luthier.checkpoint(luthier.train(tmp_path, FULL | {"model.id": model, "data.train": rows} | extra), 2)


def test_stacked_experts_are_read_where_releases_have_them_apart(tiny, tmp_path):
    stacked = reference.load_model(tiny("qwen3-moe")).state_dict()
    assert "model.layers.1.mlp.experts.gate_up_proj" in stacked.keys() - tensors_of(tiny("qwen3-moe")).keys()
    assert_same_model(copy_with(tiny("qwen3-moe"), tmp_path / "m", stacked), tiny("qwen3-moe"), tmp_path)


def test_qwen3_vl_has_its_stacks_either_way_round(tiny, tmp_path):
    assert_same_model(inputs_first(tiny("qwen3-vl-moe"), tmp_path / "m"), tiny("qwen3-vl-moe"), tmp_path)


def test_square_stacks_are_taken_as_transformers_takes_them(tmp_path):
    base = tinymodels.save_model(tmp_path / "m", "qwen3-vl-moe", moe_intermediate_size=16)
    theirs = reference.logits_of(reference.load_model(base), IDS)
    torch.testing.assert_close(reference.our_logits(base, IDS, tmp_path), theirs, atol=1e-4, rtol=1e-4)
    assert torch.equal(reference.logits_of(reference.load_model(saved_untrained(base, tmp_path)), IDS), theirs)


@pytest.mark.parametrize("family", ["gpt-oss", "gemma4-moe"])
def test_sharded_workers_save_the_form_that_they_read(family, tmp_path):
    base = tinymodels.save_model(tmp_path / "m", family, wrapper="gemma4" if "gemma" in family else None)
    saved = saved_untrained(base, tmp_path, **{"train.processes": 2, "train.sharded": True})
    torch.testing.assert_close(tensors_of(saved), tensors_of(base), atol=0, rtol=0)


def test_what_lies_beside_the_decoder_is_kept_and_nothing_else_passes(tiny, tmp_path):
    base = tiny("gemma4")
    beside = ["mtp.fc.weight", "model.layers.5.eh_proj.weight", "model.layers.3.self_attn.k_proj.weight"]
    tensors = tensors_of(base) | {name: torch.randn(3, 5).bfloat16() for name in beside}
    model = copy_with(base, tmp_path / "m", tensors, num_nextn_predict_layers=1)
    assert_same_model(model, base, tmp_path)
    torch.testing.assert_close(tensors_of(saved_untrained(model, tmp_path)), tensors, atol=0, rtol=0)

    for name in ("model.layers.6.eh_proj.weight", "model.layers.2.self_attn.k_proj.bias", "model.visual.weight"):
        done = luthier.attempt(
            "generate", copy_with(model, tmp_path / name, tensors | {name: torch.ones(3)}), "--prompt", "the"
        )
        assert done.returncode == 2 and f'"{name}" has no place' in done.stderr
