"""What the tests of faults share: a small job, its outcome, and a private view of the file system."""

import hashlib
import json
import os
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import luthier
import pytest
from luthier import Record

IS_FULL = bool(os.environ.get("LUTHIER_FULL_FAULTS"))  # ./dev accept release sets it


def lacks(what: str) -> None:
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this needs {what}")


def write_job(folder: Path, model: Path, changes: Record | None = None) -> Path:
    import tinymodels

    changes = changes or {}
    folder.mkdir(exist_ok=True)
    rows = tinymodels.sample_pairs(24) if changes.get("method") == "dpo" else tinymodels.sample_rows()
    settings = {"name": "job", "model.id": model, "data.train": luthier.write_rows(folder / "rows.jsonl", rows)}
    settings |= {"data.eval": 0.2, "train.steps": 12, "train.batch_size": 3, "train.learning_rate": 0.003}
    return luthier.write_recipe(folder, settings | {"train.eval_every": 4, "train.save_every": 4} | changes)


def contents(folder: Path) -> dict[str, str]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): hashlib.sha256(path.read_bytes()).hexdigest() for path in files}


def steps_saved(run: Path) -> list[int]:
    return sorted(int(path.name[5:]) for path in run.glob("checkpoints/step-*"))


def outcome(run: Path) -> Record:
    """Every figure that does not depend on the clock, and every byte of every checkpoint."""
    keys = ("step", "loss", "grad_norm", "learning_rate", "tokens", "reward", "margin")
    result: Record = {
        kind: [[line.get(key) for key in keys] for line in luthier.metrics(run, kind)] for kind in ("train", "eval")
    }
    result["completions"] = contents(run / "completions")
    return result | {"checkpoints": {step: contents(luthier.checkpoint(run, step)) for step in steps_saved(run)}}


def status(run: Path) -> Record:
    return dict(json.loads((run / "run.json").read_text())) if (run / "run.json").exists() else {}


def start(*arguments: object, variables: dict[str, str] | None = None) -> subprocess.Popen[bytes]:
    words = [str(luthier.CLI), *map(str, arguments)]
    return subprocess.Popen(
        words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=os.environ | (variables or {})
    )


def wait_until(condition: Callable[[], object], seconds: float = 120, pause: float = 0.0005) -> None:
    end = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > end:
            raise TimeoutError("it did not come about")
        time.sleep(pause)


class Mounts:
    """A mount namespace, in which a folder can be a small disk, read-only, hidden or somewhere else."""

    def __init__(self) -> None:
        if not shutil.which("nsenter") or subprocess.run(["unshare", "-rm", "true"], check=False).returncode != 0:
            lacks("unshare, nsenter and user namespaces")
        words = ["unshare", "-rm", "sh", "-c", "echo; read line"]
        self.holder = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.holder.stdout and self.holder.stdout.readline()
        self.prefix = ["nsenter", "-t", str(self.holder.pid), "-U", "-m", "--preserve-credentials"]

    def close(self) -> None:
        self.holder.communicate(b"\n")

    def run(self, *words: object) -> subprocess.CompletedProcess[str]:
        return subprocess.run([*self.prefix, *map(str, words)], capture_output=True, text=True, check=False)

    def mount(self, *words: object) -> None:
        done = self.run("mount", *words)
        assert done.returncode == 0, done.stderr

    def attempt(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        return self.run(luthier.CLI, *arguments, "--json")

    def cli(self, *arguments: object) -> list[Record]:
        done = self.attempt(*arguments)
        assert done.returncode == 0, done.stderr
        return luthier.json_lines(done.stdout)

    def seen(self, path: Path) -> Path:
        """How this process reaches a path of the namespace."""
        return Path(f"/proc/{self.holder.pid}/root{path}")

    def make_disk(self, folder: Path) -> Path:
        folder.mkdir()
        self.mount("-t", "tmpfs", "-o", "size=16m", "small", folder)
        return folder

    def leave_free(self, disk: Path, size: int) -> None:
        """Another's file takes the rest of the disk."""
        ballast = self.seen(disk / "ballast")
        ballast.unlink(missing_ok=True)
        ballast.write_bytes(bytes(max(0, shutil.disk_usage(self.seen(disk)).free - size)))
