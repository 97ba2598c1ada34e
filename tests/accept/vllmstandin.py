"""vllmstandin.py FOLDER SCRIPT [ARGUMENT...]: runs a script with a stand-in for vLLM, whose engine needs a TPU.

The stand-in builds the MaxText model that vLLM would, with random weights for Tunix to replace, and scores its replies
with that. It does not draw them: they are those in FOLDER/completions, from a run of Luthier's own engine. It refuses
what vLLM would, and sampling that is not plain. With FOLDER/hold it stops before that step; with FOLDER/deaf it
keeps its random weights.
"""

import contextlib
import importlib.abc
import importlib.util
import itertools
import json
import runpy
import sys
import time
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np

FOLDER = Path(sys.argv[1])


class LLM:
    def __init__(self, *, model: str, additional_config: dict[str, Any], dtype: str, **options: Any) -> None:
        import jax
        from flax import nnx
        from maxtext.configs import pyconfig
        from maxtext.utils import model_creation_utils
        from transformers import AutoConfig

        # Tunix sets these on a CPU alone, and MaxText's copy of the weights trips them.
        jax.transfer_guard_host_to_device = jax.transfer_guard_device_to_host = contextlib.nullcontext
        settings = additional_config["maxtext_config"] | {"attention": "dot_product", "model_call_mode": ""}
        config = pyconfig.initialize(["", str(Path(pyconfig.__file__).parent / "inference/vllm.yml")], **settings)
        assert AutoConfig.from_pretrained(model).num_hidden_layers == config.num_decoder_layers
        assert options["hf_overrides"] == {"architectures": ["MaxTextForCausalLM"]} and dtype == config.dtype.name
        self.suggested = json.loads(Path(model, "generation_config.json").read_text())
        if options.get("generation_config") == "vllm":
            self.suggested = {}
        mesh = jax.sharding.Mesh(np.reshape(jax.devices(), (-1, 1, 1, 1, 1)), config.mesh_axes)
        with mesh:
            built = model_creation_utils.from_pretrained(config, mesh=mesh)
        self.graph, weights, self.rest = nnx.split(built, nnx.Param, ...)
        self.random_weights = jax.tree.map(jax.numpy.copy, weights)
        self.runner = SimpleNamespace(state=nnx.State({"model": weights}), mesh=mesh)
        self.model_executor = SimpleNamespace(driver_worker=SimpleNamespace(model_runner=self.runner))
        self.llm_engine, self.request_counter = self, itertools.count()
        self.requests: list[tuple[str, dict[str, list[int]], Any]] = []

    def add_request(self, name: str, prompt: dict[str, list[int]], sampling_params: Any) -> None:
        self.requests.append((name, prompt, sampling_params))

    def has_unfinished_requests(self) -> bool:
        return bool(self.requests)

    def step(self) -> list[SimpleNamespace]:
        (names, prompts, how), self.requests = zip(*self.requests, strict=True), []
        outputs = zip(names, self.generate(list(prompts), how[0]), strict=True)
        return [SimpleNamespace(request_id=name, finished=True, outputs=one.outputs) for name, one in outputs]

    def reset_prefix_cache(self) -> None:
        """It has none."""

    def collective_rpc(self, name: str) -> None:
        assert name in ("delete_kv_cache", "reinitialize_kv_cache")

    def get_default_sampling_params(self) -> SimpleNamespace:
        return SimpleNamespace(repetition_penalty=self.suggested.get("repetition_penalty", 1))

    def generate(self, prompts: list[dict[str, list[int]]], sampling_params: Any, **_: object) -> list[SimpleNamespace]:
        how, rows = sampling_params, [prompt["prompt_token_ids"] for prompt in prompts]
        assert (how.repetition_penalty, how.top_p, how.top_k, how.n) == (1, 1, -1, 1)
        for file in sorted((FOLDER / "completions").iterdir()):
            groups = [json.loads(line) for line in file.read_text().splitlines()]
            if rows == [group["prompt_ids"] for group in groups for _ in group["completions"]]:
                break
        else:
            raise LookupError("Luthier's engine had no step with these prompts")
        while (FOLDER / "hold").exists() and int((FOLDER / "hold").read_text()) == int(file.stem.split("-")[1]):
            time.sleep(0.2)
        replies = [reply for group in groups for reply in group["completions"]]
        assert all((reply["ids"][-1] in how.stop_token_ids) != reply["cut"] for reply in replies)
        assert all(len(reply["ids"]) == how.max_tokens for reply in replies if reply["cut"])
        return self.scored(rows, [reply["ids"] for reply in replies], how.temperature)

    def scored(self, prompts: list[list[int]], replies: list[list[int]], temperature: float) -> list[SimpleNamespace]:
        import jax
        from flax import nnx

        ids = np.zeros((len(prompts), 512), np.int32)
        for row, prompt, reply in zip(ids, prompts, replies, strict=True):
            row[: len(prompt + reply)] = prompt + reply
        weights = self.random_weights if (FOLDER / "deaf").exists() else self.runner.state["model"]
        with self.runner.mesh:
            logits = nnx.merge(self.graph, weights, self.rest)(ids, np.indices(ids.shape)[1], enable_dropout=False)
        outputs = []
        for row, prompt, reply in zip(
            np.asarray(jax.nn.log_softmax(logits / temperature)), prompts, replies, strict=True
        ):
            scores = [{one: SimpleNamespace(logprob=row[len(prompt) - 1 + at, one])} for at, one in enumerate(reply)]
            outputs.append(SimpleNamespace(outputs=[SimpleNamespace(token_ids=reply, logprobs=scores)]))
        return outputs


class Anything(type):
    """Whatever else is imported from there: a class that does nothing."""

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return cls

    def __call__(cls, *_: object, **__: object) -> Any:
        return cls


class Modules(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def find_spec(self, name: str, *_: Any, **__: Any) -> ModuleSpec | None:
        is_ours = name.split(".")[0] in ("vllm", "tpu_inference")
        return importlib.util.spec_from_loader(name, self, is_package=True) if is_ours else None

    def exec_module(self, module: ModuleType) -> None:
        nothing = Anything("Nothing", (), {})
        vars(module).update(LLM=LLM, __getattr__=lambda name: getattr(nothing, name))


if __name__ == "__main__":
    sys.meta_path.append(Modules())
    sys.argv = [word for word in sys.argv[2:] if word != "-B"]
    sys.path[0] = str(Path(sys.argv[0]).parent)
    runpy.run_path(sys.argv[0], run_name="__main__")
