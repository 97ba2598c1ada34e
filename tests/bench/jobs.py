"""Luthier, its peers and the machine's limit, back to back. It fails if a target is missed."""

import argparse
import os
import sys
import tempfile
import traceback
from pathlib import Path

import commandjobs as commands
import generatingjobs as generating
import trainingjobs as training
from contenders import Setting
from table import Table

JOBS = {
    job.__name__.replace("_", "-"): job
    for job in (
        *(training.lora, training.full, training.adapters, training.short, training.settings, training.other_shapes),
        *(training.families, training.images, training.long, training.dpo, training.grpo, training.kto),
        *(training.distill, training.launch, training.saving, generating.generation, generating.server),
        *(commands.evaluation, commands.exports, commands.reading, commands.downloads, commands.synthesis),
    )
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", choices=JOBS, help="by default, all")
    parser.add_argument("--steps", type=int, default=5, help="for the jobs on the real model, the first untimed")
    parser.add_argument("--peer", help="its setting, such as bfloat16,unpadded; by default the fastest is searched for")
    parser.add_argument("--programs", type=Path, required=True, help="the folder that get-peers.sh has filled")
    arguments = parser.parse_args()
    words = arguments.peer.split(",") if arguments.peer else None
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LUTHIER_HOME"] = f"{folder}/home"
        setting = words and Setting(words[0], words[1], "compiled" in words)
        table = Table(Path(folder), arguments.steps, setting, arguments.programs)
        os.environ["HF_DATASETS_OFFLINE"] = "1"
        for job in arguments.jobs or JOBS:
            try:
                JOBS[job](table)
            except Exception:  # the other jobs are still worth running
                traceback.print_exc()
                table.misses += 1
                table.row(job, "", "", "", "**failed**")
    return 1 if table.misses else 0


if __name__ == "__main__":
    sys.exit(main())
