"""Downloads from the stand-in Hub, and a cache shared with the real huggingface_hub."""

import stat
from pathlib import Path

import hubserver
import huggingface_hub
import luthier
import pytest
import tinymodels

MODEL = "tiny/llama"


@pytest.fixture
def hub(tiny, tmp_path, monkeypatch):
    server = hubserver.Hub({MODEL: {path.name: path.read_bytes() for path in tiny("llama").iterdir()}})
    server.start()
    for name in ("HF_TOKEN", "HF_HUB_CACHE", "HF_HUB_OFFLINE", "HF_TOKEN_PATH"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HF_ENDPOINT", server.url())
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hf"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield server
    server.stop()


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
