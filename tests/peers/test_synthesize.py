"""Questions and answers from documents, by a scripted teacher."""

import re
import subprocess
import threading
from collections import Counter

import luthier
import pytest
from chatservice import Refusal, scripted
from faultlab import wait_until


@pytest.fixture
def handbook(tmp_path):
    (tmp_path / "book.md").write_text(
        "".join(f"# Pump {n}\n\nIt is old. It runs at {n + 50} bar.\n\n" for n in range(20))
    )
    return tmp_path / "book.md"


def fact(question, answer, *rewordings):
    return {"question": question, "answer": answer, "rewordings": rewordings}


def pump_of(request):
    found = re.match(r"Pump (\d+)", request.section("passage") or "")
    return int(found[1]) if found else -1


def about_pump(request):
    n = pump_of(request)
    return {"facts": [fact(f"Pressure of pump {n}?", f"{n + 50} bar", f"How hard is pump {n}?", f"Pump {n}: bars?")]}


def rows_of(path):
    return luthier.json_lines(path.read_text())


def test_the_rows_train_and_the_held_out_questions_reword_trained_facts(handbook, tiny, tmp_path):
    out = tmp_path / "rows/qa.jsonl"
    out.parent.mkdir()
    with scripted(about_pump) as service:
        (result,) = luthier.cli("synthesize", handbook, "--teacher", service.teacher, "--out", out)
        assert luthier.attempt("synthesize", handbook, "--teacher", service.teacher, "--out", out).returncode == 2
    assert (result["facts"], result["rows"], result["eval_rows"], len(service.requests)) == (20, 56, 4, 21)
    train, held, helped = (rows_of(out.with_suffix(f"{end}.jsonl")) for end in ("", ".eval", ".eval-with-passage"))
    source = {"file": "book.md", "heading": "Pump 0", "evidence": "It runs at 50 bar.", "origin": "model-written"}
    assert train[0]["source"] == source | {"teacher": "wise", "fact": 1}
    for row, with_passage in zip(held, helped, strict=True):
        question, answer = row["messages"]
        assert question not in [each["messages"][0] for each in train]
        assert [each["messages"][1] for each in train].count(answer) == 2
        assert with_passage["messages"][0]["content"].endswith(f"{answer['content']}.\n\n{question['content']}")
    assert len(luthier.cli("data", f"model.id={tiny('llama')}", f"data.train={out.parent}")) == 56
    assert len(list(out.parent.iterdir())) == 3


@pytest.mark.parametrize(
    ("question", "answer", "fate"),
    [
        ("What does the Vega weigh?", "It weighs 1200 kilograms.", "facts"),
        ("What does the Vega weigh?", "It weighs 1,250 kilograms.", "unsupported"),
        ("Who services the Vega?", "Ilse Brandt services it.", "facts"),
        ("Who services the Vega?", "The engineer Ilse Meyer services the pump in Bremen.", "unsupported"),
        ("Is the Vega serviced in Bremen?", "The pump isn't serviced in Bremen.", "unsupported"),
        ("What colour is the Vega?", "The Vega is bright green.", "unsupported"),
        ("Is the Vega a pump?", "Yes.", "unsupported"),
        ("泵在哪里？", "在不来梅", "facts"),
        ("泵在哪里？", "在北京", "unsupported"),
        ("Which pump is named in the text?", "Vega", "vague"),
        ("WHERE is the pump serviced", "Bremen", "duplicates"),
    ],
)
def test_what_the_passage_does_not_support_is_dropped(question, answer, fate, tmp_path):
    text = "The Vega pump weighs 1,200 kilograms. The engineer Ilse Brandt services it in Bremen. 泵在不来梅。"
    (tmp_path / "a.txt").write_text(text)
    with scripted(
        lambda _: {"facts": [fact("Where is the pump serviced?", "In Bremen."), fact(question, answer)]}
    ) as service:
        (result,) = luthier.cli("synthesize", tmp_path, "--teacher", service.teacher, "--out", tmp_path / "qa.jsonl")
    counts = {key: result[key] for key in ("facts", "unsupported", "vague", "duplicates")}
    assert Counter(counts) == Counter(["facts", fate])


def test_after_a_kill_no_reply_is_paid_for_twice(handbook, tmp_path):
    going_on = threading.Event()

    def reply_to(request):
        if pump_of(request) >= 9:
            going_on.wait()
        return "No." if pump_of(request) == 3 else about_pump(request)

    out, journal = tmp_path / "qa.jsonl", tmp_path / "qa.jsonl.partial"
    with scripted(reply_to) as service:
        arguments = ["synthesize", handbook, "--teacher", service.teacher, "--out"]
        with subprocess.Popen([luthier.CLI, *arguments, out]) as first:
            try:
                wait_until(lambda: len(service.requests) == 1 + 9 + 4 and journal.read_text().count("\n") == 9)
                assert "Another command" in luthier.attempt(*arguments, out).stderr
            finally:
                first.kill()
                going_on.set()
        journal.write_text(journal.read_text() + '{"key": "torn')
        service.requests.clear()
        (result,) = luthier.cli(*arguments, out)
        assert sorted(map(pump_of, service.requests)) == list(range(9, 20))
        luthier.cli(*arguments, tmp_path / "unbroken.jsonl")
    assert (result["resumed_passages"], result["unreadable_replies"]) == (9, 1) and not journal.exists()
    assert out.read_text() == (tmp_path / "unbroken.jsonl").read_text()


def test_a_service_that_stops_answering_loses_nothing(handbook, tmp_path):
    no_credit = Refusal(429, {"message": "No credit.", "code": "insufficient_quota"})
    with scripted(lambda request: no_credit if pump_of(request) >= 12 else about_pump(request)) as service:
        done = luthier.attempt("synthesize", handbook, "--teacher", service.teacher, "--out", tmp_path / "qa.jsonl")
    answered = sum(0 <= pump_of(request) < 12 for request in service.requests)
    assert done.returncode == 1 and "No credit." in done.stderr and not (tmp_path / "qa.jsonl").exists()
    assert len(rows_of(tmp_path / "qa.jsonl.partial")) == answered >= 9
