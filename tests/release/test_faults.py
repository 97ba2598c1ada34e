"""Real processes, killed and starved. Each run must end as if nothing had happened."""

import json
import os
import random
import shutil
import subprocess
import time

import hubserver
import luthier
import pytest
from faultlab import IS_FULL, contents, lacks, outcome, start, status, steps_saved, wait_until, write_job

METHODS = [
    {"adapter.dropout": 0.1},
    {"adapter.kind": "none", "train.optimizer": "adamw8bit"},
    {"method": "dpo", "model.quantize": "nf4"},
    {"method": "grpo", "reward.length": 5, "grpo.max_completion_length": 6, "grpo.generations": 3},
]


@pytest.fixture(scope="module")
def whole(tiny, tmp_path_factory):
    """A recipe, and its run with no fault."""
    folder = tmp_path_factory.mktemp("whole")
    recipe = write_job(folder, tiny("llama"))
    assert start("train", recipe, "--out", folder / "run", variables={"LUTHIER_HOME": str(folder / "home")}).wait() == 0
    return recipe, folder / "run"


@pytest.fixture
def cut_short(whole, tmp_path):
    """That run as a kill after its second checkpoint leaves it."""
    run = shutil.copytree(whole[1], tmp_path / "run")
    shutil.rmtree(luthier.checkpoint(run, 12))
    (run / "run.json").write_text(json.dumps(status(run) | {"state": "running"}))
    return run


def kill_once(run, command, dice):
    """Says where the kill fell, or nothing if the run ended first."""
    draft, attempt, saved = run / "checkpoints/.unfinished", status(run).get("attempt", 0), len(steps_saved(run))
    process = start(*command)
    aim = dice.choice(["save", "save", "anywhere", "anywhere", "launch"] if attempt else ["save", "anywhere"])
    if aim == "launch":
        wait_until(lambda: status(run).get("pid") == process.pid or process.poll() is not None)
    else:
        wait_until(lambda: status(run).get("attempt", 0) > attempt or process.poll() is not None)
    if aim == "save":  # an earlier kill's draft is gone once one more checkpoint is there
        wait_until(lambda: (len(steps_saved(run)) > saved and draft.exists()) or process.poll() is not None)
    time.sleep(dice.uniform(0, 0.004 if aim == "save" else 0.06))
    process.kill()
    errors = process.communicate()[1]
    assert process.returncode in (0, -9), errors
    if status(run)["state"] == "finished":
        return None
    return "start" if status(run)["attempt"] == attempt else "save" if draft.exists() else "step"


def test_kills_at_random_moments(tiny, tmp_path):
    dice, wanted, kills, runs = random.Random(1), 200 if IS_FULL else 12, [], 0
    while len(kills) < wanted:
        folder, method = tmp_path / str(runs), runs % len(METHODS)
        recipe = write_job(folder, tiny("llama"), METHODS[method] | {"train.steps": 40, "train.save_every": 1})
        if runs == method:
            luthier.cli("train", recipe, "--out", folder / "whole")
        run, command = folder / "run", ("train", recipe, "--out", folder / "run")
        for _ in range(min(10 if IS_FULL else 6, wanted - len(kills))):
            place = kill_once(run, command, dice)
            command = ("resume", run)
            if place is None:
                break
            kills.append(place)
        luthier.cli("resume", run)
        assert outcome(run) == outcome(tmp_path / str(method) / "whole")
        assert "damaged" not in (run / "log.txt").read_text()
        assert [path.name for path in run.rglob(".*")] == []
        runs += 1
    print(f"{len(kills)} kills in {runs} runs:", {place: kills.count(place) for place in sorted(set(kills))})
    assert kills.count("save") >= wanted // 6


def assert_names_the_disk(done, disk):
    assert done.returncode == 1, done.stderr
    assert "disk" in done.stderr and str(disk) in done.stderr, done.stderr


