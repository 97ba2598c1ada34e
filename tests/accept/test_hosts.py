"""Real sshd, Ray, Slurm and S3, on two machines made of namespaces. lab.sh starts this."""

import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import luthier
import pytest
from lab import CLOUD, LAPTOP, PASSWORD, TOOLS, Lab, delay, wait_for
from labruns import await_end, await_step, click, files_with, losses, status, stop_what_is_left, train
from luthier import attempt, cli

AWKWARD = 'it\'s "a" $HOME `x` é'


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        lab = Lab(tmp_path_factory.mktemp("lab"))
        for name, value in lab.variables().items():
            patch.setenv(name, value)
        yield lab


@pytest.fixture(autouse=True)
def own_home(lab):
    """All tests share one, as they share the machines."""
    yield
    for machine in (lab.alpha, lab.beta):
        machine.set_link(True)
        machine.limit(None)
    stop_what_is_left()


@pytest.fixture(scope="module")
def pair(lab):
    for name in ("alpha", "beta"):
        cli("host", "add", name, *(["--folder", f"~/{AWKWARD}"] if name == "beta" else []))
    cli("host", "add", "pair", "--kind", "group", "--members", "alpha,beta")
    cli("host", "setup", "pair", "--accept-key")


@pytest.fixture(scope="module")
def buckets(lab):
    lab.start_s3()
    lab.start_google_storage()


@pytest.fixture(scope="module")
def ray(lab, buckets):
    lab.start_ray()
    options = ("--kind", "ray", "--url", f"http://{lab.alpha.address}:8265", "--nodes", 2)
    cli("host", "add", "ray", *options, "--bucket", "s3://runs/ray")
    wait_for(lambda: attempt("host", "setup", "ray").returncode == 0)
    yield options
    for machine in (lab.alpha, lab.beta):
        for process in machine.processes():
            with contextlib.suppress(OSError):
                if Path(f"/proc/{process}/exe").readlink().is_relative_to(TOOLS):
                    os.kill(process, signal.SIGKILL)


@pytest.fixture(scope="module")
def recipe(lab, tiny):
    """A full fine-tune of a tiny model, in a folder whose name a shell would not leave alone."""
    from tinymodels import sample_rows

    folder = lab.folder / AWKWARD
    shutil.copytree(tiny("llama"), folder / "model")
    rows = luthier.write_rows(folder / "rows.jsonl", sample_rows(40))
    plan = {"steps": 40, "batch_size": 4, "learning_rate": 1e-4, "eval_every": 20, "save_every": 10}
    model = {"id": folder / "model", "precision": "fp32"}
    return luthier.write_recipe(
        folder, {"model": model, "adapter.kind": "none", "data": {"train": rows, "eval": 0.1}, "train": plan}
    )


def assert_same_curve(run, reference):
    ours, wanted = losses(run), losses(reference)
    assert [line[:2] for line in ours] == [line[:2] for line in wanted]
    worst = max(abs(a[2] - b[2]) for a, b in zip(ours, wanted, strict=True))
    print(f"\n{run.name}: {len(ours)} losses, at most {worst:.1e} from {reference.name}'s")
    assert worst <= 1e-4


def test_from_the_window_through_a_cut_link_and_a_killed_window(lab):
    assert not list(lab.alpha.home.iterdir())
    lab.alpha.run(f"[ ! -e {luthier.CLI} ] && [ ! -e {os.environ['LUTHIER_ENV']} ]")
    assert click("addSetUpLaunchAndDie") == -signal.SIGKILL
    lab.alpha.set_link(False)
    cut = time.time()
    (run,) = (Path(line["path"]) for line in cli("runs"))
    wait_for(lambda: status(run)["state"] == "stale")
    assert status(run)["stale_since"] == pytest.approx(cut, abs=6) and status(run)["step"] < 30
    assert click("seeThatItIsStale") == 0
    time.sleep(max(0, cut + 60 - time.time()))
    lab.alpha.set_link(True)
    assert click("seeTheEndAndTalkToIt") == 0

    (there,) = (lab.alpha.home / "luthier/home/runs").iterdir()
    for name in ("metrics.jsonl", "log.txt"):
        assert (run / name).read_bytes() == (there / name).read_bytes()
    assert losses(run) == losses(train(luthier.ROOT / "resources/recipes/first-run.yaml", "here"))
    print(f"\nThe engine is {sum(f.stat().st_size for f in lab.folder.glob('laptop/bundles/*.gz')) / 1e6:.0f} MB")


