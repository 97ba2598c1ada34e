"""Runs tests/standins in a network namespace with nothing but loopback, as Google's SDK may otherwise call out."""

import subprocess
import sys

from lab import LAPTOP
from luthier import ROOT


def test_hosts_buckets_and_tpus_with_stand_ins():
    enter = f'ip link set lo up && ip address add {LAPTOP}/32 dev lo && exec "$@"'
    cases = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "-q", ROOT / "tests/standins"]
    done = subprocess.run(
        ["unshare", "--net", "--map-root-user", "sh", "-c", enter, "-", *cases], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout[-8000:] + done.stderr
