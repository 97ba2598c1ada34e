"""Models of a given shape with random weights, and what a shape costs."""

import json
import math
import shutil
from pathlib import Path
from typing import Any

from luthier import DATA, Record

QWEN3_0_6B = {
    "model_type": "qwen3",
    "vocab_size": 151936,
    "hidden_size": 1024,
    "intermediate_size": 3072,
    "num_hidden_layers": 28,
    "num_attention_heads": 16,
    "num_key_value_heads": 8,
    "head_dim": 128,
    "tie_word_embeddings": True,
}
WIDE = {"model_type": "llama", "vocab_size": 49152, "hidden_size": 4096, "intermediate_size": 14336}
WIDE |= {"num_hidden_layers": 2, "num_attention_heads": 32, "num_key_value_heads": 8, "tie_word_embeddings": True}
EXPERTS = QWEN3_0_6B | {"model_type": "qwen3_moe", "vocab_size": 49152, "num_hidden_layers": 6}
EXPERTS |= {"moe_intermediate_size": 768, "num_experts": 64, "num_experts_per_tok": 8}
# Each has its config, the examples of a step, and the share of the limit that it is to reach.
OTHERS: dict[str, tuple[Record, int, float]] = {
    "Qwen3-0.6B's shape": (QWEN3_0_6B, 4, 0.85),
    "two layers as wide as an 8B's": (WIDE, 4, 0.88),
    "four layers of Gemma 2 2B": ({"model_type": "gemma2", "vocab_size": 49152, "num_hidden_layers": 4}, 4, 0.82),
    "64 experts, 8 a token": (EXPERTS, 8, 0.75),
}
QWEN3_5_0_8B: Record = {"hidden_size": 1024, "intermediate_size": 3584, "num_attention_heads": 8}
QWEN3_5_0_8B |= {"num_key_value_heads": 2, "linear_num_value_heads": 16, "tie_word_embeddings": True}
# Each is a real config, how many of its layers are kept, and what else differs from it.
NEWER: dict[str, tuple[str, int, Record]] = {
    "qwen3.5-0.8b": ("Qwen3.5-27B", 24, QWEN3_5_0_8B),
    "gemma-4-e2b": ("gemma-4-E2B-text", 35, {}),
    "lfm2-1.2b": ("LFM2-1.2B", 16, {}),
    "gpt-oss-20b-cut": ("gpt-oss-20b", 4, {}),
}


def config_of(model: Path) -> Record:
    return dict(json.loads((model / "config.json").read_text()))


def newer_config(name: str, layers: int, changes: Record) -> Record:
    """The text model of a real config, with its first layers."""
    whole = config_of(DATA / "newer/model-configs" / name)
    config: Record = whole.get("text_config", whole) | changes | {"num_hidden_layers": layers}
    return config | {key: config[key][:layers] for key in ("layer_types",) if key in config}


def without_weights(config: Record) -> Any:
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM

    with torch.device("meta"):
        return AutoModelForCausalLM.from_config(AutoConfig.for_model(**config), dtype=torch.bfloat16)


