"""Machines made of namespaces, with real servers. They share no files with this one, and reach nothing outside."""

import contextlib
import os
import shlex
import socket
import subprocess
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from luthier import ROOT

TOOLS = Path(os.environ.get("LUTHIER_HOST_TOOLS", ""))
LAPTOP = "10.77.0.1"
ADDRESSES = {"alpha": "10.77.0.2", "beta": "10.77.0.3"}
PASSWORD = "open sesame $1"
NOWHERE = "127.0.0.1:1"
CLOUD = {
    "AWS_ACCESS_KEY_ID": "labkey",
    "AWS_SECRET_ACCESS_KEY": "lab-secret-4711",
    "AWS_REGION": "us-east-1",
    "AWS_ENDPOINT_URL": f"http://{LAPTOP}:8333",
    "AWS_EC2_METADATA_DISABLED": "true",
    "STORAGE_EMULATOR_HOST": f"http://{LAPTOP}:9023",
    "GCE_METADATA_ROOT": NOWHERE,
}
RAY = {
    "RAY_AUTH_MODE": "token",
    "RAY_AUTH_TOKEN": "lab-ray-token",
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": f"http://{NOWHERE}",
}
GOOGLE = {
    "JAX_PLATFORMS": "cpu",
    "TPU_SKIP_MDS_QUERY": "1",
    "NO_GCE_CHECK": "true",
    "GCE_METADATA_IP": NOWHERE,
    "GCE_METADATA_HOST": NOWHERE,
    "GCE_METADATA_ROOT": NOWHERE,
    "CLOUDSDK_CORE_CHECK_GCE_METADATA": "false",
    "CLOUDSDK_CORE_DISABLE_USAGE_REPORTING": "true",
    "CLOUDSDK_COMPONENT_MANAGER_DISABLE_UPDATE_CHECK": "true",
    "CLOUDSDK_METRICS_ENVIRONMENT": "test",
}
SLURM = """ClusterName=lab
SlurmctldHost=alpha
SlurmUser=root
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
ReturnToService=2
StateSaveLocation=/var/tmp/slurm
SlurmdSpoolDir=/var/tmp/slurmd
NodeName=alpha,beta CPUs=1
PartitionName=all Nodes=ALL Default=YES
"""
BOOT = """set -e
mount -t overlay overlay -o "lowerdir=$tools/debian/usr:/usr" /usr
mount -t tmpfs tmpfs /run
mkdir /run/sshd /run/munge /run/tools /run/upper /run/work
mount -t overlay overlay -o lowerdir=/etc,upperdir=/run/upper,workdir=/run/work /etc
mount --bind "$tools" /run/tools
mount --bind "$disk/../shared" /srv
mount --bind "$disk/var" /var/tmp
mount --bind "$disk/home" /run/work
mount --bind "$disk/tmp" /tmp
for hidden in "$checkout" "${tools%/*}" "$HOME" /home; do [ ! -d "$hidden" ] || mount -t tmpfs tmpfs "$hidden"; done
mount --bind /run/work /home
mkdir -p "$tools" && mount --bind /run/tools "$tools"
hostname "$name"
echo "$hosts" >/etc/hosts
useradd --system sshd || true
useradd --create-home --skel /run/sshd --uid 4711 --password '*' trainer
useradd --create-home --skel /run/sshd --uid 4712 guest
useradd --create-home --skel /run/sshd --uid 4713 --password '*' luthier
echo "guest:$password" | chpasswd -c SHA512
echo "$key" >/etc/ssh/keys-trainer
ssh-keygen -q -t ed25519 -N '' -f /etc/ssh/host-key
echo ready
exec sleep infinity
"""


def shell(line: str) -> None:
    subprocess.run(line, shell=True, check=True)


def wait_for[T](condition: Callable[[], T], seconds: float = 120) -> T:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{condition} did not come true")
        time.sleep(0.1)
    return result


def is_listening(address: str, port: int) -> bool:
    with socket.socket() as caller:
        return caller.connect_ex((address, port)) == 0


