"""A stand-in for the Hub on loopback. test_hub.py also runs the real huggingface_hub against it."""

import base64
import contextlib
import hashlib
import json
import re
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, quote, unquote, urlsplit

import pytest
from luthier import Record

COMMIT = "ab" * 20
MEMBER, OUTSIDER, NARROW = "hf_member", "hf_outsider", "hf_narrow"
NEEDS_PERMISSION = "Please enable access to public gated repositories in your fine-grained token settings"


def is_large(name: str) -> bool:
    return name.endswith((".safetensors", ".parquet", ".gguf"))


def checksum(name: str, data: bytes, commit: str = COMMIT) -> str:
    if is_large(name):
        return hashlib.sha256(data).hexdigest()
    return (hashlib.sha256 if len(commit) == 64 else hashlib.sha1)(b"blob %d\0" % len(data) + data).hexdigest()


@dataclass
class Hub:
    """Repositories are keyed "owner/name" or "datasets/owner/name". Large files come from a second port."""

    repositories: dict[str, dict[str, bytes]] = field(default_factory=dict)
    gated: set[str] = field(default_factory=set)
    rate_limits: int = 0  # how many of the next requests are refused
    cuts: int = 0  # how many of the next large transfers break off
    refuse_after_cuts: bool = False
    ignore_ranges: bool = False
    corrupt: bool = False
    stalls: int = 0  # how many of the next large transfers hang after their first part
    facts: dict[str, Record] = field(default_factory=dict)  # what searches and summaries add about a repository
    first_rows: list[Record] = field(default_factory=list)
    private: set[str] = field(default_factory=set)
    stored: dict[str, bytes] = field(default_factory=dict)  # uploads, by checksum or by checksum and part
    part_size: int = 0  # above 0, large files are uploaded in parts
    head: str = COMMIT  # of every repository
    unconverted: set[str] = field(default_factory=set)  # datasets without a Parquet branch
    xet_only: bool = False
    commit_fates: list[str] = field(default_factory=list)  # of the next commits: slow, lost, unanswered or late
    commits: int = 0
    mirror_of: str = ""  # to which every download is redirected
    allowance_spent: bool = False
    renewals: list[dict[str, list[str]]] = field(default_factory=list)
    requests: list[Record] = field(default_factory=list)
    servers: list[ThreadingHTTPServer] = field(default_factory=list)

    def start(self) -> None:
        handler = type("BoundHandler", (Handler,), {"hub": self})
        self.servers = [ThreadingHTTPServer(("127.0.0.1", 0), handler) for _ in range(2)]
        for server in self.servers:
            threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        for server in self.servers:
            server.shutdown()
            server.server_close()

    def url(self, index: int = 0) -> str:
        return f"http://127.0.0.1:{self.servers[index].server_port}"

    def summary(self, repository: str) -> Record:
        known = {"id": repository.removeprefix("datasets/"), "private": repository in self.private}
        return {**known, "gated": "manual" if repository in self.gated else False, **self.facts.get(repository, {})}

    def search(self, of_datasets: bool, query: dict[str, list[str]]) -> list[Record]:
        tags = set(query.get("filter", [])) - {"safetensors"}
        largest = int(query.get("num_parameters", [f"max:{10**15}"])[0].removeprefix("max:"))
        found = [
            entry
            for entry in (
                self.summary(name) for name in self.repositories if name.startswith("datasets/") == of_datasets
            )
            if query.get("search", [""])[0] in entry["id"]
            and tags <= set(entry.get("tags", []))
            and entry.get("safetensors", {}).get("total", 0) <= largest
        ]
        return sorted(found, key=lambda entry: -entry.get(query.get("sort", [""])[0], 0))

    def transfers(self) -> list[Record]:
        return [request for request in self.requests if request["path"].startswith("/cdn/")]


