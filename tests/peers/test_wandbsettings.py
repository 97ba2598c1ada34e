"""W&B's settings files and variables choose the server, the team and whether anything is sent."""

import json
import subprocess
import sys

import luthier
import pytest
import wandbserver
from storedmodel import FOLDER, ROWS

NOWHERE = "http://127.0.0.1:1"


@pytest.fixture
def server(tmp_path, monkeypatch):
    server = wandbserver.Server()
    for name in ("WANDB_BASE_URL", "WANDB_MODE", "WANDB_ENTITY", "WANDB_DIR", "WANDB_CONFIG_DIR"):
        monkeypatch.delenv(name, raising=False)
    # Should the public service be chosen, its address goes to this proxy, where nothing listens.
    own = {"HOME": str(tmp_path), "WANDB_API_KEY": wandbserver.KEY, "no_proxy": "127.0.0.1", "https_proxy": NOWHERE}
    for name, value in own.items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(tmp_path)
    yield server
    server.stop()


def write_settings(folder, **values):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "settings").write_text("[default]\n" + "".join(f"{key} = {value}\n" for key, value in values.items()))


def train(folder):
    job = {"model.id": FOLDER / "model", "data.train": ROWS, "train.steps": 2, "track.wandb": "violins"}
    return luthier.train(folder, job)


def test_the_later_setting_wins_as_in_the_real_client(server, tmp_path, monkeypatch):
    write_settings(tmp_path / ".config/wandb", base_url=NOWHERE, mode="offline", entity="users")
    write_settings(tmp_path / "wandb", base_url=server.address + "/", mode="disabled")
    monkeypatch.setenv("WANDB_MODE", "online")
    train(tmp_path / "a")
    monkeypatch.setenv("WANDB_ENTITY", "variables")
    train(tmp_path / "b")
    assert [run.entity for run in server.runs.values()] == ["users", "variables"]

    script = "import json, wandb; s = wandb.setup().settings; print(json.dumps([s.base_url, s.mode, s.entity]))"
    done = subprocess.check_output(
        [
            "unshare",
            "--net",
            "--map-root-user",
            "sh",
            "-c",
            'ip link set lo up; exec "$@"',
            "-",
            sys.executable,
            "-c",
            script,
        ]
    )
    assert json.loads(done) == [server.address, "online", "variables"]


@pytest.mark.parametrize("mode", ["offline", "disabled"])
def test_nothing_is_sent_unless_online(mode, server, tmp_path, monkeypatch):
    monkeypatch.setenv("WANDB_CONFIG_DIR", str(tmp_path / "elsewhere"))
    write_settings(tmp_path / "elsewhere", base_url=server.address, mode=mode)
    run = train(tmp_path)
    assert "nothing is sent" in luthier.attempt("track", run).stderr and not server.runs
    monkeypatch.setenv("WANDB_MODE", "online")
    luthier.cli("track", run)
    assert len(server.runs) == 1


def test_a_self_hosted_runs_key_never_goes_to_the_public_service(server, tmp_path, monkeypatch):
    write_settings(tmp_path / "wandb", base_url=server.address)
    run = train(tmp_path)
    monkeypatch.chdir(run)
    assert "Set WANDB_BASE_URL" in luthier.attempt("track", run).stderr
