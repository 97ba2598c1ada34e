"""serve --http, as the real openai client sees it. Transformers gives the replies, and jsonschema the verdicts."""

import http.client
import json
import math
import select
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlparse

import jsonschema
import luthier
import openai
import pytest
import reference
import tinymodels
from apiserver import serving
from faultlab import wait_until
from peft import PeftModel
from test_thinking import model_with
from transformers import AutoTokenizer

HELLO = [{"role": "user", "content": "Say 3 words."}]
GREEDY = {"temperature": 0, "max_tokens": 12}


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    return tinymodels.save_model(tmp_path_factory.mktemp("api") / "base", "llama", max_position_embeddings=100_000)


@pytest.fixture(scope="module")
def server(base):
    with serving(base, "--precision", "fp32") as running:
        yield running


@pytest.fixture
def chat(server, base):
    with server.client() as client:
        yield lambda **options: client.chat.completions.create(**{"model": str(base), "messages": HELLO} | options)


def prompt_of(folder, messages):
    return AutoTokenizer.from_pretrained(folder).apply_chat_template(messages, add_generation_prompt=True)["input_ids"]


def text_of(folder, ids):
    return AutoTokenizer.from_pretrained(folder).decode(ids, skip_special_tokens=True)


def send(server, body, path="/v1/chat/completions"):
    """The connection, before its response has been read."""
    connection = http.client.HTTPConnection(urlparse(server.url).netloc, timeout=60)
    connection.request("POST", path, body, {"Authorization": f"Bearer {server.key}"})
    return connection


def test_a_reply_has_transformers_tokens_and_log_probabilities(chat, base):
    model, prompt = reference.load_model(base), prompt_of(base, HELLO)
    ids = reference.greedy_ids(model, prompt, 12)
    shares = reference.logits_of(model, prompt + ids)[len(prompt) - 1 : -1].log_softmax(1)
    whole = chat(**GREEDY, logprobs=True, top_logprobs=3)
    chunks = list(chat(**GREEDY, logprobs=True, top_logprobs=3, stream=True, stream_options={"include_usage": True}))
    parts = [chunk.choices[0] for chunk in chunks[:-1]]
    assert len(parts) > 3 and parts[0].delta.role == "assistant" and not chunks[-1].choices
    assert whole.choices[0].message.content == "".join(part.delta.content or "" for part in parts) == text_of(base, ids)
    assert whole.choices[0].finish_reason == parts[-1].finish_reason == "length"
    for usage in (whole.usage, chunks[-1].usage):
        assert (usage.prompt_tokens, usage.completion_tokens, usage.total_tokens) == (len(prompt), 12, len(prompt) + 12)
    for tokens in (whole.choices[0].logprobs.content, [token for part in parts for token in part.logprobs.content]):
        assert [token.logprob for token in tokens] == pytest.approx(shares.max(1).values.tolist(), abs=1e-4)
        tops = [other.logprob for token in tokens for other in token.top_logprobs]
        assert tops == pytest.approx(shares.topk(3).values.flatten().tolist(), abs=1e-4)
        assert bytes(byte for token in tokens for byte in token.bytes).decode(errors="replace") == text_of(base, ids)


def test_a_completion_continues_plain_text(server, base):
    prompt = AutoTokenizer.from_pretrained(base).encode("the cat")
    expected = text_of(base, reference.greedy_ids(reference.load_model(base), prompt, 16))
    with server.client() as client:
        asking = {"model": str(base), "prompt": "the cat", "temperature": 0}
        (choice,) = client.completions.create(**asking, logprobs=1).choices
        streamed = "".join(chunk.choices[0].text for chunk in client.completions.create(**asking, stream=True))
        assert [model.id for model in client.models.list()] == [str(base)] == [client.models.retrieve(str(base)).id]
    assert choice.text == streamed == expected
    assert choice.logprobs.token_logprobs == pytest.approx(
        [max(top.values()) for top in choice.logprobs.top_logprobs], abs=1e-5
    )


