"""Checkpoints that come quantised, against their values as bitsandbytes and Transformers expand them."""

import functools
import json

import luthier
import pytest
import reference
import tinymodels
import torch
from bitsandbytes.functional import dequantize_4bit, quantize_4bit
from peft import PeftModel
from quantisedmodels import CASES, copy_with, in_fp8, in_mxfp4, save_case, tensors_of

# Both sides sum the same fp32 terms in different orders.
CLOSE = {"atol": 1e-4, "rtol": 1e-4}
IDS = [(7 * i * i + 3) % 300 for i in range(40)]


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    return functools.cache(lambda case: save_case(tmp_path_factory.mktemp(case), case))


def eager(folder, **options):
    return reference.load_model(folder, attn_implementation="eager", **options)


def tuned(model, folder, **extra):
    folder.mkdir()
    rows = luthier.write_rows(folder / "rows.jsonl", tinymodels.sample_rows(6))
    settings = {"model.id": model, "model.precision": "fp32", "data.train": rows, "train.learning_rate": 1e-2}
    return luthier.train(folder, settings | {"train.steps": 2, "train.warmup_steps": 0} | extra)


def figures(run):
    return [line[key] for line in luthier.metrics(run, "train") for key in ("loss", "grad_norm")]


@pytest.mark.parametrize("case", ["fp8", "fp8-whole", "mxfp4"])
def test_the_twin_is_what_transformers_makes_of_the_files(case, pair):
    quantised, plain = pair(case)
    theirs, twin = eager(quantised).state_dict(), eager(plain).state_dict()
    assert theirs.keys() == twin.keys()
    for name, values in twin.items():
        torch.testing.assert_close(theirs[name].float(), values, atol=0, rtol=0, msg=name)


@pytest.mark.parametrize("case", CASES)
def test_an_adapter_trains_on_the_stored_values_and_merges_into_them(case, pair, tmp_path):
    quantised, plain = pair(case)
    theirs = reference.logits_of(eager(plain), IDS)
    torch.testing.assert_close(reference.our_logits(quantised, IDS, tmp_path), theirs, **CLOSE)

    run = tuned(quantised, tmp_path / "quantised")
    assert "weights stay as they are stored" in (run / "log.txt").read_text()
    assert figures(run) == pytest.approx(figures(tuned(plain, tmp_path / "plain")), rel=1e-3)
    adapted = reference.logits_of(PeftModel.from_pretrained(eager(plain), luthier.checkpoint(run, 2)), IDS)
    assert (adapted - theirs).abs().max() > 0.01

    luthier.export(run, tmp_path / "merged", "merged", "--type", "f32")
    assert "quantization_config" not in (tmp_path / "merged/config.json").read_text()
    assert tensors_of(tmp_path / "merged").keys() == tensors_of(plain).keys()
    torch.testing.assert_close(reference.logits_of(eager(tmp_path / "merged"), IDS), adapted, **CLOSE)


@pytest.mark.parametrize("case", ["nf4-towers", "fp8-stacked", "mxfp4"])
def test_training_all_weights_starts_from_the_stored_values(case, pair, tmp_path):
    quantised, plain = pair(case)
    run = tuned(quantised, tmp_path / "run", **{"adapter.kind": "none", "train.learning_rate": 0})
    assert "expanded to fp32" in (run / "log.txt").read_text()
    saved = luthier.checkpoint(run, 2)
    assert "quantization_config" not in (saved / "config.json").read_text()
    torch.testing.assert_close(tensors_of(saved), tensors_of(plain), atol=1e-7, rtol=0)


def test_generation(pair):
    quantised, plain = pair("mxfp4")
    (reply,) = luthier.cli("generate", quantised, "--prompt", "the cat", "--max-tokens", 12, "--precision", "fp32")
    assert reply["ids"] == reference.greedy_ids(eager(plain), reply["prompt_ids"], len(reply["ids"]))


def test_model_quantize_takes_only_the_layers_that_came_plain(pair, tmp_path):
    quantised, plain = pair("fp8")
    run = tuned(quantised, tmp_path / "run", **{"model.quantize": "nf4", "train.learning_rate": 0})
    expected = tensors_of(plain)
    for name in [name for name in expected if "k_proj" in name]:
        expected[name] = dequantize_4bit(*quantize_4bit(expected[name].view(-1, 64), quant_type="nf4")).view(32, 32)
    luthier.export(run, tmp_path / "merged", "merged")
    torch.testing.assert_close(tensors_of(tmp_path / "merged"), expected, atol=1e-7, rtol=0)
    theirs = reference.logits_of(eager(tmp_path / "merged"), IDS)
    torch.testing.assert_close(reference.our_logits(run, IDS, tmp_path), theirs, **CLOSE)


