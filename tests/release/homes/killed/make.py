"""Made this home, with luthier-cli of commit 91de0dd. The rows are model-written.

unshare -rm sh -c 'mount --bind EMPTY_FOLDER /mnt && python make.py PATH_OF_LUTHIER_CLI'
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

PLACE = Path("/mnt")
CLI = sys.argv[1]
SETTINGS = ["model.id=model", "model.precision=fp32", "adapter.rank=2", "train.steps=40", "train.batch_size=2"]
SETTINGS += ["train.learning_rate=0.01", "train.save_every=10", "train.eval_every=10", "data.eval=0.25"]


def turn(role: str, text: str, **more: object) -> dict[str, object]:
    return {"role": role, "content": text, **more}


ROWS: dict[str, list[dict[str, object]]] = {
    "plain": [{"prompt": f"Count to {n}.", "response": "the " + "abc"[n % 3] * n} for n in range(1, 9)],
    # That version trained the turn that is marked as not to be trained.
    "flagged": [
        {
            "messages": [
                turn("user", f"Name {n}."),
                turn("assistant", "Wrong.", weight=False),
                turn("user", "Again."),
                turn("assistant", "x" * n),
            ]
        }
        for n in range(1, 9)
    ],
}

shutil.copytree(Path(__file__).resolve().parents[1] / "format-1/model", PLACE / "model")
os.chdir(PLACE)
expected = {}
for name, rows in ROWS.items():
    Path(f"{name}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    command = [CLI, "train", f"name={name}", f"data.train={name}.jsonl", *SETTINGS, "--json"]
    whole = subprocess.run(command, env={"LUTHIER_HOME": "whole"}, capture_output=True, check=True)
    lines = [json.loads(line) for line in whole.stdout.splitlines()]
    expected[name] = [line["loss"] for line in lines if line.get("kind") == "train"]
    process = subprocess.Popen(command, env={"LUTHIER_HOME": str(PLACE / "home")}, stdout=subprocess.DEVNULL)
    metrics = Path(f"home/runs/{name}/metrics.jsonl")
    while not metrics.exists() or '"step":12,' not in metrics.read_text():
        pass
    process.kill()
    process.wait()
Path("expected.json").write_text(json.dumps(expected) + "\n")
for scratch in ("whole", "model"):
    shutil.rmtree(scratch)
