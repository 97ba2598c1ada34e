"""A stand-in for the Cloud TPU v2 API and a TPU's metadata server. Its TPUs are the lab's machines."""

import contextlib
import json
import os
import secrets
import shlex
import signal
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from lab import LAPTOP, Machine
from luthier import Record

type Reply = tuple[int, Record]


def refusal(code: int, status: str, message: str, **more: object) -> Reply:
    return code, {"error": {"code": code, "status": status, "message": message, **more}}


REFUSALS = {
    "disabled": refusal(403, "PERMISSION_DENIED", "Cloud TPU API is off.", details=[{"reason": "SERVICE_DISABLED"}]),
    "forbidden": refusal(403, "PERMISSION_DENIED", "Permission 'tpu.nodes.list' denied"),
}
NO_QUOTA = refusal(429, "RESOURCE_EXHAUSTED", "Quota limit 'TPUV5sLitepodPerProjectPerZone' has been exceeded.")
ABSENT = refusal(404, "NOT_FOUND", "not found")


class Cloud:
    def __init__(self, machines: list[Machine], token_file: Path) -> None:
        self.machines, self.token_file = machines, token_file
        self.things: dict[str, Record] = {}  # by name
        self.replies: dict[str, Reply] = {}  # by request id
        self.sold_out: set[str] = set()
        self.made: list[str] = []
        self.refused_tokens = 0
        self.may_delete = True  # what a TPU's account is told
        self.reply_delay = 0.0
        self.lock = threading.RLock()
        self.expire_token()
        cloud = self

        class Handler(BaseHTTPRequestHandler):
            def answer(self) -> None:
                body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
                with cloud.lock:
                    code, reply = cloud.answer(self.command, self.path, self.headers.get("Authorization", ""), body)
                time.sleep(cloud.reply_delay if self.command == "POST" else 0)
                with contextlib.suppress(OSError):
                    self.send_response(code)
                    self.send_header("Content-Type", "application/json")
                    self.end_headers()
                    self.wfile.write(json.dumps(reply).encode())

            do_GET = do_POST = do_DELETE = answer

            def log_message(self, *_: object) -> None:
                pass

        server = ThreadingHTTPServer((LAPTOP, 0), Handler)
        self.address = f"{LAPTOP}:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()

    def expire_token(self) -> None:
        self.token = secrets.token_hex(12)
        self.token_file.write_text(self.token)

    def tpus(self) -> list[str]:
        with self.lock:
            return [name for name in self.things if "/operations/" not in name]

    def answer(self, method: str, address: str, authorization: str, body: Record) -> Reply:
        url = urlsplit(address)
        query = {key: values[0] for key, values in parse_qs(url.query).items()}
        if url.path.startswith("/computeMetadata/"):
            return 200, {"access_token": self.token, "expires_in": 3599}
        if authorization != f"Bearer {self.token}":
            self.refused_tokens += 1
            return refusal(401, "UNAUTHENTICATED", "Request had invalid authentication credentials.")
        if url.path.endswith(":testIamPermissions"):
            return 200, body if self.may_delete else {}
        name, _, verb = url.path.split("/", 2)[2].partition(":")
        _, project, _, zone, collection, *rest = name.split("/")
        parent = f"projects/{project}/locations/{zone}"
        if project in REFUSALS:
            return REFUSALS[project]
        if not rest and method == "POST":
            key = query.get("requestId", secrets.token_hex())
            if key not in self.replies:
                self.replies[key] = self.create(parent, query["queuedResourceId"], body)
            return self.replies[key]
        if not rest:  # one a page
            found = [thing for key, thing in self.things.items() if key.startswith(name + "/")]
            page = int(query.get("pageToken", 0))
            return 200, {collection: found[page : page + 1]} | (
                {"nextPageToken": str(page + 1)} if found[page + 1 :] else {}
            )
        if name not in self.things:
            return ABSENT
        if verb == "getGuestAttributes":
            keys = [(machine.disk / "tmp/host-key.pub").read_text().split() for machine in self.machines]
            items = [{"namespace": "hostkeys", "key": kind, "value": key} for kind, key, *_ in keys]
            return 200, {"guestAttributes": [{"queryValue": {"items": [item]}} for item in items]}
        if method == "DELETE":
            return self.delete(parent, name, query.get("force", "").lower() == "true")
        return 200, self.things[name]

    def operation(self, parent: str, outcome: Record) -> Reply:
        name = f"{parent}/operations/{secrets.token_hex(6)}"
        self.things[name] = {"name": name, "done": True, **outcome}
        return 200, {"name": name, "done": False}

    def create(self, parent: str, short: str, request: Record) -> Reply:
        name = f"{parent}/queuedResources/{short}"
        if "/frugal/" in parent:
            return NO_QUOTA
        if name in self.things:
            return refusal(409, "ALREADY_EXISTS", "exists")
        if parent.rsplit("/", 1)[1] in self.sold_out:
            return self.operation(parent, {"error": {"code": 8, "message": "There is no more capacity in the zone"}})
        self.things[name] = request | {"name": name, "state": {"state": "WAITING_FOR_RESOURCES"}}
        self.made.append(name)
        threading.Timer(1.5, self.provision, [name]).start()
        return self.operation(parent, {"response": self.things[name]})

    def node_of(self, name: str) -> str:
        spec = self.things[name]["tpu"]["nodeSpec"][0]
        return f"{name.split('/queuedResources/')[0]}/nodes/{spec['nodeId']}"

    def provision(self, name: str) -> None:
        with self.lock:
            if name not in self.things:
                return
            node = self.things[name]["tpu"]["nodeSpec"][0]["node"]
            metadata = node.get("metadata", {})
            machines = self.machines[: 2 if node["acceleratorType"] == "v4-16" else 1] if metadata else []
            for machine in machines:
                self.boot(machine, metadata)
            self.things[self.node_of(name)] = node | {
                "name": self.node_of(name),
                "state": "READY",
                "queuedResource": name,
                "createTime": time.strftime("%Y-%m-%dT%H:%M:%S.000Z", time.gmtime(time.time() - 1800)),
                "networkEndpoints": [{"ipAddress": machine.address} for machine in machines],
            }
            self.things[name]["state"] = {"state": "ACTIVE"}

    def take_away(self, name: str) -> None:
        """Without warning, and with all that is on its disks."""
        node = self.things.pop(self.node_of(name), {})
        for machine in self.machines[: len(node.get("networkEndpoints", []))]:
            self.wipe(machine)

    def boot(self, machine: Machine, metadata: Record) -> None:
        key = shlex.quote(metadata["ssh-keys"].removeprefix("luthier:"))
        (machine.disk / "tmp/startup.sh").write_text(metadata["startup-script"])
        machine.run(f"echo {key} >/etc/ssh/keys-luthier; sh /tmp/startup.sh", {"GCE_METADATA_HOST": self.address})

    def wipe(self, machine: Machine) -> None:
        for process in machine.processes():
            with contextlib.suppress(OSError):
                is_watch = "/tmp/startup.sh" in Path(f"/proc/{process}/cmdline").read_text()
                if is_watch or "\nUid:\t4713" in Path(f"/proc/{process}/status").read_text():
                    os.kill(process, signal.SIGKILL)
        machine.run("rm -rf /home/luthier/luthier /etc/ssh/keys-luthier /var/tmp/luthier-*")

    def delete(self, parent: str, name: str, is_forced: bool) -> Reply:
        if "/queuedResources/" in name:
            if self.node_of(name) in self.things and not is_forced:
                return refusal(400, "FAILED_PRECONDITION", "It has a node.")
            self.take_away(name)
        del self.things[name]
        return self.operation(parent, {"response": {}})

    def preempt(self) -> None:
        with self.lock:
            self.take_away(self.made[-1])
            self.things[self.made[-1]]["state"] = {"state": "SUSPENDED", "stateInitiator": "SERVICE"}
