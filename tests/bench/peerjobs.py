"""One job of Transformers, PEFT or TRL, in a process of its own. It takes JSON as its argument and prints JSON."""

import importlib
import json
import os
import sys
import time
from pathlib import Path
from typing import Any

import reference
import torch
from luthier import Record, json_lines

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def joined(examples: list[Record]) -> Record:
    """Packed, with positions that start again."""
    ids, trained = ([value for one in examples for value in one[key]] for key in ("ids", "trained"))
    return {"ids": ids, "trained": trained, "positions": [i for one in examples for i in range(len(one["ids"]))]}


def sft(model: Any, job: Record) -> list[float]:
    examples, size = json_lines(Path(job["rows"]).read_text()), job["batch_size"]
    for example in examples if "images" in examples[0] else []:  # one tile, which is ready before the clock starts
        example["pixels"] = torch.randn(1, 3, *[model.config.vision_config.image_size] * 2, dtype=model.dtype)
    if job["batching"] in ("packed", "joined") and size > 1:
        each = 2 if job["batching"] == "packed" else size
        examples, size = [joined(examples[i : i + each]) for i in range(0, len(examples), each)], size // each
    if job["compiled"]:
        for layer in model.get_decoder().layers:
            layer.compile(dynamic=True)
        for layer in model.get_encoder("image").encoder.layers if "images" in examples[0] else []:
            layer.compile()
    plan = reference.Schedule(job["steps"], size, 2e-4)
    at_a_time = int(job.get("at_a_time") or size) if job["batching"] == "padded" else 1
    return [time.time() for _ in reference.train(model, examples, plan, at_a_time)]


def with_trl(model: Any, job: Record) -> tuple[list[float], list[Record]]:

    from datasets import Dataset
    from transformers import AutoTokenizer, TrainerCallback

    trl = importlib.import_module("trl")
    ends: list[float] = []
    clock = type("Clock", (TrainerCallback,), {"on_step_end": lambda *_, **__: ends.append(time.time())})
    at_a_time = job["batch_size"] if job["batching"] == "padded" else 1
    if job["method"] == "kto":  # it pairs each prompt with another's reply
        at_a_time = max(at_a_time, 2)
    options = {"max_steps": job["steps"], "use_cpu": DEVICE == "cpu", "bf16": False, "gradient_checkpointing": False}
    options |= {"report_to": [], "save_strategy": "no", "logging_steps": 1, "output_dir": Path(job["rows"]).parent}
    options |= {"per_device_train_batch_size": at_a_time, "gradient_accumulation_steps": job["batch_size"] // at_a_time}
    parts = {"train_dataset": Dataset.from_json(job["rows"]), "callbacks": [clock()]}
    parts["processing_class"] = AutoTokenizer.from_pretrained(job["model"])
    if job["method"] == "dpo":
        trainer = trl.DPOTrainer(model, args=trl.DPOConfig(**options), **parts)
    elif job["method"] == "kto":
        trainer = trl.KTOTrainer(model, args=trl.KTOConfig(**options), **parts)
    elif job["method"] == "distill":
        gkd = importlib.import_module("trl.experimental.gkd")
        config = gkd.GKDConfig(lmbda=0, beta=0, temperature=1, include_num_input_tokens_seen="non_padding", **options)
        trainer = gkd.GKDTrainer(model, reference.load_model(job["model"], dtype=job["precision"]), config, **parts)
    else:
        config = trl.GRPOConfig(num_generations=8, max_completion_length=job["reply_tokens"], **options)
        trainer = trl.GRPOTrainer(
            model, lambda completions, **_: [len(str(one)) for one in completions], config, **parts
        )
    trainer.train()
    return ends, trainer.state.log_history


def with_unsloth(job: Record) -> Any:
    os.environ |= {"UNSLOTH_DISABLE_STATISTICS": "1", "HF_HUB_OFFLINE": "1", "UNSLOTH_FORCE_CPU": "1"}
    os.chdir(Path(job["rows"]).parent)  # it writes files where it runs
    sys.path.append(job["unsloth"])
    loader = importlib.import_module("unsloth").FastLanguageModel
    model, _ = loader.from_pretrained(job["model"], load_in_4bit=False, use_gradient_checkpointing=False)
    return loader.get_peft_model(model, r=16, lora_alpha=32, use_gradient_checkpointing=False).train()


def with_peft(job: Record) -> tuple[Any, int]:
    """Also gives the bytes of the weights."""
    # Updates to weights in bf16 would be lost, so a full fine-tune keeps them in fp32, as Luthier does.
    options = {"dtype": job["precision"] if job["lora"] else "float32"}
    if DEVICE == "cuda":  # flex attention skips what packed examples may not see
        options |= {
            "device_map": DEVICE,
            "attn_implementation": "flex_attention" if job["batching"] == "joined" else "sdpa",
        }
    model = reference.load_model(job["model"], **options)
    weights = sum(weight.nbytes for weight in model.parameters())
    if job.get("reads_all"):  # a mapped file counts as memory only once it has been read
        for weight in model.parameters():
            weight.detach().flatten()[::1024].sum()
    if job["liger"]:
        importlib.import_module("liger_kernel.transformers")._apply_liger_kernel_to_instance(model=model)
    targets = r".*text_model.*_proj" if hasattr(model.config, "vision_config") else "all-linear"
    rank, dora = job["more"].get("adapter.rank", 16), job["more"].get("adapter.dora", False)
    model = reference.with_lora(model, targets, rank, use_dora=dora) if job["lora"] else model
    return model.train(DEVICE == "cuda"), weights  # Liger fuses the loss only in training


def main() -> None:
    job = json.loads(sys.argv[1])
    narrow = job["precision"] == "bfloat16"
    model, weights = (with_unsloth(job), 0) if "unsloth" in job else with_peft(job)
    log: list[Record] = []
    ready = time.time()
    with torch.autocast(
        DEVICE, torch.bfloat16, enabled=narrow and (DEVICE == "cuda" or not job["lora"]), cache_enabled=False
    ):
        if job["method"] == "sft":
            ends = sft(model, job)
        else:
            ends, log = with_trl(model, job)
    resident = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024
    memory = torch.cuda.max_memory_reserved() if DEVICE == "cuda" else resident
    counter = "num_input_tokens_seen" if job["method"] == "distill" else "num_tokens"
    tokens = [line[counter] for line in log if counter in line]
    figures = {"ready": ready, "ends": ends, "memory": memory, "weights": weights, "tokens_so_far": tokens[: len(ends)]}
    print("\n" + json.dumps(figures))


if __name__ == "__main__":
    main()
