"""GGUF files run in Luthier, rounding that is weighed by a run's data, and adapters for llama.cpp."""

import shutil

import llamacpp
import luthier
import pytest
import reference
import tinymodels
from llamacpp import USUAL
from test_export import IDS, tuned

PROMPT = ("--prompt", "Count", "--max-tokens", 8, "--temperature", 0, "--precision", "fp32")


def loss_of(model, tmp_path):
    return luthier.cli("eval", model, "--data", tmp_path / "rows.jsonl", "--precision", "fp32")[0]["loss"]


@pytest.mark.parametrize("family", ["llama", "gpt2", "gemma4", "qwen3.5", "gpt-oss"])
def test_an_exact_file_answers_and_scores_as_its_checkpoint(family, tmp_path):
    base = tinymodels.save_model(tmp_path / "base", family, **USUAL.get(family, {}))
    run, file = tuned(base, tmp_path, **{"data.system": "Be brief."}), tmp_path / "model.gguf"
    luthier.export(run, file, "gguf", "--type", "f32")
    loss, (reply,) = loss_of(run, tmp_path), luthier.cli("generate", run, *PROMPT)
    (comparison,) = luthier.cli("compare", run, file, "--data", tmp_path / "rows.jsonl", "--precision", "fp32")
    assert comparison["models"][1]["loss_change"] == pytest.approx(0, abs=1e-4)
    for folder in (base, run):
        shutil.rmtree(folder)
    assert loss_of(file, tmp_path) == pytest.approx(loss, abs=1e-4)
    assert luthier.cli("generate", file, *PROMPT)[0]["text"] == reply["text"]


@pytest.fixture
def wide_run(tmp_path):
    """As in real models, a few inputs of each matrix are far larger than the rest."""
    base = tinymodels.save_model(
        tmp_path / "base", "llama", hidden_size=256, intermediate_size=256, head_dim=64, tie_word_embeddings=False
    )
    model = reference.load_model(base)
    for name, parameter in model.named_parameters():
        if "layernorm" in name:
            parameter.data[::16] *= 12
        parameter.data *= 0.1 if "_proj" in name else 1
    model.save_pretrained(base)
    return tuned(base, tmp_path, **{"train.learning_rate": 1e-4})


def test_a_quantised_file_scores_as_it_does_in_llama_cpp(wide_run, tmp_path):
    luthier.export(wide_run, tmp_path / "f32.gguf", "gguf", "--type", "f32")
    file = llamacpp.quantize(tmp_path / "f32.gguf", "q4_0")
    losses = []
    for example in luthier.cli("data", f"model.id={wide_run}", f"data.train={tmp_path / 'rows.jsonl'}"):
        chances = llamacpp.logits_of(file, example["ids"]).log_softmax(1)
        losses += [-chances[at - 1, token].item() for at, token in enumerate(example["ids"]) if example["trained"][at]]
    theirs, ours = sum(losses) / len(losses), loss_of(file, tmp_path)
    assert abs(ours - theirs) < abs(loss_of(wide_run, tmp_path) - theirs) / 2


def test_the_runs_data_makes_the_rounding_better(wide_run, tmp_path):
    weighed = luthier.export(wide_run, tmp_path / "weighed", "gguf", "--type", "q4_k_m")
    (tmp_path / "rows.jsonl").unlink()
    done = luthier.attempt("export", wide_run, "--format", "gguf", "--type", "q4_k_m", "--out", tmp_path / "plain")
    assert "equal care" in done.stderr
    assert weighed["kl_divergence"] < 0.9 * luthier.json_lines(done.stdout)[0]["kl_divergence"]


def test_what_cannot_be_done_with_a_file_is_refused(tiny, tmp_path):
    file, rows = tmp_path / "model.gguf", luthier.write_rows(tmp_path / "rows.jsonl", tinymodels.sample_rows())
    luthier.export(tiny("llama"), file, "gguf")
    whole = file.read_bytes()
    done = luthier.attempt("train", f"model.id={file}", f"data.train={rows}")
    assert done.returncode == 2 and "can only answer" in done.stderr
    foreign = whole.replace(b"luthier.files", b"another.thing")
    for content, cause in ((whole[:-999], "incomplete"), (whole[:99], "damaged"), (foreign, "Export it again")):
        file.write_bytes(content)
        done = luthier.attempt("generate", file, *PROMPT)
        assert done.returncode == 2 and cause in done.stderr and "model.gguf" in done.stderr


LATENT = [family for family in tinymodels.FAMILIES if family.startswith(("deepseek", "glm"))]
# llama.cpp would skip some of these families' linear layers.
SOME_LAYERS = {"gemma4": ["q_proj", "up_proj", "per_layer_input_gate"], "nemotron3": ["q_proj", "in_proj", "up_proj"]}


@pytest.mark.parametrize("family", [family for family in tinymodels.FAMILIES if family not in LATENT])
def test_llama_cpp_applies_an_adapter_as_we_do(family, tmp_path, monkeypatch):
    base = tinymodels.save_model(tmp_path / "base", family, **USUAL.get(family, {}))
    run = tuned(base, tmp_path, **{"adapter.rslora": True, "adapter.targets": SOME_LAYERS.get(family, "all-linear")})
    done = luthier.attempt("export", base, "--format", "gguf", "--type", "f32", "--out", tmp_path / "base.gguf")
    ids = IDS[:7] if "no sliding window" in done.stderr else IDS
    luthier.export(run, tmp_path / "out", "gguf-adapter", "--type", "f32")
    monkeypatch.setenv("LUTHIER_PROBE_LORA", str(tmp_path / "out/adapter-f32.gguf"))
    ours = reference.our_logits(run, ids, tmp_path)
    assert (llamacpp.logits_of(tmp_path / "base.gguf", ids) - ours).abs().max() < 2e-3 * ours.abs().max()


@pytest.mark.parametrize(
    ("family", "extra"),
    [
        ("llama", {"adapter.dora": True}),
        ("llama", {"adapter.also_train": "head"}),
        ("mixtral", {"adapter.experts": True}),
    ]
    + [(family, {}) for family in [*LATENT, *SOME_LAYERS]],
)
def test_an_adapter_that_llama_cpp_would_apply_in_part_is_refused(family, extra, tmp_path):
    base = tinymodels.save_model(tmp_path / "base", family, **USUAL.get(family, {}))
    done = luthier.attempt(
        "export", tuned(base, tmp_path, **extra), "--format", "gguf-adapter", "--out", tmp_path / "out"
    )
    assert done.returncode == 2 and "cannot apply" in done.stderr
