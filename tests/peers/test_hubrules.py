"""The Hub's finer rules, against the stand-in, and against huggingface_hub and datasets where they can tell."""

import configparser
import json
import random
import shutil
import stat
import time
from pathlib import Path

import hubserver
import huggingface_hub
import pytest
from hubserver import MEMBER
from luthier import attempt, cli
from storedmodel import ADAPTER_FILES, CHECKPOINT, MODEL_FILES

MODEL = "tiny/llama"
WEIGHTS = MODEL_FILES["model.safetensors"]


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with hubserver.serving({MODEL: dict(MODEL_FILES)}, tmp_path / "hf", monkeypatch) as server:
        yield server


@pytest.fixture
def writer(hub, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", MEMBER)
    return hub


def folder_of(path, files):
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content)
    return path


def downloaded(model=MODEL):
    return {path.name: path.read_bytes() for path in Path(cli("hub", "download", model)[0]["path"]).iterdir()}


def adapter_of(base):
    config = json.loads(ADAPTER_FILES["adapter_config.json"]) | {"base_model_name_or_path": str(base)}
    return ADAPTER_FILES | {"adapter_config.json": json.dumps(config).encode()}


def test_an_upload_takes_the_place_of_an_older_model(writer, tmp_path):
    kept = {"README.md": b"Mine", "model-f16.gguf": b"gguf", "old/model.safetensors": b"old", "notes.json": b"{}"}
    stale = {
        "model-00001-of-00002.safetensors": b"1",
        "model.safetensors.index.json": b"{}",
        "added_tokens.json": b"{}",
    }
    files = writer.repositories["member/m"] = kept | stale | adapter_of(MODEL) | {"pytorch_model.bin": b"bin"}
    writer.private.add("member/m")
    done = attempt("hub", "upload", folder_of(tmp_path / "merged", MODEL_FILES), "member/m")
    assert files == kept | MODEL_FILES and "adapter_model.safetensors" in done.stderr
    cli("hub", "upload", folder_of(tmp_path / "gguf", {"model-q8_0.gguf": b"q8"}), "member/m")
    assert files == kept | MODEL_FILES | {"model-q8_0.gguf": b"q8"}
    cli("hub", "upload", folder_of(tmp_path / "adapter", adapter_of(MODEL)), "member/m")
    assert files == kept | adapter_of(MODEL) | {"model-q8_0.gguf": b"q8"}


