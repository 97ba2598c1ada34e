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
import visionmodels
from faultlab import wait_until

README = luthier.ROOT / "README.md"
DOCS = luthier.ROOT / "docs"
PAGES = [README, *sorted(DOCS.rglob("*.md"))]
# These pages' commands would reach other machines or change this one. Only "host add" runs, which just saves.
ELSEWHERE = {"remote-gpu.md", "clusters.md", "tpu.md", "hosts.md", "install.md", "testing.md"}
# A tiny teacher writes nothing of use, so ./dev accept jobs runs this page.
NEEDS_A_TEACHER = DOCS / "guides/documents.md"
# What needs a build, another program or the Hub's datasets is run by ./dev accept, and only read here.
NOT_RUN = re.compile(r"\./dev (?!cli)|ollama |llama-cli |luthier-cli eval .*--preset")
ENDS_ITS_JOBS = "trap 'jobs -p | xargs -r kill || true' EXIT\n"


def blocks_of(page):
    return [block.replace("\\\n", " ") for block in re.findall(r"```sh\n(.*?)```", page.read_text(), re.S)]


def script_of(page):
    lines = [line for block in blocks_of(page) for line in block.split("\n")]
    if page.name in ELSEWHERE:
        lines = [line for line in lines if line.startswith("luthier-cli host add ")]
    return "\n".join(line for line in lines if not NOT_RUN.match(line)).replace("./dev cli", "luthier-cli")


def test_the_commands_run(data, tmp_path):
    """Each page has a folder of its own, as it may rely on nothing but the first run, which the README trains."""
    model = tinymodels.save_model(tmp_path / "model", "llama", max_position_embeddings=1024)
    seeing = visionmodels.save_model(tmp_path / "seeing", "idefics3", max_position_embeddings=1024)
    models = {luthier.REAL_MODEL: model, "HuggingFaceTB/SmolVLM-256M-Instruct": seeing}
    hub = hubserver.Hub({name: {path.name: path.read_bytes() for path in at.iterdir()} for name, at in models.items()})
    hub.start()
    variables = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    variables |= {"HF_ENDPOINT": hub.url(), "HF_HOME": str(tmp_path / "hf"), "no_proxy": "127.0.0.1"}
    variables["PATH"] = f"{luthier.CLI.parent}:{os.environ['PATH']}"
    typed = {"dpo.md": "1\n2\n", "export.md": hubserver.MEMBER}
    try:
        for page in (page for page in PAGES if page != NEEDS_A_TEACHER):
            folder = tmp_path / page.relative_to(luthier.ROOT).with_suffix("")
            folder.mkdir(parents=True)
            (folder / "resources").symlink_to(luthier.ROOT / "resources")
            shutil.copy(data / "run-configs/torchtune/llama3_1/8B_full.yaml", folder)
            command, stdin = ["bash", "-exc", ENDS_ITS_JOBS + script_of(page)], typed.get(page.name, "")
            done = subprocess.run(
                command, cwd=folder, env=variables, input=stdin, capture_output=True, text=True, errors="replace"
            )
            assert done.returncode == 0, f"{page}\n{done.stderr}"
        wait_until(lambda: not luthier.cli("queue", "list"), pause=0.5)
    finally:
        luthier.cli("queue", "pause")
        hub.stop()
    assert [run["state"] for run in luthier.cli("runs")] == ["finished"] * 19
    assert len(luthier.cli("host", "list")) == 7
    assert "model.safetensors" in hub.repositories["your-name/pirate-captain"]
    for made in ("export/pirate/Modelfile", "export/pirate/model-q8_0.gguf", "evaluate/report.html", "dpo/votes.jsonl"):
        assert (tmp_path / "docs/guides" / made).exists()


@functools.cache
def sections():
    """The reference's text for each command."""
    parts = re.split(r"^#+ `?(?:luthier-cli )?([a-z]+(?: [a-z]+)?)\b", (DOCS / "reference.md").read_text(), flags=re.M)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def test_every_command_and_option_that_is_named_exists():
    keys = {setting["key"] for setting in luthier.cli("settings")}
    checked = 0
    for page in (page for page in PAGES if page.name != "reference.md"):
        lines = [line for block in blocks_of(page) for line in block.split("\n")]
        for line in lines + re.findall(r"`([^`\n]+)`", page.read_text()):
            if not re.match(r"(luthier-cli|\./dev cli) [a-z]", line):
                continue
            words = shlex.split(line.replace("./dev cli", "luthier-cli").split(" -- ")[0], comments=True)[1:]
            name = " ".join(words[:2]) if " ".join(words[:2]) in sections() else words[0]
            assert name in sections() or name == "node", (page.name, line)
            for word in words:
                assert not word.startswith("--") or word.split("=")[0] in sections()[name] + "--json", (page.name, line)
                assert not re.match(r"[a-z]+\.[a-z_]+=", word) or word.split("=")[0] in keys, (page.name, line)
            checked += 1
    assert checked > 30


def test_links_lead_somewhere():
    for page in PAGES:
        prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.S)
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            file = page.parent / target if target else page
            assert file.exists(), (page.name, target)
            titles = re.findall(r"^#+ (.*)", file.read_text(), re.M) if anchor else []
            slugs = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
            assert not anchor or anchor in slugs, (page.name, target, anchor)


def test_every_setting_that_is_named_exists():
    keys = {setting["key"] for setting in luthier.cli("settings")}
    groups = "|".join({key.split(".")[0] for key in keys if "." in key})
    named = {key for page in PAGES for key in re.findall(rf"`((?:{groups})\.[a-z_.]+)[`:=]", page.read_text())}
    assert len(named) > 50
    assert named - keys == {"data.columns", "train.jsonl"}  # a group of settings, and a file


def test_the_index_lists_every_page():
    listed = {DOCS / target for target in re.findall(r"\]\(([^)#]+)", (DOCS / "README.md").read_text())}
    assert set(PAGES) - listed == {README, DOCS / "README.md"}
