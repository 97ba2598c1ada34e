"""Tiny random models of every family, saved by Transformers."""

from pathlib import Path
from typing import Any

import torch
from luthier import Record
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

CHATML = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
VOCABULARY_SIZE = 320
SIZES: Record = {
    "vocab_size": VOCABULARY_SIZE,
    "hidden_size": 32,
    "intermediate_size": 48,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": 256,
    "bos_token_id": 0,
    "eos_token_id": 1,
    "pad_token_id": None,
}
WINDOW: Record = {"sliding_window": 7}
ORIGINAL: Record = {"original_max_position_embeddings": 32, "rope_theta": 1000.0}
YARN: Record = {"rope_type": "yarn", "factor": 8.0, **ORIGINAL}
LINEAR: Record = {"rope_type": "linear", "factor": 4.0, "rope_theta": 5000.0}
PLAIN: Record = {"rope_type": "default", "rope_theta": 100.0}
LLAMA3: Record = {"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0, **ORIGINAL}
LONGROPE: Record = {"rope_type": "longrope", "short_factor": [1.0, 1.1, 1.3], "long_factor": [1.5, 3.0, 7.0]}
GEMMA: Record = {"head_dim": 16, "query_pre_attn_scalar": 12, **WINDOW}
EXPERTS: Record = {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 24}

FAMILIES: dict[str, tuple[str, Record]] = {
    "llama": ("llama", {"tie_word_embeddings": True}),
    "llama-biased": ("llama", {"attention_bias": True, "mlp_bias": True, "head_dim": 16, "rope_parameters": LINEAR}),
    "llama3": ("llama", {"rope_parameters": LLAMA3}),
    "gpt2": ("gpt2", {}),
    "mistral": ("mistral", WINDOW),
    "qwen2": ("qwen2", {"use_sliding_window": True, "max_window_layers": 1, "rope_parameters": YARN, **WINDOW}),
    "qwen3": ("qwen3", {"head_dim": 16}),
    "gemma": ("gemma", {"head_dim": 16}),
    "gemma2": ("gemma2", {"attn_logit_softcapping": 1.5, "final_logit_softcapping": 2.0, **GEMMA}),
    "gemma3": (
        "gemma3_text",
        {
            "layer_types": ["sliding_attention", "full_attention"],
            "rope_parameters": {"full_attention": LINEAR, "sliding_attention": PLAIN},
            **GEMMA,
        },
    ),
    "phi3": (
        "phi3",
        {"rope_parameters": LONGROPE, "original_max_position_embeddings": 40, "partial_rotary_factor": 0.75},
    ),
    "phi3-window": ("phi3", WINDOW),
    "granite": (
        "granite",
        {"embedding_multiplier": 3.0, "logits_scaling": 2.0, "residual_multiplier": 0.5, "attention_multiplier": 0.2},
    ),
    "olmo2": ("olmo2", {}),
    "olmo3": (
        "olmo3",
        {"num_hidden_layers": 4, "rope_parameters": {"full_attention": YARN, "sliding_attention": PLAIN}, **WINDOW},
    ),
    "mixtral": ("mixtral", {"num_local_experts": 4, **WINDOW}),
    "qwen3-moe": ("qwen3_moe", {"mlp_only_layers": [0], **EXPERTS}),
}


def sample_rows(count: int = 24) -> list[Record]:
    """Of very different lengths, so that a mean of means would show."""
    words = ["the", "cat", "sat", "on", "a", "mat", "and", "dog", "ran", "far"]
    return [
        {"prompt": f"Say {i} words.", "response": " ".join(words[(i + j * j) % 10] for j in range(1 + i * 7 % 23))}
        for i in range(count)
    ]


def save_tokenizer(folder: Path, template: str | None = CHATML) -> None:
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = trainers.BpeTrainer(
        vocab_size=VOCABULARY_SIZE,
        special_tokens=["<|im_start|>", "<|im_end|>"],
        initial_alphabet=alphabet,
        show_progress=False,
    )
    filler = "user assistant quick brown foxes jumping over lazy sleeping hounds yesterday"
    tokenizer.train_from_iterator([filler, *(" ".join(row.values()) for row in sample_rows())], trainer)
    wrapped = PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token="<|im_end|>", chat_template=template)
    wrapped.save_pretrained(folder)


def randomised(config: Any) -> Any:
    """Every weight, norms and biases too, is moved off its starting value, so that each one matters."""
    torch.manual_seed(1)
    model = AutoModelForCausalLM.from_config(config)
    with torch.no_grad():
        for parameter in model.parameters():
            parameter.add_(torch.randn_like(parameter) * 0.15)
    return model


def save_model(folder: Path, family: str, shard_size: str = "1GB", **changes: object) -> Path:
    model_type, options = FAMILIES[family]
    config = AutoConfig.for_model(model_type, **{**SIZES, **options, **changes})
    randomised(config).save_pretrained(folder, max_shard_size=shard_size)
    save_tokenizer(folder)
    return folder


def sample_pairs(count: int = 12) -> list[Record]:
    rows = sample_rows(count + 5)
    return [
        {"prompt": row["prompt"], "chosen": row["response"], "rejected": other["response"]}
        for row, other in zip(rows, rows[5:], strict=False)
    ]
