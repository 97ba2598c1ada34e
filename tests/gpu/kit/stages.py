"""Runs stages of the GPU kit. A stage fails on a wrong number or a slow path; a missed target is only reported."""

import argparse
import importlib.util
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import replace

import gpulab
import kitspeeds
import luthier
from contenders import examples_of
from kitbench import IS_REHEARSAL, SCRATCH, model, ours, report, short_job
from luthier import ROOT

ENGINE_TESTS = [gpulab.program(f"test_engine_{name}") for name in ("ops", "recurrence", "decoder", "sharing")]


def load() -> None:
    """The programs and modules find all their symbols, and a tiny run trains on the CPU."""
    import tinymodels

    for module in [] if IS_REHEARSAL else ["luthier-cuda.so", "luthier-nccl.so"]:
        variables = {"LD_PRELOAD": str(ROOT / "build/share/luthier/modules" / module), "LD_BIND_NOW": "1"}
        subprocess.run([luthier.CLI, "--version"], env=os.environ | variables, check=True)
    folder = tinymodels.save_model(SCRATCH / "runs/tiny", "llama")
    run = gpulab.train(SCRATCH / "runs/cpu", folder, {"train.device": "cpu"})
    report("a run on the CPU", losses=gpulab.figures(run, "loss"), versions=gpulab.status(run)["versions"])


def run_on_gpu(*command: object, **variables: str) -> None:
    done = subprocess.run(list(map(str, command)), env=os.environ | variables, stdout=subprocess.PIPE, text=True)
    print(done.stdout[-6000:])
    if done.returncode != 0 or "tests on cuda" not in done.stdout:
        raise AssertionError(f"{command} failed, or found no GPU")


def kernels() -> None:
    """Every kernel against its plain twin, and the decoder's invariants."""
    for test in ENGINE_TESTS:
        run_on_gpu(test)


def sanitizer() -> None:
    """Luthier's kernels under compute-sanitizer. The fake GPU checks bounds and barriers by itself."""
    for tool in ("memcheck", "racecheck", "synccheck"):
        options = ["--tool", tool, "--error-exitcode", 1, "--kernel-name", "kns=runThreads"]
        checker = [] if IS_REHEARSAL else ["compute-sanitizer", *options]
        # Each tensor gets an allocation of its own, which graphs do not allow.
        for test in ENGINE_TESTS[:-1]:
            run_on_gpu(*checker, test, PYTORCH_NO_CUDA_MEMORY_CACHING="1")
        if tool == "memcheck":
            run_on_gpu(*checker, ENGINE_TESTS[-1])
        report(f"compute-sanitizer {tool}", ran=not IS_REHEARSAL)
        if IS_REHEARSAL:
            break


def run_tests(selection: str) -> None:
    workers = ["-n", str(os.cpu_count())] if importlib.util.find_spec("xdist") else []
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider", *workers, "-k", selection]
    variables = {"LUTHIER_GPU_THOROUGH": "1", "OMP_NUM_THREADS": "1"}
    subprocess.run([*command, "tests/gpu/test_gpumethods.py"], cwd=ROOT, env=os.environ | variables, check=True)


def methods() -> None:
    """Each method on a tiny model of each family, against the CPU."""
    run_tests("test_a_method")


def commands() -> None:
    """Each family against Transformers; fp16, generate, eval, export, resume, profile and two workers."""
    run_tests("not test_a_method")


def gsm8k() -> None:
    """The main job: LoRA on GSM8K, with the losses of Transformers and PEFT."""
    import reference
    import torch

    peer = reference.with_lora(reference.load_model(model("qwen3-0.6b"), dtype=torch.bfloat16))
    peer.save_pretrained(SCRATCH / "runs/start")
    plan = {"train.learning_rate": 2e-4, "train.schedule": "cosine", "train.warmup_steps": 0, "train.weight_decay": 0}
    job = replace(short_job(), model=SCRATCH / "runs/start", more=plan)
    result = ours("GSM8K", job)
    peer.to("cpu" if IS_REHEARSAL else "cuda")
    schedule = reference.Schedule(job.steps, job.batch_size, 2e-4)
    theirs = list(reference.train(peer, examples_of(job, result), schedule, job.batch_size))
    # A loss may be off by one step between values of bf16. A gradient has been rounded in every layer.
    for key, most in (("loss", 2**-7), ("grad_norm", 0.1)):
        our, their = gpulab.figures(result.run, key), [step[key] for step in theirs]
        gap = max(abs(one / other - 1) for one, other in zip(our, their, strict=True))
        report(f"GSM8K against Transformers: {key}", ours=our, theirs=their, largest_gap=gap)
        if not gap <= most:
            raise AssertionError(f"The {key} differs by more than bf16 rounds")


SPEEDS = [kitspeeds.profile, kitspeeds.lora_large, kitspeeds.lora_small, kitspeeds.lora_short]
SPEEDS += [kitspeeds.lora_hybrids, kitspeeds.lora_gemma_gptoss, kitspeeds.images]
SPEEDS += [kitspeeds.full, kitspeeds.variants, kitspeeds.qlora, kitspeeds.decode, kitspeeds.grpo]
STAGES: dict[str, Callable[[], None]] = {
    stage.__name__.replace("_", "-"): stage for stage in [load, kernels, gsm8k, methods, commands, sanitizer, *SPEEDS]
}


def main() -> None:
    listing = "\n".join(f"  {name:17} {stage.__doc__}" for name, stage in STAGES.items())
    parser = argparse.ArgumentParser(description=__doc__, epilog=listing, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("stages", nargs="*", metavar="STAGE", choices=STAGES, help="by default, all")
    luthier.CLI = gpulab.program("luthier-cli")
    os.environ |= {"LUTHIER_HOME": str(SCRATCH / "runs/home"), "HF_HUB_OFFLINE": "1"}
    for name in parser.parse_args().stages or STAGES:
        shutil.rmtree(SCRATCH / "runs", ignore_errors=True)
        (SCRATCH / "runs").mkdir(parents=True)
        start, passed = time.time(), False
        try:
            STAGES[name]()
            passed = True
        finally:
            report(f"stage: {name}", passed=passed, seconds=round(time.time() - start))


if __name__ == "__main__":
    main()
