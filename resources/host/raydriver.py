"""Runs as a Ray job: starts one supervisor on each of a run's nodes, and starts them all again if a node is lost."""

import ctypes
import json
import os
import secrets
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import ray
from ray.util.placement_group import placement_group
from ray.util.scheduling_strategies import PlacementGroupSchedulingStrategy

MOST_RESTARTS = 100
PR_SET_PDEATHSIG = 1


def install(order: dict[str, Any]) -> None:
    """Joins the engine's pieces, which Ray has put on the module path, and unpacks them."""
    folder = Path(order["engine_folder"])
    folder.mkdir(parents=True, exist_ok=True)
    for name, pieces in order["archives"].items():
        if (folder / name).is_dir():
            continue
        draft = folder / f"{name}.{os.getpid()}"
        with draft.open("wb") as archive:
            for piece in pieces:
                archive.write(
                    next(Path(place, piece) for place in sys.path if Path(place, piece).is_file()).read_bytes()
                )
        draft.rename(folder / f"{name}.tar.gz")
    subprocess.run(["sh", "-c", order["install"]], cwd=folder, check=True)


def supervise(order: dict[str, Any], node: int, leader: str) -> tuple[int, str]:
    install(order)
    variables = {**os.environ, **order["variables"]}
    variables.pop("OMP_NUM_THREADS", None)  # Ray sets it to the one core that the task reserves
    prctl = ctypes.CDLL(None).prctl
    result = subprocess.run(
        [*order["words"], "--node", str(node), "--leader", leader],
        env=variables,
        cwd="/",
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: prctl(PR_SET_PDEATHSIG, signal.SIGTERM),
        check=False,
    )
    return result.returncode, result.stderr


def attempt(order: dict[str, Any], group: Any) -> bool:
    """Returns whether the run has ended, in whatever way."""

    def start(function: Any, node: int, *arguments: Any) -> Any:
        place = PlacementGroupSchedulingStrategy(group, placement_group_bundle_index=node)
        task = ray.remote(function).options(num_gpus=order["gpus"], max_retries=0, scheduling_strategy=place)
        return task.remote(*arguments)

    tasks: list[Any] = []
    try:
        leader = ray.get(start(lambda: ray.util.get_node_ip_address(), 0))
        tasks = [start(supervise, node, order, node, leader) for node in range(order["nodes"])]
        first = tasks[0]
        while True:
            (ended,), tasks = ray.wait(tasks)
            code, errors = ray.get(ended)
            if code < 0 or code == order["paused_code"]:
                return False
            if code != 0:
                sys.exit(errors)
            if ended == first:
                return True
    except ray.exceptions.RayTaskError:
        raise
    except ray.exceptions.RayError as error:
        print(f"A node was lost: {error}", flush=True)
        return False
    finally:
        for task in tasks:
            ray.cancel(task, force=True)


def main() -> None:
    order = json.loads(Path("order.json").read_text())
    # Made here, as Ray shows everyone what a job is given, but not what its tasks are.
    order["variables"][order["secret_variable"]] = secrets.token_hex(32)
    ray.init()
    bundle = {"CPU": 1, "GPU": order["gpus"]} if order["gpus"] else {"CPU": 1}
    group = placement_group([dict(bundle) for _ in range(order["nodes"])], strategy="STRICT_SPREAD")
    for _ in range(MOST_RESTARTS):
        if attempt(order, group):
            return
        time.sleep(5)
    sys.exit(f"The run lost its nodes {MOST_RESTARTS} times.")


if __name__ == "__main__":
    main()
