"""A stand-in for the Hub on loopback. test_hub.py also runs the real huggingface_hub against it."""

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
    return name.endswith((".safetensors", ".parquet"))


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

    def transfers(self) -> list[Record]:
        return [request for request in self.requests if request["path"].startswith("/cdn/")]


class Handler(BaseHTTPRequestHandler):
    hub: Hub

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def reply(self, status: int, body: bytes = b"", headers: dict[str, str] | None = None, cut: bool = False) -> None:
        self.send_response(status)
        for name, value in {"Content-Length": str(len(body)), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body[: len(body) // 3] if cut else body)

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
            self.reply(200, json.dumps({"name": token.removeprefix("hf_")}).encode())
        elif url.path.startswith("/cdn/"):
            repository, name = map(unquote, url.path.split("/")[2:])
            self.send_large(self.hub.repositories[repository][name])
        elif url.path == "/api/models":
            query = parse_qs(url.query)
            self.reply_page([{"id": i} for i in self.hub.repositories if query.get("search", [""])[0] in i], query)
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
            return self.reply(200, json.dumps({"id": repository, "sha": COMMIT, "siblings": siblings}).encode())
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
        cut = self.hub.cuts > 0
        self.hub.cuts -= cut
        data = data[::-1] if self.hub.corrupt else data
        if "Range" not in self.headers or self.hub.ignore_ranges:
            return self.reply(200, data, cut=cut)
        start = int(self.headers["Range"].removeprefix("bytes=").split("-")[0])
        return self.reply(206, data[start:], {"Content-Range": f"bytes {start}-{len(data) - 1}/{len(data)}"}, cut)
