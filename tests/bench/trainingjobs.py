"""The rows of the table that train."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import luthier
import shapes
from contenders import Job, Result, Setting, examples_of, last_json, run_ours, run_peer
from luthier import DATA, GSM8K, SMOLVLM, Record
from table import MEASURE, Table


def both(table: Table, job: Job, setting: Setting | None = None, **more: object) -> tuple[Result, Result, float]:
    """The machine's rate is measured on either side of our run, as neighbours make it vary."""
    before = last_json(MEASURE, "limits")["flops"]
    ours = run_ours(job, table.folder)
    rate = (before + last_json(MEASURE, "limits")["flops"]) / 2
    examples = examples_of(job, ours)
    timed = examples[job.batch_size :]
    limit = rate / shapes.flops_done_per_token(job.model, timed, job.lora, job.batch_size, ours.part_tokens)
    return ours, run_peer(job, setting or table.setting, examples, table.folder, **more), limit


def training(table: Table, name: str, job: Job, times: float | None, share: float | None) -> tuple[Result, Result]:
    """The peer is compiled only where there is a ratio to reach, as compiling takes minutes."""
    ours, peer, limit = both(table, job, table.setting if times else replace(table.setting, compiled=False))
    result = (
        f"{table.ratio(ours.speed / peer.speed, times, '{:.2f}x')}; {table.ratio(ours.speed / limit, share, '{:.0%}')}"
    )
    table.row(f"{name}, tokens/s", ours.speed, peer.speed, limit, f"{result} of the limit")
    return ours, peer


def memory(table: Table, name: str, ours: Result, peer: Result, target: float) -> None:
    share = table.ratio(ours.memory / peer.memory, target, "{:.0%}", at_most=True)
    table.row(f"{name}, peak GB", f"{ours.memory / 1e9:.2f}", f"{peer.memory / 1e9:.2f}", "", share)


def lora(table: Table) -> None:
    job = Job(table.model, table.steps)
    ours, peer = training(table, "LoRA", job, table.with_bf16(4.2, 1.25), 0.8)
    memory(table, "the same", ours, peer, 0.6)
    setting = Setting(table.setting.precision, "unpadded")
    speed = run_peer(job, setting, examples_of(job, ours), table.folder, unsloth=table.peers / "unsloth").speed
    table.row(
        "the same against Unsloth, tokens/s",
        ours.speed,
        speed,
        "",
        table.ratio(ours.speed / speed, table.with_bf16(2), "{:.2f}x"),
    )


def full(table: Table) -> None:
    training(table, "full fine-tune", Job(table.model, table.steps, lora=False), table.with_bf16(3.5, 1.2), 0.78)


def adapters(table: Table) -> None:
    for name, more in (("DoRA", {"adapter.dora": True}), ("LoRA of rank 128", {"adapter.rank": 128})):
        training(table, name, Job(table.model, table.steps, more=dict(more)), table.with_bf16(4, 1), None)


def short(table: Table) -> None:
    job = Job(table.model, 3 * table.steps, rows=DATA / "datasets/banking77/train.csv")
    training(table, "LoRA on Banking77's short rows", job, table.with_bf16(6, 1), None)


def settings(table: Table) -> None:
    """Each against our own plain LoRA."""
    job = Job(table.model, table.steps)
    plain = run_ours(job, table.folder).speed
    rules = luthier.json_lines((GSM8K / "test.jsonl").read_text())[:4]
    cases: list[tuple[str, Record, float | None]] = [
        ("dropout of 0.05", {"adapter.dropout": 0.05}, 0.92),
        ("QLoRA", {"model.quantize": "nf4"}, 0.8),
        ("int8 products", {"model.quantize": "int8", "train.matrix_route": "int8"}, table.with_bf16(1.35)),
        ("recomputed layers", {"train.checkpointing": True}, None),
        ("8-bit AdamW", {"train.optimizer": "adamw8bit"}, None),
        ("trained embeddings and head", {"adapter.also_train": "both"}, None),
        ("oneDNN's products", {"train.matrix_route": "onednn"}, None),
        ("a long system prompt", {"data.system": " ".join(row["answer"] for row in rules)}, None),
        ("one thread", {"train.threads": 1}, None),
    ]
    for name, more, target in cases:
        speed = run_ours(replace(job, more=more), table.folder).speed
        table.row(f"{name} against our LoRA, tokens/s", speed, plain, "", table.ratio(speed / plain, target, "{:.0%}"))


