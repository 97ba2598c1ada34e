"""A stand-in for the Hub on loopback. test_hub.py also runs the real huggingface_hub against it."""

import base64
import hashlib
import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qs, quote, unquote, urlsplit

from luthier import Record

COMMIT = "ab" * 20
MEMBER, OUTSIDER, NARROW = "hf_member", "hf_outsider", "hf_narrow"
NEEDS_PERMISSION = "Please enable access to public gated repositories in your fine-grained token settings"


def is_large(name: str) -> bool:
    return name.endswith((".safetensors", ".parquet", ".gguf"))


def checksum(name: str, data: bytes) -> str:
    if is_large(name):
        return hashlib.sha256(data).hexdigest()
    return hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()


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
        self.reply(status, b"", {"X-Error-Code": code, "X-Error-Message": message, "X-Repo-Commit": COMMIT})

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
        if not match or match[1] not in self.hub.repositories:
            return self.refuse(404, "RepoNotFound") if token else self.refuse(401, "", "Invalid username or password.")
        repository, verb, revision, name = map(unquote, match.groups())
        files = self.hub.repositories[repository]
        if revision not in ("main", COMMIT, "refs/convert/parquet"):
            return self.refuse(404, "RevisionNotFound")
        if verb == "revision":
            siblings = [{"rfilename": n, "size": len(data)} for n, data in files.items()]
            return self.reply_json({**self.hub.summary(repository), "sha": COMMIT, "siblings": siblings})
        if verb == "tree":
            entries = [{"type": "file", "path": n, "size": len(d), "oid": checksum("", d)} for n, d in files.items()]
            return self.reply_page(entries, query)
        if repository in self.hub.gated and token != MEMBER:
            return self.refuse(403 if token else 401, "GatedRepo", NEEDS_PERMISSION if token == NARROW else "No.")
        if name not in files:
            return self.refuse(404, "EntryNotFound")
        etag = f'"{checksum(name, files[name])}"'
        if not is_large(name):
            return self.reply(200, files[name], {"ETag": etag, "X-Repo-Commit": COMMIT})
        location = f"{self.hub.url(1)}/cdn/{quote(repository, safe='')}/{quote(name, safe='')}"
        described = {"X-Linked-Etag": etag, "X-Linked-Size": str(len(files[name])), "X-Repo-Commit": COMMIT}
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
        request, *lines = map(json.loads, body.splitlines())
        if path.startswith("/store/"):
            self.hub.stored[request["oid"]] = b"".join(self.hub.stored[p["etag"].strip('"')] for p in request["parts"])
            self.reply_json({})
        elif token != MEMBER:
            self.refuse(403, "", "You don't have the rights to create a model under this namespace")
        elif path == "/api/repos/create":
            self.create(f"{request['organization']}/{request['name']}", request["visibility"])
        elif path.endswith("/preupload/main"):
            modes = {f["path"]: "lfs" if is_large(f["path"]) else "regular" for f in request["files"]}
            self.reply_json({"files": [{"path": p, "uploadMode": m, "shouldIgnore": False} for p, m in modes.items()]})
        elif path.endswith("/objects/batch"):
            self.reply_json({"objects": [{**entry, **self.upload_actions(entry)} for entry in request["objects"]]})
        elif path.endswith("/commit/main"):
            self.commit(path.removeprefix("/api/models/").removesuffix("/commit/main"), lines)
        elif path == "/verify":
            self.reply(200 if hashlib.sha256(self.hub.stored[request["oid"]]).hexdigest() == request["oid"] else 422)
        else:
            self.reply_json({})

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

    def commit(self, repository: str, lines: list[Record]) -> None:
        for line in lines:
            file = line["value"]
            data = self.hub.stored[file["oid"]] if line["key"] == "lfsFile" else base64.b64decode(file["content"])
            self.hub.repositories[repository][file["path"]] = data
        self.reply_json({"commitUrl": f"{self.hub.url()}/{repository}/commit/{COMMIT}", "commitOid": COMMIT})
