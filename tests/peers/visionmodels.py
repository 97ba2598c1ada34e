"""Tiny random models that read images. Only processor_of() needs Pillow."""

import json
import re
import struct
import zlib
from pathlib import Path
from typing import Any

import tinymodels
import torch
import transformers
from luthier import Record
from transformers import AutoConfig, PreTrainedTokenizerFast

TOWER: Record = {"hidden_size": 24, "intermediate_size": 40, "num_hidden_layers": 2, "num_attention_heads": 3}
QWEN_TOWER: Record = {"depth": 3, "hidden_size": 24, "intermediate_size": 40, "num_heads": 3, "out_hidden_size": 32}
QWEN_TOWER |= {"patch_size": 4, "num_position_embeddings": 36}
GEMMA4_TOWER: Record = TOWER | {"num_key_value_heads": 3, "head_dim": 8, "patch_size": 2, "position_embedding_size": 96}
GEMMA4_TEXT: Record = {"pad_token_id": 319}
HALVES: Record = {"image_mean": [0.5, 0.4, 0.6], "image_std": [0.5, 0.3, 0.4]}

# The kind of processor, the text model, what differs in it, and the wrapper's own config.
MODELS: dict[str, tuple[str, str, Record, Record]] = {
    "idefics3": ("Idefics3", "llama3", {}, {"vision_config": TOWER | {"patch_size": 4, "image_size": 16}}),
    "qwen3_vl": ("Qwen3VL", "qwen3-vl", {}, {"vision_config": QWEN_TOWER | {"deepstack_visual_indexes": [0, 1]}}),
    "qwen3_5": ("Qwen3VL", "qwen3.5", {}, {"vision_config": QWEN_TOWER}),
    "gemma3": (
        "Gemma3",
        "gemma3",
        {"pad_token_id": 319},
        {"vision_config": TOWER | {"patch_size": 4, "image_size": 32, "vision_use_head": False}}
        | {"mm_tokens_per_image": 4},
    ),
    "gemma4": ("Gemma4", "gemma4", GEMMA4_TEXT, {"vision_config": GEMMA4_TOWER | {"use_clipped_linears": True}}),
    "gemma4-two-way": (
        "Gemma4",
        "gemma4-moe",
        GEMMA4_TEXT | {"use_bidirectional_attention": "vision"},
        {"vision_config": GEMMA4_TOWER | {"standardize": True}},
    ),
}
# What the template writes for an image, the tokens under the names that the processor asks for, and its settings.
PROCESSORS: dict[str, tuple[str, Record, Record]] = {
    "Idefics3": (
        "<image>",
        {"image_token": "<image>", "fake_image_token": "<fake_token_around_image>", "global_token": "<global-img>"}
        | {f"tile_{r}_{c}_token": f"<row_{r}_col_{c}>" for r in range(1, 7) for c in range(1, 7)}
        | {"end_of_utterance_token": "<end_of_utterance>"},
        {"image_processor_type": "Idefics3ImageProcessor", "max_image_size": {"longest_edge": 16}}
        | {"size": {"longest_edge": 48}, **HALVES},
    ),
    "Qwen3VL": (
        "<|vision_start|><|image_pad|><|vision_end|>",
        {"image_token": "<|image_pad|>", "video_token": "<|video_pad|>"}
        | {"vision_start_token": "<|vision_start|>", "vision_end_token": "<|vision_end|>"},
        {"image_processor_type": "Qwen2VLImageProcessor", "patch_size": 4, "merge_size": 2}
        | {"size": {"shortest_edge": 256, "longest_edge": 1280}, **HALVES},
    ),
    "Gemma3": (
        "<start_of_image>",
        {"image_token": "<image_soft_token>", "boi_token": "<start_of_image>", "eoi_token": "<end_of_image>"},
        {"image_processor_type": "Gemma3ImageProcessor", "size": {"height": 32, "width": 32}}
        | {"image_seq_length": 4, **HALVES},
    ),
    "Gemma4": (
        "<|image|>",
        {"image_token": "<|image|>", "boi_token": "<|image>", "eoi_token": "<image|>", "video_token": "<|video|>"}
        | {"audio_token": "<|audio|>", "boa_token": "<|audio>", "eoa_token": "<audio|>"},
        {"image_processor_type": "Gemma4ImageProcessor", "patch_size": 2, "max_soft_tokens": 70},
    ),
}
TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{% if m.content is string %}{{ m.content }}{% else %}"
    "{% for p in m.content %}{{ 'IMAGE' if p.type == 'image' else p.text }}{% endfor %}{% endif %}<|im_end|>\n"
    "{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def save_model(folder: Path, name: str, shares_ranges: bool = False, **text_changes: object) -> Path:
    """With `shares_ranges`, layers with one input clamp it alike. llama.cpp relies on that, as it clamps in place."""
    kind, family, changes, own = MODELS[name]
    marker, tokens, settings = PROCESSORS[kind]
    tinymodels.save_tokenizer(folder, TEMPLATE.replace("IMAGE", marker))
    tokenizer = PreTrainedTokenizerFast.from_pretrained(folder, extra_special_tokens=tokens, pad_token="<|im_start|>")
    tokenizer.save_pretrained(folder)
    (folder / "preprocessor_config.json").write_text(json.dumps(settings))
    (folder / "processor_config.json").write_text(json.dumps({"image_seq_len": 4} if kind == "Idefics3" else {}))

    model_type, options = tinymodels.FAMILIES[family]
    sizes = {"vocab_size": len(tokenizer), "max_position_embeddings": 1024}
    sizes |= {"vocab_size_per_layer_input": len(tokenizer)} if kind == "Gemma4" else {}
    text = AutoConfig.for_model(
        model_type, **json.loads(json.dumps(tinymodels.SIZES | options | sizes | changes | text_changes))
    )
    ids = {f"{key}_id": tokenizer.convert_tokens_to_ids(token) for key, token in tokens.items() if "tile" not in key}
    tied = getattr(text, "tie_word_embeddings", False)
    own = json.loads(json.dumps(own)) | {"pad_token_id": None}
    config = AutoConfig.for_model(name.split("-")[0], text_config=text, tie_word_embeddings=tied, **ids, **own)
    model = tinymodels.randomised(config)
    for key, bound in model.named_buffers():
        if key.endswith(("_min", "_max")):  # which some values pass, and which differ from module to module
            bound.copy_((1.5 + torch.rand(())) * (1 if key.endswith("_max") else -1))
        elif key.endswith(("std_bias", "std_scale")):
            bound.copy_(1 + torch.randn_like(bound) / 4)
    for key, bound in model.named_buffers():
        if shares_ranges and key.endswith(("input_min", "input_max")):
            bound.copy_(model.get_buffer(re.sub("[kv]_proj", "q_proj", key).replace("up_proj", "gate_proj")))
    model.save_pretrained(folder)
    return folder


