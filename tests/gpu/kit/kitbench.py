"""The kit's models, rows and results. On the fake GPU everything is tiny, and the speeds mean nothing."""

import json
import os
import shutil
import time
from functools import cache
from pathlib import Path

import gpulab
import luthier
import shapes
from contenders import Job, Result, Setting, last_json, run_ours, run_peer
from luthier import DATA, ROOT, Record

IS_REHEARSAL = gpulab.IS_FAKE
RESULTS = Path(os.environ.get("LUTHIER_KIT_RESULTS", ROOT / "build/gpu-results"))
SCRATCH = Path(os.environ.get("LUTHIER_KIT_SCRATCH", ROOT / "build/gpu-scratch"))
MEASURE = gpulab.program("luthier-measure")
ROW_TOKENS = 48 if IS_REHEARSAL else 2048

# Each is a real config, and what differs from it.
SHAPES: dict[str, tuple[str, Record]] = {
    "qwen3-0.6b": ("Qwen3-0.6B", {}),
    "qwen3-1.7b": ("Qwen3-0.6B", {"hidden_size": 2048, "intermediate_size": 6144}),
    "qwen3-8b": ("Qwen3-8B", {}),
    "qwen3-8b-cut": ("Qwen3-8B", {"num_hidden_layers": 4}),
    "llama-8b": ("Llama-3.1-8B", {}),
    "gemma2-2b": ("gemma-2-2b-it", {}),
    "gemma3-1b": ("gemma-3-1b-it", {}),
}
TINY: Record = {"vocab_size": 320, "hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "head_dim": 16}
TINY |= {"num_attention_heads": 2, "num_key_value_heads": 1}

TINY_NEWER: dict[str, Record] = {
    "qwen3.5-0.8b": {"linear_num_key_heads": 2, "linear_num_value_heads": 2, "linear_key_head_dim": 16}
    | {"linear_value_head_dim": 16, "layer_types": ["linear_attention", "full_attention"]},
    "gemma-4-e2b": {"global_head_dim": 32, "hidden_size_per_layer_input": 8, "vocab_size_per_layer_input": 320}
    | {"num_kv_shared_layers": 0, "layer_types": ["sliding_attention", "full_attention"]},
    "lfm2-1.2b": {"block_ff_dim": 64, "full_attn_idxs": [1]},
    "gpt-oss-20b-cut": {"num_local_experts": 4, "layer_types": ["sliding_attention", "full_attention"]},
}


def report(name: str, **figures: object) -> None:
    """At once, so that a stage that is cut short loses nothing."""
    line = json.dumps({"name": name, "rehearsal": IS_REHEARSAL, "time": round(time.time())} | figures, default=str)
    RESULTS.mkdir(exist_ok=True)
    with (RESULTS / "results.jsonl").open("a") as file:
        print(line, file=file)
    print(line)


@cache
def limits() -> Record:
    measured = last_json(MEASURE, "limits") if not IS_REHEARSAL else {"flops": 1.0, "bandwidth": 1.0}
    report("limits", **measured)
    return measured


@cache
def tokenizer_folder() -> Path:
    if not IS_REHEARSAL:
        return DATA / "tokenizers/smollm2"
    import tinymodels

    tinymodels.save_tokenizer(SCRATCH / "tokenizer")
    return SCRATCH / "tokenizer"


def model(name: str) -> Path:
    """Random weights, which stay for later stages."""
    folder = SCRATCH / name
    if not folder.exists():
        if name in shapes.NEWER:
            config = shapes.newer_config(*shapes.NEWER[name])
        else:
            config = shapes.config_of(DATA / "model-configs" / SHAPES[name][0]) | SHAPES[name][1]
        config |= TINY | TINY_NEWER.get(name, {}) if IS_REHEARSAL else {}
        config |= {"bos_token_id": None, "eos_token_id": 1 if IS_REHEARSAL else 2, "pad_token_id": None}
        shapes.save_random(SCRATCH / "draft", config, tokenizer_folder()).rename(folder)
    return folder


def long_rows(count: int, tokens: int = ROW_TOKENS) -> Path:
    """Overlapping stretches of plain text, each just within the length."""
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(tokenizer_folder() / "tokenizer.json"))
    ids = tokenizer.encode((DATA / "datasets/text/tinyshakespeare.txt").read_text()[:400_000]).ids
    rows = [{"text": tokenizer.decode(ids[97 * row : 97 * row + tokens - 8])} for row in range(count)]
    return luthier.write_rows(SCRATCH / f"long-{count}-{tokens}.jsonl", rows)


def long_job(name: str, lora: bool = True, **more: object) -> Job:
    steps, batch = (3, 2) if IS_REHEARSAL else (7, 8)
    settings = {key.replace("__", "."): value for key, value in more.items()}
    return Job(model(name), steps, batch, lora, rows=long_rows(steps * batch), more=settings)


def short_job() -> Job:
    steps, batch = (3, 2) if IS_REHEARSAL else (40, 8)
    rows = luthier.json_lines((luthier.GSM8K / "train.jsonl").read_text())[: steps * batch]
    return Job(model("qwen3-0.6b"), steps, batch, rows=luthier.write_rows(SCRATCH / "gsm8k.jsonl", rows))


def ours(name: str, job: Job) -> Result:
    """Also compares the run with what check predicts for it."""
    job.more["train.device"] = "cuda"
    result = run_ours(job, SCRATCH / "runs")
    gpulab.refuse_slow_paths((result.run / "log.txt").read_text())
    shutil.rmtree(result.run / "checkpoints")
    predicted = luthier.json_lines(luthier.attempt("check", result.run.parent / "recipe.yaml").stdout)[0]
    steps = luthier.metrics(result.run, "train")
    step_seconds = (steps[-1]["time"] - steps[0]["time"]) / (len(steps) - 1)
    memory_error = (predicted["memory_bytes"] - predicted["memory"]["program"]) / result.memory - 1
    time_error = (predicted.get("step_seconds") or 0) / step_seconds - 1
    holds = -0.05 <= memory_error <= 0.15 and abs(time_error) <= 0.25
    report(f"check: {name}", memory_error=memory_error, time_error=time_error, holds=holds)
    return result


def best_peer(name: str, job: Job, settings: list[Setting], rows: list[Record], **more: object) -> float:
    """A setting that fails is reported, and does not count. Liger and the compiler are left out of a rehearsal."""
    speeds = []
    for setting in [Setting("bfloat16", settings[0].batching)] if IS_REHEARSAL else settings:
        try:
            result = run_peer(job, setting, rows, SCRATCH, **more)
            report(f"peer: {name}", setting=str(setting), tokens_per_s=result.speed, memory_bytes=result.memory)
            speeds.append(result.speed)
        except RuntimeError as error:
            report(f"peer: {name}", setting=str(setting), error=str(error)[-1500:])
    return max(speeds)
