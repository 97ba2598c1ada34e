"""The stages that measure speed, each against its target in docs/performance.md."""

import json
import os
import subprocess
from collections import Counter
from dataclasses import replace

import gpulab
import luthier
import shapes
from contenders import Job, Result, Setting, examples_of, last_json, recipe_of
from kitbench import (
    IS_REHEARSAL,
    MEASURE,
    SCRATCH,
    best_peer,
    limits,
    long_job,
    long_rows,
    model,
    ours,
    report,
    short_job,
)
from luthier import DATA, ROOT

GIB = 2**30
PADDED = [
    Setting("bfloat16", "padded", compiled, liger) for compiled, liger in ((False, True), (True, False), (True, True))
]


def timed(name: str, job: Job) -> tuple[Result, float]:
    """With its share of the card's measured matrix rate."""
    result = ours(name, job)
    share = result.speed * shapes.flops_per_token(job.model, examples_of(job, result), job.lora) / limits()["flops"]
    report(name, tokens_per_s=result.speed, share_of_matrix_rate=share, memory_bytes=result.memory)
    return result, share


def target(name: str, value: float, least: float) -> None:
    report(f"target: {name}", value=value, least=least, holds=value >= least)


def against_peers(name: str, job: Job, speed: float, times: float, settings: list[Setting], **more: int) -> None:
    result, _ = timed(name, job)
    if speed:
        target(f"{name}, tokens/s", result.speed, speed)
    peer = best_peer(name, job, settings, examples_of(job, result), **more)
    target(f"{name}, times the best peer", result.speed / peer, times)


def lora_large() -> None:
    """LoRA on Qwen3-8B's shape, and its peers."""
    against_peers("LoRA 8B", long_job("qwen3-8b"), 15_000, 1.3, PADDED, at_a_time=2)


def lora_small() -> None:
    """LoRA on Qwen3-0.6B's shape, and its peers."""
    against_peers("LoRA 0.6B", long_job("qwen3-0.6b"), 80_000, 2, PADDED, at_a_time=4)


def lora_short() -> None:
    """The same on GSM8K's short rows."""
    joined = Setting("bfloat16", "joined", compiled=True, liger=True)
    against_peers("LoRA 0.6B on GSM8K", short_job(), 0, 3, [joined, *PADDED])


def lora_hybrids() -> None:
    """LoRA on the shapes of Qwen3.5-0.8B and LFM2-1.2B, and its peers."""
    for name in ("qwen3.5-0.8b", "lfm2-1.2b"):
        against_peers(f"LoRA {name}", long_job(name), 0, 1.3, PADDED[:2], at_a_time=4)


def lora_gemma_gptoss() -> None:
    """The same on Gemma 4 E2B and four layers of gpt-oss-20b."""
    for name in ("gemma-4-e2b", "gpt-oss-20b-cut"):
        against_peers(f"LoRA {name}", long_job(name), 0, 1.3, PADDED[:2], at_a_time=2)


def images() -> None:
    """LoRA on SmolVLM's shape, before and after the images' features are kept, and its peers."""
    import visionmodels

    folder, (steps, batch) = SCRATCH / "smolvlm", (3, 2) if IS_REHEARSAL else (7, 32)
    if IS_REHEARSAL:
        visionmodels.save_model(folder, "idefics3")
    else:
        visionmodels.save_in_shape_of(DATA / "newer/model-configs/SmolVLM-256M-Instruct", folder)
    pictures = [visionmodels.save_png(SCRATCH / f"{index}.png", 256, 256, index) for index in range(steps * batch)]
    rows = [{"prompt": "What is it?", "response": "the cat sat on a mat " * 6, "image": str(path)} for path in pictures]
    more = {"data.max_image_tokens": 4 if IS_REHEARSAL else 64}
    job = Job(folder, steps, batch, rows=luthier.write_rows(SCRATCH / "images.jsonl", rows), more=more)
    first, later = ours("images, first epoch", job), ours("images, later epochs", job)
    peer = best_peer("images", job, PADDED[:2], examples_of(job, first))
    target("images, first epoch, times the best peer", first.speed / peer, 2)
    target("images, later epochs, times the best peer", later.speed / peer, 5)


def full() -> None:
    """All weights of a 1.7B, with AdamW and with 8-bit AdamW."""
    _, plain = timed("full 1.7B", long_job("qwen3-1.7b", lora=False))
    target("full 1.7B, share of the matrix rate", plain, 0.6)
    _, in_bytes = timed("8-bit AdamW", long_job("qwen3-1.7b", lora=False, train__optimizer="adamw8bit"))
    target("8-bit AdamW, of the plain case's share", in_bytes / plain, 0.85)


def variants() -> None:
    """Dropout, DoRA, train.deterministic, Gemma 2 and Gemma 3 beside plain LoRA."""
    _, plain = timed("LoRA 1.7B", long_job("qwen3-1.7b"))
    for name, job in (
        ("dropout", long_job("qwen3-1.7b", adapter__dropout=0.05)),
        ("DoRA", long_job("qwen3-1.7b", adapter__dora=True)),
        ("Gemma 2", long_job("gemma2-2b")),
        ("Gemma 3", long_job("gemma3-1b")),
    ):
        target(f"{name}, of the plain case's share", timed(name, job)[1] / plain, 0.85)
    _, share = timed("deterministic", long_job("qwen3-1.7b", train__deterministic=True))
    report("cost of train.deterministic", share_of_the_plain_speed=share / plain)


