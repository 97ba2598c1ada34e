"""Stands in for an OpenAI-compatible service on loopback, with replies that a test scripts."""

import contextlib
import json
import re
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from luthier import Record


@dataclass
class Request:
    body: Record
    authorization: str
    time: float

    @property
    def prompt(self) -> str:
        return str(self.body["messages"][0]["content"])

    def section(self, tag: str) -> str | None:
        found = re.search(f"<{tag}>\n(.*?)\n</{tag}>", self.prompt, re.DOTALL)
        return found[1] if found else None


@dataclass
class Refusal:
    status: int
    error: Record
    headers: dict[str, str] = field(default_factory=dict)


@dataclass
class Service:
    teacher: str = ""
    requests: list[Request] = field(default_factory=list)


@contextlib.contextmanager
def scripted(reply_to: Callable[[Request], str | Record | Refusal]) -> Iterator[Service]:
    service = Service()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            request = Request(body, self.headers.get("Authorization", ""), time.monotonic())
            service.requests.append(request)
            reply = reply_to(request) if self.path == "/v1/chat/completions" else Refusal(404, {"message": "No route."})
            if isinstance(reply, Refusal):
                self.answer(reply.status, {"error": reply.error}, reply.headers)
            else:
                content = reply if isinstance(reply, str) else json.dumps(reply)
                self.answer(200, {"choices": [{"message": {"role": "assistant", "content": content}}]}, {})

        def answer(self, status: int, body: Record, headers: dict[str, str]) -> None:
            data = json.dumps(body).encode()
            with contextlib.suppress(ConnectionError):
                self.send_response(status)
                for name, value in (headers | {"Content-Length": str(len(data))}).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(data)

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        service.teacher = f"http://127.0.0.1:{server.server_port}/v1#wise"
        try:
            yield service
        finally:
            server.shutdown()
