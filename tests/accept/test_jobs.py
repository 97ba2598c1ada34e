"""Whole jobs on the real model, from a file to a program that calls the result. Run by ./dev accept jobs."""

import csv
import json
import os
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import luthier
import pytest
from apiserver import serving
from luthier import GSM8K, REAL_MODEL
from sklearn.metrics import f1_score
from test_manual import DOCS, ENDS_ITS_JOBS, script_of


def run_guide(name, folder):
    (folder / "resources").symlink_to(luthier.ROOT / "resources")
    variables = os.environ | {"PATH": f"{luthier.CLI.parent}:{os.environ['PATH']}"}
    variables["no_proxy"] = f"127.0.0.1,{os.environ.get('no_proxy', '')}"
    command = ["bash", "-ec", ENDS_ITS_JOBS + script_of(DOCS / "guides" / name)]
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_tuned_model_knows_the_documents_beyond_the_interval(tmp_path):
    start = time.perf_counter()
    shown = run_guide("documents.md", tmp_path)
    figures = re.findall(r"Accuracy\D+([\d.]+)%\D+([\d.]+)% to ([\d.]+)%", shown)
    print(f"\n{shown[:400]}\nin {time.perf_counter() - start:.0f} s; base, tuned, base with the passage: {figures}")
    base, tuned, with_passage = ([float(number) for number in figure] for figure in figures)
    assert tuned[1] > base[2] and with_passage[0] > base[0]


def test_the_guide_to_labels_runs(tmp_path):
    shown = run_guide("labels.md", tmp_path)
    print(shown[shown.index("4 rows") :])
    reply = json.loads(shown.splitlines()[-1])
    assert reply["choices"][0]["message"]["content"] in {"billing", "account", "delivery"}


def test_banking77_reaches_90_percent(data, tmp_path):
    """The checkpoint is chosen on a share of train.csv, and test.csv is scored once."""
    train, test = (data / f"datasets/banking77/{name}.csv" for name in ("train", "test"))
    settings = {"model.id": REAL_MODEL, "adapter": {"rank": 32, "alpha": 64}}
    settings["data"] = {"train": train, "system": "Name the customer's intent.", "eval": 0.05, "eval_rows": 500}
    settings["train"] = {"epochs": 3, "batch_size": 16, "learning_rate": 7e-4, "warmup_ratio": 0.03, "score": "label"}
    recipe = luthier.write_recipe(tmp_path, settings | {"train.eval_every": 300})
    run = tmp_path / "run"
    seconds, peak = luthier.measured("train", recipe, "--out", run)
    held_out = {line["step"]: round(line["accuracy"], 3) for line in luthier.metrics(run, "eval")}
    print(f"\ntrained in {seconds:.0f} s and {peak / 1e9:.2f} GB; held out: {held_out}")

    start = time.perf_counter()
    (summary,) = luthier.cli("eval", f"{run}@best", "--data", test, "--score", "label", "--out", tmp_path / "rows")
    print(f"scored in {time.perf_counter() - start:.0f} s: {summary['accuracy']:.4f} {summary['accuracy_interval']}")
    print(f"macro F1 {summary['macro_f1']:.4f}; commonest confusion {summary['confusions'][0]}")
    rows = luthier.json_lines((tmp_path / "rows").read_text())
    with test.open(newline="") as file:
        right = [row["category"] for row in csv.DictReader(file)]
    assert summary["macro_f1"] == pytest.approx(f1_score(right, [row["reply"] for row in rows], average="macro"))

    start = time.perf_counter()
    told = ("--data", test, "--score", "label", "--rows", 200, f"data.system={settings['data']['system']}")
    (base,) = luthier.cli("eval", REAL_MODEL, *told)
    print(f"the base, in {time.perf_counter() - start:.0f} s: {base['accuracy']:.3f} {base['accuracy_interval']}")

    with serving(f"{run}@best") as server, server.client() as client, ThreadPoolExecutor(16) as pool:

        def served(row):
            reply = client.chat.completions.create(
                model=f"{run}@best", messages=[{"role": "user", "content": row["text"]}]
            )
            return reply.choices[0].message.content

        start = time.perf_counter()
        same = sum(reply == row["reply"] for reply, row in zip(pool.map(served, rows[::5]), rows[::5], strict=True))
        print(
            f"served {len(rows[::5]) / (time.perf_counter() - start):.0f} texts/s, {same} of {len(rows[::5])} as scored"
        )
    assert same >= 0.97 * len(rows[::5])
    assert summary["accuracy"] >= 0.9


def test_sixteen_clients_get_more_tokens_a_second_than_one(data):
    questions = [row["question"] for row in luthier.json_lines((GSM8K / "test.jsonl").read_text())]
    with serving(REAL_MODEL) as server, server.client() as client:

        def written(question):
            asking = {"model": REAL_MODEL, "messages": [{"role": "user", "content": question}], "max_tokens": 128}
            return client.chat.completions.create(**asking, seed=0).usage.completion_tokens

        speeds = {}
        for clients, asked in ((1, questions[:8]), (16, questions[8:104])):
            start = time.perf_counter()
            with ThreadPoolExecutor(clients) as pool:
                speeds[clients] = round(sum(pool.map(written, asked)) / (time.perf_counter() - start))
    print(f"\ntokens/s by clients: {speeds}")
    assert speeds[16] > speeds[1]


def test_the_servers_memory_stays_flat_over_10000_requests(tiny):
    name = str(tiny("llama"))
    with serving(name) as server, server.client() as client, ThreadPoolExecutor(16) as pool:

        def ask(number):
            schema = {"type": "json_schema", "json_schema": {"name": "x", "schema": {"enum": [number % 50, "a"]}}}
            asking = {"model": name, "messages": [{"role": "user", "content": f"{number} " * (1 + number % 9)}]}
            asking |= {"max_tokens": 8, "stream": number % 2 == 0} | (
                {"response_format": schema} if number % 5 == 0 else {}
            )
            return list(client.chat.completions.create(**asking))

        held = []
        for first in range(0, 10_000, 2000):
            assert all(pool.map(ask, range(first, first + 2000)))
            held.append(int(re.search(r"RssAnon:\s+(\d+)", Path(f"/proc/{server.pid}/status").read_text())[1]) / 1000)
    print(f"\nown memory after each 2,000 requests, MB: {held}")
    assert held[-1] < 1.05 * held[0]
