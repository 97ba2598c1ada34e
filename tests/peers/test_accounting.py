"""Whatever a row holds is trained, is context or is named, under every template and in every shape and format."""

import csv
import json
import random
import re
from dataclasses import dataclass, field

import luthier
import pytest
from jinja2 import TemplateError
from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers.utils.chat_template_utils import render_jinja_template

TEMPLATE_TOKENS = (
    r'<\|[a-z_/"]+\|?>|<[a-z_]+\|>|<｜[^｜]+｜>|</?(?:think|tool_call)>|<(?:start|end)_of_(?:turn|utterance)>'
    r"|\[/?(?:INST|THINK|TOOL_CALLS|ARGS)\]|<SPECIAL_\d+>"
)
EMPTY_THOUGHT = r"((<think>)?\s*</think>|\s*<channel\|>)?\n*"
TEMPLATES = sorted(luthier.DATA.glob("**/chat-templates/*.jinja"))
# The others have no place for tools, for their calls or for thoughts.
TAKE_EVERY_ROW = r"Qwen3$|Qwen3\.[56]|gpt-oss|gemma-4|GLM|Nemotron|LFM2\.5|Ministral"
NAMED = {"bos_token": "<s>", "eos_token": "</s>"}
THOUGHT_KEYS = ("reasoning_content", "thinking", "reasoning")


@dataclass
class Row:
    """A conversation as chat would hold it, and the field that each of its unique words is in."""

    messages: list = field(default_factory=list)
    tools: list | None = None
    learnt: set = field(default_factory=set)
    fields: dict = field(default_factory=dict)
    cells: dict = field(default_factory=dict)


class RowMaker:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.count = 0

    def word(self, row, name, learnt=False):
        self.count += 1
        word = f"w{self.count}x"
        row.fields[word] = name
        if learnt:
            row.learnt.add(word)
        return word

    def text(self, row, name, learnt=False):
        return self.word(row, name, learnt) + self.random.choice(["", " é", ', "q"', "\nand more."])

    def chance(self, share=0.4):
        return self.random.random() < share

    def row(self, shape):
        row = Row()
        (self.alpaca if shape == "alpaca" else self.conversation)(row, shape)
        row.cells["note"] = self.word(row, "note") if self.chance() else None
        return row

    def alpaca(self, row, _):
        system = self.text(row, "system") if self.chance() else None
        history = [[self.text(row, "history"), self.text(row, "history")] for _ in range(self.random.randrange(3))]
        prompt, extra = self.text(row, "instruction"), self.text(row, "input") if self.chance() else None
        reply = self.text(row, "output", True)
        row.cells = {"instruction": prompt, "input": extra, "system": system, "history": history, "output": reply}
        row.messages = [{"role": "system", "content": system}] if system else []
        for question, answer in [*history, [f"{prompt}\n\n{extra}" if extra else prompt, reply]]:
            row.messages += [{"role": "user", "content": question}, {"role": "assistant", "content": answer}]

    def reply(self, row, thinks, learnt, calls=False):
        message = {"role": "assistant", "content": "" if calls else self.text(row, "content", learnt)}
        if thinks and self.chance(0.7):
            key = self.random.choice(THOUGHT_KEYS)
            message[key] = self.word(row, key, learnt)
        if calls:
            function = {"name": "look", "arguments": {"what": self.word(row, "arguments", learnt)}}
            call_id = f"{self.word(row, 'id'):z<9}"
            message["tool_calls"] = [{"id": call_id, "type": "function", "function": function}]
        if not learnt:
            message |= self.random.choice([{"weight": 0}, {"train": False}, {"masked": True}])
        return message

    def conversation(self, row, shape):
        thinks, turns = self.chance(), self.random.choice([1, 2, 3, 3, 12])
        if self.chance():
            row.messages.append({"role": "system", "content": self.text(row, "content")})
        if shape == "messages" and self.chance(0.3):
            what = {"type": "string", "description": self.word(row, "description")}
            parameters = {"type": "object", "properties": {"what": what}, "required": ["what"]}
            function = {"name": "look", "description": self.word(row, "description"), "parameters": parameters}
            row.tools = [{"type": "function", "function": function}]
        for turn in range(turns):
            row.messages.append({"role": "user", "content": self.text(row, "content")})
            if self.chance(0.2):
                row.messages[-1]["name"] = self.word(row, "name")
            if row.tools and self.chance():
                row.messages.append(self.reply(row, thinks, True, calls=True))
                call_id = row.messages[-1]["tool_calls"][0]["id"]
                row.messages.append({"role": "tool", "content": self.text(row, "content"), "tool_call_id": call_id})
            row.messages.append(self.reply(row, thinks, turn == 0 or self.chance(0.8)))
        if shape == "messages":
            row.cells = {"messages": row.messages, "tools": row.tools}
        else:
            speakers = {"system": "system", "user": "human", "assistant": "gpt"}
            renamed = {"role": "from", "content": "value"}
            row.cells["conversations"] = [
                {renamed.get(key, key): speakers[value] if key == "role" else value for key, value in message.items()}
                for message in row.messages
            ]


