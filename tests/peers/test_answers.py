"""The final-number reward against Hugging Face's math-verify. The answers are model-written."""

import itertools
import json
import subprocess

import luthier
from math_verify import parse, verify

# Each is compared with each of the others, in a box.
FORMULAS = [
    r"\frac{1}{2}",
    r"\frac{1}{3}",
    r"\dfrac{7}{2}",
    "7/2",
    "0.5",
    "0.33",
    "0.333333",
    r"3\frac{1}{2}",
    r"-\frac{1}{2}",
    r"\sqrt{8}",
    r"2\sqrt{2}",
    "2^{3}",
    "8",
    r"x = 8",
    r"\frac{\pi}{2}",
    r"1{,}200",
    r"1.2 \times 10^{3}",
    r"8 \text{ cm}",
]
PROSE = [
    ("So she has 7/2 cups.", "1/2"),
    ("That is 0.5", "1/2"),
    ("7,5", "3,5"),
    ("It falls to -5.", "5"),
    ("#### Step 2\nAdd them: \\boxed{18}", "18"),
    ("She makes 9 * 2 = $18 a day.", "18"),
    ("The total is 1,200.", "1200"),
    ("The total is 1,200.", "200"),
    (r"It is $\frac{3}{4}$.", "0.75"),
    ("It is 50%.", "0.5"),
    (r"\boxed{2x + 1}", "1"),
    (r"\boxed{(3, 4)}", "4"),
]


def our_verdicts(pairs):
    done = subprocess.run(
        [luthier.PROBE, "--judge"], input=json.dumps(pairs), capture_output=True, text=True, check=True
    )
    return json.loads(done.stdout)


def test_verdicts_are_those_of_math_verify():
    boxed = [rf"\boxed{{{formula}}}" for formula in FORMULAS]
    pairs = [*itertools.combinations(boxed, 2), *PROSE]
    ours = dict(zip(pairs, our_verdicts(pairs), strict=True))
    parsed = {text: parse(text) for text in set(itertools.chain(*pairs))}
    theirs = {(reply, answer): verify(parsed[answer], parsed[reply]) for reply, answer in pairs}
    assert sum(theirs.values()) > 15
    assert ours == theirs


def test_every_gsm8k_answer_is_read_as_its_marked_number(data):
    answers = [row["answer"] for row in luthier.json_lines((data / "datasets/gsm8k/test.jsonl").read_text())]
    numbers = [int(answer.split("####")[1].replace(",", "")) for answer in answers]
    pairs = [
        (f"It is {number + gap}.", answer) for answer, number in zip(answers, numbers, strict=True) for gap in (0, 1)
    ]
    assert our_verdicts(pairs) == [True, False] * len(answers)
