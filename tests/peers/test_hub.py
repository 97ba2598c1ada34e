"""Downloads from the stand-in Hub, and a cache shared with the real huggingface_hub."""

import os
import resource
import signal
import stat
import subprocess
from pathlib import Path

import hubserver
import huggingface_hub
import luthier
import pytest
import tinymodels

MODEL = "tiny/llama"


@pytest.fixture
def hub(tiny, tmp_path, monkeypatch):
    files = {path.name: path.read_bytes() for path in tiny("llama").iterdir()}
    with hubserver.serving({MODEL: files}, tmp_path / "hf", monkeypatch) as server:
        yield server


def assert_downloads(hub, model=MODEL):
    folder = Path(luthier.cli("hub", "download", model)[0]["path"])
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == hub.repositories[model]
    return folder


def assert_refused(code, words, *arguments):
    done = luthier.attempt(*(arguments or ("hub", "download", MODEL)))
    assert (done.returncode, done.stdout) == (code, "")
    assert words in done.stderr


def test_our_cache_works_in_huggingface_hub(hub, tmp_path):
    folder = assert_downloads(hub)
    options = {"cache_dir": tmp_path / "hf/hub", "endpoint": hub.url(), "token": False}
    hub.requests.clear()
    for offline in (True, False):
        path = huggingface_hub.hf_hub_download(MODEL, "model.safetensors", local_files_only=offline, **options)
        assert Path(path).parent == folder
    assert not hub.transfers()
    assert not huggingface_hub.scan_cache_dir(tmp_path / "hf/hub").warnings


def test_their_cache_works_here_offline(hub, tmp_path, monkeypatch):
    huggingface_hub.snapshot_download(MODEL, cache_dir=tmp_path / "hf/hub", endpoint=hub.url(), token=False)
    hub.requests.clear()
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert luthier.cli("generate", MODEL, "--prompt", "Hi", "--max-tokens", 2)[0]["ids"]
    assert_refused(1, "HF_HUB_OFFLINE", "hub", "download", "tiny/other")
    assert not hub.requests


def test_shards(hub, tmp_path):
    folder = tinymodels.save_model(tmp_path / "sharded", "llama", shard_size="30KB")
    hub.repositories["tiny/sharded"] = {path.name: path.read_bytes() for path in folder.iterdir()}
    assert_downloads(hub, "tiny/sharded")
    assert len(hub.transfers()) > 1


@pytest.mark.parametrize("ignore_ranges", [False, True])
def test_cut_connections_are_resumed(ignore_ranges, hub):
    hub.cuts, hub.ignore_ranges = 2, ignore_ranges
    assert_downloads(hub)
    assert [request["range"] is not None for request in hub.transfers()] == [False, True, True]


def test_a_later_attempt_goes_on_from_an_earlier_one(hub):
    hub.cuts, hub.refuse_after_cuts = 1, True
    assert_refused(1, "status 400")
    assert not luthier.cli("hub", "cache")[0]["complete"]
    hub.refuse_after_cuts = False
    assert_downloads(hub)
    assert hub.transfers()[-1]["range"] == f"bytes={len(hub.repositories[MODEL]['model.safetensors']) // 3}-"


def test_a_wrong_checksum_never_enters_the_cache(hub):
    hub.corrupt = True
    assert_refused(1, "checksum")
    hub.corrupt = False
    assert_downloads(hub)


def test_a_rate_limit_is_waited_out(hub):
    hub.rate_limits = 1
    done = luthier.attempt("hub", "download", MODEL)
    assert done.returncode == 0 and "rate limit" in done.stderr


@pytest.mark.parametrize(
    ("token", "words"),
    [
        ("", "given no token"),
        (hubserver.OUTSIDER, "not accepted this repository's terms"),
        (hubserver.NARROW, "fine-grained"),
        ("hf_wrong", "does not accept your token"),
    ],
)
def test_refusals_are_told_apart(token, words, hub, monkeypatch):
    hub.gated.add(MODEL)
    monkeypatch.setenv("HF_TOKEN", token)
    assert_refused(2, words)


def test_missing_repository_and_revision(hub):
    assert_refused(2, "not found", "hub", "download", "tiny/absent")
    assert_refused(2, "revision was not found", "hub", "download", MODEL, "--revision", "v9")


