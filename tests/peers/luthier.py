"""Drives luthier-cli from the comparisons and benchmarks."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
CLI = ROOT / "build/bin/luthier-cli"
PROBE = ROOT / "build/bin/luthier-probe"
DATA = Path(os.environ.get("LUTHIER_TEST_DATA", ROOT / "../shared/data")).resolve()
GSM8K = DATA / "datasets/gsm8k"
REAL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"

type Record = dict[str, Any]


def attempt(*arguments: object, stdin: str = "") -> subprocess.CompletedProcess[str]:
    """Runs a command with --json, whatever comes of it."""
    command = [str(CLI), *map(str, arguments), "--json"]
    done = subprocess.run(command, input=stdin.encode(), capture_output=True, check=False)
    return subprocess.CompletedProcess(command, done.returncode, done.stdout.decode(), done.stderr.decode())


def json_lines(text: str) -> list[Record]:
    return [json.loads(line) for line in text.split("\n") if line]


def cli(*arguments: object, stdin: str = "") -> list[Record]:
    done = attempt(*arguments, stdin=stdin)
    if done.returncode != 0:
        raise RuntimeError(f"{done.args} ended with {done.returncode}: {done.stderr}")
    return json_lines(done.stdout)


def write_recipe(folder: Path, settings: Record) -> Path:
    """Takes dotted keys. JSON is YAML."""
    path = folder / "recipe.yaml"
    path.write_text(json.dumps(settings, default=str))
    return path


def write_rows(path: Path, rows: list[Record]) -> Path:
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def train(folder: Path, settings: Record) -> Path:
    """Returns the run's folder."""
    cli("train", write_recipe(folder, settings), "--out", folder / "run")
    return folder / "run"


def metrics(run: Path, kind: str) -> list[Record]:
    return [line for line in json_lines((run / "metrics.jsonl").read_text()) if line["kind"] == kind]


def checkpoint(run: Path, step: int) -> Path:
    return run / f"checkpoints/step-{step:06}"
