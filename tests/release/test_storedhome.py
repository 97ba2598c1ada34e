"""tests/release/homes holds what released versions stored, byte for byte. Never edit one; add another."""

import json
import shutil
from pathlib import Path

import pytest
from faultlab import contents, wait_until

PLACE = Path("/mnt")  # where they were made, and what their paths name


@pytest.mark.parametrize("stored", sorted(Path(__file__).with_name("homes").iterdir()), ids=lambda path: path.name)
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
