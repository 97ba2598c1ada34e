"""The rows of the table that time a whole command, from its launch to its end, on a small input and a large one."""

import hashlib
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import hubserver
import luthier
import pytest
import shapes
from contenders import Job, run_ours
from luthier import GSM8K
from table import Table


def seconds_of(*command: object) -> float:
    start = time.perf_counter()
    subprocess.run(list(map(str, command)), check=True, capture_output=True)
    return time.perf_counter() - start


def ours(*arguments: object) -> float:
    return seconds_of(luthier.CLI, *arguments)


def peer(job: str, *arguments: object) -> float:
    return seconds_of(sys.executable, Path(__file__).with_name("peercommands.py"), job, *arguments)


def report(table: Table, name: str, own: float, theirs: float) -> None:
    table.row(f"{name}, s", f"{own:.1f}", f"{theirs:.1f}", "", table.ratio(theirs / own, 2, "{:.2f}x"))


def problems(table: Table, count: int) -> Path:
    rows = luthier.json_lines((GSM8K / "test.jsonl").read_text())[-count:]
    return luthier.write_rows(table.folder / "problems.jsonl", rows)


def evaluation(table: Table) -> None:
    precision = table.setting.precision
    run = run_ours(Job(table.model, 2, 1), table.folder).run
    adapter = luthier.checkpoint(run, 2)
    for count in (8, 96):
        rows = problems(table, count)
        own = ours("eval", table.model, "--data", rows)
        report(table, f"`eval` of {count} rows", own, peer("loss", precision, rows, table.model))
    rows = problems(table, 48)
    own = ours("compare", table.model, adapter, "--data", rows)
    report(table, "`compare` of two models on 48 rows", own, peer("loss", precision, rows, table.model, adapter))
    rows = problems(table, 16)
    shots = ("--shot-data", GSM8K / "train.jsonl", "--max-tokens", 64)
    own = ours("eval", table.model, "--preset", "gsm8k", "--data", rows, *shots)
    report(table, "`eval` of 16 problems with 5 shots", own, peer("shots", precision, rows, table.model))


def exports(table: Table) -> None:
    """Ours also check what they wrote. No peer at hand converts to GGUF, so llama.cpp starts from our file in F16."""
    large = shapes.save_random(table.folder / "large", shapes.QWEN3_0_6B, table.model)
    out = table.folder / "exports"
    for name, model in (("135M", table.model), ("0.6B", large)):
        adapter = luthier.checkpoint(run_ours(Job(model, 2, 1), table.folder).run, 2)
        out.mkdir()

        def exported(file: str, *options: object, source: Path = adapter) -> float:
            return ours("export", source, "--out", out / file, "--format", *options)

        report(
            table, f"merged export, {name}", exported("ours", "merged"), peer("merge", model, adapter, out / "theirs")
        )
        others = exported("peft", "peft"), exported("for-llama", "gguf-adapter"), exported("f16.gguf", "gguf")
        table.row(
            f"PEFT, GGUF adapter and F16 exports, {name}, s", ", ".join(f"{one:.1f}" for one in others), "", "", ""
        )
        for kind in ("q8_0", "q4_k_m"):
            own = exported(f"{kind}.gguf", "gguf", "--type", kind)
            theirs = seconds_of(
                table.peers / "llama-quantize", out / "f16.gguf", out / "theirs.gguf", kind, table.limits["threads"]
            )
            table.row(f"{kind} export against quantising alone, {name}, s", f"{own:.1f}", f"{theirs:.1f}", "", "")
        shutil.rmtree(out)
    shutil.rmtree(large)


def reading(table: Table) -> None:
    for megabytes in (4, 40):
        rows = luthier.write_copies(table.folder / "copies.jsonl", GSM8K / "train.jsonl", megabytes * 10**6)
        own = ours("data", f"model.id={table.model}", f"data.train={rows}", "--report")
        report(
            table,
            f"reading and tokenizing {megabytes} MB",
            own,
            peer("read", rows, table.model, table.folder / "arrow"),
        )


def downloads(table: Table) -> None:
    """From a stand-in for the Hub on loopback. The peer is SHA-256 alone, which a download cannot beat."""
    files = {name: (table.model / name).read_bytes() for name in ("config.json", "tokenizer.json")}
    for megabytes in (50, 500):
        weights = random.Random(0).randbytes(10**6) * megabytes
        start = time.perf_counter()
        hashlib.sha256(weights)
        hashing = time.perf_counter() - start
        repositories = {"bench/model": files | {"model.safetensors": weights}}
        with pytest.MonkeyPatch.context() as patch, hubserver.serving(repositories, table.folder / "hub", patch):
            own = ours("hub", "download", "bench/model")
        shutil.rmtree(table.folder / "hub")
        table.row(
            f"a checked download of {megabytes} MB against its SHA-256, s", f"{own:.2f}", f"{hashing:.2f}", "", ""
        )


def synthesis(table: Table) -> None:
    """It has no peer: its time is the teacher's generating, which the server's rows cover."""
    handbook = (luthier.ROOT / "resources/samples/kestrel-handbook.md").read_text()
    times = []
    for parts in (4, 1):
        document = table.folder / f"handbook-{parts}.md"
        document.write_text(handbook[: len(handbook) // parts])
        start = time.perf_counter()
        done = luthier.attempt(
            "synthesize", document, "--teacher", table.model, "--facts", 2, "--out", document.with_suffix(".jsonl")
        )
        times.append(f"{time.perf_counter() - start:.1f}" if done.returncode == 0 else "failed")
    table.row("`synthesize` from a quarter of the handbook, and from all, s", ", ".join(times), "", "", "")