def save_in_shape_of(config: Path, folder: Path) -> Path:
    """A SmolVLM with random weights, which makes one tile of each image."""
    save_model(folder, "idefics3")
    real = AutoConfig.from_pretrained(config, image_token_id=AutoConfig.from_pretrained(folder).image_token_id)
    transformers.AutoModelForImageTextToText.from_config(real, dtype=torch.bfloat16).save_pretrained(folder)
    tile = {"longest_edge": real.vision_config.image_size}
    settings = PROCESSORS["Idefics3"][2] | {"size": tile, "max_image_size": tile}
    tokens = (real.vision_config.image_size // real.vision_config.patch_size // real.scale_factor) ** 2
    (folder / "preprocessor_config.json").write_text(json.dumps(settings))
    (folder / "processor_config.json").write_text(json.dumps({"image_seq_len": tokens}))
    return folder


def processor_of(folder: Path) -> Any:
    """Transformers' own, without the parts for video and sound, which need further packages."""
    settings = json.loads((folder / "preprocessor_config.json").read_text())
    kind = settings["image_processor_type"].removesuffix("ImageProcessor")
    images = getattr(transformers, f"{kind}ImageProcessorPil").from_pretrained(folder)
    tokenizer = PreTrainedTokenizerFast.from_pretrained(folder)
    whole = getattr(transformers, f"{kind.replace('2', '3') if 'Qwen' in kind else kind}Processor")
    lenient = type(whole.__name__, (whole,), {"check_argument_for_proper_class": lambda *_: None})
    others: Record = {
        "Idefics3": json.loads((folder / "processor_config.json").read_text()),
        "Gemma3": {"image_seq_length": settings.get("image_seq_length")},
        "Gemma4": {"feature_extractor": None, "video_processor": None},
    }
    own = {key: value for key, value in others.get(kind, {}).items() if key != "processor_class"}
    return lenient(image_processor=images, tokenizer=tokenizer, chat_template=tokenizer.chat_template, **own)


def save_png(path: Path, width: int, height: int, seed: int) -> Path:
    """Of waves in each colour, with some noise."""
    draws = torch.Generator().manual_seed(seed)
    places = torch.stack(torch.meshgrid(torch.arange(height), torch.arange(width), indexing="ij"), -1).float()
    waves = (places @ torch.randn(2, 3, generator=draws) / 4).sin() * 100 + 128
    pixels = (waves + torch.randn(waves.shape, generator=draws) * 8).clamp(0, 255).byte()

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    lines = b"".join(b"\0" + bytes(line.flatten().tolist()) for line in pixels)
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(lines)) + chunk(b"IEND"))
    return path


def sample_rows(folder: Path, count: int = 8) -> list[Record]:
    """With none, one or two images of several shapes. Their paths start at `folder`."""
    folder.mkdir(exist_ok=True)
    rows = tinymodels.sample_rows(count)
    for index, row in enumerate(rows):
        names = [f"{index}-{each}.png" for each in range([1, 2, 0, 1][index % 4])]
        for each, name in enumerate(names):
            save_png(folder / name, 17 + 13 * ((index + each) % 4), 45 - 11 * (index % 3), 10 * index + each)
        row |= {"images": names, "prompt": ("<image> or <image> " if len(names) == 2 else "") + row["prompt"]}
    return rows
