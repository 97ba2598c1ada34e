"""The options of attention that each family's tiny model leaves out."""

import json
import subprocess

import luthier
import pytest
import reference
import tinymodels
import torch
from test_sharedlayers import FULL, RECOMPUTED, SHARDED, moments_after_two_steps
from tinymodels import WINDOW, YARN

CLOSE = {"atol": 1e-4, "rtol": 1e-4}
IDS = [(7 * i * i + 3) % 300 for i in range(100)]
VARIANTS = {
    "windows where there is no RoPE": (
        "smollm3",
        {"no_rope_layers": [0, 1, 1, 0], "use_sliding_window": True} | WINDOW,
    ),
    "growing queries in a wrapper": ("ministral3", {"wrapper": "mistral3"} | WINDOW),
    "YaRN with one mscale": ("llama", {"rope_parameters": YARN | {"mscale": 0.5, "truncate": False}}),
    "latents with biases and halves": ("deepseek-v3", {"attention_bias": True, "rope_interleave": False}),
    "latent scores scaled alone": ("deepseek-v3", {"rope_parameters": YARN | {"mscale_all_dim": 0.8}}),
}


def rewrite_config(folder, changes, without=()):
    config = json.loads((folder / "config.json").read_text()) | changes
    (folder / "config.json").write_text(json.dumps({key: config[key] for key in config if key not in without}))


def assert_same_logits(folder):
    theirs = reference.logits_of(reference.load_model(folder, attn_implementation="eager"), IDS)
    torch.testing.assert_close(reference.our_logits(folder, IDS, folder), theirs, **CLOSE)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_gives_transformers_logits(variant, tmp_path):
    family, changes = VARIANTS[variant]
    assert_same_logits(tinymodels.save_model(tmp_path, family, **changes))


@pytest.mark.parametrize(
    ("family", "keys"),
    [
        ("smollm3", ["no_rope_layers", "layer_types", "rope_parameters"]),
        ("ministral3", ["rope_parameters"]),
        ("glm4-moe-lite", ["mlp_layer_types", "rope_interleave", "rope_parameters", "routed_scaling_factor"]),
    ],
)
def test_keys_that_are_left_out_have_transformers_defaults(family, keys, tmp_path):
    rewrite_config(tinymodels.save_model(tmp_path, family), {}, keys)
    assert_same_logits(tmp_path)


@pytest.mark.parametrize(
    ("family", "changes", "words"),
    [
        ("ministral3", {"rope_parameters": YARN}, "llama_4_scaling_beta"),
        ("glm4-moe-lite", {"partial_rotary_factor": 0.7}, "partial_rotary_factor"),
        ("deepseek-v3", {"kv_lora_rank": 0}, "kv_lora_rank"),
        ("deepseek-v3", {"rope_scaling": {"type": "dynamic", "factor": 2}}, "dynamic"),
    ],
)
def test_an_option_that_is_lacking_is_refused_from_the_config_alone(family, changes, words, tmp_path):
    tinymodels.config_of(family).save_pretrained(tmp_path)
    rewrite_config(tmp_path, changes)
    ours = subprocess.run([luthier.PROBE, tmp_path], capture_output=True, text=True, check=False)
    assert ours.returncode == 2 and words in ours.stderr


@pytest.mark.parametrize(
    ("family", "method", "saving"),
    [
        ("deepseek-v3", FULL, RECOMPUTED | SHARDED),
        ("glm4-moe-lite", {"method": "dpo", "model.quantize": "nf4"}, RECOMPUTED),
        ("gpt-oss", FULL, RECOMPUTED | SHARDED),
    ],
)
def test_saving_memory_changes_no_gradient_of_latents_or_sinks(family, method, saving, tiny, tmp_path):
    plain = moments_after_two_steps(tmp_path / "plain", tiny(family), method)
    assert max(moment.abs().max() for moment in plain.values()) > 1e-3
    saved = moments_after_two_steps(tmp_path / "saved", tiny(family), method | saving)
    torch.testing.assert_close(saved, plain, atol=1e-6, rtol=1e-4)
