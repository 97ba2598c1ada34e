"""Thinking and template variables from training to chat and exports, and replies read back from the real templates."""

import contextlib
import copy
import json
import random
import re
import subprocess

import luthier
import pytest
import tinymodels
from jinja2 import TemplateError
from test_accounting import NAMED, TEMPLATES, as_the_template_wants, save_tokenizer
from transformers import AutoTokenizer
from transformers.utils.chat_template_utils import render_jinja_template

WORDS = ["a", "é", "it's", '"q"', "b\\c", "1 < 2", "[x]", "{y}", "k=v,", "two\nlines", "(z)"]
QUESTION = {"role": "user", "content": "Hi"}
TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", list: "array", dict: "object"}
# What each template must give back, apart from an answer: a thought, a call, and several calls.
READ_BACK = {
    r"Qwen3$|Qwen3\.[56]|gemma-4|GLM|Nemotron|LFM2\.5|Ministral|DeepSeek-V3\.1|R1-Distill-Qwen": {"thought", 1, 2},
    r"gpt-oss": {"thought", 1},
    r"Qwen2\.5|Qwen3-(VL|Coder)|LFM2-|granite-4|Hermes|Mistral-(Nemo|Small)": {1, 2},
    r"Llama-3\.[12]-\dB-Instruct": {1},
    r"DeepSeek-V3$": {2},
    r"SmolLM3": {"thought"},
}


def random_row(draw, lists_tools):
    def text():
        return " ".join(["w", *draw.choices(WORDS, k=draw.randrange(4))])

    def value():
        return draw.choice([text(), "7" if lists_tools else "x", 7, -2.5, True, [1, text()], {"k": text(), "n": None}])

    calls = [
        {"name": f"look_{n}", "arguments": {key: value() for key in "abc"[: draw.randrange(4)]}}
        for n in range(draw.randrange(3))
    ]
    reply = {"role": "assistant", "content": "" if calls and draw.random() < 0.6 else text()}
    if draw.random() < 0.5:
        reply["reasoning_content"] = text()
    if calls:
        reply["tool_calls"] = [{"id": "abcdefghi", "type": "function", "function": call} for call in calls]
    tools = []
    for call in calls or [{"name": "look", "arguments": {}}]:
        fields = {key: {"type": TYPES[type(given)], "description": "d"} for key, given in call["arguments"].items()}
        function = {"name": call["name"], "description": "d", "parameters": {"type": "object", "properties": fields}}
        tools.append({"type": "function", "function": function})
    return {"messages": [QUESTION, reply], "tools": tools if lists_tools else None}


def rendered(template, row):
    """By Transformers, or nothing if the template wants the row in yet another form."""
    turns = [as_the_template_wants(template, message) for message in row["messages"]]
    thinks = dict.fromkeys(("enable_thinking", "thinking"), "reasoning_content" in row["messages"][1])
    with_text_arguments = copy.deepcopy(turns)
    for call in with_text_arguments[1].get("tool_calls", []):
        call["function"]["arguments"] = json.dumps(call["function"]["arguments"], ensure_ascii=False)
    for form in (turns, with_text_arguments):
        with contextlib.suppress(TemplateError, TypeError):
            return render_jinja_template([form], row["tools"], chat_template=template, **NAMED, **thinks)[0][0]
    return ""


@pytest.mark.parametrize("path", TEMPLATES or [None], ids=lambda path: path and path.stem)
def test_a_rendered_reply_reads_back_as_its_message(path, data, tmp_path):
    template, draw = path.read_text(), random.Random(3)
    tokenizer = save_tokenizer(tmp_path, template)
    rows = [random_row(draw, lists_tools) for lists_tools in [True, False] * 40]
    settings = {"model.id": tmp_path, "data.train": luthier.write_rows(tmp_path / "rows.jsonl", rows)}
    examples = luthier.cli("data", luthier.write_recipe(tmp_path, settings | {"data.skip_invalid": True}))
    cases = []
    for example in examples:
        start, end = re.search("1+", "".join(map(str, example["trained"]))).span()
        ids = example["ids"]
        cases.append({"prompt": ids[:start], "reply": ids[start:end], "tools": rows[example["row"] - 1]["tools"]})
    done = subprocess.run([luthier.PROBE, "--read", tmp_path], input=json.dumps(cases).encode(), capture_output=True)
    kinds, as_rendered = set(), 0
    for example, case, read in zip(examples, cases, json.loads(done.stdout), strict=True):
        row = rows[example["row"] - 1]
        reply = row["messages"][1]
        thought, answer = reply.get("reasoning_content", ""), reply["content"]
        calls = [call["function"] for call in reply.get("tool_calls", [])]
        if calls and "gpt-oss" in path.stem:  # its template writes the words beside a call as a thought
            thought, answer = thought or answer, ""
        assert read["ends_at_stop"], read
        assert [read["thought"], read["answer"].strip()] == [thought, answer], read
        assert [call["function"] for call in read["tool_calls"]] == calls, read
        assert [part.strip() for part in read["streamed"]] == [thought, answer], read
        kinds |= {len(calls), "thought" if "reasoning_content" in reply else 0}
        as_rendered += tokenizer.decode(case["reply"][:-1], skip_special_tokens=False) in rendered(template, row)
    assert as_rendered >= len(examples) / 3
    assert kinds >= {0}.union(*(wanted for pattern, wanted in READ_BACK.items() if re.search(pattern, path.stem)))