def test_a_sweep_on_a_new_host_is_served_in_few_clicks(lab, monkeypatch):
    rows = (luthier.ROOT / "resources/samples/pirate-train.jsonl").read_text().splitlines(keepends=True)
    monkeypatch.chdir(lab.folder)
    Path("few.jsonl").write_text("".join(rows[:17]))
    monkeypatch.setenv("LUTHIER_HOME", str(lab.folder / "newcomer"))
    assert click("sweepOnANewHostAndServe") == 0


def test_passwords_and_keys(lab, pair):
    cli("host", "add", "guest", "guest@alpha")
    os.environ["GUEST_PASSWORD"] = PASSWORD
    assert click("logInWithAPassword") == 0
    del os.environ["GUEST_PASSWORD"]
    assert not files_with(PASSWORD, lab.folder / "laptop")

    # Another name has a connection of its own.
    known = lab.folder / "known_hosts"
    trusted = known.read_text()
    cli("host", "add", "moved", f"trainer@{lab.beta.address}")
    known.write_text(f"{lab.beta.address} {(lab.folder / 'key.pub').read_text()}")
    changed = attempt("host", "test", "moved", "--accept-key")
    known.write_text("")
    new = subprocess.run(["setsid", "-w", luthier.CLI, "host", "test", "moved"], capture_output=True, text=True)
    known.write_text(trusted)
    assert changed.returncode == 1 and "key has changed" in changed.stderr
    assert new.returncode == 1 and "not been approved" in new.stderr


def test_a_remote_run_is_like_a_local_one(lab, pair, recipe, tmp_path):
    calls = []

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            calls.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

    server = HTTPServer((LAPTOP, 0), Hook)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    lab.beta.run(
        "printf '#!/bin/sh\\ncat >>/tmp/mail' >/var/tmp/m; chmod 755 /var/tmp/m; mount -t tmpfs t /usr/local/bin"
    )
    lab.beta.run("cp /var/tmp/m /usr/local/bin/sendmail")
    hook = f"http://{LAPTOP}:{server.server_port}/hush-hook"
    cli("host", "add", "beta", "--webhook", "-", "--mail", "owner@example.org", stdin=hook)

    assert cli("check", recipe, "--on", "beta")
    longer = ("adapter.kind=lora", "train.steps=3000", "train.save_every=0", "train.eval_every=1000")
    run = train(recipe, AWKWARD, *longer, "--on", "beta", "--detach")
    await_step(run, 5)
    saved = cli("save", run)[0]["step"]
    stopped = cli("stop", run)[0]
    assert stopped["state"] == "stopped" and stopped["step"] < 3000
    assert {saved, stopped["step"]} == {line["step"] for line in cli("checkpoints", run)}
    cli("resume", run)
    here = train(recipe, "lora-here", *longer)
    assert losses(run) == losses(here)
    assert [call["state"] for call in calls] == ["stopped", "finished"]
    assert "To: owner@example.org" in (lab.beta.disk / "tmp/mail").read_text()
    assert not files_with("hush-hook", lab.beta.home) and not files_with("hush-hook", run)
    cli("host", "add", "beta", "--webhook", "", "--mail", "")

    def use(model, name, *where):
        rows = recipe.with_name("rows.jsonl")
        summary, _ = luthier.evaluate(model, tmp_path / f"{name}.jsonl", "--data", rows, *where)
        reply = cli("generate", model, "--prompt", AWKWARD, "--max-tokens", 8, "--temperature", 0, *where)[-1]["text"]
        luthier.export(model, tmp_path / name, "merged", *where)
        return summary["loss"], reply, (tmp_path / name / "model.safetensors").read_bytes()

    wanted = use(here, "here")
    assert use(run, "there", "--on", "beta") == wanted
    assert not list(run.rglob("*.safetensors"))
    assert use(run, "fetched") == wanted


