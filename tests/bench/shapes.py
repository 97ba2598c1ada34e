"""Models of a given shape with random weights, and what a shape costs."""

import json
import shutil
from pathlib import Path

from luthier import Record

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


def config_of(model: Path) -> Record:
    return dict(json.loads((model / "config.json").read_text()))


def save_random(folder: Path, config: Record, tokenizer: Path) -> Path:
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM, logging

    logging.disable_progress_bar()  # it would land in the table
    with torch.device("cuda" if torch.cuda.is_available() else "cpu"):
        AutoModelForCausalLM.from_config(AutoConfig.for_model(**config), dtype=torch.bfloat16).save_pretrained(folder)
    torch.cuda.empty_cache()
    for file in [*tokenizer.glob("tokenizer*.json"), *tokenizer.glob("chat_template.jinja")]:
        shutil.copyfile(file, folder / file.name)
    return folder


def sizes_of(model: Path) -> tuple[int, int, int]:
    """The weights of all layers, those of the head, and the width of all layers' queries."""
    config = config_of(model)
    hidden, heads, layers = config["hidden_size"], config["num_attention_heads"], config["num_hidden_layers"]
    size = config.get("head_dim") or hidden // heads
    layer = hidden * (2 * size * (heads + config["num_key_value_heads"]) + 3 * config["intermediate_size"])
    return layers * layer, hidden * config["vocab_size"], layers * heads * size


def flops_per_token(model: Path, examples: list[Record], lora: bool) -> float:
    """What a step cannot avoid: the head for trained tokens alone, attention within sight, and nothing for LoRA."""
    layers, head, width = sizes_of(model)
    tokens = sum(len(one["ids"]) for one in examples)
    products = 2 * (layers * tokens + head * sum(sum(one["trained"]) for one in examples))
    attention = 2 * width * sum(len(one["ids"]) ** 2 for one in examples)
    return float((2 if lora else 3) * products + 3 * attention) / tokens