def falling_rows(table: Table, count: int) -> Path:
    """The longest rows come first, so that the untimed step takes all the memory that later ones need."""
    problems = luthier.json_lines((GSM8K / "train.jsonl").read_text())[:count]
    return luthier.write_rows(table.folder / "falling.jsonl", sorted(problems, key=lambda row: -len(str(row))))


def other_shapes(table: Table) -> None:
    for name, (config, batch_size, share) in shapes.OTHERS.items():
        model = shapes.save_random(table.folder / "shape", config, table.model)
        job = Job(model, 3, batch_size, rows=falling_rows(table, 3 * batch_size))
        training(table, f"LoRA, {name}", job, None, share)
        shutil.rmtree(model)


def families(table: Table) -> None:
    """A recurrence in Transformers cannot take packed examples, and padded ones are slower and can take 24 GB."""
    rows = falling_rows(table, 12)
    for name, shape in shapes.NEWER.items():
        model = shapes.save_random(table.folder / name, shapes.newer_config(*shape), table.model)
        ours, peer, limit = both(
            table, Job(model, 3, 4, rows=rows), Setting(table.setting.precision, "unpadded"), reads_all=True
        )
        result = f"{ours.speed / peer.speed:.2f}x; {table.ratio(ours.speed / limit, 0.75, '{:.0%}')} of the limit"
        table.row(f"LoRA, {name}, tokens/s", ours.speed, peer.speed, limit, result)
        held = shapes.held_bytes(model)
        beyond = replace(ours, memory=ours.memory - held), replace(peer, memory=peer.memory - peer.weights)
        memory(table, "the same, beyond the weights", *beyond, 0.5)
        shutil.rmtree(model)


def images(table: Table) -> None:
    """The peer keeps no features, so its later epochs are as its first. Its images are prepared beforehand."""
    from huggingface_hub import snapshot_download

    luthier.cli("hub", "download", SMOLVLM)
    model = Path(snapshot_download(SMOLVLM, local_files_only=True, allow_patterns="config.json"))
    rows = luthier.ROOT / "resources/samples/receipts-train.jsonl"
    job = Job(model, 3, rows=rows, more={"data.max_image_tokens": 64})
    first, later = run_ours(job, table.folder), run_ours(job, table.folder)
    settings = [table.setting, replace(table.setting, batching="padded")]
    peers = [run_peer(job, setting, examples_of(job, first), table.folder) for setting in settings]
    peer = max(peers, key=lambda result: result.speed)
    for name, ours, targets in (("first epoch", first, (1.3, 2)), ("later epochs", later, (3, 5))):
        times = table.ratio(ours.speed / peer.speed, targets[table.has_bf16], "{:.2f}x")
        table.row(f"LoRA on SmolVLM, {name}, tokens/s", ours.speed, peer.speed, "", times)
    memory(table, "the same", first, min(peers, key=lambda result: result.memory), 0.5)


def long(table: Table) -> None:
    model = shapes.save_random(
        table.folder / "wide", shapes.config_of(table.model) | {"vocab_size": 150000}, table.model
    )
    text = " ".join(row["answer"] for row in luthier.json_lines((GSM8K / "test.jsonl").read_text())[:100])
    rows = luthier.write_rows(table.folder / "long.jsonl", [{"prompt": "Go on.", "response": text}] * 2)
    jobs = [Job(model, 2, 1, rows=rows, more={"data.max_length": length}) for length in (1024, 2048, 4096)]
    ours, peer, limit = both(table, jobs[-1])
    table.row("4,096 tokens, 150,000 words, tokens/s", ours.speed, peer.speed, limit, f"{ours.speed / peer.speed:.2f}x")
    memory(table, "the same", ours, peer, 1 / 3)
    sizes = [run_ours(job, table.folder).memory / 1e9 for job in jobs[:-1]] + [ours.memory / 1e9]
    table.row("the same at 1,024, 2,048 and 4,096, peak GB", ", ".join(f"{size:.2f}" for size in sizes), "", "", "")