def delay(address: str, port: int, seconds: float) -> int:
    """Returns a port of the laptop that leads there, with each direction so much later."""
    listener = socket.create_server((LAPTOP, 0))

    def carry(source: socket.socket, target: socket.socket) -> None:
        with contextlib.suppress(OSError), ThreadPoolExecutor(1) as sender:
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while block := source.recv(1 << 20):
                sender.submit(send, target, block, time.monotonic() + seconds)
        target.close()

    def send(target: socket.socket, block: bytes, due: float) -> None:
        time.sleep(max(0, due - time.monotonic()))
        target.sendall(block)

    def accept() -> None:
        while True:
            ends = (listener.accept()[0], socket.create_connection((address, port)))
            for direction in (ends, ends[::-1]):
                threading.Thread(target=carry, args=direction, daemon=True).start()

    threading.Thread(target=accept, daemon=True).start()
    return int(listener.getsockname()[1])


class Machine:
    def __init__(self, name: str, folder: Path, key: str) -> None:
        self.name, self.address, self.disk = name, ADDRESSES[name], folder / name
        for part in ("home", "tmp", "var"):
            (self.disk / part).mkdir(parents=True)
            (self.disk / part).chmod(0o1777)
        self.home = self.disk / "home/trainer"
        hosts = "127.0.0.1 localhost\n" + "".join(f"{address} {other}\n" for other, address in ADDRESSES.items())
        facts = {"name": name, "disk": self.disk, "tools": TOOLS, "checkout": ROOT, "hosts": hosts, "key": key}
        self.holder = subprocess.Popen(
            ["unshare", "--net", "--mount", "--uts", "sh", "-c", BOOT],
            env={**os.environ, "password": PASSWORD, **{word: str(value) for word, value in facts.items()}},
            stdout=subprocess.PIPE,
            cwd="/",
        )
        if not self.holder.stdout or self.holder.stdout.readline() != b"ready\n":
            raise RuntimeError(f"{name} did not start")
        shell(f"ip link add {name} master lab up type veth peer name eth0 netns {self.holder.pid}")
        self.run(f"ip link set lo up && ip address add {self.address}/24 dev eth0 && ip link set eth0 up")
        switches = " ".join(f"{name}={value}" for name, value in GOOGLE.items())
        options = f"-o AuthorizedKeysFile=/etc/ssh/keys-%u -o 'SetEnv {switches}'"
        self.run(f"cp /etc/ssh/host-key.pub /tmp; /usr/sbin/sshd -f /dev/null -h /etc/ssh/host-key {options}")
        wait_for(lambda: is_listening(self.address, 22))

    def run(self, line: str, variables: dict[str, str] | None = None) -> None:
        """As root."""
        with (self.disk / "log.txt").open("a") as log:
            subprocess.run(
                ["nsenter", f"--target={self.holder.pid}", "--net", "--mount", "--uts", "sh", "-ec", line],
                env={"PATH": "/usr/sbin:/usr/bin", "HOME": "/var/tmp", **(variables or {})},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                check=True,
            )

    def set_link(self, is_up: bool) -> None:
        shell(f"ip link set {self.name} {'master lab' if is_up else 'nomaster'}")

    def limit(self, rate: str | None) -> None:
        """Slows both directions of its link to a rate such as 2mbit."""
        rule = f"replace dev %s root tbf rate {rate} burst 32k latency 1s" if rate else "replace dev %s root pfifo"
        shell("tc qdisc " + rule % self.name)
        self.run("tc qdisc " + rule % "eth0")

    def processes(self, *words: str) -> list[int]:
        """Those of this machine whose command has all these words."""
        own, found = Path(f"/proc/{self.holder.pid}/ns/net").readlink(), []
        for folder in Path("/proc").glob("[0-9]*"):
            try:
                command = (folder / "cmdline").read_text().split("\0")
                if (folder / "ns/net").readlink() == own and set(words) <= set(command):
                    found.append(int(folder.name))
            except OSError:
                continue
        return found


