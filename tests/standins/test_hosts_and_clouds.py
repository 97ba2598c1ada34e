"""Hosts that are folders, and stand-ins for the clouds. tests/peers/test_outside.py runs these in a namespace."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import fakeprograms
import hubserver
import luthier
import pytest
from gcsserver import Storage
from lab import CLOUD, GOOGLE, wait_for
from labruns import await_end, files_with, status, stop_what_is_left, train
from luthier import attempt, cli
from storedmodel import ADAPTER_FILES, FOLDER, MODEL_FILES, ROWS
from tpuserver import Cloud

pytestmark = pytest.mark.skipif(
    [name for _, name in socket.if_nameindex() if not name.startswith(("sit", "tunl", "ip6tnl"))] != ["lo"],
    reason="test_outside.py runs these, where nothing but loopback can be reached",
)


@pytest.fixture(scope="module")
def storage():
    return Storage()


@pytest.fixture(autouse=True)
def hub(tmp_path, monkeypatch):
    path = f"{fakeprograms.install(tmp_path / 'bin')}:{os.environ['PATH']}"
    own = {"PATH": path, "HOME": tmp_path, "MACHINES": tmp_path, "LUTHIER_TPU_POLL": 0.2}
    for name in [name for name in os.environ if name.lower().endswith("_proxy") or name == "KUBECONFIG"]:
        monkeypatch.delenv(name)
    for name, value in (CLOUD | GOOGLE | own).items():
        monkeypatch.setenv(name, str(value))
    with hubserver.serving(
        dict.fromkeys(["tiny/open", "tiny/gated"], MODEL_FILES), tmp_path / "hf", monkeypatch
    ) as hub:
        hub.gated.add("tiny/gated")
        yield hub
        stop_what_is_left()


@pytest.fixture
def recipe(tmp_path):
    job = {"model.id": FOLDER / "model", "model.precision": "fp32", "data.train": ROWS, "data.eval": "none"}
    return luthier.write_recipe(tmp_path, job | {"train.steps": 3, "train.batch_size": 2})


def test_a_group_trains_with_a_secret_that_stays_out_of_its_files(recipe, tmp_path):
    for name in ("alpha", "beta"):
        cli("host", "add", name)
    cli("host", "add", "pair", "--kind", "group", "--members", "alpha,beta")
    run = train(recipe, "pair", "--on", "pair", "--detach")
    stored = tmp_path / "alpha/luthier/home/secrets"
    wait_for(lambda: list(stored.glob("*.json")))
    secret = json.loads(next(stored.glob("*.json")).read_text())["LUTHIER_RUN_SECRET"]
    await_end(run)
    assert "2 workers share" in (run / "log.txt").read_text()
    assert not any(
        files_with(secret, tmp_path / place) for place in ("home", "alpha/luthier/home", "beta/luthier/home")
    )


def test_a_host_gets_the_token_only_for_what_needs_it(hub, recipe, tmp_path, monkeypatch):
    def tokens_from_the_host(*words):
        subprocess.run(["rm", "-rf", tmp_path / "alpha/luthier/models"], check=True)
        hub.requests.clear()
        cli(*words, "--on", "alpha")
        return {request["token"] for request in hub.requests if request["path"].endswith("/model.safetensors")} - {""}

    monkeypatch.setenv("HF_TOKEN", hubserver.MEMBER)
    cli("host", "add", "alpha", "--hub", "yes")
    config = json.loads(ADAPTER_FILES["adapter_config.json"]) | {"base_model_name_or_path": "tiny/gated"}
    hub.repositories["tiny/adapter"] = ADAPTER_FILES | {"adapter_config.json": json.dumps(config).encode()}
    hub.repositories["datasets/tiny/own"] = {"train.jsonl": ROWS.read_bytes()}
    hub.private.add("datasets/tiny/own")
    hub.unconverted.add("datasets/tiny/own")
    asking = ("--prompt", "Hi", "--max-tokens", 1)
    for words, is_needed in (
        (("generate", "tiny/open", *asking), False),
        (("generate", "tiny/adapter", *asking), True),
        (("train", recipe, "model.id=tiny/open"), False),
        (("train", recipe, "model.id=tiny/gated"), True),
        (("train", recipe, "model.id=tiny/open", "data.train=hf://datasets/tiny/own"), True),
    ):
        assert tokens_from_the_host(*words) == ({hubserver.MEMBER} if is_needed else set()), words


def test_a_host_without_the_hub_scores_the_test_split_and_fills_an_empty_folder(hub, tmp_path):
    rows = ROWS.read_bytes().splitlines(keepends=True)
    hub.repositories["datasets/tiny/rows"] = {"train.jsonl": b"".join(rows[2:]), "test.jsonl": b"".join(rows[:2])}
    hub.unconverted.add("datasets/tiny/rows")
    cli("host", "add", "alpha", "--hub", "no")
    (tmp_path / "rows").mkdir()
    for name, content in hub.repositories["datasets/tiny/rows"].items():
        (tmp_path / "rows" / name).write_bytes(content)
    for address, count in (
        ("hf://datasets/tiny/rows", 2),
        ("hf://datasets/tiny/rows?split=train[1:]", len(rows) - 3),
        (f"{tmp_path}/rows?split=train[:3]", 3),
    ):
        words = ("eval", "tiny/open", "--data", address, "--precision", "fp32")
        (there,), (here,) = cli(*words, "--on", "alpha"), cli(*words)
        assert there["rows"] == count and there["loss"] == pytest.approx(here["loss"])

    (tmp_path / "disk").mkdir()
    (tmp_path / "link").symlink_to("disk")
    luthier.export("tiny/open", tmp_path / "link", "merged", "--on", "alpha")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "disk/model.safetensors").exists()
    assert not list((tmp_path / "disk").glob(".*"))


def test_a_fetch_replaces_no_file_unasked(tmp_path):
    cli("host", "add", "alpha")
    mine, theirs = tmp_path / "rows.jsonl", tmp_path / "alpha/rows.jsonl"
    mine.write_text("mine")
    cli("host", "copy", "alpha", mine, "~")
    cli("host", "copy", "--fetch", "alpha", "rows.jsonl", tmp_path)
    theirs.write_text("theirs")
    assert attempt("host", "copy", "--fetch", "alpha", "~", tmp_path).returncode == 2 and mine.read_text() == "mine"
    cli("host", "copy", "--fetch", "--replace", "alpha", "rows.jsonl", mine)
    assert mine.read_text() == "theirs"


class Ray(BaseHTTPRequestHandler):
    """Keeps a package only while it is asked for: each upload of another ages it."""

    ages: dict[str, int]
    jobs: list[luthier.Record]

    def reply(self, code, body):
        self.send_response(code)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def do_GET(self):
        name = self.path.rsplit("/", 1)[1]
        if self.ages.get(name, 2) < 2:
            self.ages[name] = 0
            return self.reply(200, {})
        if name.startswith("luthier-") and self.jobs:
            return self.reply(200, {"status": "STOPPED"})
        return self.reply(200, {"ray_version": "2"}) if name == "version" else self.reply(404, {})

    def do_PUT(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.ages.update({name: age + 1 for name, age in self.ages.items()} | {self.path.rsplit("/", 1)[1]: 0})
        self.reply(200, {})

    def do_POST(self):
        self.jobs.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))) | {"ages": dict(self.ages)})
        self.reply(200, {})

    def log_message(self, *_):
        pass


@pytest.fixture
def ray(storage):
    handler = type("OneRay", (Ray,), {"ages": {}, "jobs": []})
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        storage.buckets["runs"].clear()
        cli(
            "host",
            "add",
            "ray",
            "--kind",
            "ray",
            "--url",
            f"http://127.0.0.1:{server.server_port}",
            "--bucket",
            "gs://runs/ray",
        )
        yield handler
        server.shutdown()


def test_ray_keeps_every_piece_until_the_job_is_submitted(ray, recipe):
    assert any("--clear-soft-delete" in step["detail"] for step in cli("host", "setup", "ray"))
    await_end(train(recipe, "ray", "--on", "ray", "--detach"), "stopped")
    (job,) = ray.jobs
    assert list(job["ages"].values()) == [0, 0, 0]


def test_a_stopped_upload_publishes_nothing_and_a_cut_file_is_sent_again(ray, storage, recipe, tmp_path):
    model = tmp_path / "model"
    model.mkdir()
    for name, content in (MODEL_FILES | {"ballast.txt": b"x" * 40_000_000}).items():
        (model / name).write_bytes(content)

    def stop_the_run():
        (tmp_path / "home/runs/cut/control/stop").touch()

    def sizes():
        return {name.rsplit("/", 1)[1]: len(content) for name, (_, content) in storage.buckets["runs"].items()}

    storage.on_upload = lambda: any(len(sent) > 1_000_000 for *_, sent in storage.uploads) and stop_the_run()
    await_end(train(recipe, "cut", f"model.id={model}", "--on", "ray", "--detach"), "stopped")
    storage.on_upload = lambda: None
    assert any(1_000_000 < len(sent) < 40_000_000 for *_, sent in storage.uploads)
    assert not ray.jobs and max(sizes().values(), default=0) < 1_000_000

    await_end(train(recipe, "whole", f"model.id={model}", "--on", "ray", "--detach"), "stopped")
    name = next(name for name in storage.buckets["runs"] if name.endswith("ballast.txt"))
    storage.put({"bucket": "runs", "name": name}, {}, b"cut by an earlier version")
    ray.jobs.clear()
    await_end(train(recipe, "again", f"model.id={model}", "--on", "ray", "--detach"), "stopped")
    assert sizes()["ballast.txt"] == 40_000_000 and not any(name.endswith(".part") for name in sizes())


def test_a_run_from_a_bucket_runs_no_program_unasked(storage, recipe, tmp_path, monkeypatch):
    program = tmp_path / "score.py"
    program.write_text("import sys\nfor line in sys.stdin: print(len(line) % 3, flush=True)\n")
    words = ("method=grpo", f"reward.program={program}", "grpo.max_completion_length=4", "train.save_every=1")
    train(recipe, "scored", *words, "train.bucket=gs://runs/scored")
    del storage.buckets["runs"]["scored/checkpoints/step-000003/manifest.json"]
    monkeypatch.setenv("LUTHIER_HOME", str(tmp_path / "another"))
    refused = attempt("resume", "gs://runs/scored")
    assert refused.returncode == 2 and "--run-program" in refused.stderr and cli("runs") == []
    run = luthier.Path(cli("resume", "gs://runs/scored", "--run-program")[-1]["path"])
    assert status(run)["state"] == "finished" and "Fetched step 2" in (run / "log.txt").read_text()


def test_xpk_leaves_the_users_kubectl_alone(storage, tmp_path):
    place = ("--project", "lab", "--zones", "us-east5-a", "--cluster", "lab", "--bucket", "gs://runs/xpk")
    cli("host", "add", "gke", "--kind", "xpk", *place, "--accelerator", "v5p-8", "--image", "maxtext")
    await_end(start_command("gke", "true"), "interrupted")
    assert {line.split()[0] for line in (tmp_path / "xpk-calls").read_text().splitlines()} == {"list", "create"}
    assert not (tmp_path / "kube-config").exists()


def start_command(host, line, *options):
    words = ["command", "--json", "--on", host, "--yes", "--detach", *options, "--", line]
    return luthier.Path(json.loads(subprocess.check_output([luthier.CLI, *map(str, words)]))["path"])


class FolderCloud(Cloud):
    """Its TPU is a folder, where the start-up script really runs."""

    watch = None
    startup = staticmethod(lambda script: script)

    def boot(self, machine, metadata):
        script = metadata["startup-script"].replace("/var/tmp/luthier", f"{machine.disk}/state")
        script = self.startup(script.replace("/home/luthier", str(machine.disk)))
        variables = {"PATH": os.environ["PATH"], "GCE_METADATA_HOST": self.address}
        self.watch = subprocess.Popen(["sh", "-c", script + "wait"], env=variables, start_new_session=True)

    def wipe(self, _):
        if self.watch and self.watch.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.watch.pid, signal.SIGKILL)
            self.watch.wait()


@pytest.fixture
def cloud(storage, tmp_path, monkeypatch):
    (tmp_path / "127.0.0.1/tmp").mkdir(parents=True)
    (tmp_path / "127.0.0.1/tmp/host-key.pub").write_text("ssh-ed25519 key")
    cloud = FolderCloud([SimpleNamespace(disk=tmp_path / "127.0.0.1", address="127.0.0.1")], tmp_path / "token")
    for service in ("TPU", "CLOUDRESOURCEMANAGER"):
        monkeypatch.setenv(f"CLOUDSDK_API_ENDPOINT_OVERRIDES_{service}", f"http://{cloud.address}/")
    place = ("--project", "lab", "--zones", "us-east5-a", "--bucket", "gs://runs/tpu")
    cli("host", "add", "tpu", "--kind", "tpu", *place, "--accelerator", "v5litepod-4")
    yield cloud
    cloud.wipe(None)


def test_a_tpu_that_may_not_delete_itself_says_so_and_a_hung_run_frees_it(cloud, monkeypatch):
    cloud.may_delete = False
    cloud.startup = lambda script: script.replace("marker=/", "marker=/nowhere/")  # so that only this computer can
    monkeypatch.setenv("LUTHIER_HANG_SECONDS", "0.5")
    line = """for step in 1 2 3 4; do echo '{"loss": 1}' >>m.jsonl; sleep 0.5; done; sleep 600"""
    run = start_command("tpu", line, "--metrics", "m.jsonl")
    await_end(run, "failed")
    assert "no progress" in status(run)["error"] and "may not delete itself" in status(run)["warnings"][0]
    assert not cloud.tpus()


@pytest.mark.parametrize("is_in_bucket", [True, False])
def test_a_failed_runs_tpu_is_kept_only_for_a_checkpoint_that_the_bucket_lacks(is_in_bucket, cloud, storage):
    """The errors' words say the opposite: a spoilt manifest fails like a bad disk."""
    cloud.startup = lambda script: script.replace("marker=/", "marker=/nowhere/")
    run = (
        start_command("tpu", "bucket", "--folder", "/no/bucket")
        if is_in_bucket
        else start_command("tpu", "mkdir -p checkpoints/step-000001; echo {} >checkpoints/step-000001/manifest.json")
    )
    await_end(run, "failed")
    assert ("bucket" in status(run)["error"]) == is_in_bucket and bool(cloud.tpus()) != is_in_bucket


def test_a_tpus_life_is_its_uptime(cloud, storage, tmp_path):
    lived = tmp_path / "127.0.0.1/state-lived"
    lived.write_text("3595\n")  # in earlier boots
    (tmp_path / "bin/date").write_text("#!/bin/sh\necho 1\n")  # a wall clock that stands still
    (tmp_path / "bin/date").chmod(0o755)
    cli("host", "add", "tpu", "--lifetime", 1, "--bucket", "gs://fresh/runs")
    assert cli("tpu", "bucket", "tpu")[0]["created"]
    assert storage.descriptions["fresh"]["softDeletePolicy"] == {"retentionDurationSeconds": "0"}
    cli("tpu", "create", "tpu", "--yes", "--no-wait")
    wait_for(lambda: cloud.made and not cloud.tpus(), 30)
    assert int(lived.read_text()) >= 3600 and (tmp_path / "127.0.0.1/state-may-delete").read_text() == "yes\n"
