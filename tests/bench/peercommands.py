"""What some of Luthier's commands do, as a script would do it. Each job imports only what it needs."""

import json
import sys
from pathlib import Path


def rows_in(path: str) -> list[dict[str, str]]:
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def loss(precision: str, rows: str, base: str, adapter: str = "") -> None:
    import reference
    import torch
    from peft import PeftModel
    from transformers import AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(base)
    examples = [reference.encode_pair(tokenizer, row["question"], row["answer"]) for row in rows_in(rows)]
    model = reference.load_model(base, dtype=precision)
    with torch.inference_mode():
        print(reference.accumulate(model, examples))
        if adapter:
            print(reference.accumulate(PeftModel.from_pretrained(model, adapter).merge_and_unload(), examples))


def shots(precision: str, rows: str, base: str) -> None:
    import reference
    from luthier import GSM8K
    from transformers import AutoTokenizer

    worked = rows_in(str(GSM8K / "train.jsonl"))[:5]
    start = "".join(f"Question: {row['question']}\nAnswer: {row['answer']}\n\n" for row in worked)
    tokenizer = AutoTokenizer.from_pretrained(base, padding_side="left")
    prompts = [f"{start}Question: {row['question']}\nAnswer:" for row in rows_in(rows)]
    batch = tokenizer(prompts, padding=True, return_tensors="pt")
    reference.load_model(base, dtype=precision).generate(**batch, do_sample=False, max_new_tokens=64)


def merge(base: str, adapter: str, out: str) -> None:
    import reference
    from peft import PeftModel

    PeftModel.from_pretrained(reference.load_model(base, dtype="bfloat16"), adapter).merge_and_unload().save_pretrained(
        out
    )


def read(rows: str, base: str, cache: str) -> None:
    from datasets import Dataset
    from transformers import AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(base)

    def encoded(batch: dict[str, list[str]]) -> object:
        pairs = zip(batch["question"], batch["answer"], strict=True)
        chats = [[{"role": "user", "content": asked}, {"role": "assistant", "content": said}] for asked, said in pairs]
        return tokenizer.apply_chat_template(chats)

    Dataset.from_json(rows, cache_dir=cache).map(encoded, batched=True)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
