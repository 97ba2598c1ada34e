"""Has the real Ollama answer chats with the Modelfile in the current folder.

Reads a list of chats on standard input and prints Ollama's replies. Run it in a network namespace of its own.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from typing import Any
from urllib.request import ProxyHandler, build_opener

HOST = "127.0.0.1:11434"


def chat(messages: object) -> Any:
    options = {"temperature": 0, "repeat_penalty": 1, "num_predict": 12}
    body = json.dumps({"model": "tuned", "messages": messages, "stream": False, "options": options})
    return json.load(build_opener(ProxyHandler({})).open(f"http://{HOST}/api/chat", body.encode()))


def main() -> None:
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, OLLAMA_HOST=HOST, OLLAMA_NO_CLOUD="1", no_proxy="127.0.0.1")
        ollama = os.environ["LUTHIER_OLLAMA"]
        server = subprocess.Popen([ollama, "serve"], stdout=sys.stderr)
        try:
            while server.poll() is None and subprocess.run([ollama, "list"], capture_output=True).returncode != 0:
                time.sleep(0.2)
            subprocess.run([ollama, "create", "tuned"], check=True, stdout=sys.stderr)
            print(json.dumps([chat(messages) for messages in json.load(sys.stdin)]))
        finally:
            server.terminate()
            server.wait()


if __name__ == "__main__":
    main()