@pytest.mark.parametrize("fate", ["slow", "lost", "unanswered", "late"])
def test_a_commit_lands_once(fate, writer, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_DOWNLOAD_TIMEOUT", "1")
    writer.commit_fates = [fate]
    cli("hub", "upload", folder_of(tmp_path / "merged", MODEL_FILES), "member/m")
    assert writer.repositories["member/m"] == MODEL_FILES and writer.commits == 1
    assert sum(request["path"].endswith("/commit/main") for request in writer.requests) == 1 + (fate == "lost")


def test_no_local_path_is_uploaded(writer, tmp_path):
    checkpoint = folder_of(shutil.copytree(CHECKPOINT, tmp_path / "run/step"), adapter_of(tmp_path / "secret/base"))
    cli("hub", "upload", checkpoint, "member/m")
    files = writer.repositories["member/m"]
    assert json.loads(files["adapter_config.json"])["base_model_name_or_path"] is None
    assert not {"luthier_state.json", "optimizer.safetensors", "manifest.json"} & set(files)

    folder_of(checkpoint, adapter_of(tmp_path / "hf/hub/models--tiny--llama/snapshots" / hubserver.COMMIT))
    cli("hub", "upload", checkpoint, "member/m")
    assert json.loads(files["adapter_config.json"])["base_model_name_or_path"] == MODEL

    (checkpoint / "README.md").write_text(f"Trained on {Path.home()}/patients.csv")
    done = attempt("hub", "upload", checkpoint, "member/m")
    assert done.returncode == 2 and "README.md" in done.stderr and "README.md" not in files


def test_a_xet_repository_is_read_and_an_upload_to_it_refused(writer, tmp_path):
    writer.xet_only = True
    assert downloaded() == MODEL_FILES
    done = attempt("hub", "upload", folder_of(tmp_path / "merged", MODEL_FILES), "member/m")
    assert done.returncode == 2 and "hf upload" in done.stderr and not writer.stored


def test_a_repository_with_sha256_commits(hub, monkeypatch):
    hub.head = "cd" * 32
    assert downloaded() == MODEL_FILES
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert cli("hub", "download", MODEL, "--revision", hub.head)[0]["revision"] == hub.head


def test_a_mirror_may_redirect_and_keeps_its_token(hub, monkeypatch):
    mirror = hubserver.Hub({MODEL: {}}, mirror_of=hub.url())
    mirror.start()
    monkeypatch.setenv("HF_ENDPOINT", mirror.url())
    monkeypatch.setenv("HF_TOKEN", MEMBER)
    try:
        assert downloaded() == MODEL_FILES
    finally:
        mirror.stop()
    assert {request["token"] for request in hub.requests} == {""}


def test_a_spent_allowance_is_named(hub):
    hub.allowance_spent = True
    assert "download allowance" in attempt("hub", "download", MODEL).stderr


def test_added_tokens_and_an_adapter_beside_a_config_are_fetched(hub):
    adapter = adapter_of(MODEL)
    hub.repositories["tiny/axolotl"] = adapter | {"config.json": MODEL_FILES["config.json"]}
    hub.repositories["tiny/both"] = adapter | MODEL_FILES | {"added_tokens.json": b"{}"}
    assert downloaded("tiny/axolotl") == adapter
    assert downloaded("tiny/both") == hub.repositories["tiny/both"]


def test_a_cached_model_outlasts_the_token_that_fetched_it(hub, tmp_path, monkeypatch):
    hub.gated.add(MODEL)
    monkeypatch.setenv("HF_TOKEN", MEMBER)
    downloaded()
    shutil.rmtree(tmp_path / "hf/hub/models--tiny--llama/.no_exist")
    monkeypatch.delenv("HF_TOKEN")
    assert cli("generate", MODEL, "--prompt", "Hi", "--max-tokens", 1)


def test_shared_blobs_are_counted_and_freed(hub, tmp_path):
    from huggingface_hub.utils import _shared_blobs

    cache, xet_hash = tmp_path / "hf/hub", "ef" * 32
    hub.repositories["tiny/twin"] = MODEL_FILES
    for name in ("llama", "twin"):
        downloaded(f"tiny/{name}")
        blob = cache / f"models--tiny--{name}/blobs" / hubserver.checksum("model.safetensors", WEIGHTS)
        place = {"blob_path": str(blob), "xet_hash": xet_hash, "cache_dir": cache, "expected_size": len(WEIGHTS)}
        assert _shared_blobs.publish_blob_to_shared_store(**place)
    shared = _shared_blobs.shared_blob_path(cache, xet_hash)
    whole = sum(map(len, MODEL_FILES.values())) + len(hubserver.COMMIT)
    assert [entry["bytes"] for entry in cli("hub", "cache")] == [whole, whole]
    cli("hub", "cache", "--delete", MODEL)
    assert downloaded("tiny/twin") == MODEL_FILES and shared.exists()
    cli("hub", "cache", "--delete", "tiny/twin")
    assert not shared.exists() and not huggingface_hub.scan_cache_dir(cache).warnings


def store_login(home, section, refresh_token, seconds_left):
    logins = configparser.ConfigParser(interpolation=None)
    logins["other"] = {"hf_token": hubserver.OUTSIDER}
    expiry = str(int(time.time() + seconds_left))
    logins[section] = {"hf_token": "hf_old", "refresh_token": refresh_token, "expires_at": expiry}
    with (folder_of(home, {"token": b"hf_old"}) / "stored_tokens").open("w") as file:
        logins.write(file)


def test_a_browser_login_is_renewed(hub, tmp_path, monkeypatch):
    home = tmp_path / "hf"
    hub.gated.add(MODEL)
    store_login(home, "oauth-member", "re+fresh", 2 * 86400)
    assert "does not accept your token" in attempt("hub", "download", MODEL).stderr and not hub.renewals
    store_login(home, "oauth-member", "revoked", -5)
    assert "could not be renewed" in attempt("hub", "download", MODEL).stderr

    hub.renewals.clear()
    store_login(home, "oauth-member", "re+fresh", 3600)
    assert downloaded() == downloaded() == MODEL_FILES
    client = huggingface_hub.constants.DEVICE_CODE_OAUTH_CLIENT_ID
    assert hub.renewals == [{"grant_type": ["refresh_token"], "refresh_token": ["re+fresh"], "client_id": [client]}]
    monkeypatch.setattr("huggingface_hub.constants.HF_STORED_TOKENS_PATH", str(home / "stored_tokens"))
    logins = huggingface_hub.utils._auth._read_stored_tokens_full()
    assert logins["other"] == {"hf_token": hubserver.OUTSIDER} and logins["oauth-member"]["refresh_token"] == "next"
    assert (home / "token").read_text() == logins["oauth-member"]["hf_token"] == MEMBER
    assert stat.S_IMODE((home / "stored_tokens").stat().st_mode) == 0o600

    monkeypatch.setenv("HF_TOKEN", hubserver.OUTSIDER)
    for profile, token in (("member", MEMBER), ("absent", "")):
        monkeypatch.setenv("HF_PROFILE", profile)
        cli("hub", "search")
        assert hub.requests[-1]["token"] == token


def test_a_dataset_follows_its_branch_unless_it_is_pinned(hub, monkeypatch):
    def fetch(address="hf://datasets/tiny/rows"):
        (result,) = cli("hub", "download", address)
        return result["id"], Path(result["path"]).read_bytes()

    hub.repositories["datasets/tiny/rows"] = {"default/train/0000.parquet": b"old"}
    pinned, _ = fetch()
    hub.repositories["datasets/tiny/rows"], hub.head = {"default/train/0000.parquet": b"new"}, "cd" * 20
    assert fetch()[1] == b"new"
    hub.requests.clear()
    assert fetch(pinned)[1] == b"old" and not hub.requests
    monkeypatch.setenv("HF_ENDPOINT", "http://127.0.0.1:1")
    assert fetch()[1] == b"new"


def add_private_dataset(hub, name, files, card=None):
    hub.repositories[f"datasets/{name}"] = files
    hub.facts[f"datasets/{name}"] = {"cardData": card or {}}
    hub.unconverted.add(f"datasets/{name}")
    hub.private.add(f"datasets/{name}")


def files_of(address):
    return [line["path"].split(f"/{hubserver.COMMIT}/")[1] for line in cli("hub", "download", address)]


def test_a_private_dataset_is_split_by_its_card(writer, monkeypatch):
    names = ["a/1.jsonl", "a/deep/2.jsonl", "a/3.csv", "b/held.jsonl", "c/train.csv", "c/test.csv", "README.md"]
    listed = [{"split": "train", "path": "a/**/*.jsonl"}, {"split": "test", "path": ["./b/*"]}]
    configs = [
        {"config_name": "tables", "data_dir": "c"},
        {"config_name": "main", "default": True, "data_files": listed},
        {"config_name": "odd", "data_files": "a/3.csv", "skiprows": 2},
    ]
    add_private_dataset(writer, "member/own", {name: name.encode() for name in names}, {"configs": configs})
    address = "hf://datasets/member/own"
    assert files_of(address) == ["a/1.jsonl", "a/deep/2.jsonl"]
    assert files_of(f"{address}?split=test") == ["b/held.jsonl"]
    assert files_of(f"{address}?config=tables") == ["c/train.csv"]
    assert "skiprows" in attempt("hub", "download", f"{address}?config=odd").stderr
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert files_of(address) == files_of(cli("hub", "download", address)[0]["id"]) == ["a/1.jsonl", "a/deep/2.jsonl"]


def test_splits_by_name_are_those_of_datasets(writer, tmp_path):
    from datasets.data_files import DataFilesDict, get_data_patterns

    draw = random.Random(16)
    words = ["train", "training", "test", "val", "dev", "eval", "Train", "contest", "rows", "data"]

    def word():
        return draw.choice(["", "", "my-", "v2", "x"]) + draw.choice(words) + draw.choice(["", "", "_0", "s", " b"])

    for trial in range(16):
        names = {"/".join(word() for _ in range(draw.choice([1, 1, 1, 2, 3]))) + ".jsonl" for _ in range(4)}
        names |= {f"data/{draw.choice(words)}-0000{i}-of-00002.jsonl" for i in range(2 * (trial % 5 == 0))}
        files = {name: b"x" * (1 << index) for index, name in enumerate(sorted(names))}  # so a sum names its files
        folder = str(folder_of(tmp_path / f"case{trial}", files))
        theirs = DataFilesDict.from_patterns(get_data_patterns(folder), folder)
        add_private_dataset(writer, f"member/case{trial}", files)
        ours = cli("hub", "info", f"member/case{trial}", "--datasets")
        assert {line["address"].split("split=")[1]: line["download_bytes"] for line in ours} == {
            str(split): sum(Path(path).stat().st_size for path in set(paths)) for split, paths in theirs.items()
        }, names
