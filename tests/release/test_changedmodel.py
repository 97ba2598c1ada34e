"""A run reads some of its model's weights from their file as it goes, so that file must not change unseen."""

import shutil
import signal

import luthier
import pytest
import tinymodels
import visionmodels
from faultlab import outcome, start, steps_saved, wait_until, write_job
from safetensors.torch import load_file, save_file

LONG = {"train.steps": 120, "train.save_every": 40, "train.eval_every": 40, "train.keep_last": "all"}


def job_on(kind, folder):
    """The recipe, and its model's file of weights."""
    if kind == "embeddings":
        model = tinymodels.save_model(folder / "model", "llama", tie_word_embeddings=False)
        return write_job(folder, model, LONG), model / "model.safetensors"
    model = visionmodels.save_model(folder / "model", "gemma3")
    rows = luthier.write_rows(folder / "images.jsonl", visionmodels.sample_rows(folder, 20))
    adapter = {"adapter.kind": "lora" if kind == "encoder" else "none"}
    return write_job(folder, model, LONG | adapter | {"data.train": rows}), model / "model.safetensors"


def train_while(harm, recipe, run):
    """The harm comes after the first checkpoint. Returns the exit code and the errors."""
    process = start("train", recipe, "--out", run)
    wait_until(lambda: steps_saved(run) or process.poll() is not None)
    process.send_signal(signal.SIGSTOP)
    harm()
    process.send_signal(signal.SIGCONT)
    errors = process.communicate()[1].decode()
    return process.returncode, errors


def zero_the_end(file):
    with file.open("r+b") as opened:
        opened.seek(-file.stat().st_size // 2, 2)
        opened.write(bytes(file.stat().st_size // 2))


@pytest.mark.parametrize(
    ("kind", "harm"),
    [
        ("embeddings", zero_the_end),
        ("embeddings", lambda file: file.write_bytes(b"")),
        ("encoder", zero_the_end),
        ("encoder", lambda file: file.write_bytes(b"")),
        ("copied encoder", zero_the_end),
    ],
)
def test_a_file_that_is_written_to_stops_the_run(kind, harm, tmp_path, monkeypatch):
    # With its features kept, the encoder is read only to be copied into a checkpoint of all weights.
    monkeypatch.setenv("LUTHIER_IMAGE_CACHE_MIB", "64" if kind == "copied encoder" else "0")
    recipe, file = job_on(kind, tmp_path)
    luthier.cli("train", recipe, "--out", tmp_path / "whole")
    original, run = file.read_bytes(), tmp_path / "run"
    code, errors = train_while(lambda: harm(file), recipe, run)
    assert code == 2 and str(file) in errors and "written to while it was in use" in errors
    if kind != "copied encoder":
        assert steps_saved(run)[-1] == luthier.metrics(run, "train")[-1]["step"]

    file.write_bytes(original)
    luthier.cli("resume", run)
    ours, whole = outcome(run), outcome(tmp_path / "whole")
    assert (ours["train"], ours["checkpoints"][120]) == (whole["train"], whole["checkpoints"][120])


@pytest.mark.parametrize("kind", ["embeddings", "encoder"])
def test_a_file_that_is_replaced_changes_nothing(kind, tmp_path, monkeypatch):
    monkeypatch.setenv("LUTHIER_IMAGE_CACHE_MIB", "0")
    recipe, file = job_on(kind, tmp_path)
    luthier.cli("train", recipe, "--out", tmp_path / "whole")
    zero_the_end(other := shutil.copy(file, tmp_path / "other"))
    assert train_while(lambda: other.replace(file), recipe, tmp_path / "run")[0] == 0
    assert outcome(tmp_path / "run") == outcome(tmp_path / "whole")


def test_a_changed_encoder_is_refused_later_too(tmp_path):
    recipe, file = job_on("encoder", tmp_path)
    run = tmp_path / "run"
    train_while(lambda: luthier.cli("stop", run, "--no-wait"), recipe, run)
    weights = load_file(file)
    weights[next(name for name in weights if "vision_tower" in name and name.endswith("fc1.weight"))][20, 5] += 1
    save_file(weights, tmp_path / "other", {"format": "pt"})
    (tmp_path / "other").replace(file)
    for command in (("resume", run), ("generate", run, "--prompt", "Say.")):
        done = luthier.attempt(*command)
        assert done.returncode == 2 and "changed since" in done.stderr + done.stdout
