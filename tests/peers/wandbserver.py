"""A stand-in for Weights & Biases on loopback.

Run as a program, in a network namespace of its own, it has the real client log three steps and prints what arrived.
"""

import base64
import gzip
import json
import os
import subprocess
import threading
from dataclasses import asdict, dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from luthier import Record

KEY = "k" * 40


@dataclass
class Run:
    project: str
    entity: str | None = None
    name: str = ""
    config: Record = field(default_factory=dict)
    history: list[Record] = field(default_factory=list)
    summary: Record = field(default_factory=dict)
    exit_code: int | None = None


class Server(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.runs: dict[str, Run] = {}
        self.hangs = False
        self.closing = threading.Event()
        self.address = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()

    def answer_query(self, query: str, variables: Record) -> Record:
        if "createRunFiles" in query:
            files = [{"name": name, "uploadUrl": f"{self.address}/upload"} for name in variables["files"]]
            return {"createRunFiles": {"runID": variables["run"], "uploadHeaders": [], "files": files}}
        if "upsertBucket" not in query:
            return {"viewer": {"id": "1", "entity": "team", "username": "user", "flags": "{}", "teams": {"edges": []}}}
        identity = variables.get("name") or variables["id"]
        run = self.runs.setdefault(identity, Run(variables["project"], variables.get("entity")))
        run.name = variables.get("displayName") or run.name
        run.config |= {key: entry["value"] for key, entry in json.loads(variables.get("config") or "{}").items()}
        project = {"id": "1", "name": run.project, "entity": {"id": "1", "name": "team"}}
        bucket = {"id": identity, "name": identity, "displayName": run.name, "project": project}
        return {"upsertBucket": {"bucket": bucket | {"historyLineCount": len(run.history)}, "inserted": True}}

    def take_stream(self, run: Run, body: Record) -> None:
        files = body.get("files") or {}
        if history := files.get("wandb-history.jsonl"):
            if history["offset"] != len(run.history):
                raise ValueError("the rows leave a gap or repeat")
            run.history += map(json.loads, history["content"])
        if summary := files.get("wandb-summary.json"):
            run.summary = json.loads(summary["content"][-1])
        if body.get("complete"):
            run.exit_code = body["exitcode"]


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_POST(self) -> None:
        raw = self.rfile.read(int(self.headers["Content-Length"]))
        body = json.loads(gzip.decompress(raw) if self.headers["Content-Encoding"] == "gzip" else raw)
        if self.server.hangs:
            self.server.closing.wait()
        elif self.headers["Authorization"] != "Basic " + base64.b64encode(f"api:{KEY}".encode()).decode():
            self.reply(401, {"errors": [{"message": "user is not logged in"}]})
        elif self.path == "/graphql":
            self.reply(200, {"data": self.server.answer_query(body["query"], body.get("variables") or {})})
        else:
            identity = self.path.split("/")[-2]
            run = self.server.runs[identity]
            if self.path != f"/files/team/{run.project}/{identity}/file_stream":
                raise ValueError(self.path)
            self.server.take_stream(run, body)
            self.reply(200, {"exitcode": None, "limits": {}})

    def do_PUT(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"] or 0))
        self.reply(200, {})

    def reply(self, status: int, body: Record) -> None:
        text = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text)

    def log_message(self, format: str, *args: Any) -> None:
        pass


def main() -> None:
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    server = Server()
    os.environ.update(WANDB_BASE_URL=server.address, WANDB_API_KEY=KEY, WANDB_ERROR_REPORTING="false")
    os.environ.update(HOME=os.getcwd(), WANDB_CONSOLE="off", no_proxy="127.0.0.1", NO_PROXY="127.0.0.1")
    import wandb

    with wandb.init(project="violins", name="real", config={"train.steps": 3}) as run:
        for step in (1, 2, 3):
            run.log({"train/loss": 1 / step}, step=step)
    print(json.dumps([asdict(run) for run in server.runs.values()]))


if __name__ == "__main__":
    main()
