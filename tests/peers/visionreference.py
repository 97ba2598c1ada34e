"""Rows with images, as Transformers' processors and models take them."""

from pathlib import Path
from typing import Any

import torch
from luthier import Record
from reference import IGNORED
from transformers.image_utils import load_image


def inputs_of(processor: Any, row: Record, folder: Path, reply: str | None = None) -> Any:
    """Of the row's prompt, and with labels if a reply follows it."""
    images = [load_image(str(folder / name)) for name in row["images"]]
    pieces = row["prompt"].split("<image>") if "<image>" in row["prompt"] else [""] * len(images) + [row["prompt"]]
    parts = [part for text in pieces for part in ({"type": "text", "text": text}, {"type": "image"})][:-1]
    messages = [{"role": "user", "content": [part for part in parts if part.get("text") != ""]}]

    def encoded(opens_reply: bool) -> Any:
        text = processor.apply_chat_template(messages, add_generation_prompt=opens_reply)
        return processor(
            text=[text], images=[images] if images else None, add_special_tokens=False, return_tensors="pt"
        )

    prompt = encoded(True)
    if reply is None:
        return prompt
    messages.append({"role": "assistant", "content": [{"type": "text", "text": reply}]})
    inputs = encoded(False)
    inputs["labels"] = inputs["input_ids"].clone()
    inputs["labels"][0, : prompt["input_ids"].shape[1]] = IGNORED
    inputs["labels"][0, -1] = IGNORED  # the line break after the turn
    return inputs


def scores_of(model: Any, inputs: Any) -> Any:
    """The log-probabilities of the labelled tokens."""
    logits = model(**{key: value for key, value in inputs.items() if key != "labels"}, use_cache=False).logits[0, :-1]
    labels = inputs["labels"][0, 1:]
    return -torch.nn.functional.cross_entropy(
        logits[labels != IGNORED].float(), labels[labels != IGNORED], reduction="none"
    )


def mean_loss(model: Any, batch: list[Any]) -> Any:
    return -torch.cat([scores_of(model, inputs) for inputs in batch]).mean()


def greedy_ids(model: Any, inputs: Any, count: int) -> list[int]:
    output = model.generate(**inputs, do_sample=False, max_new_tokens=count)
    return list(output[0, inputs["input_ids"].shape[1] :].tolist())