def write_every_format(stem, cells):
    import pyarrow.parquet  # loaded before PyTorch, its wheel brings in a C++ library that is too old for that

    filled = [{name: cell for name, cell in row.items() if cell} for row in cells]
    paths = [luthier.write_rows(stem.with_suffix(".jsonl"), filled), stem.with_suffix(".parquet")]
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(cells), paths[-1])
    for suffix, separator in ((".csv", ","), (".tsv", "\t")):
        paths.append(stem.with_suffix(suffix))
        with paths[-1].open("w", newline="") as file:
            writer = csv.DictWriter(file, list(cells[0]), delimiter=separator)
            writer.writeheader()
            for row in cells:
                writer.writerow({key: json.dumps(cell) if type(cell) is list else cell for key, cell in row.items()})
    return paths


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """For each shape, its rows and the files that hold them."""
    folder, maker = tmp_path_factory.mktemp("rows"), RowMaker(7)
    counts = {"alpaca": 8, "messages": 24, "sharegpt": 8}
    made = {shape: [maker.row(shape) for _ in range(count)] for shape, count in counts.items()}
    return [(rows, write_every_format(folder / shape, [row.cells for row in rows])) for shape, rows in made.items()]


def save_tokenizer(folder, template):
    """Bytes, a merge that can straddle a prompt's end, and the template's own tokens."""
    pieces = [*sorted(pre_tokenizers.ByteLevel.alphabet()), "ĊĊ"]
    tokenizer = Tokenizer(models.BPE({piece: index for index, piece in enumerate(pieces)}, [("Ċ", "Ċ")]))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens(sorted({*re.findall(TEMPLATE_TOKENS, template), *NAMED.values()}))
    tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "tokenizer_config.json").write_text(json.dumps(NAMED))
    (folder / "chat_template.jinja").write_text(template)
    return tokenizer


def as_the_template_wants(template, message):
    """With its thought where this template has thoughts, and its content in the form that it reads."""
    own_key = next((key for key in THOUGHT_KEYS[:2] if re.search(rf"[.'\"]{key}\b", template)), None)
    thought = next((message[key] for key in THOUGHT_KEYS if key in message), None)
    turn = {key: value for key, value in message.items() if key not in THOUGHT_KEYS}
    text = {"type": "text", "text": message["content"]}
    if thought and "block['thinking']" in template:
        turn["content"] = [{"type": "thinking", "thinking": thought}, text]
    elif thought and own_key:
        turn[own_key] = thought
    elif thought:
        turn["content"] = f"<think>\n{thought}\n</think>\n\n{message['content']}"
    elif "line['text']" in template:
        turn["content"] = [text]
    return turn


def chat_prompt(template, messages, tools, thinks=None):
    """As Transformers renders it."""
    turns = [as_the_template_wants(template, message) for message in messages]
    variables = NAMED | ({} if thinks is None else {"enable_thinking": thinks, "thinking": thinks})
    (text,), _ = render_jinja_template([turns], tools, chat_template=template, add_generation_prompt=True, **variables)
    return text


