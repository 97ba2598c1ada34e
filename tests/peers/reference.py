"""The same work done by Transformers and PEFT."""

import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from luthier import PROBE, Record
from peft import LoraConfig, get_peft_model
from safetensors.torch import load_file
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForImageTextToText, get_scheduler

IGNORED = -100


@dataclass
class Schedule:
    steps: int
    batch_size: int
    learning_rate: float
    shape: str = "cosine"
    warmup_steps: int = 0
    weight_decay: float = 0.0
    max_grad_norm: float = 1.0


def auto_class(config: Any) -> Any:
    """A multimodal checkpoint is loaded whole."""
    return AutoModelForImageTextToText if "text_config" in config.sub_configs else AutoModelForCausalLM


def load_model(source: object, **options: Any) -> Any:
    """In fp32, and in evaluation mode, which only turns dropout off."""
    is_adapter = (Path(str(source)) / "adapter_config.json").exists()
    loader = AutoModelForCausalLM if is_adapter else auto_class(AutoConfig.from_pretrained(str(source)))
    return loader.from_pretrained(str(source), **{"dtype": torch.float32, **options}).eval()


def with_lora(model: Any, targets: object = "all-linear", rank: int = 16, alpha: int = 32, **more: Any) -> Any:
    torch.manual_seed(0)
    config = LoraConfig(r=rank, lora_alpha=alpha, target_modules=targets, task_type="CAUSAL_LM", **more)
    return get_peft_model(model, config).eval()


def encode_pair(tokenizer: Any, prompt: str, response: str) -> Record:
    """One user and one assistant turn, trained from the end of the prompt to the end-of-turn token."""
    question = [{"role": "user", "content": prompt}]
    start = len(tokenizer.apply_chat_template(question, add_generation_prompt=True)["input_ids"])
    ids = tokenizer.apply_chat_template([*question, {"role": "assistant", "content": response}])["input_ids"]
    end = ids.index(tokenizer.eos_token_id, start)
    return {"ids": ids, "trained": [int(start <= i <= end) for i in range(len(ids))]}


def padded(examples: list[Record]) -> dict[str, Any]:
    width = max(len(example["ids"]) for example in examples)

    def table(rows: list[list[int]], filler: int) -> Any:
        return torch.tensor([row + [filler] * (width - len(row)) for row in rows])

    labels = [[i if t else IGNORED for i, t in zip(e["ids"], e["trained"], strict=True)] for e in examples]
    positions = {"position_ids": table([e["positions"] for e in examples], 0)} if "positions" in examples[0] else {}
    mask = {"attention_mask": table([[1] * len(e["ids"]) for e in examples], 0)}
    return {
        "input_ids": table([e["ids"] for e in examples], 0),
        **({"pixel_values": torch.stack([e["pixels"] for e in examples])} if "pixels" in examples[0] else {}),
        **(positions or mask),  # Transformers finds packed examples by their positions, if there is no mask
        "labels": table(labels, IGNORED),
    }


def accumulate(model: Any, examples: list[Record], at_a_time: int = 1) -> float:
    """The mean loss over all trained tokens, with its gradient if gradients are on."""
    count = sum(sum(example["trained"]) for example in examples)
    total = 0.0
    for start in range(0, len(examples), at_a_time):
        batch = {name: table.to(model.device) for name, table in padded(examples[start : start + at_a_time]).items()}
        loss = model(**batch, num_items_in_batch=count, use_cache=False).loss
        if loss.requires_grad:
            loss.backward()
        total += loss.item()
    return total


def gradients_of(model: Any) -> dict[str, Any]:
    """The text model's, under the names of Luthier's optimizer state, which has each expert's matrices apart."""
    kind = model.config.model_type
    gradients = {}
    for name, parameter in model.named_parameters():
        if parameter.grad is None:  # a tower's
            continue
        name = re.sub(r"^model\.(language_model|text_model)\.", "model.", name)
        fused = re.fullmatch(r"(.*\.experts)\.(gate_up|up|down)_proj(_bias)?", name)
        if not fused:
            gradients[name] = parameter.grad
            continue
        parts = fused[2].split("_")
        for index, whole in enumerate(parameter.grad):
            turns = [whole.t()[first :: len(parts)] for first in range(len(parts))]
            for part, rows in zip(parts, turns if kind == "gpt_oss" else whole.chunk(len(parts)), strict=True):
                gradients[f"{fused[1]}.{index}.{part}_proj.{'bias' if fused[3] else 'weight'}"] = rows
    if kind == "mixtral":
        for new, old in {"mlp": "block_sparse_moe", "gate_proj": "w1", "down_proj": "w2", "up_proj": "w3"}.items():
            gradients = {name.replace(new, old): gradient for name, gradient in gradients.items()}
    return gradients


def train(model: Any, examples: list[Record], plan: Schedule, at_a_time: int = 1) -> Iterator[Record]:
    """Takes the examples in order, and yields each step's figures under Luthier's names."""
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    groups = [
        {"params": [p for p in trained if p.dim() > 1], "weight_decay": plan.weight_decay},
        {"params": [p for p in trained if p.dim() == 1], "weight_decay": 0.0},
    ]
    optimizer = torch.optim.AdamW(groups, lr=plan.learning_rate, fused=True)
    shape = "constant_with_warmup" if plan.shape == "constant" else plan.shape
    scheduler = get_scheduler(shape, optimizer, plan.warmup_steps, plan.steps)
    for step in range(plan.steps):
        batch = examples[step * plan.batch_size : (step + 1) * plan.batch_size]
        loss = accumulate(model, batch, at_a_time)
        norm = torch.nn.utils.clip_grad_norm_(trained, plan.max_grad_norm).item()
        rate = scheduler.get_last_lr()[0]
        optimizer.step()
        scheduler.step()
        optimizer.zero_grad()
        yield {"loss": loss, "grad_norm": norm, "learning_rate": rate, "tokens": sum(len(e["ids"]) for e in batch)}


def logits_of(model: Any, ids: list[int]) -> Any:
    with torch.no_grad():
        return model(input_ids=torch.tensor([ids])).logits[0]


def our_logits(model: object, ids: list[int], scratch: Path) -> Any:
    path = scratch / "logits.safetensors"
    subprocess.run([PROBE, str(model), path, *map(str, ids)], check=True)
    return load_file(path)["logits"]


def greedy_ids(model: Any, prompt: list[int], count: int) -> list[int]:
    ids = torch.tensor([prompt])
    output = model.generate(input_ids=ids, attention_mask=torch.ones_like(ids), do_sample=False, max_new_tokens=count)
    return list(output[0, len(prompt) :].tolist())
