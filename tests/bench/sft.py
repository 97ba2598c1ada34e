"""LoRA SFT of the real model on GSM8K: Luthier, then Transformers + PEFT in each of its settings."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import luthier
from luthier import GSM8K, REAL_MODEL, Record

BATCH_SIZE = 8
SETTINGS = [(precision, at_a_time) for precision in ("float32", "bfloat16") for at_a_time in (1, BATCH_SIZE)]


def speed(steps: list[Record]) -> float:
    """Real tokens a second. The first step warms up and is left out."""
    timed = steps[1:]
    return float(sum(step["tokens"] for step in timed) / sum(step["tokens"] / step["tokens_per_s"] for step in timed))


def run_peer(examples_file: Path, precision: str, at_a_time: int, steps: int) -> Record:
    import reference
    import torch

    examples = luthier.json_lines(examples_file.read_text())
    device = "cuda" if torch.cuda.is_available() else "cpu"
    model = reference.with_lora(reference.load_model(REAL_MODEL, dtype=precision).to(device))
    plan = reference.Schedule(steps, BATCH_SIZE, 2e-4)

    # Emulated bf16 takes minutes a step. If it is that far behind on a few tokens, that figure has to do.
    short = [{"ids": examples[0]["ids"][:48], "trained": [0] + [1] * 47}] * min(at_a_time, 2)
    if precision == "bfloat16" and device == "cpu" and not torch.cpu._is_avx512_bf16_supported():
        examples, plan = short * 2, reference.Schedule(2, len(short), 2e-4)

    figures = []
    start = time.perf_counter()
    for step in reference.train(model, examples, plan, at_a_time):
        figures.append({**step, "tokens_per_s": step["tokens"] / (time.perf_counter() - start)})
        start = time.perf_counter()
    resident = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024
    memory = torch.cuda.max_memory_reserved() if device == "cuda" else resident
    return {"speed": speed(figures), "memory": memory, "short": plan.batch_size != BATCH_SIZE}


def row(name: str, result: Record) -> str:
    if result.get("short"):
        return f"| {name} (emulated here, so timed on 48-token examples) | {result['speed']:.0f} | |"
    return f"| {name} | {result['speed']:.0f} | {result['memory'] / 1e9:.2f} GB |"


def compare(folder: Path, steps: int) -> bool:
    os.environ["LUTHIER_HOME"] = str(folder / "home")
    data = {"train": GSM8K / "train.jsonl", "shuffle": False}
    run = luthier.train(folder, {"model.id": REAL_MODEL, "data": data, "train.steps": steps})
    lines = luthier.metrics(run, "train")
    ours = {"speed": speed(lines), "memory": lines[-1]["memory_bytes"]}
    print("| Trainer | Tokens/s | Peak memory |\n|---|---|---|\n" + row("Luthier, default settings", ours), flush=True)

    examples = luthier.cli("data", run / "recipe.yaml", "--rows", steps * BATCH_SIZE)
    examples_file = luthier.write_rows(folder / "examples.jsonl", examples)
    results = []
    for precision, at_a_time in SETTINGS:  # each in its own process, for its own peak memory
        peer = ["--peer", str(examples_file), precision, str(at_a_time), "--steps", str(steps)]
        done = subprocess.run([sys.executable, __file__, *peer], capture_output=True, text=True, check=False)
        name = f"Transformers + PEFT, {precision}, {'unpadded' if at_a_time == 1 else 'padded'}"
        if done.returncode != 0:
            raise RuntimeError(f"{name} failed: {done.stderr}")
        results.append(json.loads(done.stdout.splitlines()[-1]))
        print(row(name, results[-1]), flush=True)

    best = max(results, key=lambda result: float(result["speed"]))
    speed_ratio, memory_ratio = ours["speed"] / best["speed"], ours["memory"] / best["memory"]
    print(f"\nAgainst their fastest setting: {speed_ratio:.2f} times the speed, in {memory_ratio:.0%} of the memory.")
    return bool(speed_ratio >= 1 and memory_ratio <= 1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=5, help="steps for each trainer, the first of them untimed")
    parser.add_argument("--peer", nargs=3, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.peer:
        path, precision, at_a_time = arguments.peer
        print(json.dumps(run_peer(Path(path), precision, int(at_a_time), arguments.steps)))
        return 0
    with tempfile.TemporaryDirectory() as folder:
        return 0 if compare(Path(folder), arguments.steps) else 1


if __name__ == "__main__":
    sys.exit(main())
