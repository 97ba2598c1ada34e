"""The real llama.cpp, through llamaprobe.cpp."""

import subprocess
from pathlib import Path
from typing import Any

import torch
from luthier import LLAMA_PROBE


def ask(*arguments: object, stdin: str = "") -> str:
    done = subprocess.run([LLAMA_PROBE, *map(str, arguments)], input=stdin.encode(), capture_output=True, check=False)
    if done.returncode != 0:
        raise RuntimeError(done.stderr.decode(errors="replace")[-1500:])
    return done.stdout.decode()


def logits_of(gguf: Path, ids: list[int]) -> Any:
    out = gguf.with_suffix(".logits")
    ask(gguf, out, *ids)
    return torch.frombuffer(bytearray(out.read_bytes()), dtype=torch.float32).view(len(ids), -1)


def ids_of(gguf: Path, text: str) -> list[int]:
    return [int(word) for word in ask(gguf, stdin=text).split()]


def divergence(expected: Any, actual: Any) -> float:
    """The mean KL divergence between two sets of logits."""
    truth = expected.double().log_softmax(1)
    return float((truth.exp() * (truth - actual.double().log_softmax(1))).sum(1).mean())


def quantize(gguf: Path, kind: str) -> Path:
    out = gguf.with_name(f"theirs-{kind}.gguf")
    subprocess.run(["llama-quantize", gguf, out, kind], capture_output=True, check=True)
    return out