def test_the_token_is_private_and_goes_only_to_the_hub(hub, tmp_path):
    hub.gated.add(MODEL)
    assert luthier.cli("hub", "login", stdin=hubserver.MEMBER + "\n") == [{"name": "member"}]
    assert stat.S_IMODE((tmp_path / "hf/token").stat().st_mode) == 0o600
    rows = luthier.write_rows(tmp_path / "rows.jsonl", tinymodels.sample_rows(4))
    run = luthier.train(tmp_path, {"model.id": MODEL, "data.train": rows})
    assert [request["token"] for request in hub.transfers()] == [""]
    assert not any(hubserver.MEMBER.encode() in path.read_bytes() for path in run.rglob("*") if path.is_file())
    assert hubserver.COMMIT in (run / "recipe.yaml").read_text()
    luthier.cli("hub", "logout")
    assert not (tmp_path / "hf/token").exists()


def test_weights_are_not_fetched_for_a_run_that_would_fail(hub, tmp_path):
    (tmp_path / "rows.jsonl").write_text('{"prompt": "a"\n')
    recipe = luthier.write_recipe(tmp_path, {"model.id": MODEL, "data.train": "rows.jsonl"})
    assert_refused(2, "line 1", "train", recipe)
    hub.repositories["tiny/mamba"] = {**hub.repositories[MODEL], "config.json": b'{"model_type": "mamba"}'}
    assert_refused(2, '"mamba"', "hub", "download", "tiny/mamba")
    assert not luthier.cli("hub", "info", "tiny/mamba")[0]["trainable"]
    assert luthier.cli("hub", "info", MODEL)[0]["trainable"]
    assert not hub.transfers()


def test_a_shard_index_cannot_name_files_outside_its_folder(hub):
    files = hub.repositories[MODEL]
    files["model.safetensors.index.json"] = b'{"weight_map": {"a": "../../evil.safetensors"}}'
    assert_refused(2, "not the name of a shard")


def test_search_follows_pages(hub):
    hub.repositories.update({f"tiny/a&b-{i}": {} for i in range(5)})
    ours = [result["id"] for result in luthier.cli("hub", "search", "a&b")]
    theirs = huggingface_hub.HfApi(hub.url(), token=False).list_models(search="a&b")
    assert ours == [model.id for model in theirs] and len(ours) == 5


@pytest.mark.parametrize("status", [403, 404])
def test_a_mirror_without_search_is_named(status, hub, monkeypatch):
    monkeypatch.setattr(hubserver.Handler, "reply_page", lambda self, *_: self.reply(status, b"", {}))
    assert_refused(1, "cannot search", "hub", "search")


def test_the_cache_moves_and_deletes(hub, tmp_path):
    assert_downloads(hub)
    (entry,) = luthier.cli("hub", "cache", "--move", tmp_path / "elsewhere")
    assert entry["complete"] and (tmp_path / "hf/hub").resolve() == tmp_path / "elsewhere"
    hub.requests.clear()
    assert_downloads(hub)
    assert not hub.transfers()
    assert luthier.cli("hub", "cache", "--delete", MODEL) == []


def test_a_hub_dataset_reads_as_its_files(hub, data, tmp_path):
    parquet = data / "datasets/parquet/c4-validation.parquet"
    names = ["en/train/0000.parquet", "en/train/0001.parquet", "en/test/0000.parquet"]
    hub.repositories["datasets/tiny/c4"] = dict.fromkeys(names, parquet.read_bytes())
    recipe = luthier.write_recipe(tmp_path, {"model.id": MODEL, "data.train": "hf://datasets/tiny/c4"})
    local = [example["ids"] for example in luthier.cli("data", recipe, f"data.train={parquet}")]
    assert [example["ids"] for example in luthier.cli("data", recipe)] == 2 * local
    assert_refused(2, "split=test", "data", recipe, "data.train=hf://datasets/tiny/c4?split=dev")
    assert len(luthier.cli("hub", "info", "tiny/c4", "--datasets")) == 2


def test_a_proxy_is_used(hub, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", "http://127.0.0.1:1")  # where nothing listens
    assert_refused(1, "cannot be reached", "hub", "search")
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", hub.url())
    assert [result["id"] for result in luthier.cli("hub", "search")] == [MODEL]


def test_a_full_disk_is_named_and_loses_nothing(hub, monkeypatch):
    def allow_little():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000))

    command = [luthier.CLI, "hub", "download", MODEL]
    done = subprocess.run(command, preexec_fn=allow_little, restore_signals=False, capture_output=True, text=True)
    assert done.returncode == 1 and "blobs" in done.stderr
    assert_downloads(hub)
    assert hub.transfers()[-1]["range"] == "bytes=30000-"

    class Vast(bytes):
        def __len__(self):
            return 10**17

    hub.repositories["tiny/vast"] = {**hub.repositories[MODEL], "model.safetensors": Vast(b"vast")}
    assert_refused(1, "The disk is too full", "hub", "download", "tiny/vast")