@contextlib.contextmanager
def serving(repositories: dict[str, dict[str, bytes]], home: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Hub]:
    """Makes it this process's Hub, with an empty cache and no token."""
    hub = Hub(repositories)
    hub.start()
    for name in ("HF_TOKEN", "HF_PROFILE", "HF_HUB_CACHE", "HF_HUB_OFFLINE", "HF_TOKEN_PATH"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {"HF_ENDPOINT": hub.url(), "HF_HOME": str(home), "no_proxy": "127.0.0.1"}.items():
        monkeypatch.setenv(name, value)
    yield hub
    hub.stop()


class Handler(BaseHTTPRequestHandler):
    hub: Hub
    protocol_version = "HTTP/1.1"

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def reply(self, status: int, body: bytes = b"", headers: dict[str, str] | None = None, cut: bool = False) -> None:
        self.send_response(status)
        for name, value in {"Content-Length": str(len(body)), **(headers or {})}.items():
            self.send_header(name, value)
        self.send_header("Connection", "close")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body[: len(body) // 3] if cut else body)

    def reply_json(self, value: Record) -> None:
        self.reply(200, json.dumps(value).encode())

    def refuse(self, status: int, code: str, message: str = "No.") -> None:
        self.reply(status, b"", {"X-Error-Code": code, "X-Error-Message": message, "X-Repo-Commit": self.hub.head})

    def reply_page(self, items: list[Record], query: dict[str, list[str]]) -> None:
        start = int(query.get("cursor", ["0"])[0])
        following = f"{self.hub.url()}{self.path.split('&cursor')[0]}&cursor={start + 2}"
        link = {"Link": f'<{following}>; rel="next"'} if start + 2 < len(items) else {}
        self.reply(200, json.dumps(items[start : start + 2]).encode(), link)

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        self.hub.requests.append({"path": url.path, "token": token, "range": self.headers.get("Range")})
        if self.hub.rate_limits > 0:
            self.hub.rate_limits -= 1
            self.reply(429, b"", {"RateLimit": '"api";r=0;t=0'})
        elif token not in ("", MEMBER, OUTSIDER, NARROW):
            self.refuse(401, "", "Invalid credentials in Authorization header")
        elif url.path == "/api/whoami-v2":
            self.reply_json({"name": token.removeprefix("hf_")})
        elif url.path.startswith("/cdn/"):
            repository, name = map(unquote, url.path.split("/")[2:])
            self.send_large(self.hub.repositories[repository][name])
        elif url.path in ("/api/models", "/api/datasets"):
            query = parse_qs(url.query)
            self.reply_page(self.hub.search("datasets" in url.path, query), query)
        elif url.path == "/first-rows":
            self.reply_json({"rows": [{"row_idx": i, "row": row} for i, row in enumerate(self.hub.first_rows)]})
        elif (name := url.path.removeprefix("/api/models/")) in self.hub.repositories:
            self.reply_json(self.hub.summary(name))
        else:
            self.serve_repository(url.path, parse_qs(url.query), token)

    do_HEAD = do_GET

    def serve_repository(self, path: str, query: dict[str, list[str]], token: str) -> None:
        match = re.fullmatch(r"(?:/api(?:/models)?)?/(.+?)/(revision|tree|resolve)/([^/]+)/?(.*)", path)
        if not match or match[1] not in self.hub.repositories or (match[1] in self.hub.private and token != MEMBER):
            return self.refuse(404, "RepoNotFound") if token else self.refuse(401, "", "Invalid username or password.")
        repository, verb, revision, name = map(unquote, match.groups())
        files = self.hub.repositories[repository]
        head = self.hub.head
        if revision not in ("main", head, "" if repository in self.hub.unconverted else "refs/convert/parquet"):
            return self.refuse(404, "RevisionNotFound")
        if verb == "revision":
            siblings = [{"rfilename": n, "size": len(data)} for n, data in files.items()]
            return self.reply_json({**self.hub.summary(repository), "sha": head, "siblings": siblings})
        if verb == "tree":
            entries = [
                {"type": "file", "path": n, "size": len(d), "oid": checksum("", d, head)}
                | ({"lfs": {"oid": checksum(n, d), "size": len(d), "pointerSize": 134}} if is_large(n) else {})
                for n, d in files.items()
            ]
            return self.reply_page(entries, query)
        if self.hub.mirror_of:
            return self.reply(308, b"", {"Location": self.hub.mirror_of + self.path})
        if self.hub.allowance_spent:
            return self.refuse(402, "EgressLimitReached")
        if repository in self.hub.gated and token != MEMBER:
            return self.refuse(403 if token else 401, "GatedRepo", NEEDS_PERMISSION if token == NARROW else "No.")
        if name not in files:
            return self.refuse(404, "EntryNotFound")
        etag = f'"{checksum(name, files[name], head)}"'
        if not is_large(name):
            return self.reply(200, files[name], {"ETag": etag, "X-Repo-Commit": head})
        location = f"{self.hub.url(1)}/cdn/{quote(repository, safe='')}/{quote(name, safe='')}"
        described = {"X-Linked-Etag": etag, "X-Linked-Size": str(len(files[name])), "X-Repo-Commit": head}
        if self.hub.xet_only:
            described |= dict.fromkeys(("X-Linked-Etag", "X-Xet-Hash"), checksum(name, b"xet" + files[name]))
        return self.reply(302, b"Found", {"Location": location, **described})

    def send_large(self, data: bytes) -> None:
        if self.hub.cuts == 0 and self.hub.refuse_after_cuts:
            return self.reply(400)
        stalls = self.hub.stalls > 0
        cut = stalls or self.hub.cuts > 0
        self.hub.stalls -= stalls
        self.hub.cuts -= cut and not stalls
        data = data[::-1] if self.hub.corrupt else data
        if "Range" not in self.headers or self.hub.ignore_ranges:
            self.reply(200, data, cut=cut)
        else:
            start = int(self.headers["Range"].removeprefix("bytes=").split("-")[0])
            self.reply(206, data[start:], {"Content-Range": f"bytes {start}-{len(data) - 1}/{len(data)}"}, cut)
        if stalls:
            self.rfile.read()  # until the client gives up
        return None

    def receive(self) -> tuple[str, str, bytes]:
        path, token = urlsplit(self.path).path, self.headers.get("Authorization", "").removeprefix("Bearer ")
        self.hub.requests.append({"path": path, "token": token, "range": None})
        return path, token, self.rfile.read(int(self.headers["Content-Length"]))

    def do_PUT(self) -> None:
        path, _, body = self.receive()
        if self.hub.cuts > 0:
            self.hub.cuts -= 1
            self.close_connection = True
            return
        self.hub.stored[path.removeprefix("/store/")] = body
        self.reply(200, b"", {"ETag": f'"{path.removeprefix("/store/")}"'})

    def do_POST(self) -> None:
        path, token, body = self.receive()
        if path == "/oauth/token":
            self.hub.renewals.append(form := parse_qs(body.decode()))
            fresh = {"access_token": MEMBER, "refresh_token": "next", "expires_in": 30 * 86400}
            return self.reply_json(fresh) if form["refresh_token"] == ["re+fresh"] else self.reply(400, b"{}")
        request, *lines = map(json.loads, body.splitlines())
        if path.startswith("/store/"):
            self.hub.stored[request["oid"]] = b"".join(self.hub.stored[p["etag"].strip('"')] for p in request["parts"])
            self.reply_json({})
        elif token != MEMBER:
            self.refuse(403, "", "You don't have the rights to create a model under this namespace")
        elif path == "/api/repos/create":
            self.create(f"{request['organization']}/{request['name']}", request["visibility"])
        elif path.endswith("/preupload/main"):
            large = "xet" if self.hub.xet_only and request.get("supportsXetUploadMode") else "lfs"
            modes = {f["path"]: large if is_large(f["path"]) else "regular" for f in request["files"]}
            self.reply_json({"files": [{"path": p, "uploadMode": m, "shouldIgnore": False} for p, m in modes.items()]})
        elif path.endswith("/objects/batch"):
            self.reply_json({"objects": [{**entry, **self.upload_actions(entry)} for entry in request["objects"]]})
        elif path.endswith("/commit/main"):
            self.commit(path.removeprefix("/api/models/").removesuffix("/commit/main"), request["value"], lines)
        elif path == "/verify":
            self.reply(200 if hashlib.sha256(self.hub.stored[request["oid"]]).hexdigest() == request["oid"] else 422)
        else:
            self.reply_json({})
        return None

    def create(self, repository: str, visibility: str) -> None:
        if repository in self.hub.repositories:
            return self.reply(409, json.dumps({"url": f"{self.hub.url()}/{repository}"}).encode())
        self.hub.repositories[repository] = {}
        if visibility == "private":
            self.hub.private.add(repository)
        return self.reply_json({"url": f"{self.hub.url()}/{repository}"})

    def upload_actions(self, entry: Record) -> Record:
        if entry["oid"] in self.hub.stored:
            return {}
        upload: Record = {"href": f"{self.hub.url(1)}/store/{entry['oid']}"}
        if size := self.hub.part_size:
            parts = {str(i + 1): f"{upload['href']}-{i}" for i in range(-(-entry["size"] // size))}
            upload["header"] = {"chunk_size": str(size), **parts}
        return {"actions": {"upload": upload, "verify": {"href": f"{self.hub.url()}/verify"}}}

    def commit(self, repository: str, header: Record, lines: list[Record]) -> None:
        fate = self.hub.commit_fates.pop(0) if self.hub.commit_fates else ""
        if header.get("parentCommit", self.hub.head) != self.hub.head:
            return self.reply(412)
        if fate == "lost":
            return self.reply(502)
        time.sleep(8 if fate == "slow" else 0)
        files = self.hub.repositories[repository]
        for line in lines:
            file = line["value"]
            if line["key"] == "deletedFile":
                del files[file["path"]]
            else:
                is_stored = line["key"] == "lfsFile"
                files[file["path"]] = self.hub.stored[file["oid"]] if is_stored else base64.b64decode(file["content"])
        self.hub.commits += 1
        self.hub.head = head = hashlib.sha1(self.hub.head.encode()).hexdigest()
        self.close_connection = True
        if fate == "late":
            self.reply(504)
        elif fate != "unanswered":
            self.reply_json({"commitUrl": f"{self.hub.url()}/{repository}/commit/{head}", "commitOid": head})
        return None
