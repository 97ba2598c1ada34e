"""Tiny checkpoints that come quantised, each beside a plain twin that holds the same values."""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import reference
import tinymodels
import torch
from bitsandbytes.functional import QuantState, dequantize_4bit
from luthier import Record
from safetensors.torch import load_file, save_file
from transformers import BitsAndBytesConfig
from transformers.integrations.mxfp4 import convert_moe_packed_tensors

type Tensors = dict[str, Any]


def tensors_of(folder: Path) -> Tensors:
    return dict(load_file(folder / "model.safetensors"))


def copy_with(source: Path, folder: Path, tensors: Tensors | None = None, **changes: object) -> Path:
    """With other tensors, or other keys in its config.json."""
    shutil.copytree(source, folder)
    if tensors is not None:
        dense = {name: tensor.contiguous() for name, tensor in tensors.items()}
        save_file(dense, folder / "model.safetensors", {"format": "pt"})
    config = json.loads((source / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | changes))
    return folder


def in_nf4(base: Path, folder: Path, **options: object) -> tuple[Path, Path]:
    """Quantised, saved and expanded again by Transformers and bitsandbytes."""
    settings = BitsAndBytesConfig(load_in_4bit=True, bnb_4bit_quant_type="nf4", **options)
    reference.load_model(base, quantization_config=settings, device_map="cpu").save_pretrained(folder / "quantised")
    tinymodels.save_tokenizer(folder / "quantised")
    stored, plain = tensors_of(folder / "quantised"), tensors_of(base)
    for name in plain:
        if state := {key: tensor for key, tensor in stored.items() if key.startswith(f"{name}.")}:
            notes = QuantState.from_dict(state, torch.device("cpu"))
            shape, notes.shape = (
                notes.shape,
                (notes.shape.numel() // 64, 64),
            )  # its CPU kernel needs rows of whole blocks
            values = dequantize_4bit(stored[name], notes).view(shape)
            plain[name] = values.t() if name.startswith("transformer.") else values
    return folder / "quantised", copy_with(base, folder / "plain", plain)


def in_fp8(
    base: Path, folder: Path, tile: list[int] | None, scale_type: Any = torch.float32, skipped: str = "lm_head"
) -> tuple[Path, Path]:
    """As DeepSeek and Qwen release it, or with no tile as Mistral does. Transformers' own quantiser needs a GPU."""
    stored, plain = tensors_of(base), tensors_of(base)
    for name, values in tensors_of(base).items():
        if "_proj" not in name or values.dim() < 2 or "bias" in name or skipped in name:
            continue
        rows, columns = values.shape[-2:]
        height, width = tile or (rows, columns)
        grid = (*values.shape[:-2], -(-rows // height), -(-columns // width))
        scales = (values.abs().max() / 400 * (1 + 3 * torch.rand(grid))).to(scale_type)
        each = scales.float().repeat_interleave(height, -2).repeat_interleave(width, -1)[..., :rows, :columns]
        stored[name] = (values / each).clamp(-448, 448).to(torch.float8_e4m3fn)
        stored[f"{name}_scale_inv"] = scales if tile else scales.squeeze()
        if not tile:
            stored[name.replace(".weight", ".activation_scale")] = torch.tensor(0.5)
        plain[name] = stored[name].float() * each
    settings: Record = {"quant_method": "fp8", "weight_block_size": tile, "modules_to_not_convert": [skipped]}
    settings["activation_scheme"] = "dynamic" if tile else "static"
    quantised = copy_with(base, folder / "quantised", stored, quantization_config=settings)
    return quantised, copy_with(base, folder / "plain", plain)


def in_mxfp4(base: Path, folder: Path) -> tuple[Path, Path]:
    """Random codes, in gpt-oss's layout and expanded by Transformers."""
    stored, plain = tensors_of(base), tensors_of(base)
    for name in [name for name in plain if name.endswith(("experts.gate_up_proj", "experts.down_proj"))]:
        experts, inputs, outputs = stored.pop(name).shape
        blocks = stored[f"{name}_blocks"] = torch.randint(256, (experts, outputs, inputs // 32, 16), dtype=torch.uint8)
        scales = stored[f"{name}_scales"] = torch.randint(121, 125, blocks.shape[:-1], dtype=torch.uint8)
        plain[name] = convert_moe_packed_tensors(blocks, scales).to(stored[f"{name}_bias"].dtype)
    skipped = ["model.layers.*.self_attn", "model.layers.*.mlp.router", "model.embed_tokens", "lm_head"]
    settings = {"quant_method": "mxfp4", "modules_to_not_convert": skipped}
    quantised = copy_with(base, folder / "quantised", stored, quantization_config=settings)
    return quantised, copy_with(base, folder / "plain", plain)


def inputs_first(base: Path, folder: Path) -> Path:
    """Stacked experts as Qwen3-VL's releases have them."""
    return copy_with(base, folder, {name: t.mT if ".experts." in name else t for name, t in tensors_of(base).items()})


# Each has its family, its wrapper if any, and what makes the pair.
CASES: dict[str, tuple[str, str | None, Callable[[Path, Path], tuple[Path, Path]]]] = {
    "nf4": ("llama-biased", None, in_nf4),
    "nf4-nested": (
        "qwen3-moe",
        None,
        lambda *places: in_nf4(*places, bnb_4bit_use_double_quant=True, llm_int8_skip_modules=["lm_head", "k_proj"]),
    ),
    "nf4-gpt2": ("gpt2", None, in_nf4),
    "nf4-towers": ("gemma3", "gemma3", in_nf4),
    "fp8": ("qwen3", None, lambda base, to: in_fp8(base, to, [16, 16], torch.bfloat16, "k_proj")),
    "fp8-short-edges": ("qwen3-moe", None, lambda base, to: in_fp8(base, to, [20, 32])),
    "fp8-whole": ("ministral3", "mistral3", lambda base, to: in_fp8(base, to, None)),
    "fp8-stacked": ("qwen3-vl-moe", None, lambda base, to: in_fp8(inputs_first(base, to / "turned"), to, [16, 8])),
    "mxfp4": ("gpt-oss", None, in_mxfp4),
}


def save_case(folder: Path, case: str) -> tuple[Path, Path]:
    """The quantised model, and its twin."""
    family, wrapper, make = CASES[case]
    return make(tinymodels.save_model(folder / "base", family, wrapper=wrapper), folder)
