"""Runs luthier-cli serve --http on loopback."""

import contextlib
import json
import os
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass

import luthier
from openai import DefaultHttpxClient, OpenAI


@dataclass
class Server:
    url: str
    key: str
    pid: int

    def client(self) -> OpenAI:
        direct = DefaultHttpxClient(trust_env=False)
        return OpenAI(base_url=self.url, api_key=self.key, max_retries=0, timeout=120, http_client=direct)


@contextlib.contextmanager
def serving(*arguments: object, key: str = "") -> Iterator[Server]:
    """It must end in good order when it is told to."""
    command = [str(luthier.CLI), "serve", "--http", "0", "--json", *map(str, arguments)]
    variables = os.environ | {"LUTHIER_API_KEY": key}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=variables) as process:
        try:
            assert process.stdout
            where = json.loads(process.stdout.readline())
            assert ("key" in where) != bool(key)
            yield Server(where["url"], key or where["key"], process.pid)
        finally:
            process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(30)
            process.kill()
    assert process.returncode == 0