def words_in(text):
    return set(re.findall(r"w\d+x", text))


def check_row(row, examples, named, template, tokenizer):
    def decode(ids):
        return tokenizer.decode(ids, skip_special_tokens=False)

    seen, trained = set(), []
    thinks = any(row.fields[word] in THOUGHT_KEYS for word in row.learnt)
    for example in examples:
        seen |= words_in(decode(example["ids"]))
        for span in re.finditer("1+", "".join(map(str, example["trained"]))):
            words = words_in(decode(example["ids"][span.start() : span.end()]))
            trained += words
            turn = next(i for i, message in enumerate(row.messages) if words & row.learnt & words_in(str(message)))
            assert words <= words_in(str(row.messages[turn])), "a trained span left its turn"
            prompt = tokenizer.encode(chat_prompt(template, row.messages[:turn], row.tools, thinks)).ids
            assert decode(example["ids"][: len(prompt)]) == decode(prompt)
            assert example["ids"][: len(prompt)] == prompt
            assert len(prompt) <= span.start()
            between, reply = (decode(example["ids"][a:b]) for a, b in ((len(prompt), span.start()), span.span()))
            if any(key in row.messages[turn] for key in THOUGHT_KEYS) or not between.strip():
                assert not between
            assert re.fullmatch(EMPTY_THOUGHT, between), "only an empty thought may lie between a prompt and its reply"
            assert not re.match(EMPTY_THOUGHT, reply)[1], "an empty thought is trained"
    assert sorted(word for word in trained if word in row.learnt) == sorted(row.learnt), "each reply is trained once"
    for word, name in row.fields.items():
        assert word in seen or name in named or "after" in named, (word, name, named)


def accounted_rows(path, sources, folder):
    """How many rows this template takes; None if it takes no row of some shape."""
    template = path.read_text()
    tokenizer = save_tokenizer(folder, template)
    files = [file for _, paths in sources for file in paths]
    recipe = luthier.write_recipe(folder, {"model.id": folder, "data.train": files, "data.skip_invalid": True})
    done = luthier.attempt("data", recipe, "--report")
    if done.returncode == 2:
        return None
    reports, examples = luthier.json_lines(done.stdout), luthier.cli("data", recipe)
    taken = 0
    for rows, paths in sources:
        numbers = [files.index(file) + 1 for file in paths]
        by_format = [[line | {"dataset": 0} for line in examples if line["dataset"] == number] for number in numbers]
        assert all(lines == by_format[0] for lines in by_format), "the formats differ"
        report = reports[numbers[0] - 1]
        assert not report["differs_from_chat"]
        named = {part for entry in report["ignored"] for part in re.split(r"[. ]", entry["name"])}
        for number, row in enumerate(rows, 1):
            if number not in report["invalid"]:
                check_row(row, [line for line in by_format[0] if line["row"] == number], named, template, tokenizer)
                taken += 1
            elif not row.tools and not any(key in message for message in row.messages for key in THOUGHT_KEYS):
                with pytest.raises((TemplateError, TypeError)):  # only the template may refuse a plain row
                    chat_prompt(template, row.messages, None)
    return taken


@pytest.mark.parametrize("path", TEMPLATES or [None], ids=lambda path: path and path.stem)
def test_every_word_is_trained_or_context_or_named(path, data, sources, tmp_path):
    taken = accounted_rows(path, sources, tmp_path)
    if taken is None:  # some insist on tools, which only one shape has
        taken = accounted_rows(path, sources[1:2], tmp_path)
    assert taken == sum(len(rows) for rows, _ in sources) if re.search(TAKE_EVERY_ROW, path.stem) else taken


