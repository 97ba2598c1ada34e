"""Tiny random models of every family, saved by Transformers."""

import copy
from pathlib import Path
from typing import Any

import torch
from luthier import Record
from reference import auto_class
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import MODEL_FOR_CAUSAL_LM_MAPPING, AutoConfig, PreTrainedTokenizerFast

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
GROWING_YARN: Record = {**YARN, "mscale": 1.0, "mscale_all_dim": 1.0, "llama_4_scaling_beta": 0.3}
LINEAR: Record = {"rope_type": "linear", "factor": 4.0, "rope_theta": 5000.0}
PLAIN: Record = {"rope_type": "default", "rope_theta": 100.0}
LLAMA3: Record = {"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0, **ORIGINAL}
LONGROPE: Record = {"rope_type": "longrope", "short_factor": [1.0, 1.1, 1.3], "long_factor": [1.5, 3.0, 7.0]}
GEMMA: Record = {"head_dim": 16, "query_pre_attn_scalar": 12, **WINDOW}
EXPERTS: Record = {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 24}
SECTIONS: Record = {"head_dim": 16, "rope_parameters": {**PLAIN, "mrope_section": [4, 2, 2], "mrope_interleaved": True}}
GEMMA4: Record = {
    "num_hidden_layers": 5,
    "layer_types": ["sliding_attention", "full_attention", "sliding_attention", "sliding_attention", "full_attention"],
    "head_dim": 8,
    "global_head_dim": 16,
    "final_logit_softcapping": 2.0,
    **WINDOW,
}
SMALL_GEMMA4: Record = {"num_kv_shared_layers": 2, "use_double_wide_mlp": True, "hidden_size_per_layer_input": 12}
LARGE_GEMMA4: Record = {"attention_k_eq_v": True, "num_global_key_value_heads": 1, "hidden_size_per_layer_input": 0}
GEMMA4_EXPERTS: Record = {"enable_moe_block": True, "num_experts": 5, "top_k_experts": 2, "moe_intermediate_size": 24}
LATENT: Record = {"num_key_value_heads": 4, "kv_lora_rank": 14, "qk_nope_head_dim": 10, "qk_rope_head_dim": 6}
LATENT |= {"n_routed_experts": 9, "num_experts_per_tok": 2, "moe_intermediate_size": 24}
DELTA_NET: Record = {
    "layer_types": ["linear_attention", "full_attention"],
    "linear_num_key_heads": 2,
    "linear_num_value_heads": 6,
    "linear_key_head_dim": 12,
    "linear_value_head_dim": 12,
    "head_dim": 32,
    "rope_parameters": {**PLAIN, "partial_rotary_factor": 0.25, "mrope_section": [2, 1, 1], "mrope_interleaved": True},
}
NEMOTRON: Record = {"mamba_num_heads": 6, "mamba_head_dim": 12, "n_groups": 2, "ssm_state_size": 20, "head_dim": 12}
NEMOTRON_EXPERTS: Record = {"n_routed_experts": 5, "moe_intermediate_size": 24, "moe_latent_size": 20}
NEMOTRON_EXPERTS |= {"moe_shared_expert_intermediate_size": 40, "routed_scaling_factor": 2.5}
GRANITE: Record = {"embedding_multiplier": 3.0, "logits_scaling": 2.0, "residual_multiplier": 0.5}
GRANITE |= {"attention_multiplier": 0.2}
GRANITE_MAMBA: Record = {"mamba_n_heads": 4, "mamba_d_state": 20, "layer_types": ["mamba", "attention"], **GRANITE}

TOWER: Record = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
QWEN_TOWER: Record = {"depth": 1, "hidden_size": 16, "intermediate_size": 16, "num_heads": 2, "out_hidden_size": 32}
QWEN_TOWER |= {"patch_size": 4, "num_position_embeddings": 16}
# What each multimodal checkpoint has beside its text model.
WRAPPERS: dict[str, Record] = {
    "gemma3": {"vision_config": TOWER, "mm_tokens_per_image": 4},
    "gemma4": {"vision_config": TOWER | {"num_key_value_heads": 2, "head_dim": 8, "position_embedding_size": 16}},
    "gemma4_unified": {
        "vision_config": {"patch_size": 2, "mm_embed_dim": 16, "mm_posemb_size": 8, "output_proj_dims": 16}
    },
    "idefics3": {"vision_config": TOWER | {"patch_size": 8, "image_size": 32}, "pad_token_id": None},
    "smolvlm": {"vision_config": TOWER | {"patch_size": 8, "image_size": 32}, "pad_token_id": None},
    "mistral3": {"vision_config": TOWER | {"model_type": "pixtral", "head_dim": 8, "patch_size": 4}},
    "qwen3_vl": {"vision_config": QWEN_TOWER | {"deepstack_visual_indexes": [0]}},
    "qwen3_vl_moe": {"vision_config": QWEN_TOWER | {"deepstack_visual_indexes": [0]}},
    "qwen3_5": {"vision_config": QWEN_TOWER},
    "qwen3_5_moe": {"vision_config": QWEN_TOWER},
}

# Where Transformers has no head for a text model alone, it is saved within the wrapper of its name.
FAMILIES: dict[str, tuple[str, Record]] = {
    "llama": ("llama", {"tie_word_embeddings": True}),
    "llama-biased": ("llama", {"attention_bias": True, "mlp_bias": True, "head_dim": 16, "rope_parameters": LINEAR}),
    "llama3": ("llama", {"rope_parameters": LLAMA3}),
    "gpt2": ("gpt2", {}),
    "mistral": ("mistral", WINDOW),
    "qwen2": ("qwen2", {"use_sliding_window": True, "max_window_layers": 1, "rope_parameters": YARN, **WINDOW}),
    "qwen3": ("qwen3", {"head_dim": 16}),
    "smollm3": ("smollm3", {"num_hidden_layers": 4}),
    "ministral3": ("ministral3", {"head_dim": 16, "rope_parameters": GROWING_YARN}),
    "qwen3-vl": ("qwen3_vl_text", SECTIONS),
    "qwen3-vl-moe": ("qwen3_vl_moe_text", SECTIONS | EXPERTS),
    "deepseek-v3": (
        "deepseek_v3",
        LATENT
        | {"q_lora_rank": 20, "v_head_dim": 12, "first_k_dense_replace": 1, "n_group": 3, "topk_group": 2}
        | {"rope_parameters": {**YARN, "mscale": 0.7, "mscale_all_dim": 1.3}},
    ),
    "glm4-moe-lite": ("glm4_moe_lite", LATENT | {"q_lora_rank": None, "v_head_dim": 24, "rms_norm_eps": 1e-2}),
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
    "gemma4": ("gemma4_text", GEMMA4 | SMALL_GEMMA4 | {"vocab_size_per_layer_input": VOCABULARY_SIZE}),
    "gemma4-moe": ("gemma4_text", GEMMA4 | LARGE_GEMMA4 | GEMMA4_EXPERTS),
    "phi3": (
        "phi3",
        {"rope_parameters": LONGROPE, "original_max_position_embeddings": 40, "partial_rotary_factor": 0.75},
    ),
    "phi3-window": ("phi3", WINDOW),
    "granite": ("granite", GRANITE),
    "olmo2": ("olmo2", {}),
    "olmo3": (
        "olmo3",
        {"num_hidden_layers": 4, "rope_parameters": {"full_attention": YARN, "sliding_attention": PLAIN}, **WINDOW},
    ),
    "gpt-oss": (  # a limit so low that many gates and ups reach it
        "gpt_oss",
        {"head_dim": 12, "num_local_experts": 5, "num_experts_per_tok": 3, "intermediate_size": 64, "swiglu_limit": 0.9}
        | {"rope_parameters": {**YARN, "truncate": False}, **WINDOW},
    ),
    "qwen3.5": ("qwen3_5_text", DELTA_NET),
    "qwen3.5-moe": ("qwen3_5_moe_text", DELTA_NET | EXPERTS | {"shared_expert_intermediate_size": 40}),
    "lfm2": ("lfm2", {"full_attn_idxs": [1], "block_ffn_dim_multiplier": 1.3, "block_multiple_of": 16}),
    "nemotron-h": ("nemotron_h", NEMOTRON | {"hybrid_override_pattern": "M-*M", "num_hidden_layers": 4}),
    "nemotron3": ("nemotron_h", NEMOTRON | NEMOTRON_EXPERTS | {"hybrid_override_pattern": "ME*"}),
    "granite4": ("granitemoehybrid", GRANITE_MAMBA | {"num_local_experts": 4, "shared_intermediate_size": 40}),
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
    model = auto_class(config).from_config(config)
    with torch.no_grad():
        for parameter in model.parameters():
            parameter.add_(torch.randn_like(parameter) * 0.15)
        stored = model.state_dict()
        for name, values in stored.items():
            if name.endswith(".dt_bias"):  # from heads that remember across chunks to ones that forget at once
                values.copy_(torch.linspace(-6, 1, len(values)))
            # Gemma 4 scales neither its scores nor its layers' own inputs. Left that sharp, Transformers' own gradient
            # in bf16 is off by 8%.
            is_sharp = name.endswith((".q_norm.weight", ".post_per_layer_input_norm.weight"))
            if is_sharp and config.model_type.startswith("gemma4"):
                values.mul_(0.25)
        for name, buffer in model.named_buffers():
            if name in stored and buffer.is_floating_point():
                buffer.add_(torch.randn_like(buffer) * 0.15)
    return model


def config_of(family: str, wrapper: str | None = None, **changes: object) -> Any:
    model_type, options = FAMILIES[family]
    model_type = str(changes.pop("model_type", model_type))
    text = AutoConfig.for_model(model_type, **copy.deepcopy({**SIZES, **options, **changes}))
    if type(text) not in MODEL_FOR_CAUSAL_LM_MAPPING:
        wrapper = model_type.removesuffix("_text")
    if not wrapper:
        return text
    tied = getattr(text, "tie_word_embeddings", False)
    return AutoConfig.for_model(wrapper, text_config=text, tie_word_embeddings=tied, **copy.deepcopy(WRAPPERS[wrapper]))


def save_model(
    folder: Path, family: str, shard_size: str = "1GB", wrapper: str | None = None, **changes: object
) -> Path:
    config = config_of(family, wrapper, **changes)
    randomised(config).save_pretrained(folder, max_shard_size=shard_size)
    save_tokenizer(folder)
    return folder


def sample_pairs(count: int = 12) -> list[Record]:
    rows = sample_rows(count + 5)
    return [
        {"prompt": row["prompt"], "chosen": row["response"], "rejected": other["response"]}
        for row, other in zip(rows, rows[5:], strict=False)
    ]
