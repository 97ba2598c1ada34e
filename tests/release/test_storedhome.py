"""tests/release/homes holds what released versions stored, byte for byte. Never edit one; add another."""

import json
import os
import shutil
from pathlib import Path

import luthier
import pytest
from faultlab import contents, wait_until

HOMES = Path(__file__).with_name("homes")
PLACE = Path("/mnt")  # where they were made, and what their paths name


@pytest.mark.parametrize("stored", sorted(HOMES.glob("format-*")), ids=lambda path: path.name)
def test_a_stored_home_opens_whole(stored, mounts, tmp_path, monkeypatch):
    copy = shutil.copytree(stored, tmp_path / "stored")
    mounts.mount("--bind", copy, PLACE)
    monkeypatch.setenv("LUTHIER_HOME", str(PLACE / "home"))
    expected = json.loads((stored / "expected.json").read_text())

    (run,) = mounts.cli("runs")
    assert (run["name"], run["state"], run["checkpoints"]) == ("stored", "interrupted", [2])
    assert run["labels"]["tags"] == ["kept"]
    assert [line["loss"] for line in mounts.cli("metrics", "stored") if line["kind"] == "train"] == expected["losses"][
        :2
    ]
    assert mounts.cli("checkpoints", "stored")[0]["pinned"]
    (host,) = mounts.cli("host", "list")
    assert host.items() >= expected["host"].items()
    assert [[entry["name"], entry["state"]] for entry in mounts.cli("queue", "list")] == expected["queue"]
    assert [row["ids"] for row in mounts.cli("data", PLACE / "recipe.yaml")] == expected["ids"]
    assert contents(copy).items() >= contents(stored).items()

    # Another processor or version may round otherwise.
    resumed = [line["loss"] for line in mounts.cli("resume", "stored") if line.get("kind") == "train"]
    assert resumed[-2:] == pytest.approx(expected["losses"][2:], rel=1e-4)
    mounts.cli("queue", "start")
    wait_until(lambda: [one["state"] for one in mounts.cli("runs")] == ["finished"] * 2, pause=0.3)


@pytest.fixture
def killed(mounts, tmp_path, monkeypatch):
    """Two runs that an earlier version was killed in, after the checkpoint of step 10."""
    copy = shutil.copytree(HOMES / "killed", tmp_path / "stored")
    shutil.copytree(HOMES / "format-1/model", copy / "model")
    mounts.mount("--bind", copy, PLACE)
    monkeypatch.setenv("LUTHIER_HOME", str(PLACE / "home"))
    return copy


def losses_of(run):
    return [line["loss"] for line in luthier.metrics(run, "train")]


def test_a_killed_run_with_the_same_examples_goes_on_exactly(killed, mounts):
    assert {run["state"] for run in mounts.cli("runs")} == {"interrupted"}
    assert mounts.cli("generate", "plain", "--prompt", "Hi", "--max-tokens", 2)
    ended = mounts.cli("resume", "plain")[-1]
    assert (ended["state"], ended["warnings"]) == ("finished", [])
    # Another processor may round otherwise, and thirty steps enlarge that.
    expected = json.loads((killed / "expected.json").read_text())["plain"]
    assert losses_of(killed / "home/runs/plain") == pytest.approx(expected, rel=1e-3)
    assert [line["step"] for line in mounts.cli("checkpoints", "plain")] == [10, 20, 30, 40]


def test_a_killed_run_with_corrected_examples_goes_on_and_says_so(killed, mounts):
    run = killed / "home/runs/flagged"
    before = contents(luthier.checkpoint(run, 10))
    ended = mounts.cli("resume", "flagged")[-1]
    assert ended["state"] == "finished"
    assert "goes on from its weights and optimizer state" in ended["warnings"][0]
    losses, expected = losses_of(run), json.loads((killed / "expected.json").read_text())["flagged"]
    assert len(losses) == 40 and losses[:10] == expected[:10] and losses[10] != pytest.approx(expected[10], rel=1e-3)
    assert contents(luthier.checkpoint(run, 10)) == before
    checkpoints = mounts.cli("checkpoints", "flagged")
    assert checkpoints[0]["pinned"] and "eval_loss" not in checkpoints[0] and "eval_loss" in checkpoints[1]


def test_data_that_was_edited_is_not_taken_for_a_correction(killed, mounts):
    run = killed / "home/runs/plain"
    saved = luthier.metrics(run, "save")[0]["time"]
    os.utime(luthier.checkpoint(run, 10) / "manifest.json", (saved - 0.01, saved - 0.01))  # as before it was copied
    rows = killed / "plain.jsonl"
    rows.write_text(rows.read_text().replace("Count", "Go"))
    os.utime(rows, (saved + 60, saved + 60))
    refused = mounts.attempt("resume", "plain")
    assert refused.returncode == 2 and "has changed since the checkpoint" in refused.stderr


def test_an_earlier_checkpoint_is_refused_on_another_base(killed, mounts):
    weights = killed / "model/model.safetensors"
    weights.write_bytes(weights.read_bytes()[:-4] + bytes(4))
    refused = mounts.attempt("generate", "plain", "--prompt", "Hi")
    assert refused.returncode == 2 and "has changed since this checkpoint" in refused.stderr
