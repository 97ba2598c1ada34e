"""What the jobs of the benchmark share: the model, the machine's limits, the peer's setting and the table."""

from dataclasses import replace
from pathlib import Path

import luthier
from contenders import Job, Setting, examples_of, last_json, run_ours, run_peer
from luthier import REAL_MODEL, Record

MEASURE = luthier.ROOT / "build/tests/luthier-measure"


class Table:
    def __init__(self, folder: Path, steps: int, setting: Setting | None, peers: Path) -> None:
        from huggingface_hub import snapshot_download

        luthier.cli("hub", "download", REAL_MODEL)
        self.model = Path(snapshot_download(REAL_MODEL, local_files_only=True, allow_patterns="config.json"))
        self.folder, self.steps, self.peers, self.misses = folder, steps, peers, 0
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

    def with_bf16(self, target: float, without: float | None = None) -> float | None:
        return target if self.has_bf16 else without

    def ratio(self, value: float, target: float | None, form: str, at_most: bool = False) -> str:
        if target is None:
            return form.format(value)
        holds = value <= target if at_most else value >= target
        self.misses += not holds
        return f"{form.format(value)} ({form.format(target)})" + ("" if holds else " **missed**")

    def row(self, *cells: object) -> None:
        print(
            "| " + " | ".join(f"{cell:.0f}" if isinstance(cell, float) else str(cell) for cell in cells),
            "|",
            flush=True,
        )