def model_with(data, folder, name):
    tinymodels.save_model(folder, "llama", vocab_size=400, max_position_embeddings=4096)
    (path,) = data.glob(f"**/chat-templates/{name}.jinja")
    save_tokenizer(folder, path.read_text())
    return folder


def settings_for(model, folder, thoughts=0):
    replies = [{"role": "assistant", "content": f"A{n}", "thinking": "Hm" if n < thoughts else None} for n in range(3)]
    rows = luthier.write_rows(folder / "rows.jsonl", [{"messages": [QUESTION, reply]} for reply in replies])
    return {"model.id": model, "data.train": rows, "train.steps": 1}


@pytest.mark.parametrize(
    "name", ["Qwen-Qwen3.6", "openai-gpt-oss-120b", "google-gemma-4-31B-it", "HuggingFaceTB-SmolLM3-3B-v2"]
)
def test_every_way_to_write_a_thought_trains_the_same_words(name, data, tmp_path):
    (path,) = data.glob(f"**/chat-templates/{name}.jinja")
    tokenizer = save_tokenizer(tmp_path, path.read_text())
    tagged = "<think>\nTH\n</think>\n\nANS"
    plain = [{"content": "ANS"}, {"content": "ANS", "thinking": ""}, {"content": "ANS", "reasoning_content": " "}]
    thinking = [{"content": "ANS", "thinking": "TH"}, {"content": tagged}, {"content": "TH\n</think>\n\nANS"}]
    thinking += [{"content": tagged, "reasoning_content": ""}, {"content": tagged, "reasoning_content": "TH"}]

    def recipe_for(replies):
        rows = [{"messages": [QUESTION, {"role": "assistant"} | reply]} for reply in replies]
        file = luthier.write_rows(tmp_path / "rows.jsonl", rows)
        return luthier.write_recipe(tmp_path, {"model.id": tmp_path, "data.train": file})

    for replies in (plain, thinking):
        examples = luthier.cli("data", recipe_for(replies))
        trained = [[id for id, is_trained in zip(e["ids"], e["trained"], strict=True) if is_trained] for e in examples]
        assert [tokenizer.decode(ids) for ids in trained] == [tokenizer.decode(trained[0])] * len(replies)
    done = luthier.attempt("data", recipe_for([{"content": "<think>\nTH, and"}]))
    assert done.returncode == 2 and "never closes" in done.stderr


def test_a_regex_sees_the_mark_that_the_prompt_wrote(data, tmp_path):
    model = model_with(data, tmp_path / "model", "Qwen-Qwen3.6")
    settings = settings_for(model, tmp_path) | {"method": "grpo", "reward.regex": r"^<think>[\s\S]+</think>"}
    recipe = luthier.write_recipe(tmp_path, settings)
    for reply, reward in (("hm\n</think>\n\n4", 1), ("4", 0)):
        assert luthier.cli("reward", recipe, "--reply", reply)[0]["reward"] == reward


def test_rows_with_thoughts_can_be_scored_with_thinking_off(data, tmp_path):
    model = model_with(data, tmp_path / "model", "Qwen-Qwen3.6")
    asking = ("--data", settings_for(model, tmp_path, 3)["data.train"], "--score", "exact_match", "--max-tokens", 2)
    on, off = (luthier.cli("eval", model, *asking, "--thinking", word)[0] for word in ("on", "off"))
    assert on["loss"] == off["loss"]


def our_prompt(model, *options):
    return luthier.cli("generate", model, "--prompt", "Hi", "--max-tokens", 1, *options)[0]["prompt_ids"]


