"""The manual's commands are run, on a tiny model that a stand-in Hub serves under the real one's name."""

import functools
import os
import re
import shlex
import shutil
import subprocess

import hubserver
import luthier
import tinymodels
from faultlab import wait_until

PAGES = [luthier.ROOT / "README.md", *sorted((luthier.ROOT / "docs").glob("*.md"))]
# What needs a host, a cloud, the Hub's datasets or another program is run by ./dev accept, and only read here.
NOT_RUN_ON = {"gpu.md", "hosts.md", "tpu.md", "install.md"}
NOT_RUN = re.compile(r"^(\./dev (start|test)|ollama |luthier-cli eval .*--preset).*", re.M)


def blocks_of(page):
    return re.findall(r"```sh\n(.*?)```", page.read_text(), re.S)


def test_the_commands_run(data, tmp_path):
    model = tinymodels.save_model(tmp_path / "model", "llama", max_position_embeddings=1024)
    hub = hubserver.Hub({luthier.REAL_MODEL: {path.name: path.read_bytes() for path in model.iterdir()}})
    hub.start()
    variables = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    variables |= {"HF_ENDPOINT": hub.url(), "HF_HOME": str(tmp_path / "hf"), "no_proxy": "127.0.0.1"}
    variables["PATH"] = f"{luthier.CLI.parent}:{os.environ['PATH']}"
    shutil.copytree(luthier.ROOT / "resources", tmp_path / "resources")
    shutil.copy(data / "run-configs/torchtune/llama3_1/8B_full.yaml", tmp_path)
    luthier.write_rows(tmp_path / "test.jsonl", tinymodels.sample_rows(4))
    pages = sorted((page for page in PAGES if page.name not in NOT_RUN_ON), key=lambda page: page.name != "tutorial.md")
    blocks = [block for page in pages for block in blocks_of(page)]
    try:
        for block in blocks:
            script = NOT_RUN.sub("", block).replace("./dev cli", "luthier-cli")
            done = subprocess.run(["bash", "-ec", script], cwd=tmp_path, env=variables, capture_output=True, text=True)
            assert done.returncode == 0, block + done.stderr
        wait_until(lambda: not luthier.cli("queue", "list"), pause=0.5)
    finally:
        luthier.cli("queue", "pause")
        hub.stop()
    assert [run["state"] for run in luthier.cli("runs")] == ["finished"] * 7
    assert (tmp_path / "my-model/Modelfile").exists() and (tmp_path / "report.html").exists()


@functools.cache
def sections():
    """The reference's text for each command."""
    parts = re.split(
        r"^#+ `?(?:luthier-cli )?([a-z]+(?: [a-z]+)?)\b", (luthier.ROOT / "docs/reference.md").read_text(), flags=re.M
    )
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def test_every_command_and_option_that_is_named_exists():
    keys = {setting["key"] for setting in luthier.cli("settings")}
    checked = 0
    for page in (page for page in PAGES if page.name != "reference.md"):
        lines = [line for block in blocks_of(page) for line in block.replace("\\\n", " ").split("\n")]
        for line in lines + re.findall(r"`([^`\n]+)`", page.read_text()):
            if not re.match(r"(luthier-cli|\./dev cli) [a-z]", line):
                continue
            words = shlex.split(line.replace("./dev cli", "luthier-cli").split(" -- ")[0], comments=True)[1:]
            name = " ".join(words[:2]) if " ".join(words[:2]) in sections() else words[0]
            assert name in sections() or name == "node", (page.name, line)
            for word in words:
                assert not word.startswith("--") or word in sections()[name] + "--json", (page.name, line)
                assert not re.match(r"[a-z]+\.[a-z_]+=", word) or word.split("=")[0] in keys, (page.name, line)
            checked += 1
    assert checked > 30


def test_links_lead_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            file = page.parent / target if target else page
            assert file.exists(), (page.name, target)
            titles = re.findall(r"^#+ (.*)", file.read_text(), re.M) if anchor else []
            slugs = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
            assert not anchor or anchor in slugs, (page.name, target, anchor)