def test_a_stop_string_ends_the_reply_wherever_it_falls_among_the_tokens(chat):
    text = chat(temperature=0, max_tokens=30).choices[0].message.content
    for start in range(0, len(text) - 4, 2):
        stop = text[start : start + 3]
        asking = {"temperature": 0, "max_tokens": 30, "stop": ["never", stop]}
        (choice,) = chat(**asking).choices
        streamed = "".join(chunk.choices[0].delta.content or "" for chunk in chat(**asking, stream=True))
        assert (choice.message.content, streamed, choice.finish_reason) == (*[text.partition(stop)[0]] * 2, "stop")


def test_a_seed_repeats_and_choices_differ(chat):
    def texts(**options):
        return [choice.message.content for choice in chat(max_tokens=12, **options).choices]

    assert texts(seed=-5, n=3) == texts(seed=-5, n=3) and len(set(texts(seed=-5, n=3))) == 3
    assert texts() != texts()


OBJECT = {"type": "object", "properties": {"a": {"type": "boolean"}, "b": {"enum": ["x", 1, None]}}, "required": ["b"]}
SCHEMAS = [
    OBJECT,
    {"properties": {"name": {"type": "boolean"}, "parameters": OBJECT}, "required": ["name", "parameters"]},
    {
        "type": "array",
        "items": {"type": "integer", "minimum": -7, "exclusiveMaximum": 120},
        "minItems": 2,
        "maxItems": 4,
    },
    {"type": "array", "prefixItems": [{"const": 'a"\n'}, {"type": ["null", "boolean"]}], "items": False},
    {"type": "number", "exclusiveMinimum": 0.5, "maximum": 2.25},
    {"type": "string", "minLength": 2, "maxLength": 5},
    {"type": "string", "pattern": r"^[A-C]{2}-\d{1,3}(x|yz)?$"},
    {"type": "string", "pattern": r"^.{3,6}$"},
    {"type": "string", "pattern": r'^["\\.]\s[^a]\W$'},
    {"type": "string", "pattern": r"^(?:[а-я]{2}|\u00e9[\u4e00-\u4e10])\$$"},
    {"type": "string", "format": "date"},
    {"type": "string", "format": "uuid"},
    {"type": "string", "format": "ipv4"},
    {"$ref": "#/$defs/n", "$defs": {"n": {"anyOf": [OBJECT, {"items": {"$ref": "#/$defs/n"}, "maxItems": 1}]}}},
    {"type": "object", "required": ["k"], "additionalProperties": {"enum": [1, 2]}},
]


@pytest.mark.parametrize("schema", SCHEMAS, ids=range(len(SCHEMAS)))
def test_a_random_model_obeys_a_schema(schema, chat):
    wanted = {"type": "json_schema", "json_schema": {"name": "x", "schema": schema}}
    for seed in range(4):
        for choice in chat(response_format=wanted, n=16, seed=seed, temperature=5, max_tokens=2000).choices:
            assert choice.finish_reason == "stop" and not choice.message.tool_calls
            jsonschema.validate(json.loads(choice.message.content), schema, format_checker=jsonschema.FormatChecker())