def their_prompt(folder, **variables):
    tokenizer = AutoTokenizer.from_pretrained(folder)
    return tokenizer.apply_chat_template([QUESTION], add_generation_prompt=True, **variables)["input_ids"]


@pytest.mark.parametrize(
    ("name", "thoughts", "chosen", "variables"),
    [
        ("Qwen-Qwen3.5-think", 1, {}, {"enable_thinking": False}),
        ("google-gemma-4-31B-it", 2, {}, {"enable_thinking": True}),
        ("HuggingFaceTB-SmolLM3-3B-v2", 0, {"model.thinking": "on"}, {"enable_thinking": True}),
        ("deepseek-ai-DeepSeek-V3.1", 3, {"model.template_variables": ["thinking=true"]}, {"thinking": True}),
        ("openai-gpt-oss-120b", 3, {"model.template_variables": ["reasoning_effort=low"]}, {"reasoning_effort": "low"}),
    ],
)
def test_a_checkpoint_and_its_export_are_asked_as_trained(name, thoughts, chosen, variables, data, tmp_path):
    model = model_with(data, tmp_path / "model", name)
    settings = settings_for(model, tmp_path, thoughts) | chosen
    run = luthier.train(tmp_path, settings)
    prompt = their_prompt(model, **variables)
    examples = luthier.cli("data", tmp_path / "recipe.yaml")
    assert sum(example["ids"][: len(prompt)] == prompt for example in examples) >= 2
    assert our_prompt(run) == prompt
    luthier.export(run, tmp_path / "merged", "merged")
    assert their_prompt(tmp_path / "merged") == our_prompt(tmp_path / "merged") == prompt

    # Scores take the rows as training did, and so does a comparison for the model that the run started from.
    _, rows = luthier.evaluate(run, tmp_path / "scores.jsonl", "--data", settings["data.train"])
    assert [row["tokens"] for row in rows] == [sum(example["trained"]) for example in examples]
    (comparison,) = luthier.cli("compare", f"{run}@0", run, "--data", settings["data.train"])
    assert "loss_change" in json.dumps(comparison)
    for switch, thinks in variables.items():
        if isinstance(thinks, bool):
            other = their_prompt(model, **{switch: not thinks})
            assert our_prompt(run, "--thinking", "off" if thinks else "on") == other != prompt
            assert their_prompt(tmp_path / "merged", **{switch: not thinks}) == other


def test_grpo_draws_after_the_prompt_that_the_checkpoint_was_trained_with(data, tmp_path):
    model = model_with(data, tmp_path / "model", "zai-org-GLM-4.7-Flash")
    settings = settings_for(model, tmp_path)
    first = luthier.train(tmp_path / "sft", settings)
    settings |= {"model.id": first, "method": "grpo", "reward.length": 5, "grpo.max_completion_length": 2}
    for thinking, thinks in (("auto", False), ("on", True)):
        run = luthier.train(tmp_path / thinking, settings | {"model.thinking": thinking})
        (file,) = run.glob("completions/*")
        prompt = their_prompt(model, enable_thinking=thinks)
        assert luthier.json_lines(file.read_text())[0]["prompt_ids"] == our_prompt(run) == prompt


@pytest.mark.parametrize(
    ("name", "chosen", "words"),
    [
        ("openai-gpt-oss-120b", {"model.thinking": "off"}, "reasoning_effort=low"),
        ("NVIDIA-Nemotron-Nano-v2", {"model.thinking": "off"}, "no switch"),
        ("meta-llama-Llama-3.1-8B-Instruct", {"model.thinking": "on"}, "cannot think"),
        ("openai-gpt-oss-120b", {"model.template_variables": ["reasoning_efort=low"]}, "mean reasoning_effort?"),
        ("Qwen-Qwen3.6", {"model.template_variables": ["content=x"]}, "takes no variable"),
        ("Qwen-Qwen3.6", {"model.template_variables": ["messages=x"]}, "takes no variable"),
        ("Qwen-Qwen3.6", {"model.thinking": "on", "model.template_variables": ["enable_thinking=false"]}, "switches"),
    ],
)
def test_what_a_template_cannot_honour_is_refused(name, chosen, words, data, tmp_path):
    (path,) = data.glob(f"**/chat-templates/{name}.jinja")
    save_tokenizer(tmp_path, path.read_text())
    done = luthier.attempt("data", luthier.write_recipe(tmp_path, settings_for(tmp_path, tmp_path) | chosen))
    assert done.returncode == 2
    assert words in done.stderr
    assert list(chosen)[-1] in done.stderr
