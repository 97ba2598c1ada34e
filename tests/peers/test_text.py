"""Token ids against tokenizers and sentencepiece, and chat templates against Transformers."""

import json
import random
import shutil
import subprocess

import luthier
import pytest
import sentencepiece
import tinymodels
from jinja2 import TemplateError
from tokenizers import Tokenizer
from transformers import AutoTokenizer
from transformers.utils.chat_template_utils import render_jinja_template

WITH_JSON = ["gemma-cropped", "gpt2", "llama2", "llama3-style-small", "minimind", "phi3", "smollm2"]
PIECES = [
    *" \t\n\r'.!1²٣aZéß中😀\u0301\u00a0\u180e\u2003\x1f\x85",
    "  ",
    "'s",
    "'LL",
    "<s>",
    "<|endoftext|>",
    "<|end|>",
]


@pytest.fixture(scope="module")
def texts(data):
    generator = random.Random(5)
    return [
        "",
        " leading",
        (data / "tokenizers/gpt2/ggml-vocab-gpt-2.gguf.inp").read_text(),
        (data / "datasets/gsm8k/test.jsonl").read_text()[:200_000],
        (data / "datasets/alpaca/alpaca_zh_demo.json").read_text()[:50_000],
        (data / "datasets/text/tinyshakespeare.txt").read_text()[:100_000],
        "".join(generator.choices(PIECES, k=20_000)),
    ]


def our_ids(folder, text):
    return luthier.cli("tokenize", folder, stdin=text)[0]["ids"]


@pytest.mark.parametrize("name", WITH_JSON)
def test_tokenizer_json(name, data, texts):
    theirs = Tokenizer.from_file(str(data / "tokenizers" / name / "tokenizer.json"))
    for text in texts:
        assert our_ids(data / "tokenizers" / name, text) == theirs.encode(text, add_special_tokens=False).ids


@pytest.mark.parametrize("scheme", ["first", "always"])
def test_metaspace(scheme, data, texts, tmp_path):
    description = json.loads((data / "tokenizers/llama2/tokenizer.json").read_text())
    step = {"type": "Metaspace", "replacement": "▁", "prepend_scheme": scheme, "split": scheme == "always"}
    (tmp_path / "tokenizer.json").write_text(json.dumps({**description, "normalizer": None, "pre_tokenizer": step}))
    theirs = Tokenizer.from_file(str(tmp_path / "tokenizer.json"))
    for text in texts:
        assert our_ids(tmp_path, text) == theirs.encode(text, add_special_tokens=False).ids


@pytest.mark.parametrize("name", ["mistral-v1/tokenizer.model", "mistral-v3/tokenizer.model", "t5/spiece.model"])
def test_sentencepiece(name, data, texts):
    path = data / "tokenizers" / name
    theirs = sentencepiece.SentencePieceProcessor(model_file=str(path))
    for text in texts:
        plain = text.replace("<s>", "")  # that library never reads a control token from text
        assert our_ids(path.parent, plain) == theirs.encode(plain)


def test_expected_vectors(data):
    paths = [path for path in sorted((data / "tokenizers").glob("*/*.gguf.inp")) if path.parent.name != "llama3"]
    assert len(paths) == 4
    for path in paths:
        inputs = path.read_bytes().decode().split("\n__ggml_vocab_test__\n")[:-1]
        for text, ids in zip(inputs, path.with_suffix(".out").read_text().split("\n")[:-1], strict=True):
            assert our_ids(path.parent, text) == [int(word) for word in ids.split()], (path.name, text)
    cases = json.loads((data / "tokenizers/expected/tokenizer_tests.json").read_text())
    for key, name, opening in (("distilgpt2", "gpt2", []), ("coreml-projects/Llama-2-7b-chat-coreml", "llama2", [1])):
        for case in cases[key]:
            assert opening + our_ids(data / "tokenizers" / name, case["input"]) == case["encoded"]["input_ids"], case


def test_vocabulary_and_merges(data, texts):
    theirs = AutoTokenizer.from_pretrained(data / "tokenizers/qwen2")
    for text in texts:
        assert our_ids(data / "tokenizers/qwen2", text) == theirs.encode(text, add_special_tokens=False)


def turn(role, content, **extra):
    return {"role": role, "content": content, **extra}