def test_generate_obeys_a_schema(base, tmp_path):
    (tmp_path / "schema.json").write_text(json.dumps(OBJECT))
    (reply,) = luthier.cli("generate", base, "--prompt", "Hi", "--schema", tmp_path / "schema.json")
    jsonschema.validate(json.loads(reply["answer"]), OBJECT)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"frequency_penalty": 0.5}, "frequency_penalty only as 0"),
        ({"logit_bias": {"5": 1}}, "logit_bias"),
        ({"tool_choice": "required"}, "tool_choice"),
        ({"reasoning_effort": "high"}, "reasoning_effort"),
        ({"extra_body": {"mirostat": 1}}, "mirostat"),
        ({"temperature": -1}, "temperature"),
        ({"max_tokens": 0}, "max_tokens"),
        ({"messages": []}, "messages"),
        ({"messages": [{"role": "cook", "content": "a"}]}, "cook"),
        ({"messages": [{"role": "user", "content": [{"type": "image_url", "image_url": {"url": "a"}}]}]}, "data:"),
        ({"messages": [{"role": "user", "content": "é" * 60_000}], "stream": True}, "reads at most"),
        ({"extra_body": {"chat_template_kwargs": {"enable_thinking": True}}}, "cannot think"),
        *(
            ({"response_format": {"type": "json_schema", "json_schema": {"name": "x", "schema": schema}}}, words)
            for schema, words in [
                ({"properties": {"a": {"uniqueItems": True}}}, "#/properties/a"),
                ({"type": "string", "pattern": "a+", "maxLength": 3}, "together with"),
                ({"type": "string", "pattern": 'a"'}, "pattern"),
                ({"type": "string", "pattern": "(?!a)."}, "pattern"),
                ({"$ref": "http://127.0.0.1:1/a"}, "$ref"),
                ({"type": "array", "minItems": 3, "maxItems": 1}, "cannot be used"),
                ({"type": "pie"}, "cannot be used"),
            ]
        ),
    ],
)
def test_what_cannot_be_honoured_is_refused_and_harms_no_other(options, words, chat):
    before = chat(**GREEDY).choices[0].message.content
    other = chat(**GREEDY, stream=True)
    with pytest.raises(openai.BadRequestError) as refusal:
        chat(**options)
    assert words in refusal.value.body["message"] and refusal.value.type == "invalid_request_error"
    assert "".join(chunk.choices[0].delta.content or "" for chunk in other) == before


def test_neutral_values_are_accepted(chat):
    neutral = {"frequency_penalty": 0.0, "presence_penalty": 0, "logit_bias": {}, "user": "a", "n": 1, "store": False}
    neutral |= {"top_p": 1, "stop": None, "tools": [], "tool_choice": "auto", "response_format": {"type": "text"}}
    assert chat(**GREEDY, **neutral).choices[0].message == chat(**GREEDY).choices[0].message


def test_only_the_key_opens_only_the_given_models(server, base, tiny):
    assert server.url.startswith("http://127.0.0.1:") and len(server.key) > 32
    with server.client() as client:
        with pytest.raises(openai.AuthenticationError):
            client.with_options(api_key=server.key[:-1]).models.list()
        with pytest.raises(openai.NotFoundError) as refusal:
            client.chat.completions.create(model=str(tiny("qwen3")), messages=HELLO)
        assert refusal.value.code == "model_not_found"
    for body, path, status in (
        (b"{", None, 400),
        (b"[]", None, 400),
        (b'"\xff"', None, 400),
        (b"{}", "/v1/other", 404),
    ):
        response = send(server, body, *filter(None, [path])).getresponse()
        assert response.status == status and json.load(response)["error"]["message"]
    done = luthier.attempt("serve", base, "--http", urlparse(server.url).port)
    assert done.returncode == 1 and "cannot listen" in done.stderr


def test_overload_gets_429_and_hanging_up_frees_the_place(server, chat, base):
    # Under this schema, a reply cannot end early.
    endless = {"type": "json_schema", "json_schema": {"schema": {"type": "string", "pattern": "^a{90000}$"}}}
    asking = {"model": str(base), "messages": HELLO, "n": 16, "max_tokens": 20_000, "response_format": endless}
    connections = [send(server, json.dumps(asking | {"stream": index % 2 == 0})) for index in range(9)]

    def is_refused(count):
        try:
            return not chat(max_tokens=1, n=count)
        except openai.RateLimitError:
            return True

    def was_refused(connection):
        return select.select([connection.sock], [], [], 0)[0] and b" 429 " in connection.sock.recv(16, socket.MSG_PEEK)

    try:
        wait_until(lambda: any(map(was_refused, connections)))
        assert is_refused(1)
    finally:
        for connection in connections:
            connection.close()
    wait_until(lambda: not is_refused(16))
    with ThreadPoolExecutor(8) as pool:
        wait_until(lambda: not any(pool.map(is_refused, [16] * 8)))


