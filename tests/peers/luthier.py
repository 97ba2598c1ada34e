"""Drives luthier-cli from the comparisons and benchmarks."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
CLI = ROOT / "build/bin/luthier-cli"
PROBE = ROOT / "build/bin/luthier-probe"
LLAMA_PROBE = ROOT / "build/bin/luthier-llama-probe"
HUB_CLICKS = ROOT / "build/bin/luthier-hub-clicks"
DATA = Path(os.environ.get("LUTHIER_TEST_DATA", ROOT / "../shared/data")).resolve()
GSM8K = DATA / "datasets/gsm8k"
REAL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SMOLVLM = "HuggingFaceTB/SmolVLM-256M-Instruct"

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
    folder.mkdir(exist_ok=True)
    path = folder / "recipe.yaml"
    path.write_text(json.dumps(settings, default=str, ensure_ascii=False))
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


def export(model: object, out: Path, kind: str, *options: object) -> Record:
    return cli("export", model, "--format", kind, "--out", out, *options)[0]


def evaluate(model: object, out: Path, *options: object) -> tuple[Record, list[Record]]:
    """The summary and the rows, in fp32."""
    (summary,) = cli("eval", model, *options, "--precision", "fp32", "--out", out)
    return summary, json_lines(out.read_text())


def measured(*arguments: object) -> tuple[float, int]:
    """The seconds and the peak resident bytes of a command, whose output is dropped."""
    start = time.perf_counter()
    # A fork would count this process's memory as the child's.
    launcher = "import os, sys; _, s, u = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)\n"
    launcher += "print(u.ru_maxrss, file=sys.stderr); sys.exit(s != 0)"
    command = [sys.executable, "-S", "-c", launcher, str(CLI), *map(str, arguments)]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=False)
    if done.returncode != 0:
        raise RuntimeError(done.stderr)
    return time.perf_counter() - start, 1024 * int(done.stderr.split()[-1])


def write_copies(path: Path, source: Path, size: int) -> Path:
    """As many copies of a file as make up `size` bytes."""
    block = source.read_bytes()
    with path.open("wb") as file:
        for _ in range(round(size / len(block))):
            file.write(block)
    return path
