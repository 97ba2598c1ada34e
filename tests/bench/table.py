"""Luthier, its peers and the machine's limit, back to back. It fails if a target is missed."""

import argparse
import json
import os
import shutil
import sys
import tempfile
from dataclasses import replace
from itertools import product
from pathlib import Path

import luthier
import shapes
from apiserver import serving
from contenders import Job, Result, Setting, examples_of, last_json, run_llama, run_ours, run_peer
from luthier import DATA, GSM8K, REAL_MODEL, SMOLVLM, Record
from servers import llama_serving, tokens_a_second

MEASURE = luthier.ROOT / "build/tests/luthier-measure"
JOBS: tuple[str, ...] = ("lora", "qlora", "qwen", "full", "long", "dpo", "grpo", "kto", "distill")
JOBS += ("generation", "server", "launch", "saving", "families", "images")
WEIGHTS = ((16, "none", ("f16", "bf16")), (8, "int8", ("q8_0",)))  # bits, our name and llama.cpp's


class Table:
    def __init__(self, folder: Path, steps: int, setting: Setting | None, llama: Path | None) -> None:
        from huggingface_hub import snapshot_download

        luthier.cli("hub", "download", REAL_MODEL)
        self.model = Path(snapshot_download(REAL_MODEL, local_files_only=True, allow_patterns="config.json"))
        self.folder, self.steps, self.llama, self.misses = folder, steps, llama, 0
        self.limits = last_json(MEASURE, "limits")
        self.has_bf16 = self.limits["precision"] == "bf16"
        print("{device}, {threads} threads, {precision}:".format(**self.limits), end=" ")
        print(", ".join(f"{route} {rate / 1e9:.0f}" for route, rate in self.limits["routes"].items()), end=" ")
        print(f"GFLOP/s; memory {self.limits['bandwidth'] / 1e9:.1f} GB/s\n")
        self.setting, self.is_setting_given = setting or self.find_setting(), setting is not None
        print("| Job | Luthier | Peer | Limit | Result (target) |\n|---|---|---|---|---|", flush=True)

    def find_setting(self) -> Setting:
        """One choice at a time. Emulated bf16 is left out, as it takes minutes a step."""
        job = Job(self.model, 3, batch_size=4)
        examples = examples_of(job, run_ours(job, self.folder))
        best = Setting("bfloat16" if self.has_bf16 else "float32", "unpadded")
        speeds: dict[Setting, float] = {}
        changes: list[Record] = [{}, {"precision": "float32"}, {"batching": "padded"}, {"batching": "packed"}]
        for change in [*changes, {"compiled": True}]:
            setting = replace(replace(best, compiled=False), **change)
            if setting not in speeds:
                speeds[setting] = run_peer(job, setting, examples, self.folder).speed
                print(f"Transformers + PEFT, {setting}: {speeds[setting]:.0f} tokens/s", flush=True)
            best = max(speeds, key=speeds.__getitem__)
        print()
        return best

    def ratio(self, value: float, target: float, form: str, at_most: bool = False) -> str:
        holds = value <= target if at_most else value >= target
        self.misses += not holds
        return f"{form.format(value)} ({form.format(target)})" + ("" if holds else " **missed**")

    def row(self, *cells: object) -> None:
        print(
            "| " + " | ".join(f"{cell:.0f}" if isinstance(cell, float) else str(cell) for cell in cells),
            "|",
            flush=True,
        )

    def both(self, job: Job) -> tuple[Result, Result, float]:
        ours = run_ours(job, self.folder)
        examples = examples_of(job, ours)
        limit = self.limits["flops"] / shapes.flops_per_token(job.model, examples[job.batch_size :], job.lora)
        return ours, run_peer(job, self.setting, examples, self.folder), limit

    def training(self, name: str, job: Job, with_bf16: float, without: float) -> tuple[Result, Result]:
        ours, peer, limit = self.both(job)
        times = self.ratio(ours.speed / peer.speed, with_bf16 if self.has_bf16 else without, "{:.2f}x")
        share = self.ratio(ours.speed / limit, 0.7, "{:.0%}")
        self.row(f"{name}, tokens/s", ours.speed, peer.speed, limit, f"{times}; {share} of the limit")
        return ours, peer

    def memory(self, name: str, ours: Result, peer: Result, target: float) -> None:
        share = self.ratio(ours.memory / peer.memory, target, "{:.0%}", at_most=True)
        self.row(f"{name}, peak GB", f"{ours.memory / 1e9:.2f}", f"{peer.memory / 1e9:.2f}", "", share)

    def lora(self) -> None:
        self.memory("the same", *self.training("LoRA", Job(self.model, self.steps), 3, 1.25), 0.6)

    def qlora(self) -> None:
        job = Job(self.model, self.steps)
        plain, nf4, int8 = (
            run_ours(replace(job, more=more), self.folder).speed
            for more in ({}, {"model.quantize": "nf4"}, {"model.quantize": "int8", "train.matrix_route": "int8"})
        )
        self.row("QLoRA against our LoRA, tokens/s", nf4, plain, "", self.ratio(nf4 / plain, 0.8, "{:.0%}"))
        self.row("int8 products against our LoRA, tokens/s", int8, plain, "", f"{int8 / plain:.0%}")

    def qwen(self) -> None:
        model = shapes.save_random(self.folder / "qwen", shapes.QWEN3_0_6B, self.model)
        self.training("LoRA, Qwen3-0.6B's shape", Job(model, 2), 2, 1.2)

    def families(self) -> None:
        """The longest rows come first, so that the untimed step takes all the memory that later ones need.

        A recurrence in Transformers cannot take packed examples, so the peer's other two ways are tried."""
        problems = luthier.json_lines((GSM8K / "train.jsonl").read_text())[:12]
        rows = luthier.write_rows(self.folder / "falling.jsonl", sorted(problems, key=lambda row: -len(str(row))))
        ways = [self.setting.batching] if self.is_setting_given else ["unpadded", "padded"]
        for name, shape in shapes.NEWER.items():
            model = shapes.save_random(self.folder / name, shapes.newer_config(*shape), self.model)
            job = Job(model, 3, 4, rows=rows)
            ours = run_ours(job, self.folder)
            examples = examples_of(job, ours)
            settings = [Setting(self.setting.precision, batching) for batching in ways]
            peers = [run_peer(job, setting, examples, self.folder, reads_all=True) for setting in settings]
            peer = max(peers, key=lambda result: result.speed)
            limit = self.limits["flops"] / shapes.flops_per_token(model, examples[job.batch_size :], lora=True)
            result = f"{ours.speed / peer.speed:.2f}x; {self.ratio(ours.speed / limit, 0.75, '{:.0%}')} of the limit"
            self.row(f"LoRA, {name}, tokens/s", ours.speed, peer.speed, limit, result)
            stored = (model / "model.safetensors").stat().st_size
            beyond = replace(ours, memory=ours.memory - stored), replace(peer, memory=peer.memory - peer.weights)
            self.memory("the same, beyond the weights", *beyond, 0.5)
            shutil.rmtree(model)

    def images(self) -> None:
        """The peer keeps no features, so its later epochs are as its first. Its images are prepared beforehand."""
        from huggingface_hub import snapshot_download

        luthier.cli("hub", "download", SMOLVLM)
        model = Path(snapshot_download(SMOLVLM, local_files_only=True, allow_patterns="config.json"))
        rows = luthier.ROOT / "resources/samples/receipts-train.jsonl"
        job = Job(model, 3, rows=rows, more={"data.max_image_tokens": 64})
        first, later = run_ours(job, self.folder), run_ours(job, self.folder)
        settings = [self.setting, replace(self.setting, batching="padded")]
        peers = [run_peer(job, setting, examples_of(job, first), self.folder) for setting in settings]
        peer = max(peers, key=lambda result: result.speed)
        for name, ours, targets in (("first epoch", first, (1.3, 2)), ("later epochs", later, (3, 5))):
            times = self.ratio(ours.speed / peer.speed, targets[self.has_bf16], "{:.2f}x")
            self.row(f"LoRA on SmolVLM, {name}, tokens/s", ours.speed, peer.speed, "", times)
        self.memory("the same", first, peer, 0.5)

    def full(self) -> None:
        self.training("full fine-tune", Job(self.model, self.steps, lora=False), 2, 1.2)

    def long(self) -> None:
        model = shapes.save_random(
            self.folder / "wide", shapes.config_of(self.model) | {"vocab_size": 150000}, self.model
        )
        text = " ".join(row["answer"] for row in luthier.json_lines((GSM8K / "test.jsonl").read_text())[:100])
        rows = luthier.write_rows(self.folder / "long.jsonl", [{"prompt": "Go on.", "response": text}] * 2)
        jobs = [Job(model, 2, 1, rows=rows, more={"data.max_length": length}) for length in (1024, 2048, 4096)]
        ours, peer, limit = self.both(jobs[-1])
        self.row(
            "4,096 tokens, 150,000 words, tokens/s", ours.speed, peer.speed, limit, f"{ours.speed / peer.speed:.2f}x"
        )
        self.memory("the same", ours, peer, 1 / 3)
        sizes = [run_ours(job, self.folder).memory / 1e9 for job in jobs[:-1]] + [ours.memory / 1e9]
        self.row("the same at 1,024, 2,048 and 4,096, peak GB", ", ".join(f"{size:.2f}" for size in sizes), "", "", "")

    def against_trl(self, name: str, job: Job, peer_job: Job, rows: list[Record], target: float, **more: int) -> None:
        ours = run_ours(job, self.folder).speed
        settings = [Setting(self.setting.precision, batching) for batching in ("unpadded", "padded")]
        peer = max(run_peer(peer_job, setting, rows, self.folder, **more).speed for setting in settings)
        self.row(f"{name}, tokens/s", ours, peer, "", self.ratio(ours / peer, target, "{:.2f}x"))

    def dpo(self) -> None:
        stored = json.loads((DATA / "datasets/preference/dpo_en_demo.json").read_text())
        pairs = [
            {"prompt": [{"role": "user", "content": row["conversations"][0]["value"]}]}
            | {side: [{"role": "assistant", "content": row[side]["value"]}] for side in ("chosen", "rejected")}
            for row in stored
            if len(row["conversations"]) == 1 and 1000 < len(str(row)) < 2000
        ][:12]
        job = Job(self.model, 3, 4, method="dpo", rows=luthier.write_rows(self.folder / "pairs.jsonl", pairs))
        self.against_trl("DPO, 4 pairs", job, job, pairs, 2.5 if self.has_bf16 else 1.5)

    def grpo(self) -> None:
        questions = [row["question"] for row in luthier.json_lines((GSM8K / "train.jsonl").read_text())[:6]]
        prompts = [{"prompt": [{"role": "user", "content": question}]} for question in questions]
        more = {"grpo.generations": 8, "grpo.max_completion_length": 64, "reward.length": 1000}
        job = Job(self.model, 3, 2, method="grpo", more=more)
        self.against_trl(
            "GRPO, 2 prompts, 8 replies each", job, replace(job, batch_size=16), prompts, 4, reply_tokens=64
        )

    def solved_problems(self) -> list[Record]:
        rows = luthier.json_lines((GSM8K / "train.jsonl").read_text())[:32]
        return [
            {"prompt": [{"role": "user", "content": row["question"]}]}
            | {"completion": [{"role": "assistant", "content": row["answer"]}]}
            for row in rows
        ]

    def kto(self) -> None:
        rows = [row | {"label": index % 2 == 0} for index, row in enumerate(self.solved_problems())]
        job = Job(self.model, 4, method="kto", rows=luthier.write_rows(self.folder / "rated.jsonl", rows))
        self.against_trl("KTO", job, job, rows, 2)

    def distill(self) -> None:
        rows = [{"messages": row["prompt"] + row["completion"]} for row in self.solved_problems()]
        job = Job(self.model, 4, method="distill", more={"distill.teacher": self.model, "distill.beta": 0})
        self.against_trl("distillation", job, job, rows, 2)

    def server(self) -> None:
        for bits, quantization, kinds in WEIGHTS:
            with serving(self.model, "--quantize", quantization) as server:
                ours = tokens_a_second(server, str(self.model))
            peer = 0.0
            for file, flash in product(self.gguf_files(kinds) if self.llama else [], ("on", "off")):
                assert self.llama
                with llama_serving(
                    self.llama.with_name("llama-server"), file, "-t", self.limits["threads"], "-fa", flash
                ) as server:
                    peer = max(peer, tokens_a_second(server, file.name))
            times = self.ratio(ours / peer, 2 if self.has_bf16 else 1.3, "{:.2f}x") if peer else "needs --llama"
            self.row(f"serving 16 clients, {bits} bits, tokens/s", ours, peer or "", "", times)

    def gguf_files(self, kinds: tuple[str, ...]) -> list[Path]:
        files = [self.folder / f"{kind}.gguf" for kind in kinds]
        for file in files:
            if not file.exists():
                luthier.export(self.model, file, "gguf", "--type", file.stem)
        return files

    def generation(self) -> None:
        layers, head, _ = shapes.sizes_of(self.model)
        for bits, quantization, kinds in WEIGHTS:
            files = self.gguf_files(kinds)
            for batch in (1, 8):
                ours = last_json(MEASURE, "generate", self.model, quantization, batch, 128, 32)
                threads = self.limits["threads"]
                peers = [run_llama(self.llama, file, batch, 128, 32, threads) for file in files] if self.llama else []
                limits = {"prefill": self.limits["flops"] / (2 * layers)}
                limits["decode"] = batch * self.limits["bandwidth"] / ((layers + head) * bits / 8)
                for phase, limit in limits.items():
                    peer = float(max((one[phase] for one in peers), default=0))
                    times = self.ratio(ours[phase] / peer, 1, "{:.2f}x") if peer else "needs --llama"
                    self.row(f"{phase}, {bits} bits, batch {batch}, tokens/s", ours[phase], peer or "", limit, times)

    def launch(self) -> None:
        job = Job(self.model, 2, batch_size=1)
        ours = run_ours(job, self.folder)
        peer = run_peer(job, replace(self.setting, compiled=False), examples_of(job, ours), self.folder)
        share = self.ratio(ours.first_step / peer.first_step, 0.2, "{:.0%}", at_most=True)
        self.row("launch to the first step, s", f"{ours.first_step:.1f}", f"{peer.first_step:.1f}", "", share)

    def saving(self) -> None:
        for name, lora in (("LoRA", True), ("full fine-tune", False)):
            run = run_ours(Job(self.model, 4, lora=lora, more={"train.save_every": 2}), self.folder).run
            times = [line["time"] for line in luthier.metrics(run, "train")]
            stall = (
                times[3]
                - times[1]
                - sum(line["tokens"] / line["tokens_per_s"] for line in luthier.metrics(run, "train")[2:])
            )
            share = self.ratio(stall / (20 * (times[1] - times[0])), 0.02, "{:.1%}", at_most=True)
            self.row(f"stall of a save, {name}, s", f"{stall:.2f}", "", "", f"{share} of 20 steps")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", choices=JOBS, help="by default, all")
    parser.add_argument("--steps", type=int, default=4, help="for the jobs on the real model, the first untimed")
    parser.add_argument("--peer", help="its setting, such as bfloat16,unpadded; by default the fastest is searched for")
    parser.add_argument("--llama", type=Path, help="llama-batched-bench, beside llama-server, built for this processor")
    arguments = parser.parse_args()
    words = arguments.peer.split(",") if arguments.peer else None
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LUTHIER_HOME"] = f"{folder}/home"
        setting = words and Setting(words[0], words[1], "compiled" in words)
        table = Table(Path(folder), arguments.steps, setting, arguments.llama)
        for job in arguments.jobs or JOBS:
            getattr(table, job)()
    return 1 if table.misses else 0


if __name__ == "__main__":
    sys.exit(main())
