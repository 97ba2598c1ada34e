"""The real TensorBoard reads our events, and one local server serves us and the real wandb client alike."""

import json
import subprocess
import sys
from pathlib import Path

import luthier
import pytest
import wandbserver
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator


@pytest.fixture
def server(monkeypatch):
    server = wandbserver.Server()
    monkeypatch.setenv("WANDB_BASE_URL", server.address)
    monkeypatch.setenv("WANDB_API_KEY", wandbserver.KEY)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield server
    server.stop()


@pytest.fixture
def job(tiny, tmp_path):
    rows = luthier.write_rows(
        tmp_path / "rows.jsonl", [{"prompt": f"Say {i}", "completion": str(i)} for i in range(20)]
    )
    plan = {"steps": 6, "batch_size": 2, "eval_every": 3, "save_every": 3}
    return {"model.id": tiny("llama"), "data": {"train": rows, "eval": 0.2}, "train": plan}


def redo_last_steps(run):
    luthier.checkpoint(run, 6).rename(run / "away")
    luthier.cli("resume", run)


def test_tensorboard_reads_each_step_once(job, tmp_path):
    run = luthier.train(tmp_path, job | {"track.tensorboard": True})
    redo_last_steps(run)
    events = EventAccumulator(str(run / "tensorboard"), purge_orphaned_data=False).Reload()
    for kind, key in (("train", "loss"), ("train", "learning_rate"), ("eval", "loss")):
        lines, scalars = luthier.metrics(run, kind), events.Scalars(f"{kind}/{key}")
        assert [scalar.step for scalar in scalars] == [line["step"] for line in lines]
        assert [scalar.value for scalar in scalars] == pytest.approx([line[key] for line in lines], rel=1e-6)


def test_the_real_client_accepts_the_server(tmp_path):
    command = ["unshare", "--net", "--map-root-user", sys.executable, wandbserver.__file__]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=200)
    assert done.returncode == 0, done.stderr[-3000:]
    (run,) = json.loads(done.stdout)
    assert (run["project"], run["name"], run["config"]["train.steps"], run["exit_code"]) == ("violins", "real", 3, 0)
    assert [(row["_step"], row["train/loss"]) for row in run["history"]] == [(1, 1), (2, 1 / 2), (3, 1 / 3)]


def test_wandb_gets_each_step_once(job, server, tmp_path):
    run = luthier.train(tmp_path, job | {"name": "ours", "track.wandb": "violins"})
    redo_last_steps(run)
    (sent,) = server.runs.values()
    assert (sent.project, sent.name, sent.config["train.steps"], sent.exit_code) == ("violins", "ours", 6, 0)
    losses = [(line["step"], line["loss"]) for line in luthier.metrics(run, "train")]
    assert [(row["_step"], row["train/loss"]) for row in sent.history[1:]] == losses
    assert sent.summary["eval/loss"] == luthier.metrics(run, "eval")[-1]["loss"]
    assert not any(wandbserver.KEY.encode() in path.read_bytes() for path in run.rglob("*") if path.is_file())


def test_a_save_that_ends_late_sends_no_step_twice(job, server, tmp_path):
    run = luthier.train(tmp_path, job)
    lines = luthier.json_lines((run / "metrics.jsonl").read_text())
    luthier.write_rows(
        run / "metrics.jsonl", sorted(lines, key=lambda line: line["step"] + (line["kind"] == "save") * 1.5)
    )
    assert luthier.metrics(run, "save")[0]["step"] < 5
    luthier.cli("track", run, "track.wandb=violins")
    assert [[row["_step"] for row in sent.history] for sent in server.runs.values()] == [list(range(7))]


def test_a_tracker_that_hangs_fails_nothing_and_can_catch_up(job, server, tmp_path):
    server.hangs = True
    run = luthier.train(tmp_path, job | {"track.wandb": "violins"})
    log = (run / "log.txt").read_text()
    assert log.index("Finished.") < log.index("A tracker failed") and not server.runs
    server.hangs = False
    luthier.cli("track", run)
    assert [len(sent.history) for sent in server.runs.values()] == [7]


def test_a_commands_events_become_metrics(tmp_path):
    """Written by PyTorch's writer, and as TensorFlow writes them; the last record is torn."""
    from tensorboard.summary import Writer
    from torch.utils.tensorboard import SummaryWriter

    with SummaryWriter(tmp_path / "logs") as writer:
        for step in range(1, 301):
            writer.add_scalar("train/loss", 1 / step, step)
            writer.add_scalar("train/lr", 0.5, step, new_style=True, double_precision=True)
        writer.add_text("note", "no figure", 3)
        writer.add_scalar("train/loss", 9, 301)
    (events,) = (tmp_path / "logs").iterdir()
    events.write_bytes(events.read_bytes()[:-3])
    other = Writer(str(tmp_path / "logs/validation"))
    other.add_scalar("loss", 0.25, 300)
    other.close()

    run = Path(luthier.cli("command", "true", "--metrics", tmp_path / "logs")[-1]["path"])
    steps = luthier.metrics(run, "train")
    assert [line["loss"] for line in steps] == pytest.approx([1 / step for step in range(1, 301)])
    assert {line["learning_rate"] for line in steps} == {0.5}
    assert [(line["step"], line["loss"]) for line in luthier.metrics(run, "eval")] == [(300, 0.25)]
