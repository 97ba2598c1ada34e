"""Each family against Transformers' eager attention, in fp32."""

import json

import luthier
import pytest
import reference
import tinymodels
import torch
from safetensors.torch import load_file
from tinymodels import FAMILIES

# Both sides sum the same fp32 terms in different orders.
CLOSE = {"atol": 1e-4, "rtol": 1e-4}
LONG = [(7 * i * i + 3) % 300 for i in range(150)]  # past every window, LongRoPE's limit, and one attention block


def eager(folder):
    return reference.load_model(folder, attn_implementation="eager")


@pytest.mark.parametrize("family", FAMILIES)
def test_logits(family, tiny, tmp_path):
    model = eager(tiny(family))
    for ids in (LONG[:5], LONG):
        ours = reference.our_logits(tiny(family), ids, tmp_path)
        torch.testing.assert_close(ours, reference.logits_of(model, ids), **CLOSE)


@pytest.mark.parametrize("family", FAMILIES)
def test_gradients_and_full_checkpoint(family, tiny, tmp_path):
    rows = luthier.write_rows(tmp_path / "rows.jsonl", tinymodels.sample_rows(6))
    settings = {"model.id": tiny(family), "data.train": rows, "adapter.kind": "none", "model.precision": "fp32"}
    run = luthier.train(tmp_path, {**settings, "train.max_grad_norm": 0, "train.learning_rate": 1e-2})
    model = eager(tiny(family))
    loss = reference.accumulate(model, luthier.cli("data", run / "recipe.yaml"))
    assert luthier.metrics(run, "train")[0]["loss"] == pytest.approx(loss, abs=1e-4)

    moments = load_file(luthier.checkpoint(run, 1) / "optimizer.safetensors")
    theirs = reference.gradients_of(model)
    assert len(moments) == 2 * len(theirs)
    for name, gradient in theirs.items():  # after one step, AdamW's mean is a tenth of the gradient
        torch.testing.assert_close(moments[f"{name}.exp_avg"] * 10, gradient, atol=1e-5, rtol=1e-4)

    tuned = reference.logits_of(eager(luthier.checkpoint(run, 1)), LONG)
    torch.testing.assert_close(reference.our_logits(run, LONG, tmp_path), tuned, **CLOSE)
    assert (tuned - reference.logits_of(eager(tiny(family)), LONG)).abs().max() > 0.01


@pytest.mark.parametrize("family", FAMILIES)
def test_greedy_generation_with_the_cache(family, tiny):
    options = ("--prompt", "the cat sat", "--max-tokens", 40, "--precision", "fp32")
    (reply,) = luthier.cli("generate", tiny(family), *options)
    model = eager(tiny(family))
    ids = list(reply["prompt_ids"])
    for token in reply["ids"]:  # with no cache on their side, so that LongRoPE's switch is followed exactly
        assert token == reference.logits_of(model, ids)[-1].argmax().item()
        ids.append(token)
    assert len(reply["ids"]) == 40 or reply["finish"] == "stop"


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16])
def test_sharded_weights(dtype, tiny, tmp_path):
    eager(tiny("llama3")).to(dtype).save_pretrained(tmp_path, max_shard_size="20KB")
    tinymodels.save_tokenizer(tmp_path)
    assert len(list(tmp_path.glob("model-*.safetensors"))) > 2
    theirs = reference.logits_of(eager(tmp_path), LONG)
    torch.testing.assert_close(reference.our_logits(tmp_path, LONG, tmp_path), theirs, **CLOSE)


def test_older_rope_spelling(tiny, tmp_path):
    tinymodels.save_model(tmp_path, "llama3")
    config = json.loads((tmp_path / "config.json").read_text())
    config["rope_scaling"] = config.pop("rope_parameters")
    config["rope_theta"] = config["rope_scaling"].pop("rope_theta")
    (tmp_path / "config.json").write_text(json.dumps(config))
    theirs = reference.logits_of(eager(tiny("llama3")), LONG)
    torch.testing.assert_close(reference.our_logits(tmp_path, LONG, tmp_path), theirs, **CLOSE)