def test_queue_commands_and_files(lab, pair, recipe, tmp_path):
    for name in ("first", "second"):
        cli("queue", "add", recipe, f"name={name}", "--on", "alpha")
    runs = [lab.folder / "laptop/runs" / name for name in ("first", "second")]
    wait_for((runs[1] / "run.json").exists)
    assert status(runs[0])["state"] == "finished"
    await_end(runs[1])

    cli("host", "copy", "pair", recipe.parent, f"~/copy {AWKWARD}")
    assert [line["output"] for line in cli_exec("ls", f"copy {AWKWARD}/rows.jsonl")] == [
        f"copy {AWKWARD}/rows.jsonl\n"
    ] * 2
    cli("host", "copy", "--fetch", "pair", f"~/copy {AWKWARD}", tmp_path)
    assert (tmp_path / "beta/recipe.yaml").read_bytes() == recipe.read_bytes()

    line = 'echo "{\\"step\\": 1, \\"loss\\": ${#TOKEN}}" >m.jsonl; echo "$NODE_RANK of $NNODES" >/tmp/rank; sleep 2'
    words = ["command", "--json", "--on", "pair", "--metrics", "m.jsonl", "--env", "TOKEN", "--", line]
    done = subprocess.check_output([luthier.CLI, *words], env={**os.environ, "TOKEN": "hush-token"}, text=True)
    assert losses(Path(luthier.json_lines(done)[-1]["path"])) == [("train", 1, 10)]
    assert (lab.beta.disk / "tmp/rank").read_text() == "1 of 2\n"
    assert not any(files_with("hush-token", machine.home) for machine in (lab.alpha, lab.beta))


def cli_exec(*words):
    done = subprocess.check_output([luthier.CLI, "host", "exec", "pair", "--json", "--", *words], text=True)
    return luthier.json_lines(done)


def test_a_cut_copy_goes_on(lab, pair, tmp_path):
    (tmp_path / "big").write_bytes(os.urandom(40_000_000))
    lab.alpha.limit("80mbit")
    with subprocess.Popen([luthier.CLI, "host", "copy", "alpha", tmp_path / "big", "big"]) as copying:
        wait_for(lambda: any(part.stat().st_size > 30e6 for part in lab.alpha.home.glob(".*.part")))
        copying.kill()
    lab.alpha.limit(None)
    time.sleep(2)
    assert not (lab.alpha.home / "big").exists()

    def sent():
        return json.loads(subprocess.check_output(["ip", "-j", "-s", "link", "show", "alpha"]))[0]["stats64"]["tx"][
            "bytes"
        ]

    before = sent()
    cli("host", "copy", "alpha", tmp_path / "big", "big")
    assert sent() - before < 12e6 and (lab.alpha.home / "big").read_bytes() == (tmp_path / "big").read_bytes()


def check_two_machines(lab, recipe, host):
    longer = ("train.steps=600", "train.eval_every=200")
    reference = train(recipe, f"one-for-{host}", *longer)
    assert_same_curve(train(recipe, f"{host}-plain", *longer, "--on", host), reference)
    run = train(recipe, f"{host}-sharded", *longer, "train.sharded=true", "--on", host, "--detach")
    for start, machine in enumerate((lab.beta, lab.alpha), 1):
        wait_for(lambda start=start: status(run)["attempt"] == start, 300)
        await_step(run, status(run)["step"] + 15)
        (worker,) = machine.processes("node", "worker")
        os.kill(worker, signal.SIGKILL)
    await_end(run)
    assert status(run)["attempt"] == 3
    assert_same_curve(run, reference)
    wait_for(lambda: not lab.alpha.processes("node") and not lab.beta.processes("node"), 60)


def test_two_machines_by_ssh(lab, pair, recipe):
    check_two_machines(lab, recipe, "pair")


def test_sharding_on_the_real_model(lab, pair):
    first_run = luthier.ROOT / "resources/recipes/first-run.yaml"
    full = ("adapter.kind=none", "model.precision=fp32", "train.steps=4", "train.learning_rate=2e-5", "data.eval=none")
    full += ("train.sample_prompts=", "train.batch_size=4")
    reference = train(first_run, "real-one", *full)
    peaks, held = {}, {}
    for sharded in ("false", "true"):
        run = train(first_run, f"real-{sharded}", *full, f"train.sharded={sharded}", "--on", "pair")
        assert_same_curve(run, reference)
        peaks[sharded] = status(run)["memory_bytes"]
        amount, unit = re.findall(r"holds ([\d.]+) ([MG])B", (run / "log.txt").read_text())[0]
        held[sharded] = float(amount) * {"M": 1e6, "G": 1e9}[unit]
    print(f"a worker's weights and optimizer: {held}; its peak: {peaks}")
    assert held["true"] <= 0.6 * held["false"]
    assert peaks["false"] - peaks["true"] >= 0.4 * held["false"]  # so the system sees it too


