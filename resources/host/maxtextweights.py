"""Weights from the Hub's format to MaxText's and back, by MaxText's own tables. Neither needs PyTorch or a TPU."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from maxtext.checkpoint_conversion import to_maxtext
from maxtext.checkpoint_conversion.utils import param_mapping, utils
from maxtext.checkpoint_conversion.utils.hf_model_configs import HF_MODEL_CONFIGS
from maxtext.configs import pyconfig
from maxtextdesk import WORK, Record, ask
from safetensors.numpy import save_file
from transformers import AutoConfig


def words_of(plan: Record, **settings: object) -> list[str]:
    settings |= {"hardware": "cpu", "skip_jax_distributed_system": True, "log_config": False, "run_name": "weights"}
    base = str(Path(pyconfig.__file__).with_name("base.yml"))
    return ["", base, *plan["model_words"], *(f"{key}={json.dumps(value)}" for key, value in settings.items())]


def config_of(plan: Record) -> Any:
    return AutoConfig.for_model(**plan["config"])


def bring_in(plan: Record) -> None:
    HF_MODEL_CONFIGS[plan["model_name"]] = config_of(plan)  # MaxText's is that of one size
    words = words_of(plan, base_output_directory=plan["output"] + "/start")
    to_maxtext.main(words, hf_model_path=plan["weights"], save_dtype="float32", simulated_cpu_devices_count=1)


def take_out(plan: Record, checkpoint: str, step: int) -> None:
    config = pyconfig.initialize(words_of(plan, base_output_directory=str(WORK), load_parameters_path=checkpoint))
    stored = utils.detect_and_extract_checkpoint(utils.load_orbax_checkpoint(config))
    arguments = (config_of(plan).to_dict(), config, True)
    hooks = param_mapping.HOOK_FNS[plan["model_name"]](*arguments, saving_to_hf=True)
    shapes, heads = plan["shapes"], plan["config"]["head_dim"]
    tensors = {}

    def convert(key: str, array: Any, shape: list[int]) -> Any:
        return np.ascontiguousarray(utils.apply_hook_fns(array, shape, hooks.get(key)), np.float32)

    for key, names in param_mapping.PARAM_MAPPING[plan["model_name"]](*arguments).items():
        for layer, name in enumerate(names) if isinstance(names, list) else [(None, names)]:

            def part(suffix: str, key: str = key, layer: int | None = layer) -> Any:
                array = np.asarray(stored[key + suffix])
                return array if layer is None else array.take(layer, axis=config.param_scan_axis)

            module = f"base_model.model.{str(name).removesuffix('.weight')}"
            if name in shapes:
                tensors[name] = convert(key, part(""), shapes[name])
            elif shape := shapes.get(f"{module}.lora_B.weight"):
                # B is a kernel with few inputs, so whatever is done to a kernel's outputs is done to it.
                second = part("_lora_b").reshape(shape[1], -1)
                if key.endswith(("query-kernel", "key-kernel", "value-kernel")):
                    second = second.reshape(shape[1], -1, heads)
                tensors[f"{module}.lora_B.weight"] = convert(key, second, shape)
                tensors[f"{module}.lora_A.weight"] = np.ascontiguousarray(part("_lora_a").reshape(-1, shape[1]).T)
    save_file(tensors, WORK / "weights.safetensors", {"format": "pt"})
    ask("adopt", step=step, file=str(WORK / "weights.safetensors"))
