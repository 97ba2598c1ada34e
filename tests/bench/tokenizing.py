"""Times Luthier and tokenizers on the same rows and cores. Run by ./dev bench tokenizing."""

import tempfile
import time
from pathlib import Path

import luthier
from tokenizers import Tokenizer


def their_seconds(folder: Path, texts: list[str]) -> float:
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    start = time.perf_counter()
    tokenizer.encode_batch_fast(texts)
    return time.perf_counter() - start


def our_seconds(folder: Path, texts: list[str], scratch: Path) -> float:
    """With reading and parsing the file, but less what one row takes, which is starting up."""
    recipe = luthier.write_recipe(scratch, {"model.id": folder, "data.train": "rows.jsonl"})
    seconds = []
    for rows in (texts[:1], texts):
        luthier.write_rows(scratch / "rows.jsonl", [{"text": text} for text in rows])
        seconds.append(luthier.measured("data", recipe, "--report")[0])
    return seconds[1] - seconds[0]


def main() -> None:
    texts = 5 * [" ".join(row.values()) for row in luthier.json_lines((luthier.GSM8K / "train.jsonl").read_text())]
    megabytes = sum(len(text.encode()) for text in texts) / 1e6
    print("| Tokenizer | Luthier, MB/s | tokenizers, MB/s |\n|---|---|---|")
    for name in ("smollm2", "gpt2", "llama3-style-small", "llama2", "gemma-cropped"):
        folder = luthier.DATA / "tokenizers" / name
        with tempfile.TemporaryDirectory() as scratch:
            ours = min(our_seconds(folder, texts, Path(scratch)) for _ in range(2))
        theirs = min(their_seconds(folder, texts) for _ in range(2))
        print(f"| {name} | {megabytes / ours:.1f} | {megabytes / theirs:.1f} |")


if __name__ == "__main__":
    main()
