"""Luthier's server and llama.cpp's, under the same clients. Both listen on loopback."""

import contextlib
import socket
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import luthier
from apiserver import Server
from openai import APIError

CLIENTS = 16


@contextlib.contextmanager
def llama_serving(program: Path, gguf: Path, *options: object) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [program, "-m", gguf, "--host", "127.0.0.1", "--port", port, "--offline", "-np", CLIENTS, "-c", 8192]
    with subprocess.Popen(list(map(str, [*command, *options])), stderr=subprocess.DEVNULL) as process:
        try:
            server = Server(f"http://127.0.0.1:{port}/v1", "none", process.pid)
            with server.client() as client:
                while process.poll() is None:
                    with contextlib.suppress(APIError):
                        client.models.list()
                        break
                    time.sleep(0.1)
            yield server
        finally:
            process.kill()


def tokens_a_second(server: Server, model: str) -> float:
    """Written ones, over greedy answers to GSM8K's questions. The first round warms up."""
    questions = [row["question"] for row in luthier.json_lines((luthier.GSM8K / "test.jsonl").read_text())]
    with server.client() as client, ThreadPoolExecutor(CLIENTS) as pool:

        def written(question: str, most: int = 128) -> int:
            usage = client.chat.completions.create(
                model=model, messages=[{"role": "user", "content": question}], max_tokens=most, temperature=0
            ).usage
            assert usage
            return usage.completion_tokens

        list(pool.map(written, questions[:CLIENTS], [4] * CLIENTS))
        start = time.perf_counter()
        return sum(pool.map(written, questions[CLIENTS : 5 * CLIENTS])) / (time.perf_counter() - start)