def test_two_machines_by_ray(lab, ray, recipe, monkeypatch):
    check_two_machines(lab, recipe, "ray")
    run = train(recipe, "ray-stopped", "train.steps=100000", "train.save_every=0", "--on", "ray", "--detach")
    await_step(run, 5)
    stopped = cli("stop", run)[0]
    assert [line["step"] for line in cli("checkpoints", run)] == [stopped["step"]]
    assert cli("generate", run, "--prompt", "Hi", "--max-tokens", 2)
    cli("resume", run, "--detach")
    await_step(run, stopped["step"] + 5)
    cli("stop", run)

    monkeypatch.setenv("RAY_AUTH_TOKEN", "another")
    assert "refused the token" in attempt("host", "test", "ray").stderr


def test_ray_with_a_folder_reached_by_ssh(lab, pair, ray, recipe):
    cli("host", "add", "ray-ssh", "alpha", *ray, "--folder", "/srv/scratch")
    assert_same_curve(train(recipe, "ray-ssh", "--on", "ray-ssh"), train(recipe, "one-for-ray-ssh"))


def test_slurm_resumes_after_its_time_limit(lab, pair, recipe):
    lab.start_slurm()
    options = ("--folder", "/srv/scratch", "--nodes", 2, "--slurm-options=--time=1 --signal=USR1@20")
    cli("host", "add", "slurm", "alpha", "--kind", "slurm", *options)
    longer = ("train.steps=400", "train.eval_every=200", "train.save_every=0")
    lab.beta.limit("4mbit")  # so that it outlasts a minute
    run = train(recipe, "slurm", *longer, "--on", "slurm", "--detach")
    wait_for(lambda: status(run)["attempt"] > 1 or status(run)["state"] in ("failed", "finished", "interrupted"), 600)
    lab.beta.limit(None)
    await_end(run)
    assert "The scheduler took the machine" in (run / "log.txt").read_text()
    assert_same_curve(run, train(recipe, "one-for-slurm", *longer))


@pytest.mark.parametrize("scheme", ["s3", "gs"])
def test_a_run_moves_through_a_bucket(lab, pair, buckets, recipe, scheme):
    place = f"{scheme}://runs/moving"
    longer = ("train.steps=600", "train.eval_every=300", "train.save_every=50")
    lab.alpha.limit("2mbit")  # at which uploads follow one another without a break
    run = train(recipe, f"{scheme}-before", *longer, "--out", place, "--on", "alpha", "--detach")
    (there,) = wait_for(lambda: list(lab.alpha.home.glob(f"luthier/home/runs/{scheme}-before*")))
    wait_for(lambda: (there / "checkpoints/step-000100").exists())
    (worker,) = lab.alpha.processes("node", "worker")
    os.kill(worker, signal.SIGSTOP)
    time.sleep(12)
    whole = max((there / "checkpoints").glob("step-*")).name
    os.kill(worker, signal.SIGCONT)
    wait_for(lambda: max((there / "checkpoints").glob("step-*")).name > whole)
    os.kill(worker, signal.SIGSTOP)
    time.sleep(1.8)
    for process in lab.alpha.processes("resume"):
        os.kill(process, signal.SIGKILL)
    lab.alpha.limit(None)
    wait_for(lambda: status(run)["state"] == "interrupted")

    moved = Path(cli("resume", place, "--on", "beta")[-1]["path"])
    assert f"Fetched step {int(whole[5:])} " in (moved / "log.txt").read_text()
    assert losses(moved) == losses(train(recipe, f"one-for-{scheme}", *longer))
    assert not files_with(CLOUD["AWS_SECRET_ACCESS_KEY"], lab.beta.home)
    assert "holds another run" in attempt("train", recipe, "--out", place).stderr

    from_bucket = train(recipe, f"{scheme}-model", f"model.id={place}/checkpoints/step-000600")
    assert losses(from_bucket) == losses(train(recipe, f"{scheme}-fetched", f"model.id={moved}@600"))


def test_a_bucket_that_refuses(buckets, recipe, monkeypatch):
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "stranger")
    refused = attempt("train", recipe, "--out", "s3://runs/refused")
    assert refused.returncode == 1 and "refused the access key stranger" in refused.stderr


def test_a_slow_link(lab, pair):
    cli("host", "add", "far", LAPTOP, "--port", delay(lab.alpha.address, 22, 0.1))
    cli("host", "setup", "far", "--accept-key")
    first_run = luthier.ROOT / "resources/recipes/first-run.yaml"
    small = ("train.steps=1000", "train.batch_size=1", "train.threads=1", "data.eval=none", "train.sample_prompts=")
    run = train(first_run, "slow", *small, "train.save_every=0", "--on", "far", "--detach")
    await_step(run, 3)
    assert click("watchOverASlowLink") == 0
    cli("stop", run)
