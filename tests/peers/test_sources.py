"""Splits and slices against datasets, text pairs against TRL, added tokens against Transformers; Parquet's limits."""

import json
import shutil

import datasets
import luthier
import pyarrow
import pyarrow.parquet
import pytest
from transformers import AutoTokenizer
from trl import extract_prompt


def shown(data, *settings):
    """The context and the trained text of each example."""
    tokenizer = AutoTokenizer.from_pretrained(data / "tokenizers/smollm2")
    return [
        [
            tokenizer.decode([i for i, flag in zip(line["ids"], line["trained"], strict=True) if flag == wanted])
            for wanted in (0, 1)
        ]
        for line in luthier.cli("data", f"model.id={data}/tokenizers/smollm2", *settings)
    ]


def test_splits_and_slices_are_those_of_datasets(data, tmp_path, monkeypatch):
    monkeypatch.setattr("datasets.config.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("datasets.config.HF_UPDATE_DOWNLOAD_COUNTS", False)
    folder = tmp_path / "set"
    (folder / "more").mkdir(parents=True)
    for name in ("train-1", "train-2", "more/val2", "test"):
        luthier.write_rows(folder / f"{name}.jsonl", [{"prompt": "q", "response": f"{name} {i}"} for i in range(5)])
    for split in ("train", "validation", "train[:25%]", "train[35%:-20%]", "test[-50%:]"):
        theirs = datasets.load_dataset(str(folder), split=split, cache_dir=tmp_path / "cache")
        ours = [trained for _, trained in shown(data, f"data.train={folder}?split={split}")]
        assert ours == [f"{response}<|im_end|>" for response in theirs["response"]], split


def test_text_pairs_part_where_trl_parts_them(data, tmp_path):
    rows = [
        {"chosen": "Human: Sky?\n\nAssistant: It is blue.", "rejected": "Human: Sky?\n\nAssistant: Green."},
        {"chosen": "The sky is blue", "rejected": "The sky is black"},
        {"chosen": "It is so", "rejected": "It is so, I think"},
    ]
    ours = shown(data, "method=dpo", f"data.train={luthier.write_rows(tmp_path / 'pairs.jsonl', rows)}")
    assert ours == [[pair["prompt"], pair["chosen"] + "<|im_end|>"] for pair in map(extract_prompt, rows)]


def test_added_tokens_json_is_read_and_kept(data, tiny, tmp_path):
    model = shutil.copytree(tiny("llama"), tmp_path / "model")
    for name in ("tokenizer.json", "chat_template.jinja"):
        (model / name).unlink()
    vocabulary = json.loads((tiny("llama") / "tokenizer.json").read_text())["model"]["vocab"]
    vocabulary = {piece: i for i, piece in enumerate(piece for piece in vocabulary if len(piece) == 1)}
    (model / "vocab.json").write_text(json.dumps(vocabulary))
    (model / "merges.txt").write_text("#version: 0.2\n")
    (model / "added_tokens.json").write_text(json.dumps({"<|endoftext|>": 256, "<city>": 257}))
    (model / "tokenizer_config.json").write_text(json.dumps({"tokenizer_class": "GPT2Tokenizer"}))
    text = "in <city> now<|endoftext|>"
    theirs = AutoTokenizer.from_pretrained(model).encode(text)
    assert 257 in theirs
    rows = luthier.write_rows(tmp_path / "rows.jsonl", [{"text": text}])
    run = luthier.train(tmp_path, {"model.id": model, "data.train": rows, "train.steps": 1})
    for folder in (model, luthier.checkpoint(run, 1)):
        assert luthier.cli("tokenize", folder, stdin=text)[0]["ids"] == theirs


def repeated_cell():
    cells = pyarrow.DictionaryArray.from_arrays(pyarrow.array([0] * 5000), pyarrow.array(["a" * (15 << 20)]))
    return {"text": cells}


def long_list():
    count = 70_000_000
    return {"text": ["a"], "more": pyarrow.LargeListArray.from_arrays([0, count], pyarrow.nulls(count, pyarrow.int8()))}


@pytest.mark.parametrize("columns", [repeated_cell, long_list])
def test_parquet_that_unpacks_past_memory_is_refused(columns, data, tmp_path):
    path = tmp_path / "small.parquet"
    options = {"compression": "zstd", "store_schema": False, "dictionary_pagesize_limit": 1 << 30}
    pyarrow.parquet.write_table(pyarrow.table(columns()), path, **options)
    assert path.stat().st_size < 10_000
    words = ("data", f"model.id={data}/tokenizers/smollm2", f"data.train={path}")
    with pytest.raises(RuntimeError, match="unpack") as refusal:
        luthier.measured(*words)
    assert int(str(refusal.value).split()[-1]) < 1 << 20, "the peak, in KiB"


def test_parquet_text_is_never_repaired(data, tmp_path):
    cells = pyarrow.array([b"fine", b"caf\xe9"]).view(pyarrow.string())
    pyarrow.parquet.write_table(pyarrow.table({"text": cells}), tmp_path / "a.parquet")
    done = luthier.attempt("data", f"model.id={data}/tokenizers/smollm2", f"data.train={tmp_path}/a.parquet")
    assert done.returncode == 2 and "row 2" in done.stderr and "UTF-8" in done.stderr


def test_parquet_spells_numbers_as_json_does(data, tmp_path):
    rows = [{"prompt": "q", "response": number} for number in (7.0, 0.1, -2.5e20)]
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), tmp_path / "a.parquet")
    as_json = shown(data, f"data.train={luthier.write_rows(tmp_path / 'a.jsonl', rows)}")
    assert shown(data, f"data.train={tmp_path}/a.parquet") == as_json