def ask_instead(maker, row, method):
    """Turns a row's last reply into a pair of them, or into the answer that a reward checks."""
    while row.messages[-1]["role"] != "user":
        row.messages.pop()
    row.learnt = set()
    row.cells = {name: cell for name, cell in row.cells.items() if name != "output"}
    if "messages" in row.cells:
        row.cells["prompt"] = row.cells.pop("messages")
    row.fields = {word: name for word, name in row.fields.items() if word in words_in(str(row.cells))}
    if method == "grpo":
        row.cells["answer"] = "4"
        return row
    for side in ("chosen", "rejected"):
        text = maker.text(row, side, True)
        row.cells[side] = [{"role": "assistant", "content": text}] if "prompt" in row.cells else text
    return row


def examples_in_every_format(folder, rows, settings):
    """The examples, the report, and the words of the names that it lists as ignored."""
    files = write_every_format(folder / "rows", [row.cells for row in rows])
    recipe = luthier.write_recipe(
        folder, {"model.id": folder, "data.train": files, "data.skip_invalid": True} | settings
    )
    done = luthier.attempt("data", recipe, "--report")
    if done.returncode == 2:
        return [], {}, set()
    report, examples = luthier.json_lines(done.stdout)[0], luthier.cli("data", recipe)
    by_format = [[line | {"dataset": 0} for line in examples if line["dataset"] == n + 1] for n in range(len(files))]
    assert all(lines == by_format[0] for lines in by_format), "the formats differ"
    return by_format[0], report, {part for entry in report["ignored"] for part in re.split(r"[. ]", entry["name"])}


@pytest.mark.parametrize("method", ["dpo", "grpo"])
@pytest.mark.parametrize("path", TEMPLATES or [None], ids=lambda path: path and path.stem)
def test_every_word_of_a_pair_or_a_prompt_is_accounted_for(path, method, data, tmp_path):
    template, maker, taken = path.read_text(), RowMaker(11), 0
    tokenizer = save_tokenizer(tmp_path, template)
    for shape in ("alpaca", "messages"):
        rows = [ask_instead(maker, maker.row(shape), method) for _ in range(8)]
        settings = {"method": method} | ({"reward.final_number": 1} if method == "grpo" else {})
        examples, report, named = examples_in_every_format(tmp_path, rows, settings)
        assert not examples or len(examples) + len(report["invalid"]) == len(rows)
        for example in examples:
            row, seen, trained = rows[example["row"] - 1], set(), []
            prompt = tokenizer.encode(
                chat_prompt(template, row.messages, row.tools, False if method == "dpo" else None)
            ).ids
            for side in ("", "rejected_") if method == "dpo" else ("",):
                ids, marks = example[f"{side}ids"], example[f"{side}trained"]
                context = ids[: marks.index(1) if method == "dpo" else None]
                assert context[: len(prompt)] == prompt
                assert re.fullmatch(EMPTY_THOUGHT, tokenizer.decode(context[len(prompt) :], skip_special_tokens=False))
                seen |= words_in(tokenizer.decode(ids))
                trained += words_in(tokenizer.decode([id for id, mark in zip(ids, marks, strict=True) if mark]))
            assert [row.fields[word] for word in trained] == (["chosen", "rejected"] if method == "dpo" else [])
            for word, name in row.fields.items():
                assert word in seen or name in named, (word, name, named)
        taken += len(examples)
    assert taken == 16 if re.search(TAKE_EVERY_ROW, path.stem) else taken


def test_every_word_of_a_document_is_trained_or_named(tmp_path):
    maker, rows = RowMaker(13), [Row() for _ in range(30)]
    for row in rows:
        note = maker.word(row, "note") if maker.chance() else None
        row.cells = {
            "text": " ".join(maker.text(row, "text", True) for _ in range(maker.random.randint(1, 9))),
            "note": note,
        }
    tokenizer = save_tokenizer(tmp_path, "")
    blocks, _, named = examples_in_every_format(tmp_path, rows, {"method": "pretrain", "data.max_length": 50})
    text = tokenizer.decode([id for block in blocks for id in block["ids"]], skip_special_tokens=False)
    assert text == "".join(row.cells["text"] + "</s>" for row in rows)
    assert "note" in named
    for block in blocks:  # only what has nothing before it goes untrained
        assert [at for at, mark in enumerate(block["trained"]) if not mark] == [0, *block["document_starts"]]
