"""The real ssh and sshd, on loopback."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

import luthier
import pytest
import visionmodels
from lab import is_listening, wait_for
from labruns import await_step, losses, status, stop_what_is_left, train
from luthier import attempt, cli

PORT = 2222
# An sshd that is not root needs no privileges, but wants its user in /etc/passwd.
AS_TRAINER = 'mount --bind "$0" /etc/passwd && exec unshare --map-user=4711 --map-group=4711 "$@"'


@pytest.fixture
def server(hub, tmp_path, monkeypatch):
    """The home of the user who can log in."""
    sshd, home = Path(os.environ["LUTHIER_SSHD"]), tmp_path / "trainer"
    home.mkdir()
    (tmp_path / "bin/ssh").unlink()
    (tmp_path / "bin/ssh").symlink_to(sshd.with_name("ssh"))
    for key in ("key", "host-key"):
        subprocess.run(
            [sshd.with_name("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / key], check=True
        )
    (tmp_path / "passwd").write_text(f"trainer:*:4711:4711::{home}:/bin/sh\n")
    (tmp_path / "ssh_config").write_text(f"UserKnownHostsFile {tmp_path}/known_hosts\n")
    monkeypatch.setenv("LUTHIER_SSH_CONFIG", str(tmp_path / "ssh_config"))
    options = (f"ListenAddress=127.0.0.1:{PORT}", f"AuthorizedKeysFile={tmp_path}/key.pub", "StrictModes=no")
    words = [sshd, "-D", "-e", "-f", "/dev/null", "-h", tmp_path / "host-key", "-oPidFile=none"]
    words += [f"-o{option}" for option in options]
    # Its own processes, so that the connections and whatever they started end with it.
    apart = ["unshare", "--mount-proc", "--pid", "--fork", "--kill-child", "sh", "-c", AS_TRAINER, tmp_path / "passwd"]
    with subprocess.Popen(apart + words) as daemon:
        wait_for(lambda: is_listening("127.0.0.1", PORT) or daemon.poll() is not None)
        assert daemon.poll() is None, shlex.join(map(str, words))
        try:
            yield home
            stop_what_is_left()
        finally:
            daemon.kill()


def test_a_run_is_mirrored_stopped_resumed_and_fetched(server, recipe, endless, tmp_path):
    words, assert_as_if_unbroken = endless
    login = ("trainer@127.0.0.1", "--port", PORT, "--identity", tmp_path / "key")
    cli("host", "add", "real", *login, "--folder", '~/it\'s "$here"')
    unknown = subprocess.run(["setsid", "-w", luthier.CLI, "host", "test", "real"], capture_output=True, text=True)
    assert unknown.returncode == 1 and "not been approved" in unknown.stderr
    assert cli("host", "setup", "real", "--accept-key")[-1]["step"] == "hub"

    run = train(recipe, "real", *words, "--on", "real", "--detach")
    await_step(run, 5)
    left = cli("stop", run)[0]["step"]
    cli("resume", run, "--detach")
    await_step(run, left + 5)
    assert cli("stop", run)[0]["state"] == "stopped" and status(run)["attempt"] == 2
    (there,) = server.glob("it's*/home/runs/*")
    for name in ("metrics.jsonl", "log.txt"):
        assert (run / name).read_bytes() == (there / name).read_bytes()
    assert_as_if_unbroken(run)

    assert not list(run.rglob("*.safetensors"))
    asking = ("--prompt", "Hi", "--max-tokens", 4, "--temperature", 0)
    assert cli("generate", run, *asking)[-1]["text"] == cli("generate", "unbroken", *asking)[-1]["text"]
    assert list(run.rglob("*.safetensors"))

    cli("host", "add", "real", "--identity", tmp_path / "host-key")
    assert "login was refused" in attempt("host", "test", "real").stderr


def test_images_go_with_their_rows(server, tmp_path):
    cli("host", "add", "real", "trainer@127.0.0.1", "--port", PORT, "--identity", tmp_path / "key")
    cli("host", "setup", "real", "--accept-key")
    own = tmp_path / "own"
    for folder in ("rows", "labels/calm", "labels/rough"):
        (own / folder).mkdir(parents=True)
    rows = visionmodels.sample_rows(own / "my pictures")
    for index, row in enumerate(rows):
        row["images"] = [f"{own if index < 4 else '..'}/my pictures/{name}" for name in row["images"]]
        visionmodels.save_png(own / "labels" / ("calm", "rough")[index % 2] / f"{index}.png", 30, 20, index)
    luthier.write_rows(own / "rows/train.jsonl", rows)
    job = {"model.id": visionmodels.save_model(tmp_path / "model", "idefics3"), "model.precision": "fp32"}
    job |= {"data.train": own / "rows/train.jsonl", "data.eval": own / "labels", "train.threads": 1}
    recipe = luthier.write_recipe(tmp_path, job | {"train.steps": 2, "train.batch_size": 4})

    here, there = train(recipe, "here"), train(recipe, "there", "--on", "real")
    assert losses(there) == losses(here)

    # The host shares this disk, so only with the originals gone does it show that it reads its copies.
    shutil.rmtree(own)
    (copy,) = server.glob("**/runs/there*/recipe.yaml")
    assert losses(train(copy, "copies")) == losses(here)
