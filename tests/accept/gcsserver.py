"""A stand-in for Cloud Storage with the generations, preconditions and folder markers that Orbax relies on.

TensorFlow, through which MaxText handles gs:// paths, cannot be given another address. So the lab's machines find
Google's names here, and trust a certificate that is made for them.
"""

import base64
import contextlib
import email
import hashlib
import itertools
import json
import re
import ssl
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

from lab import CLOUD, LAPTOP, Lab, shell
from luthier import Record

NAMES = ("www.googleapis.com", "storage.googleapis.com")
VARIABLES = {
    "CURL_CA_BUNDLE": "/srv/storage.pem",
    "TENSORSTORE_CA_BUNDLE": "/srv/storage.pem",
    "GOOGLE_AUTH_TOKEN_FOR_TESTING": "lab",
}


@dataclass
class Request:
    method: str
    query: dict[str, str]
    headers: dict[str, str]
    body: bytes


@dataclass
class Reply:
    code: int
    body: Record | bytes = b""
    headers: dict[str, str] = field(default_factory=dict)


def failure(code: int) -> Reply:
    return Reply(code, {"error": {"code": code, "message": BaseHTTPRequestHandler.responses[code][0]}})


class Storage:
    def __init__(self) -> None:
        self.buckets: dict[str, dict[str, tuple[Record, bytes]]] = {"runs": {}}
        self.uploads: list[tuple[Record, dict[str, str], bytearray]] = []
        self.descriptions: dict[str, Record] = {}
        self.generations = itertools.count(1 << 50)
        self.withheld = ""  # an object whose name ends so is refused
        self.has_withheld = threading.Event()
        self.on_upload: Callable[[], None] = lambda: None  # at each piece of a file
        storage, lock = self, threading.Lock()

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def take(self, length: int) -> bytes:
                if len(block := self.rfile.read(length)) < length:
                    raise ConnectionError
                return block

            def body(self) -> bytes:
                if self.headers.get("Transfer-Encoding") != "chunked":
                    return self.take(int(self.headers.get("Content-Length", 0)))
                chunks: list[bytes] = []
                while not chunks or chunks[-1]:
                    chunks.append(self.take(int(self.rfile.readline() or "0", 16) + 2)[:-2])
                return b"".join(chunks)

            def answer(self) -> None:
                url, headers = urlsplit(self.path), {name.lower(): value for name, value in self.headers.items()}
                request = Request(self.command, dict(parse_qsl(url.query)), headers, self.body())
                with lock:
                    reply = storage.answer(url.path, request)
                body = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
                self.send_response(reply.code)
                for name, value in (reply.headers | {"Content-Length": str(len(body))}).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

            do_GET = do_POST = do_PUT = do_DELETE = answer

            def handle(self) -> None:
                with contextlib.suppress(OSError):
                    super().handle()

            def log_message(self, *_: object) -> None:
                pass

        self.handler = Handler
        self.serve(ThreadingHTTPServer((LAPTOP, 9023), Handler))

    @staticmethod
    def serve(server: ThreadingHTTPServer) -> None:
        server.socket.listen(256)
        threading.Thread(target=server.serve_forever, daemon=True).start()

    def take_googles_names(self, lab: Lab) -> None:
        certificate, key = lab.folder / "shared/storage.pem", lab.folder / "storage.key"
        subject = f"-subj /CN=lab -addext subjectAltName={','.join(f'DNS:{name}' for name in NAMES)}"
        shell(f"openssl req -x509 -newkey rsa:2048 -nodes {subject} -keyout {key} -out {certificate} 2>/dev/null")
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate, key)
        secure = ThreadingHTTPServer((LAPTOP, 443), self.handler)
        secure.socket = context.wrap_socket(secure.socket, server_side=True, do_handshake_on_connect=False)
        self.serve(secure)
        for machine in (lab.alpha, lab.beta):
            machine.run(f"echo {LAPTOP} {' '.join(NAMES)} >>/etc/hosts")

    @contextlib.contextmanager
    def unfinished_checkpoint(self, number: int) -> Iterator[None]:
        """Waits until that one lacks only Orbax's last file, and keeps it so."""
        self.has_withheld.clear()
        self.withheld = f"/{number}/commit_success.txt"
        try:
            if not self.has_withheld.wait(600):
                raise TimeoutError(f"{self.withheld} never came")
            yield
        finally:
            self.withheld = ""

    def answer(self, path: str, request: Request) -> Reply:
        if path == "/storage/v1/b":
            name = json.loads(request.body)["name"]
            if name in self.buckets:
                return failure(409)
            self.buckets[name], self.descriptions[name] = {}, json.loads(request.body)
            return Reply(200, {"name": name})
        api = re.fullmatch(r"(/upload|/download)?/storage/v1/b/([^/]+)(/o)?/?(.*)", path)
        bucket, name = (api[2], api[4]) if api else path[1:].split("/", 1)
        if bucket not in self.buckets:
            return failure(404)
        if api and api[1] == "/upload":
            return self.upload(bucket, request)
        if api and not name:
            return Reply(200, self.listing(bucket, request.query) if api[3] else {"name": bucket})
        name, _, target = map(unquote, name.partition(f"/rewriteTo/b/{bucket}/o/"))
        if name not in self.buckets[bucket]:
            return failure(404)
        facts, content = self.buckets[bucket][name]
        if target:
            size, copy = facts["size"], self.put(facts | {"name": target}, request.query, content).body
            return Reply(200, {"done": True, "objectSize": size, "totalBytesRewritten": size, "resource": copy})
        if request.query.get("ifGenerationMatch", facts["generation"]) != facts["generation"]:
            return failure(412)
        if request.query.get("ifGenerationNotMatch") == facts["generation"]:
            return Reply(304)
        if request.method == "DELETE":
            del self.buckets[bucket][name]
            return Reply(204)
        if api and request.query.get("alt") != "media":
            return Reply(200, facts)
        return self.download(facts, content, request.headers.get("range"))

    def listing(self, bucket: str, query: dict[str, str]) -> Record:
        prefix, found = query.get("prefix", ""), dict[str, Record | None]()
        for name, (facts, _) in self.buckets[bucket].items():
            folder, slash, _ = name.removeprefix(prefix).partition("/")
            if name.startswith(prefix):
                found |= {prefix + folder + slash: None} if slash and "delimiter" in query else {name: facts}
        names = sorted(name for name in found if name > query.get("pageToken", ""))
        page = names[: int(query.get("maxResults", 1000))]
        parts = {
            "items": [found[name] for name in page if found[name]],
            "prefixes": [name for name in page if not found[name]],
            "nextPageToken": page[-1] if page != names else "",
        }
        return {"kind": "storage#objects"} | {key: value for key, value in parts.items() if value}

    @staticmethod
    def download(facts: Record, content: bytes, wanted: str | None) -> Reply:
        headers = {"x-goog-generation": facts["generation"], "x-goog-stored-content-length": facts["size"]}
        if not wanted:
            return Reply(200, content, headers)
        first, last = wanted.removeprefix("bytes=").split("-")
        whole = range(len(content))
        span = whole[int(first) : int(last or len(content)) + 1] if first else whole[-int(last) :]
        if not span:
            return failure(416)
        headers["Content-Range"] = f"bytes {span[0]}-{span[-1]}/{len(content)}"
        return Reply(206, content[span.start : span.stop], headers)

    def upload(self, bucket: str, request: Request) -> Reply:
        query, facts = request.query, {"bucket": bucket, "name": request.query.get("name")}
        if "upload_id" in query:
            self.on_upload()
            facts, query, content = self.uploads[int(query["upload_id"])]
            span, size = request.headers.get("content-range", "bytes */0").removeprefix("bytes ").split("/")
            if span != "*":
                content[int(span.split("-")[0]) :] = request.body
            if size != str(len(content)):
                return Reply(308, headers={"Range": f"bytes=0-{len(content) - 1}"} if content else {})
            return self.put(facts, query, bytes(content))
        if query["uploadType"] == "resumable":
            self.uploads.append((facts | json.loads(request.body or "{}"), query, bytearray()))
            place = f"{CLOUD['STORAGE_EMULATOR_HOST']}/upload/storage/v1/b/{bucket}/o?upload_id={len(self.uploads) - 1}"
            return Reply(200, headers={"Location": place})
        if query["uploadType"] == "media":
            return self.put(facts, query, request.body)
        boundary = email.message_from_string(f"Content-Type: {request.headers['content-type']}").get_boundary()
        parts = request.body.split(f"--{boundary}".encode())[1:3]
        description, body = (part.split(b"\r\n\r\n", 1)[1][:-2] for part in parts)
        return self.put(facts | json.loads(description), query, body)

    def put(self, facts: Record, query: dict[str, str], content: bytes) -> Reply:
        objects, name = self.buckets[facts["bucket"]], facts["name"]
        if self.withheld and name.endswith(self.withheld):
            self.has_withheld.set()
            return failure(503)
        generation = objects[name][0]["generation"] if name in objects else "0"
        if query.get("ifGenerationMatch", generation) != generation:
            return failure(412)
        facts = facts | {"generation": str(next(self.generations)), "metageneration": "1", "size": str(len(content))}
        facts["timeCreated"] = facts["updated"] = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
        facts["md5Hash"] = base64.b64encode(hashlib.md5(content).digest()).decode()
        objects[name] = facts, content
        return Reply(200, facts)