@pytest.mark.parametrize("make", [in_mxfp4, functools.partial(in_fp8, tile=[128, 128])])
def test_they_stay_compact_as_check_counts_them(make, pair, tmp_path):
    sizes = {"hidden_size": 512, "intermediate_size": 512, "num_local_experts": 24}
    large = make(tinymodels.save_model(tmp_path / "base", "gpt-oss", **sizes), tmp_path)[0]
    stored = (large / "model.safetensors").stat().st_size
    rows = luthier.write_rows(tmp_path / "rows.jsonl", tinymodels.sample_rows(2))

    def peak_of(model):
        recipe = luthier.write_recipe(tmp_path, {"model.id": model, "data.train": rows, "train.steps": 1})
        return luthier.measured("train", recipe, "--out", tmp_path / f"run-{model == large}")[1]

    # In 16 bits, these weights would take at least twice their files.
    least = peak_of(pair("mxfp4")[0])
    assert peak_of(large) - least < 1.6 * stored
    (report,) = luthier.cli("check", tmp_path / "recipe.yaml")
    assert report["memory"]["weights"] == pytest.approx(stored, rel=0.1)


def notes_with(**changes):
    def change(tensor):
        return torch.tensor(list(json.dumps(json.loads(bytes(tensor)) | changes).encode()), dtype=torch.uint8)

    return change


def with_first(value):
    def change(tensor):
        (tensor.view(torch.uint8) if tensor.itemsize == 1 else tensor).view(-1)[0] = value
        return tensor

    return change


QUERY = "model.layers.0.self_attn.q_proj.weight"
NOTES = f"{QUERY}.quant_state.bitsandbytes__nf4"
DOWN = "model.layers.1.mlp.experts.down_proj"
DAMAGE = [
    ("nf4", f"{QUERY}.absmax", None, 'absmax" is missing'),
    ("nf4", f"{QUERY}.absmax", lambda t: t[1:], "[31], where it needs [32]"),
    ("nf4", f"{QUERY}.absmax", with_first(torch.inf), "not a finite number"),
    ("nf4", f"{QUERY}.quant_map", lambda t: t.flip(0), "not that of NF4"),
    ("nf4", NOTES, lambda t: t[:9], "does not describe it"),
    ("nf4", NOTES, notes_with(shape=[64, 64]), "does not describe it"),
    ("nf4", NOTES, notes_with(shape=[32, 64]), "where the config needs [64,32]"),
    ("nf4", NOTES, notes_with(blocksize=0), "does not describe it"),
    ("nf4-nested", f"{QUERY}.nested_absmax", lambda t: t.repeat(2), "[2], where it needs [1]"),
    ("nf4-nested", f"{QUERY}.nested_quant_map", lambda t: t[:16], "[16], where it needs [256]"),
    ("fp8", f"{QUERY}_scale_inv", None, 'scale_inv" is missing'),
    ("fp8", f"{QUERY}_scale_inv", lambda t: t.t(), "[2,4], where it needs [4,2]"),
    ("fp8", f"{QUERY}_scale_inv", with_first(torch.nan), "not a finite number"),
    ("fp8", QUERY, with_first(127), "is not a number"),
    ("fp8", QUERY, lambda t: t.float(), "has no place"),
    ("mxfp4", f"{DOWN}_scales", None, 'scales" is missing'),
    ("mxfp4", f"{DOWN}_scales", lambda t: t.float(), "is stored as F32"),
    ("mxfp4", f"{DOWN}_scales", lambda t: t[1:], "[4,32,2], where it needs [5,32,2]"),
    ("mxfp4", f"{DOWN}_scales", with_first(255), "not a finite number"),
    ("mxfp4", f"{DOWN}_blocks", lambda t: t.flatten(2), "its blocks are U8 of the shape [5,32,32]"),
]


def test_damage_is_named(pair, tmp_path):
    for index, (case, name, change, words) in enumerate(DAMAGE):
        tensors = {key: tensor.clone() for key, tensor in tensors_of(pair(case)[0]).items()}
        old = tensors.pop(name)
        folder = copy_with(pair(case)[0], tmp_path / str(index), tensors | ({name: change(old)} if change else {}))
        done = luthier.attempt("generate", folder, "--prompt", "the", "--max-tokens", 1)
        assert done.returncode == 2 and words in done.stderr and "_proj" in done.stderr, (name, done.stderr)


def test_codes_are_never_taken_for_plain_weights(pair, tmp_path):
    for case in ("nf4", "fp8", "mxfp4"):
        folder = copy_with(pair(case)[0], tmp_path / case, quantization_config=None)
        done = luthier.attempt("generate", folder, "--prompt", "the", "--max-tokens", 1)
        assert done.returncode == 2 and "_proj" in done.stderr