def against_trl(
    table: Table, name: str, job: Job, peer_job: Job, rows: list[Record], target: float, **more: int
) -> None:
    ours = run_ours(job, table.folder).speed
    settings = [Setting(table.setting.precision, batching) for batching in ("unpadded", "padded")]
    peer = max(run_peer(peer_job, setting, rows, table.folder, **more).speed for setting in settings)
    table.row(f"{name}, tokens/s", ours, peer, "", table.ratio(ours / peer, target, "{:.2f}x"))


def dpo(table: Table) -> None:
    stored = json.loads((DATA / "datasets/preference/dpo_en_demo.json").read_text())
    pairs = [
        {"prompt": [{"role": "user", "content": row["conversations"][0]["value"]}]}
        | {side: [{"role": "assistant", "content": row[side]["value"]}] for side in ("chosen", "rejected")}
        for row in stored
        if len(row["conversations"]) == 1 and 1000 < len(str(row)) < 2000
    ][:12]
    job = Job(table.model, 3, 4, method="dpo", rows=luthier.write_rows(table.folder / "pairs.jsonl", pairs))
    against_trl(table, "DPO, 4 pairs", job, job, pairs, 2.5 if table.has_bf16 else 1.5)


def grpo(table: Table) -> None:
    questions = [row["question"] for row in luthier.json_lines((GSM8K / "train.jsonl").read_text())[:6]]
    prompts = [{"prompt": [{"role": "user", "content": question}]} for question in questions]
    more = {"grpo.generations": 8, "grpo.max_completion_length": 64, "reward.length": 1000}
    job = Job(table.model, 3, 2, method="grpo", more=more)
    against_trl(table, "GRPO, 2 prompts, 8 replies each", job, replace(job, batch_size=16), prompts, 4, reply_tokens=64)


def solved_problems() -> list[Record]:
    rows = luthier.json_lines((GSM8K / "train.jsonl").read_text())[:32]
    return [
        {"prompt": [{"role": "user", "content": row["question"]}]}
        | {"completion": [{"role": "assistant", "content": row["answer"]}]}
        for row in rows
    ]


def kto(table: Table) -> None:
    rows = [row | {"label": index % 2 == 0} for index, row in enumerate(solved_problems())]
    job = Job(table.model, 4, method="kto", rows=luthier.write_rows(table.folder / "rated.jsonl", rows))
    against_trl(table, "KTO", job, job, rows, 2)


def distill(table: Table) -> None:
    rows = [{"messages": row["prompt"] + row["completion"]} for row in solved_problems()]
    job = Job(table.model, 4, method="distill", more={"distill.teacher": table.model, "distill.beta": 0})
    against_trl(table, "distillation", job, job, rows, 2)


def launch(table: Table) -> None:
    job = Job(table.model, 2, batch_size=1)
    ours = run_ours(job, table.folder)
    peer = run_peer(job, replace(table.setting, compiled=False), examples_of(job, ours), table.folder)
    result = table.ratio(ours.first_step, 0.5, "{:.2f} s", at_most=True)
    table.row("launch to the first step, s", f"{ours.first_step:.2f}", f"{peer.first_step:.1f}", "", result)


def saving(table: Table) -> None:
    """All the time that a save adds: while training waits for it, and while it takes a share of the cores."""
    for name, is_lora in (("LoRA", True), ("full fine-tune", False)):
        spans = []
        for interval in (100, 2):
            job = Job(table.model, 4, lora=is_lora, more={"train.save_every": interval})
            lines = luthier.metrics(run_ours(job, table.folder).run, "train")
            spans.append((lines[3]["time"] - lines[1]["time"], lines[2]["optimizer_s"]))
        between = spans[1][0] - sum(line["tokens"] / line["tokens_per_s"] for line in lines[2:])
        stall = max(0, between + spans[1][1] - spans[0][1])
        result = f"{table.ratio(stall, 0.3, '{:.2f} s', at_most=True)}; {spans[1][0] - spans[0][0]:.2f} s lost in all"
        table.row(f"stall of a save, {name}", "", "", "", result)
