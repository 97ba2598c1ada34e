"""The real Hub, and a very large file. Run by ./dev accept formats."""

from pathlib import Path

import huggingface_hub
import luthier
import reference
import tinymodels
import torch
from luthier import GSM8K, REAL_MODEL


def test_a_download_from_the_real_hub_is_huggingface_hubs(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "ours"))
    for model in (REAL_MODEL, "openai-community/gpt2"):
        folder = Path(luthier.cli("hub", "download", model)[0]["path"])
        for path in folder.iterdir():
            found = huggingface_hub.hf_hub_download(
                model, path.name, cache_dir=tmp_path / "ours", local_files_only=True
            )
            assert Path(found) == path
            assert Path(huggingface_hub.hf_hub_download(model, path.name)).read_bytes() == path.read_bytes()
        ids = luthier.cli("tokenize", model, stdin="The top of a violin is carved from spruce.")[0]["ids"]
        theirs = reference.logits_of(reference.load_model(folder), ids)
        torch.testing.assert_close(reference.our_logits(model, ids, tmp_path), theirs, atol=1e-3, rtol=1e-4)


def test_two_gigabytes_train_in_little_more_memory(data, tmp_path):
    model = tinymodels.save_model(tmp_path / "model", "llama", vocab_size=49_152, max_position_embeddings=1024)
    (model / "tokenizer.json").write_bytes((data / "tokenizers/smollm2/tokenizer.json").read_bytes())
    recipe = luthier.write_recipe(tmp_path, {"model.id": model, "data.train": "rows.jsonl", "train.steps": 5})
    peaks = []
    for size in (4 * 10**6, 2 * 10**8, 2 * 10**9):
        rows = luthier.write_copies(tmp_path / "rows.jsonl", GSM8K / "train.jsonl", size)
        preview, _ = luthier.measured("data", recipe, "--rows", 5)
        seconds, peak = luthier.measured("train", recipe)
        peaks.append(peak)
        print(
            f"\n{size / 1e6:.0f} MB: preview {preview:.2f} s, check and train {seconds:.1f} s, peak {peak / 1e6:.0f} MB"
        )
    rows.unlink()
    assert peaks[-1] - peaks[0] < 300e6
