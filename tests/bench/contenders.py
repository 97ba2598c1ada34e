"""Runs a job in Luthier or in a peer, and gives the same figures for both."""

import json
import subprocess
import sys
import time
from dataclasses import asdict, dataclass, field
from pathlib import Path

import luthier
from luthier import GSM8K, Record


@dataclass(frozen=True)
class Setting:
    """How a peer is run. `batching` is unpadded (one at a time), padded, packed (in twos) or joined (all in one)."""

    precision: str
    batching: str
    compiled: bool = False
    liger: bool = False

    def __str__(self) -> str:
        return f"{self.precision},{self.batching}" + ",compiled" * self.compiled + ",liger" * self.liger


@dataclass
class Job:
    model: Path
    steps: int
    batch_size: int = 8
    lora: bool = True
    method: str = "sft"
    rows: Path = GSM8K / "train.jsonl"
    more: Record = field(default_factory=dict)


@dataclass
class Result:
    speed: float  # real tokens a second, without the first step, which warms up
    memory: float
    first_step: float  # seconds from the launch to its start
    run: Path = Path()
    weights: float = 0  # the bytes of the model, as a peer holds it
    part_tokens: int = 0  # how many Luthier computed at a time


def last_json(*command: object) -> Record:
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise RuntimeError(f"{command} failed: {done.stderr[-3000:]}")
    return dict(json.loads([line for line in done.stdout.splitlines() if line.startswith("{")][-1]))


def recipe_of(job: Job) -> Record:
    settings = {"method": job.method, "model.id": job.model, "adapter.kind": "lora" if job.lora else "none"}
    settings |= {"data.train": job.rows, "data.shuffle": False, "train.steps": job.steps}
    return settings | {"train.batch_size": job.batch_size} | job.more


def run_ours(job: Job, folder: Path) -> Result:
    start = time.time()
    run = luthier.train(folder / str(start), recipe_of(job))
    lines = luthier.metrics(run, "train")
    speed = sum(line["tokens"] for line in lines[1:]) / (lines[-1]["time"] - lines[0]["time"])
    ready = lines[0]["time"] - lines[0]["tokens"] / lines[0]["tokens_per_s"]
    part_tokens = int((run / "recipe.yaml").read_text().split("micro_batch_tokens:")[1].split()[0])
    return Result(speed, lines[-1]["memory_bytes"], ready - start, run, part_tokens=part_tokens)


def examples_of(job: Job, ours: Result) -> list[Record]:
    return luthier.cli("data", ours.run / "recipe.yaml", "--rows", job.steps * job.batch_size)


def run_peer(job: Job, setting: Setting, rows: list[Record], folder: Path, **more: object) -> Result:
    """For SFT, `rows` are examples_of() the job. For TRL they are its dataset."""
    request = asdict(job) | asdict(setting) | more | {"rows": luthier.write_rows(folder / "rows.jsonl", rows)}
    start = time.time()
    done = last_json(sys.executable, Path(__file__).with_name("peerjobs.py"), json.dumps(request, default=str))
    if job.method == "sft":
        tokens = sum(len(example["ids"]) for example in rows[job.batch_size :])
    else:
        tokens = done["tokens_so_far"][-1] - done["tokens_so_far"][0]
    return Result(
        tokens / (done["ends"][-1] - done["ends"][0]), done["memory"], done["ready"] - start, weights=done["weights"]
    )


def run_llama(program: Path, gguf: Path, batch: int, prompt: int, reply: int, threads: int) -> Record:
    """The better of its two kinds of attention, in tokens a second."""
    sizes = ("-npp", prompt, "-ntg", reply, "-npl", batch, "-c", 4096, "-t", threads, "--output-format", "jsonl")
    tries = [last_json(program, "-m", gguf, *sizes, "-fa", flash) for flash in ("on", "off")]
    return {"prefill": max(one["speed_pp"] for one in tries), "decode": max(one["speed_tg"] for one in tries)}