def test_a_full_disk_during_a_save(whole, cut_short, mounts, tmp_path):
    disk = mounts.make_disk(tmp_path / "disk")
    run, size = disk / "run", sum(path.stat().st_size for path in luthier.checkpoint(cut_short, 8).iterdir())
    shutil.copytree(cut_short, mounts.seen(run))
    for room in [size * share // 12 for share in (range(12) if IS_FULL else (0, 8))]:
        mounts.leave_free(disk, room)
        assert_names_the_disk(mounts.attempt("resume", run), disk)
        assert outcome(mounts.seen(run))["checkpoints"] == outcome(cut_short)["checkpoints"]
    mounts.seen(disk / "ballast").unlink()
    mounts.cli("resume", run)
    assert outcome(mounts.seen(run)) == outcome(whole[1])


@pytest.mark.parametrize("filled", ["before", "meanwhile"])
def test_a_full_disk_during_a_download(filled, tiny, mounts, tmp_path, monkeypatch):
    disk = mounts.make_disk(tmp_path / "disk")
    files = {path.name: path.read_bytes() for path in tiny("llama").iterdir()}
    hub = hubserver.Hub({"tiny/llama": files})
    hub.start()
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    for name, value in {"HF_ENDPOINT": hub.url(), "HF_HUB_CACHE": str(disk), "no_proxy": "127.0.0.1"}.items():
        monkeypatch.setenv(name, value)
    send = hubserver.Handler.send_large
    try:
        with monkeypatch.context() as patch:
            if filled == "before":
                mounts.leave_free(disk, 60_000)
            else:  # after the check for room
                patch.setattr(hubserver.Handler, "send_large", lambda *a: (mounts.leave_free(disk, 20_000), send(*a)))
            assert_names_the_disk(mounts.attempt("hub", "download", "tiny/llama"), disk)
        mounts.seen(disk / "ballast").unlink()
        folder = mounts.seen(mounts.cli("hub", "download", "tiny/llama")[0]["path"])
        assert {path.name: path.read_bytes() for path in folder.iterdir()} == files
    finally:
        hub.stop()


@pytest.mark.parametrize("kind", ["merged", "gguf", "peft"] if IS_FULL else ["merged"])
def test_a_full_disk_during_an_export(kind, whole, mounts, tmp_path):
    disk, before = mounts.make_disk(tmp_path / "disk"), contents(whole[1])
    size = luthier.export(whole[1], tmp_path / "out", kind)["bytes"]
    command = ("export", whole[1], "--format", kind, "--out", disk / "out")
    for room in (0, size // 2, size - 1) if IS_FULL else (size // 2,):
        mounts.leave_free(disk, room // 4096 * 4096)
        assert_names_the_disk(mounts.attempt(*command), disk)
        assert [path.name for path in mounts.seen(disk).iterdir()] == ["ballast"]
    mounts.seen(disk / "ballast").unlink()
    mounts.cli(*command)
    assert contents(mounts.seen(disk / "out")) == contents(tmp_path / "out")
    assert contents(whole[1]) == before


def flip(path, dice):
    data = bytearray(path.read_bytes())
    data[dice.randrange(len(data))] ^= 1 << dice.randrange(8)
    path.write_bytes(data)


def cut(path, dice):
    path.write_bytes(path.read_bytes()[: dice.randrange(path.stat().st_size - 2)])


def remove(path, _):
    path.unlink()


def test_a_damaged_checkpoint_gives_way_to_the_one_before(whole, cut_short, tmp_path):
    dice = random.Random(2)
    names = sorted(contents(luthier.checkpoint(cut_short, 8)))
    cases = [(name, harm) for name in names for harm in (flip, cut, remove) if (name, harm) != ("manifest.json", flip)]
    cases = cases if IS_FULL else [("adapter_model.safetensors", flip), ("manifest.json", cut)]
    for number, (name, harm) in enumerate(cases):
        run = shutil.copytree(cut_short, tmp_path / str(number))
        harm(luthier.checkpoint(run, 8) / name, dice)
        with (run / "metrics.jsonl").open("a") as metrics:
            metrics.write('{"kind":"train","step":13,"lo')
        luthier.cli("resume", run)
        log = (run / "log.txt").read_text()
        assert "step 8 is damaged" in log and "Resuming from step 4" in log
        assert outcome(run) == outcome(whole[1])
    print(f"{len(cases)} kinds of damage")


def test_two_resumes_of_one_run(tiny, tmp_path):
    recipe = write_job(tmp_path, tiny("llama"), {"train.steps": 300, "train.save_every": 100})
    luthier.cli("train", recipe, "--out", tmp_path / "whole")
    for number in range(10 if IS_FULL else 1):
        run = shutil.copytree(tmp_path / "whole", tmp_path / str(number))
        shutil.rmtree(luthier.checkpoint(run, 300))
        shutil.rmtree(luthier.checkpoint(run, 200))
        both = [start("resume", run) for _ in range(2)]
        (_, winner), (refusal, loser) = sorted((process.communicate()[1], process.returncode) for process in both)
        assert (winner, loser) == (0, 2) and b"already running" in refusal
        assert status(run)["attempt"] == 2
        assert outcome(run) == outcome(tmp_path / "whole")


def test_a_read_only_folder(whole, cut_short, mounts, tmp_path):
    mounts.mount("--bind", "-o", "ro", cut_short, cut_short)
    for command in (
        ("resume", cut_short),
        ("label", cut_short, "--tags", "a"),
        ("train", whole[0], "--out", cut_short / "new"),
        ("export", cut_short, "--format", "peft", "--out", cut_short / "out"),
    ):
        done = mounts.attempt(*command)
        assert done.returncode == 1 and "read-only" in done.stderr and str(cut_short) in done.stderr, done.stderr
    assert mounts.cli("status", cut_short)[0]["state"] == "interrupted"
    assert mounts.cli("export", cut_short, "--format", "peft", "--out", tmp_path / "elsewhere")[0]["bytes"] > 0


def test_at_most_ten_minutes_are_unsaved(tiny, tmp_path):
    recipe = write_job(tmp_path, tiny("llama"), {"train.steps": 10**6, "train.save_every": "auto", "data.eval": "none"})
    run, offset = tmp_path / "run", tmp_path / "offset"
    variables = {"LD_PRELOAD": str(luthier.ROOT / "build/tests/jumpingclock.so"), "STEADY_OFFSET_FILE": str(offset)}
    process = start("train", recipe, "--out", run, variables=variables)

    def lines():
        return (run / "metrics.jsonl").read_text().count("\n") if (run / "metrics.jsonl").exists() else 0

    saves = []
    try:
        for minutes in range(0, 24, 2):
            (tmp_path / "next").write_text(str(60 * minutes))
            (tmp_path / "next").rename(offset)
            enough = lines() + 30
            wait_until(lambda count=enough: lines() > count)
            saves.append((run / "log.txt").read_text().count("Saved the checkpoint"))
    finally:
        process.kill()
    assert saves[:5] == [0] * 5 and saves[5] == 1 and saves[-1] == 2
    assert len(steps_saved(run)) == 1


def test_a_jumping_clock(tiny, tmp_path):
    recipe, run = write_job(tmp_path, tiny("llama"), {"train.steps": 400, "train.save_every": 200}), tmp_path / "run"
    luthier.cli("train", recipe, "--out", tmp_path / "whole")
    offset = tmp_path / "offset"
    variables = {"LD_PRELOAD": str(luthier.ROOT / "build/tests/jumpingclock.so"), "CLOCK_OFFSET_FILE": str(offset)}
    began = time.monotonic()
    process = start("train", recipe, "--out", run, variables=variables)
    for lines, seconds in ((20, 30 * 86400), (120, -400 * 86400), (220, 3600)):
        metrics = run / "metrics.jsonl"
        wait_until(lambda file=metrics, count=lines: file.exists() and file.read_text().count("\n") > count)
        offset.write_text(str(seconds))
    assert process.wait() == 0
    elapsed, lines = time.monotonic() - began, luthier.metrics(run, "train")
    assert abs(status(run)["heartbeat"] - time.time() - 3600) < 600  # so the clock did jump
    assert outcome(run) == outcome(tmp_path / "whole")
    assert 0 < sum(line["tokens"] / line["tokens_per_s"] for line in lines) < elapsed
    shutil.rmtree(luthier.checkpoint(run, 400))
    luthier.cli("resume", run)  # which adds the time up again, from the metrics
    assert 0 < status(run)["train_seconds"] < time.monotonic() - began


def test_a_newer_format_is_refused_untouched(cut_short, tmp_path):
    (cut_short / "run.json").write_text(json.dumps(status(cut_short) | {"format": 2}))
    before = contents(cut_short)
    commands = [("resume",), ("stop",), ("save",), ("delete",), ("label", "--tags", "a"), ("checkpoints", "--pin", 4)]
    for verb, *options in [*commands, ("profile",), ("export", "--format", "peft", "--out", tmp_path / "out")]:
        done = luthier.attempt(verb, cut_short, *options)
        assert done.returncode == 2 and "newer Luthier" in done.stderr, (verb, done.stderr)
        assert contents(cut_short) == before


def make_comma_locale(folder):
    """Numbers as in German. It is defined here, as many systems lack the sources of the real locales."""
    if not shutil.which("localedef"):
        lacks("localedef")
    (folder / "charmap").write_text('<code_set_name> "UTF-8"\nCHARMAP\n<U0000>..<U007F> \\x00\nEND CHARMAP\n')
    (folder / "source").write_text('LC_NUMERIC\ndecimal_point ","\nthousands_sep "."\ngrouping 3\nEND LC_NUMERIC\n')
    words = ["localedef", "--force", "-i", folder / "source", "-f", folder / "charmap", folder / "de_DE.UTF-8"]
    subprocess.run(words, capture_output=True, check=False)  # it warns of the categories left out
    variables = {"LOCPATH": str(folder), "LC_ALL": "", "LC_NUMERIC": "de_DE.UTF-8", "LANGUAGE": "de"}
    assert subprocess.check_output(["printf", "%.1f", "1"], env=os.environ | variables) == b"1,0"
    return variables


def test_files_are_the_same_under_every_locale(whole, tmp_path):
    variables = make_comma_locale(tmp_path)
    assert start("train", whole[0], "--out", tmp_path / "run", variables=variables).wait() == 0
    assert outcome(tmp_path / "run") == outcome(whole[1])
    assert (tmp_path / "run/recipe.yaml").read_text() == (whole[1] / "recipe.yaml").read_text()
