"""The package and a clone, each on the real model, and a long run watched for leaks."""

import os
import re
import shutil
import subprocess
import time
from pathlib import Path

import luthier
import pytest
from faultlab import lacks, start, status, wait_until, write_job
from reportlab.pdfgen.canvas import Canvas

PACKAGES = luthier.ROOT / "build/package"
SHORT = ("train.steps=3", "train.batch_size=2", "train.warmup_steps=0", "data.eval_rows=2", "train.sample_prompts=")


def assert_learns(done):
    assert done.returncode == 0, done.stderr
    first, last = (line["loss"] for line in luthier.json_lines(done.stdout) if line.get("kind") == "eval")
    assert last < first


@pytest.fixture
def display():
    if not shutil.which("Xvfb") or not shutil.which("xwininfo"):
        lacks("Xvfb and xwininfo")
    server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True)
    yield ":" + server.stdout.readline().strip()
    server.terminate()
    server.wait()


def test_the_tarball_works_far_from_home(mounts, display, tmp_path):
    (tarball,) = PACKAGES.glob("*.tar.gz")
    print(f"{tarball.name}: {tarball.stat().st_size / 1e6:.0f} MB")
    assert tarball.stat().st_size < 400e6
    place = tmp_path / "some where"
    place.mkdir()
    subprocess.run(["tar", "-xf", tarball, "-C", place, "--strip-components=1"], check=True)
    for hidden in (luthier.ROOT, Path(os.environ["LUTHIER_ENV"]).parent):
        mounts.mount("-t", "tmpfs", "nothing", hidden)
    bare = ("env", "PATH=/usr/bin:/bin", f"HF_HUB_CACHE={tmp_path / 'hub'}", f"DISPLAY={display}")
    bare += ("LANG=C.UTF-8", "LANGUAGE=de")

    recipe = place / "share/luthier/recipes/first-run.yaml"
    assert_learns(mounts.run(*bare, place / "bin/luthier-cli", "train", recipe, *SHORT, "--json"))

    page = Canvas(str(tmp_path / "note.pdf"))
    page.drawString(72, 700, "The Vega pump runs at 40 bar.")
    page.save()
    read = mounts.run(*bare, place / "bin/luthier-cli", "synthesize", tmp_path / "note.pdf", "--passages")
    assert "runs at 40 bar" in read.stdout, read.stderr

    window = subprocess.Popen([*mounts.prefix, *bare, place / "bin/luthier"], stderr=subprocess.PIPE, text=True)
    tree = ["xwininfo", "-display", display, "-root", "-tree"]
    try:
        wait_until(lambda: window.poll() is not None or b'"Luthier"' in subprocess.check_output(tree), 30, 0.2)
        time.sleep(2)
        assert window.poll() is None
        loaded = set(re.findall(r" (/.*\.so[.\d]*)$", Path(f"/proc/{window.pid}/maps").read_text(), re.M))
    finally:
        window.terminate()
        complaints = window.communicate()[1]
    assert complaints == ""
    assert str(place / "lib/qt6/plugins/platforms/libqxcb.so") in loaded
    assert not [path for path in loaded if "torch" in Path(path).name]
    notices = (place / "share/doc/luthier/NOTICES.md").read_text()
    assert all(f"| {name} |" in notices for name in ("libtorch", "qt6-main", "mkl", "libarrow", "micromamba"))


def test_dpkg_installs_the_deb(tmp_path):
    if not shutil.which("dpkg"):
        lacks("dpkg")
    (deb,) = PACKAGES.glob("*.deb")
    print(f"{deb.name}: {deb.stat().st_size / 1e6:.0f} MB")
    assert deb.stat().st_size < 400e6
    root = tmp_path / "root"
    (root / "var/lib/dpkg/updates").mkdir(parents=True)
    dpkg = ["dpkg", f"--root={root}", f"--log={tmp_path / 'log'}", "--force-depends", "--force-not-root"]
    subprocess.run([*dpkg, "--install", deb], check=True)
    for link in ("bin/luthier", "bin/luthier-cli", "share/applications/luthier.desktop", "share/doc/luthier"):
        assert (root / (root / "usr" / link).readlink().relative_to("/")).exists()
    assert subprocess.check_output([root / "opt/luthier/bin/luthier-cli", "--version"], text=True).strip() in deb.name
    subprocess.run([*dpkg, "--remove", "luthier"], check=True)
    assert not (root / "opt/luthier").exists()


def test_a_clone_trains_the_first_run(tmp_path, monkeypatch):
    subprocess.run(["git", "clone", "--quiet", f"file://{luthier.ROOT}", tmp_path / "clone"], check=True)
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    words = [tmp_path / "clone/dev", "start", *SHORT, "--json"]
    assert_learns(subprocess.run(words, capture_output=True, text=True, check=False))


def holdings(process):
    """Bytes of its own memory, open files and threads."""
    figures = dict(re.findall(r"(\w+):\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text()))
    return 1024 * int(figures["RssAnon"]), len(os.listdir(f"/proc/{process.pid}/fd")), int(figures["Threads"])


def test_a_long_run_and_its_window_do_not_leak(tiny, tmp_path):
    changes = {"train.steps": 20_000, "train.batch_size": 1, "train.threads": 1, "train.keep_last": 2}
    recipe = write_job(tmp_path, tiny("llama"), changes | {"train.eval_every": 200, "train.save_every": 200})
    run = tmp_path / "home/runs/job"
    trainer = start("train", recipe)
    wait_until(lambda: status(run).get("step"))
    (tmp_path / "home/window.ini").write_text("[General]\npage=runsPage\n")
    window = subprocess.Popen([luthier.CLI.with_name("luthier")], env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
    samples = []
    try:
        for step in (4_000, 19_000):
            wait_until(lambda step=step: status(run)["step"] >= step, 1800, 0.1)
            # The least of a few looks, as each process holds some things only for a moment.
            looks = [(time.sleep(0.1), holdings(trainer) + holdings(window))[1] for _ in range(10)]
            samples.append([min(column) for column in zip(*looks, strict=True)])
        read = int(Path(f"/proc/{window.pid}/io").read_text().split()[1])
        assert trainer.wait() == 0 and window.poll() is None
    finally:
        for process in (trainer, window):
            process.kill()
            process.wait()
    print("bytes, files and threads of the trainer and the window, at steps 4,000 and 19,000:", *samples)
    assert read > (run / "metrics.jsonl").stat().st_size * 0.9  # so it did watch
    grown = [late - early for early, late in zip(*samples, strict=True)]
    assert grown[0] < 2e6 and max(grown[1:3] + grown[4:]) <= 1
    assert grown[3] < 15_000 * 1000  # the curves themselves, and a log that has a cap