@pytest.mark.parametrize("family", ["llama", "gemma3", "qwen3.5"])
def test_adapters_share_a_base_and_each_reuses_only_its_own_prompts(family, tiny, tmp_path):
    rows = luthier.write_rows(tmp_path / "rows.jsonl", tinymodels.sample_rows())
    settings = {"model.id": tiny(family), "data.train": rows, "train.learning_rate": 3e-2, "train.steps": 2}
    run = luthier.train(tmp_path, settings | {"train.save_every": 1})
    models = {str(tiny(family)): reference.load_model(tiny(family))}
    for step in (1, 2):
        models[f"{run}@{step}"] = PeftModel.from_pretrained(
            reference.load_model(tiny(family)), luthier.checkpoint(run, step)
        )
    tokenizer = AutoTokenizer.from_pretrained(tiny(family))

    with serving(*models, "--precision", "fp32", key="a key") as server, server.client() as client:

        def ask(name, prompt):
            reply = client.completions.create(model=name, prompt=prompt, temperature=0, max_tokens=1, logprobs=0)
            expected = reference.logits_of(models[name], tokenizer.encode(prompt))[-1].log_softmax(0).max().item()
            assert reply.choices[0].logprobs.token_logprobs == pytest.approx([expected], abs=1e-4)
            return reply.usage.prompt_tokens_details.cached_tokens

        start = "the cat sat on a mat and " * 3 + "the"
        length = len(tokenizer.encode(start))
        with ThreadPoolExecutor(3) as pool:
            assert list(pool.map(ask, models, [start] * 3)) == [0] * 3
            assert list(pool.map(ask, models, [start + " dog ran"] * 3)) == [length] * 3
            shared = length if family == "qwen3.5" else len(tokenizer.encode(start + " dog"))
            assert list(pool.map(ask, models, [start + " dog sat"] * 3)) == [shared] * 3


def test_thoughts_and_calls_come_apart_and_go_back(data, tmp_path):
    """A tiny model learns one exchange by heart."""
    model = model_with(data, tmp_path / "model", "Qwen-Qwen3.6")
    fields = {"type": "object", "properties": {"zip": {"type": "string"}}}
    tools = [{"type": "function", "function": {"name": "look", "description": "d", "parameters": fields}}]
    call = {"type": "function", "function": {"name": "look", "arguments": {"zip": "94103"}}}
    turns = [*HELLO, {"role": "assistant", "content": "", "reasoning_content": "Hm.", "tool_calls": [call]}]
    turns += [{"role": "tool", "content": "sun"}, {"role": "assistant", "content": "Fine.", "reasoning_content": "Ah."}]
    rows = luthier.write_rows(tmp_path / "rows.jsonl", [{"messages": turns, "tools": tools}])
    plan = {"train.steps": 200, "train.learning_rate": 1e-2, "train.save_every": 0}
    run = luthier.train(tmp_path, {"model.id": model, "data.train": rows, "adapter.kind": "none"} | plan)
    assert math.exp(-luthier.metrics(run, "train")[-1]["loss"]) > 0.98

    with serving(run) as server, server.client() as client:
        asking = {"model": str(run), "tools": tools, "temperature": 0, "max_tokens": 200}
        (first,) = client.chat.completions.create(**asking, messages=HELLO).choices
        with client.chat.completions.stream(**asking, messages=HELLO) as stream:
            (streamed,) = stream.get_final_completion().choices
        for choice in (first, streamed):
            (made,) = choice.message.tool_calls
            assert (choice.finish_reason, choice.message.reasoning_content.strip()) == ("tool_calls", "Hm.")
            assert (made.function.name, json.loads(made.function.arguments)) == ("look", {"zip": "94103"})
        result = {"role": "tool", "tool_call_id": first.message.tool_calls[0].id, "content": "sun"}
        second = client.chat.completions.create(**asking, messages=[*HELLO, first.message, result])
        assert (second.choices[0].message.content, second.choices[0].message.reasoning_content) == ("Fine.", "Ah.")
        assert second.usage.prompt_tokens_details.cached_tokens > len(prompt_of(model, HELLO)) + 500