PARAMETERS = {
    "type": "object",
    "properties": {
        "city": {"type": "string", "description": 'A "city", é', "enum": ["a", "b"]},
        "days": {"type": "array", "items": {"type": "integer"}, "description": "Days", "default": [1, 2.5]},
    },
    "required": ["city"],
}
TOOLS = [{"type": "function", "function": {"name": "weather", "description": "Looks.", "parameters": PARAMETERS}}]
CALL = {"id": "abcdefghi", "type": "function", "function": {"name": "weather", "arguments": {"city": "Köln", "n": 1}}}
CHAT = [turn("user", " Hi <b> \n"), turn("assistant", "Hello."), turn("user", "More?")]
CONVERSATIONS = [
    (CHAT[:1], None),
    ([turn("system", "Be brief."), *CHAT, turn("assistant", "No.")], None),
    (
        [CHAT[0], turn("assistant", "<think>\nHm.\n</think>\n\nA"), CHAT[2], turn("assistant", "<think>x</think>B")],
        None,
    ),
    ([CHAT[0], turn("assistant", "", tool_calls=[CALL]), turn("tool", "Sun", tool_call_id="abcdefghi")], TOOLS),
    ([CHAT[0], turn("assistant", "A", reasoning_content="Hm", thinking="Hm", tool_calls=[CALL, CALL])], TOOLS),
    ([turn("user", [{"type": "text", "text": "Hi"}]), turn("assistant", [{"type": "text", "text": "A"}])], None),
]
SWITCHES = ("enable_thinking", "thinking", "preserve_thinking", "clear_thinking", "truncate_history_thinking")


def test_every_template_renders_byte_for_byte(data):
    paths = sorted(data.glob("**/chat-templates/*.jinja"))
    compared = 0
    for path in paths:
        for messages, tools in CONVERSATIONS:
            for opens in (False, True):
                named = {"bos_token": "<s>", "eos_token": "</s>", "add_generation_prompt": opens}
                named |= dict.fromkeys(SWITCHES if tools else (), opens)
                variables = json.dumps({"messages": messages, "tools": tools, "documents": None, **named})
                ours = subprocess.run([luthier.PROBE, path], input=variables.encode(), capture_output=True)
                try:
                    (theirs,), _ = render_jinja_template([messages], tools, chat_template=path.read_text(), **named)
                except (TemplateError, TypeError):
                    assert ours.returncode == 2, path.name
                    continue
                assert ours.stdout.decode() == theirs, (path.name, ours.stderr)
                compared += 1
    assert compared > 6 * len(paths) > 0


def model_with(data, tmp_path, template):
    for name in ("vocab.json", "merges.txt"):
        shutil.copy(data / "tokenizers/qwen2" / name, tmp_path)
    shutil.copy(data / "tokenizers/qwen3/tokenizer_config.json", tmp_path)
    shutil.copy(data / "chat-templates" / template, tmp_path / "chat_template.jinja")
    return tmp_path


def test_masks_where_the_template_rewrites_earlier_turns(data, tmp_path):
    model = model_with(data, tmp_path, "Qwen-Qwen3.jinja")
    messages = CONVERSATIONS[2][0]
    rows = luthier.write_rows(tmp_path / "rows.jsonl", [{"messages": messages}])
    examples = luthier.cli("data", luthier.write_recipe(tmp_path, {"model.id": model, "data.train": rows}))
    tokenizer = AutoTokenizer.from_pretrained(model)
    replies = ["<think>\nHm.\n</think>\n\nA<|im_end|>", "<think>\nx\n</think>\n\nB<|im_end|>"]
    for example, count, reply in zip(examples, (2, 4), replies, strict=True):
        assert example["ids"] == tokenizer.apply_chat_template(messages[:count])["input_ids"]
        assert (
            tokenizer.decode([i for i, flag in zip(example["ids"], example["trained"], strict=True) if flag]) == reply
        )


def test_every_real_dataset_reads_and_trains_with_at_most_a_column_mapping(data, tmp_path):
    model = tinymodels.save_model(tmp_path / "model", "llama", vocab_size=152_000, max_position_embeddings=100_000)
    (model / "tokenizer.json").unlink()
    model_with(data, model, "Qwen-Qwen2.5-7B-Instruct.jinja")
    paths = sorted((data / "datasets").glob("*/*"))
    assert paths
    for path in paths:
        columns = {"prompt": "text", "response": "category"} if path.suffix == ".csv" else {}
        if "nested" in path.name:
            columns = {"prompt": "prompt", "response": "extra_info.answer"}
        settings = {"model.id": model, "data.train": path, "data.columns": columns, "data.max_length": 100_000}
        (report,) = luthier.cli("data", luthier.write_recipe(tmp_path, settings), "--report")
        assert report["rows"] > len(report["nothing_to_train"]) * 10, path
        del settings["data.max_length"]
        run = luthier.train(tmp_path / path.name, {**settings, "train.steps": 1, "train.batch_size": 1})
        assert luthier.metrics(run, "train")[0]["grad_norm"] > 0, path


def test_a_template_that_would_drop_tool_calls_is_refused(data, tmp_path):
    settings = {
        "model.id": data / "tokenizers/smollm2",
        "data.train": data / "datasets/openai-messages/drone_training.jsonl",
    }
    done = luthier.attempt("data", luthier.write_recipe(tmp_path, settings))
    assert done.returncode == 2 and "tool calls" in done.stderr and "line 1" in done.stderr