def qlora() -> None:
    """QLoRA on Llama-3.1-8B's shape: its speed, and its memory at 512 and 80,000 tokens."""
    plain, _ = timed("LoRA Llama 8B", long_job("llama-8b"))
    quantised, _ = timed("QLoRA Llama 8B", long_job("llama-8b", model__quantize="nf4"))
    target("QLoRA, of LoRA's speed", quantised.speed / plain.speed, 0.85)
    for tokens, most, setting in (
        (512, 7, {"train.checkpointing": True}),
        (80_000, 24, {"train.offload": "activations"}),
    ):
        rows = long_rows(2, 64 if IS_REHEARSAL else tokens)
        job = Job(model("llama-8b"), 2, 1, rows=rows, more=setting | {"model.quantize": "nf4"})
        reserved = ours(f"QLoRA at {tokens}", job).memory / GIB
        report(f"target: QLoRA at {tokens} tokens, GiB", value=reserved, most=most, holds=reserved <= most)


def decode() -> None:
    """Decoding Qwen3-8B's shape with 1,024 tokens of context."""
    folder = model("qwen3-8b")
    config = shapes.config_of(folder)
    layers, head, _ = shapes.sizes_of(folder)
    prompt, reply = (8, 8) if IS_REHEARSAL else (896, 256)  # a mean context of 1,024
    cached = 2 * config["num_hidden_layers"] * config["num_key_value_heads"] * config["head_dim"] * (prompt + reply / 2)
    for batch, least in ((1, 0.65), (64, 0.6)):
        speeds = last_json(MEASURE, "generate", folder, "none", batch, prompt, reply)
        gpulab.refuse_slow_paths("\n".join(speeds["notices"]))
        report(f"decoding at batch {batch}", **speeds)
        share = speeds["decode"] / batch * 2 * (layers + head + batch * cached) / limits()["bandwidth"]
        target(f"decoding at batch {batch}, share of the bandwidth", share, least)


def grpo() -> None:
    """Fifty steps of GRPO on Qwen3-0.6B's shape, and TRL."""
    steps, prompts, length = (5, 1, 8) if IS_REHEARSAL else (50, 8, 128)
    questions = [row["question"] for row in luthier.json_lines((luthier.GSM8K / "train.jsonl").read_text())]
    rows = [{"prompt": [{"role": "user", "content": question}]} for question in questions[: steps * prompts]]
    more = {"grpo.generations": 8, "grpo.max_completion_length": length, "reward.length": 10_000}
    job = Job(model("qwen3-0.6b"), steps, prompts, method="grpo", rows=luthier.write_rows(SCRATCH / "p.jsonl", rows))
    result = ours("GRPO", replace(job, more=more))
    reserved = gpulab.figures(result.run, "memory_bytes")
    report("GRPO", tokens_per_s=result.speed, reserved_bytes=reserved[:: max(1, steps // 10)])
    target("GRPO, reserved after a fifth of the steps over that at the end", reserved[steps // 5] / reserved[-1], 0.95)
    theirs = replace(job, steps=3, batch_size=8 * prompts)
    peer = best_peer("GRPO", theirs, [Setting("bfloat16", "padded")], rows, reply_tokens=length)
    target("GRPO, times TRL", result.speed / peer, 4)


def kernels_of(name: str, mark: str, occurrence: int, *command: object) -> None:
    """Between two calls of the op `mark`."""
    events = SCRATCH / "kernels.jsonl"
    events.unlink(missing_ok=True)
    request = {"mark": mark, "occurrence": occurrence, "onHost": IS_REHEARSAL, "file": str(events)}
    variables = {
        "LD_PRELOAD": str(ROOT / "build/tests/kernelprofile.so"),
        "LUTHIER_KERNEL_PROFILE": json.dumps(request),
    }
    subprocess.run(list(map(str, command)), env=os.environ | variables, stdout=subprocess.DEVNULL, check=True)
    kernels = luthier.json_lines(events.read_text())
    calls = Counter(kernel["name"] for kernel in kernels)
    nanoseconds: Counter[str] = Counter()
    for kernel in kernels:
        nanoseconds[kernel["name"]] += kernel["end"] - kernel["start"]
    span = max(kernel["end"] for kernel in kernels) - min(kernel["start"] for kernel in kernels)
    report(f"profile: {name}", milliseconds=span / 1e6, busy_share=nanoseconds.total() / span, launches=len(kernels))
    for title, spent in nanoseconds.most_common(25):
        short = title.replace("luthier::gpu::", "").replace("(anonymous namespace)::", "").replace("at::native::", "")
        report(
            f"kernel: {name}", kernel=short[:140], calls=calls[title], microseconds=spent // 1000, share=spent / span
        )


def profile() -> None:
    """One step of LoRA, QLoRA, a full fine-tune and decoding, by kernel. It suits an edit of one."""
    for name, job in (
        ("LoRA 0.6B", long_job("qwen3-0.6b")),
        ("LoRA 0.6B on GSM8K", short_job()),
        ("LoRA, four layers of 8B", long_job("qwen3-8b-cut")),
        (
            "QLoRA with dropout, four layers of 8B",
            long_job("qwen3-8b-cut", model__quantize="nf4", adapter__dropout=0.05),
        ),
        ("full 0.6B", long_job("qwen3-0.6b", lora=False)),
    ):
        folder = SCRATCH / "runs" / name
        recipe = luthier.write_recipe(folder, recipe_of(replace(job, steps=3)))
        kernels_of(name, "aten::_foreach_zero_", 2, luthier.CLI, "train", recipe, "--out", folder / "run")
        gpulab.refuse_slow_paths((folder / "run/log.txt").read_text())
    for batch in (1, 64):
        sizes = (batch, 8 if IS_REHEARSAL else 1024, 12)
        name = f"decoding at batch {batch}, four layers of 8B"
        kernels_of(name, "aten::cos", 9, MEASURE, "generate", model("qwen3-8b-cut"), "none", *sizes)