def test_the_library_has_local_models_and_never_deletes_them(hub, tiny):
    (entry,) = luthier.cli("hub", "cache", "--add", tiny("llama"))
    assert entry["local"] and entry["bytes"] == sum(map(len, hub.repositories[MODEL].values()))
    assert luthier.cli("hub", "cache", "--delete", tiny("llama")) == []
    assert (tiny("llama") / "config.json").exists()


@pytest.mark.parametrize("part_size", [0, 7000])
def test_uploads_arrive_as_huggingface_hubs_do(part_size, hub, tiny, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", hubserver.MEMBER)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_XET", True)
    hub.part_size = part_size
    api = huggingface_hub.HfApi(hub.url(), token=hubserver.MEMBER)
    api.create_repo("member/theirs", private=True)
    files = [huggingface_hub.CommitOperationAdd(path.name, path) for path in tiny("llama").iterdir()]
    api.create_commit("member/theirs", files, commit_message="Add")
    hub.stored.clear()
    hub.requests.clear()
    hub.cuts = 1
    assert luthier.cli("hub", "upload", tiny("llama"), "ours") == [{"url": f"{hub.url()}/member/ours"}]
    assert hub.repositories["member/ours"] == hub.repositories["member/theirs"] == hub.repositories[MODEL]
    assert hub.private == {"member/ours", "member/theirs"}
    assert {request["token"] for request in hub.requests if request["path"].startswith("/store/")} == {""}


def test_an_upload_is_not_made_public_unasked(hub, tiny, monkeypatch):
    upload = ("hub", "upload", tiny("llama"), "member/open")
    hub.repositories["member/open"] = {}
    assert_refused(2, "needs a token", *upload)
    monkeypatch.setenv("HF_TOKEN", hubserver.OUTSIDER)
    assert_refused(2, "may not write", *upload, "--public")
    monkeypatch.setenv("HF_TOKEN", hubserver.MEMBER)
    assert_refused(2, "is public", *upload)
    assert hub.repositories["member/open"] == {}
    luthier.cli(*upload, "--public")
    assert hub.repositories["member/open"] == hub.repositories[MODEL]


def click_through(hub, name):
    """Runs one function of hubclicks.cpp."""
    extra = {"QT_QPA_PLATFORM": "offscreen", "LUTHIER_DATASET_VIEWER": hub.url()}
    done = subprocess.run([luthier.HUB_CLICKS, name], env={**os.environ, **extra}, capture_output=True, text=True)
    assert done.returncode == 0 and f"PASS   : HubClicks::{name}" in done.stdout, done.stdout + done.stderr


def test_the_models_page(hub):
    files = hub.repositories[MODEL]
    card = f"---\nlicense: mit\n---\n# Tiny card\n![x]({hub.url()}/spy) "
    card += f"<iframe src={hub.url()}/spy>\n\n![y][z]\n\n[z]: /spy"
    hub.repositories |= {MODEL: {**files, "README.md": card.encode()}, "tiny/locked": files, "big/llama": files}
    hub.repositories["tiny/mamba"] = {**files, "config.json": b'{"model_type": "mamba"}'}
    hub.gated.add("tiny/locked")
    hub.facts = {
        MODEL: {"downloads": 9000, "likes": 1, "tags": ["license:mit", "llama"]},
        "tiny/locked": {"downloads": 50, "config": {"model_type": "llama"}, "tags": ["llama"]},
        "big/llama": {"downloads": 5, "likes": 7, "safetensors": {"total": 10**13}, "tags": ["llama"]},
    }
    hub.rate_limits, hub.stalls, hub.cuts = 1, 2, 1
    click_through(hub, "findSignInDownloadAndDelete")
    assert not [request for request in hub.requests if "spy" in request["path"]]
    assert [request["range"] is not None for request in hub.transfers()] == [False, True, True, True]


def test_the_datasets_page(hub, data):
    parquet = (data / "datasets/parquet/c4-validation.parquet").read_bytes()
    hub.repositories |= {f"datasets/tiny/other-{i}": {} for i in range(2)}
    hub.repositories["datasets/tiny/c4"] = dict.fromkeys(["en/test/0000.parquet", "en/train/0000.parquet"], parquet)
    hub.first_rows = [{"text": "<b>First</b> row"}, {"text": "Second row"}]
    click_through(hub, "findPreviewAndTrainOnADataset")


def test_the_export_page_uploads(hub, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", hubserver.MEMBER)
    click_through(hub, "exportAndUpload")
    assert {"README.md", "Modelfile", "model-f16.gguf"} == set(hub.repositories["member/sent"])