def stored_tensors(model: Any, in_mxfp4: bool) -> dict[str, tuple[str, list[int]]]:
    tensors = {}
    for name, tensor in model.state_dict().items():
        if in_mxfp4 and tensor.dim() == 3:
            experts, inputs, outputs = tensor.shape
            tensors[f"{name}_blocks"] = ("U8", [experts, outputs, inputs // 32, 16])
            tensors[f"{name}_scales"] = ("U8", [experts, outputs, inputs // 32])
        elif name != "lm_head.weight" or not model.config.tie_word_embeddings:
            tensors[name] = ("BF16", list(tensor.shape))
    return tensors


def save_random(folder: Path, config: Record, tokenizer: Path) -> Path:
    """In bf16, or with experts in MXFP4 if the config says so. It holds little in memory, whatever the size."""
    import torch

    model = without_weights(config)
    model.config.architectures = [type(model).__name__]
    model.config.save_pretrained(folder)
    tensors = stored_tensors(model, "quantization_config" in config)
    header: Record = {"__metadata__": {"format": "pt"}}
    end = 0
    for name, (kind, shape) in tensors.items():
        start, end = end, end + math.prod(shape) * (1 if kind == "U8" else 2)
        header[name] = {"dtype": kind, "shape": shape, "data_offsets": [start, end]}
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 64)

    random = torch.Generator().manual_seed(0)
    piece = 1 << 22
    noise = (torch.randn(4 * piece, generator=random) * 0.02).bfloat16()
    codes = torch.randint(256, [4 * piece], generator=random, dtype=torch.uint8)
    scales = torch.full_like(codes, 120)
    with (folder / "model.safetensors").open("wb") as file:
        file.write(len(text).to_bytes(8, "little") + text)
        for name, (kind, shape) in tensors.items():
            pool = noise if kind == "BF16" else scales if name.endswith("_scales") else codes
            for start in range(0, math.prod(shape), piece):
                first = int(torch.randint(3 * piece, [], generator=random))
                values = pool[first : first + min(piece, math.prod(shape) - start)]
                is_factor = len(shape) == 1 and not name.endswith("bias")
                file.write((values + 1 if is_factor else values).view(torch.uint8).numpy().data)
    for path in [*tokenizer.glob("tokenizer*.json"), *tokenizer.glob("chat_template.jinja")]:
        shutil.copyfile(path, folder / path.name)
    return folder


def products_in(module: Any, config: Record) -> int:
    """The weights that a token meets."""
    count = 0
    for name, weight in module.named_parameters():
        if weight.dim() == 3 and "experts." in name:
            count += config["num_experts_per_tok"] * weight[0].numel()
        elif weight.dim() == 2 and "embed" not in name and "bias" not in name:
            count += weight.numel()
    return count


def sizes_of(model: Path) -> tuple[int, int, int]:
    """The weights that a token meets in all layers, those of the head, and the width of all layers' queries."""
    config = config_of(model)
    decoder = without_weights(config).get_decoder()
    outputs = ("self_attn.o_proj.weight", "self_attn.out_proj.weight")
    width = sum(weight.shape[1] for name, weight in decoder.named_parameters() if name.endswith(outputs))
    layers = products_in(decoder, config)
    return layers, config["hidden_size"] * config["vocab_size"], width


def held_bytes(model: Path) -> int:
    """Of the weights, without the tables that Luthier looks up in their file."""
    from safetensors import safe_open

    file = model / "model.safetensors"
    with safe_open(file, "pt") as stored:
        names = stored.keys()
        tables = ("embed_tokens_per_layer.weight", *["embed_tokens.weight"] * ("lm_head.weight" in names))
        sizes = [math.prod(stored.get_slice(name).get_shape()) for name in names if name.endswith(tables)]
    return file.stat().st_size - 2 * sum(sizes)


def flops_per_token(model: Path, examples: list[Record], lora: bool) -> float:
    """What a step cannot avoid: the head for trained tokens alone, attention within sight, and nothing for LoRA or
    for a recurrence."""
    layers, head, width = sizes_of(model)
    tokens = sum(len(one["ids"]) for one in examples)
    products = 2 * (layers * tokens + head * sum(sum(one["trained"]) for one in examples))
    attention = 2 * width * sum(len(one["ids"]) ** 2 for one in examples)
    return float((2 if lora else 3) * products + 3 * attention) / tokens


def flops_done_per_token(model: Path, examples: list[Record], lora: bool, batch_size: int, part_tokens: int) -> float:
    """The same, less what Luthier spares: a step's common start counts once in each of its parts, nothing counts from a
    row's last trained token on, and the last layer's MLP counts for trained tokens alone."""
    config = config_of(model)
    last = without_weights(config).get_decoder().layers[-1]
    last_mlp = products_in(last.mlp if hasattr(last, "mlp") else last.feed_forward, config)
    tokens = sum(len(one["ids"]) for one in examples)
    spared = sum(one["trained"][::-1].index(1) + 1 for one in examples)
    for first in range(0, len(examples), batch_size):
        step = [one["ids"] for one in examples[first : first + batch_size]]
        common = next((i for i, ids in enumerate(zip(*step, strict=False)) if len(set(ids)) > 1), 0)
        parts = math.ceil(sum(len(ids) - common for ids in step) / max(part_tokens - common, part_tokens / 2))
        spared += common * max(0, len(step) - parts)
    untrained = tokens - spared - sum(sum(one["trained"]) for one in examples)
    saved = (4 if lora else 6) * (sizes_of(model)[0] * spared + last_mlp * untrained)
    return flops_per_token(model, examples, lora) - saved / tokens