class Lab:
    """This process is the laptop. It also has the buckets' servers."""

    def __init__(self, folder: Path) -> None:
        if subprocess.check_output(["ip", "-o", "address"]):
            raise RuntimeError("start this through lab.sh, which takes the network away")
        self.folder = folder
        shell(f"ip link set lo up && ip link add lab up type bridge && ip address add {LAPTOP}/24 dev lab")
        shell(f"ssh-keygen -q -t ed25519 -N '' -f {folder}/key && mkdir -m 1777 {folder}/shared")
        self.alpha, self.beta = (Machine(name, folder, (folder / "key.pub").read_text()) for name in ADDRESSES)
        self.ssh_config = folder / "ssh_config"
        self.ssh_config.write_text(
            "".join(f"Host {name}\n  HostName {address}\n" for name, address in ADDRESSES.items())
            + f"Host *\n  User trainer\n  IdentityFile {folder}/key\n  UserKnownHostsFile {folder}/known_hosts\n"
        )

    def serve(self, port: int, *words: object) -> None:
        with (self.folder / f"{port}.log").open("a") as log:
            variables = {**CLOUD, "HOME": str(self.folder), "PATH": "/usr/bin", "NO_GCE_CHECK": "true"}
            subprocess.Popen(list(map(str, words)), env=variables, cwd=self.folder, stdout=log, stderr=log)
        wait_for(lambda: is_listening(LAPTOP, port))

    def variables(self) -> dict[str, str]:
        """Those of the laptop's programs."""
        own = {"LUTHIER_HOME": str(self.folder / "laptop"), "LUTHIER_SSH_CONFIG": str(self.ssh_config)}
        own |= {"HF_HUB_OFFLINE": "1", "HF_ENDPOINT": f"http://{NOWHERE}", "no_proxy": "*"}
        return CLOUD | RAY | GOOGLE | own | {"QT_QPA_PLATFORM": "offscreen", "QTEST_FUNCTION_TIMEOUT": "1800000"}

    def start_s3(self) -> None:
        weed = TOOLS / "bin/weed"
        self.serve(8333, weed, "server", "-s3", f"-ip={LAPTOP}", "-dir=.", "-master.telemetry=false", "-volume.max=50")
        command = [str(weed), "shell", f"-master={LAPTOP}:9333"]
        subprocess.run(command, input=b"s3.bucket.create -name runs\n", env={"HOME": str(self.folder)}, check=True)

    def start_google_storage(self) -> None:
        options = (f"--host={LAPTOP}", "--port=9023", "--in-memory", "--default-bucket=runs")
        self.serve(9023, TOOLS / "bin/gcp-storage-emulator", "start", *options)

    def start_ray(self) -> None:
        common = "echo {} >ray_bootstrap_config.yaml; ray start --num-cpus=1 --object-store-memory=100000000"
        roles = (
            f"--head --dashboard-host={self.alpha.address} --disable-usage-stats",
            f"--address={self.alpha.address}:6379",
        )
        for machine, role in zip((self.alpha, self.beta), roles, strict=True):
            variables = {**CLOUD, **RAY, "PATH": f"{TOOLS}/bin:/usr/bin"}
            machine.run(f"cd; {common} --node-ip-address={machine.address} {role}", variables)

    def start_slurm(self) -> None:
        for machine in (self.alpha, self.beta):
            machine.run(
                f"""mkdir -p /etc/slurm /var/tmp/slurm /var/tmp/slurmd
                echo {shlex.quote(SLURM)} >/etc/slurm/slurm.conf
                printf %064d 1 >/run/munge/key
                munged --force --key-file=/run/munge/key --log-file=/tmp/munge.log --seed-file=/tmp/seed"""
            )
        self.alpha.run("slurmctld-wlm -L /tmp/slurmctld.log")
        for machine in (self.alpha, self.beta):
            machine.run("slurmd-wlm -L /tmp/slurmd.log")
