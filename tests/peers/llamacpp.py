"""The real llama.cpp, through llamaprobe.cpp."""

import re
import subprocess
from pathlib import Path
from typing import Any

import torch
from luthier import LLAMA_PROBE, Record
from tinymodels import YARN

SLIDING, FULL = "sliding_attention", "full_attention"
# As the released models have them; llama.cpp knows no other kind.
USUAL: dict[str, Record] = {
    "llama-biased": {"head_dim": 8},
    "gemma3": {"num_hidden_layers": 6, "layer_types": None},
    "olmo3": {"rope_parameters": {"full_attention": YARN, "sliding_attention": {"rope_theta": 1000.0}}},
    "qwen3-moe": {"mlp_only_layers": [], "norm_topk_prob": True},
    "gemma4": {"final_logit_softcapping": 30.0, "layer_types": [SLIDING, SLIDING, FULL, SLIDING, FULL]},
    "gemma4-moe": {"final_logit_softcapping": 30.0},
    "gpt-oss": {"swiglu_limit": 7.0, "rope_parameters": {**YARN, "truncate": True}},
    "nemotron-h": {"ssm_state_size": 18},
    "nemotron3": {"ssm_state_size": 18},
    "granite4": {"mamba_d_state": 16},
}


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


def types_of(gguf: Path) -> dict[str, str]:
    """Of each tensor, as llama-quantize lists them."""
    command = ["llama-quantize", str(gguf), str(gguf.with_suffix(".copy")), "copy"]
    listing = subprocess.run(command, capture_output=True, text=True, errors="replace", check=True).stderr
    return dict(re.findall(r"^\[ *\d+/ *\d+\] +(\S+) +- \[.*?\], type = +(\w+)", listing, re.MULTILINE))
