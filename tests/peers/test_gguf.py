"""The options, number types and tokenizers of the newer families, in the real llama.cpp."""

import json
import shutil

import llamacpp
import luthier
import pytest
import reference
import tinymodels
import torch
from llamacpp import FULL, SLIDING, USUAL
from tinymodels import GROWING_YARN, LINEAR, PLAIN, YARN
from transformers.models.qwen3_5.tokenization_qwen3_5 import PRETOKENIZE_REGEX

IDS = [(7 * i * i + 3) % 300 for i in range(90)]
LINEAR_ATTENTION = "linear_attention"
ALL_ATTEND = {"layer_types": ["attention", "attention"], "position_embedding_type": "rope"}


def save(folder, family, changes):
    return tinymodels.save_model(folder / "base", family, **USUAL.get(family, {}) | changes)


def their_logits(base):
    return reference.logits_of(reference.load_model(base, attn_implementation="eager"), IDS)


@pytest.mark.parametrize(
    ("family", "changes"),
    [
        ("ministral3", {"wrapper": "mistral3", "rope_parameters": GROWING_YARN | {"mscale_all_dim": 0.5}}),
        ("deepseek-v3", {"rope_interleave": False, "rms_norm_eps": 1e-2, "n_shared_experts": 2}),
        ("deepseek-v3", {"rope_parameters": YARN, "norm_topk_prob": False, "topk_group": 3}),
        ("deepseek-v3", {"rope_parameters": LINEAR, "first_k_dense_replace": 2}),
        ("qwen3.5", {"wrapper": "qwen3_5", "num_hidden_layers": 5, "layer_types": None}),
        ("nemotron-h", {"use_conv_bias": False, "mlp_bias": True}),
        ("nemotron3", {"moe_latent_size": None, "n_routed_experts": 6, "n_group": 3, "topk_group": 2}),
        ("granite4", {"num_local_experts": 0, "position_embedding_type": "rope", "attention_bias": True}),
        ("granite4", ALL_ATTEND | {"num_local_experts": 0, "position_embedding_type": None}),
    ],
)
def test_options_give_transformers_logits(family, changes, tmp_path):
    base = save(tmp_path, family, changes)
    luthier.export(base, tmp_path / "model.gguf", "gguf", "--type", "f32")
    theirs = their_logits(base)
    assert (llamacpp.logits_of(tmp_path / "model.gguf", IDS) - theirs).abs().max() < 1e-3 * theirs.abs().max()


def test_an_exact_yarn_ramp_is_rounded_with_a_notice(tmp_path):
    base = save(tmp_path, "gpt-oss", {"rope_parameters": {**YARN, "truncate": False}})
    done = luthier.attempt("export", base, "--format", "gguf", "--type", "f32", "--out", tmp_path / "model.gguf")
    assert done.returncode == 0 and "rounds the ends" in done.stderr
    rounded = their_logits(save(tmp_path / "rounded", "gpt-oss", {}))
    torch.testing.assert_close(llamacpp.logits_of(tmp_path / "model.gguf", IDS), rounded, atol=1e-3, rtol=0)


@pytest.mark.parametrize(
    ("family", "changes", "words"),
    [
        ("smollm3", {"no_rope_layers": [1, 0, 1, 1]}, "layers without RoPE"),
        ("smollm3", {"mlp_bias": True}, "a bias in model.layers.0.mlp.gate_proj"),
        ("qwen3.5", {"linear_value_head_dim": 8}, "keys and values of different sizes"),
        ("qwen3.5", {"num_hidden_layers": 3, "layer_types": [LINEAR_ATTENTION, FULL, FULL]}, "uneven intervals"),
        ("gemma4", {"layer_types": [SLIDING, FULL, SLIDING, SLIDING, FULL]}, "layers that share keys"),
        ("gemma4", {"rope_parameters": {FULL: YARN, SLIDING: PLAIN}}, "RoPE of the type yarn"),
        ("gpt-oss", {"attention_bias": False}, "no biases in its attention"),
        ("lfm2", {"conv_bias": True}, "a bias in model.layers.0.conv.in_proj"),
        ("lfm2", {"full_attn_idxs": []}, "no layer of attention"),
        ("nemotron-h", {"time_step_limit": [0.02, 0.6]}, "limits on Mamba's time step"),
        ("nemotron3", {"hybrid_override_pattern": "ME*-"}, "layers without experts"),
        ("granite4", ALL_ATTEND, "no recurrent layer"),
        ("granite4", {"mamba_expand": 3}, "not twice its hidden size"),
        ("deepseek-v3", {"attention_bias": True}, "biases in its attention"),
    ],
)
def test_what_llama_cpp_lacks_is_refused_by_name(family, changes, words, tmp_path):
    done = luthier.attempt("export", save(tmp_path, family, changes), "--format", "gguf", "--out", tmp_path / "a.gguf")
    assert done.returncode == 2 and words in done.stderr


# llama-quantize takes only rows of whole blocks.
IN_BLOCKS = {
    "qwen3.5-moe": {"moe_intermediate_size": 32, "shared_expert_intermediate_size": 64}
    | {"linear_key_head_dim": 16, "linear_value_head_dim": 16},
    "gemma4": {"hidden_size_per_layer_input": 32},
    "gemma4-moe": {"moe_intermediate_size": 32},
    "gpt-oss": {"head_dim": 16},
    "lfm2": {"block_multiple_of": 32},
    "nemotron3": {"mamba_head_dim": 16, "head_dim": 16, "moe_intermediate_size": 32, "moe_latent_size": 32}
    | {"moe_shared_expert_intermediate_size": 64, "ssm_state_size": 16},
    "granite4": {"shared_intermediate_size": 64},
    "deepseek-v3": dict.fromkeys(("kv_lora_rank", "q_lora_rank", "qk_nope_head_dim", "moe_intermediate_size"), 32)
    | {"v_head_dim": 16},
}


@pytest.mark.parametrize("family", IN_BLOCKS)
def test_each_type_runs_and_rounds_nothing_that_llama_quantize_keeps(family, tmp_path):
    wide = {"hidden_size": 256} | ({} if family == "lfm2" else {"intermediate_size": 256})
    base = save(tmp_path, family, wide | IN_BLOCKS[family])
    model = reference.load_model(base)
    for parameter in model.parameters():
        parameter.data *= 0.2 if parameter.dim() > 1 else 1
    model.save_pretrained(base)
    truth = their_logits(base)
    luthier.export(base, tmp_path / "f32.gguf", "gguf", "--type", "f32")
    for kind in ("bf16", "q8_0", "q4_k_m"):
        ours, theirs = tmp_path / f"{kind}.gguf", llamacpp.quantize(tmp_path / "f32.gguf", kind)
        luthier.export(base, ours, "gguf", "--type", kind)
        exact = [{name for name, type in llamacpp.types_of(file).items() if type == "f32"} for file in (ours, theirs)]
        assert exact[0] == exact[1] != set(), kind
        # One token that goes to another expert may double a divergence.
        losses = [llamacpp.divergence(truth, llamacpp.logits_of(file, IDS)) for file in (ours, theirs)]
        assert losses[0] < 2 * losses[1], kind


DEEPSEEK_CUTS = [
    r"\p{N}{1,3}",
    "[一-龥぀-ゟ゠-ヿ]+",
    "[!\"#$%&'()*+,\\-./:;<=>?@\\[\\\\\\]^_`{|}~][A-Za-z]+|[^\r\n\\p{L}\\p{P}\\p{S}]?[\\p{L}\\p{M}]+"
    "| ?[\\p{P}\\p{S}]+[\r\n]*|\\s*[\r\n]+|\\s+(?!\\S)|\\s+",
]


@pytest.mark.parametrize(("name", "cuts"), [("qwen35", [PRETOKENIZE_REGEX]), ("deepseek-v3", DEEPSEEK_CUTS)])
def test_llama_cpp_cuts_text_as_the_newer_tokenizers_do(name, cuts, data, tmp_path):
    base = tinymodels.save_model(tmp_path / "base", "llama", vocab_size=50_304, hidden_size=8, head_dim=4)
    for path in base.glob("tokenizer*"):
        path.unlink()
    shutil.copytree(data / "tokenizers/smollm2", base, dirs_exist_ok=True, copy_function=shutil.copyfile)
    description = json.loads((base / "tokenizer.json").read_text())
    steps = [{"type": "Split", "pattern": {"Regex": cut}, "behavior": "Isolated", "invert": False} for cut in cuts]
    as_bytes = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True, "use_regex": False}
    description["pre_tokenizer"] = {"type": "Sequence", "pretokenizers": [*steps, as_bytes]}
    (base / "tokenizer.json").write_text(json.dumps(description))
    luthier.export(base, tmp_path / "model.gguf", "gguf")
    assert llamacpp.ask(tmp_path / "model.gguf", "tokenizer.ggml.pre") == name
    text = (data / "datasets/gsm8k/test.jsonl").read_text()[:20_000] + " Grüße, 世界の a.b हिन्दी e\u0301s\r\n\n\tend"
    assert llamacpp.ids_of(tmp_path / "model.gguf", text) == luthier.cli("tokenize", base, stdin=text)[0]["ids"]


def test_a_gguf_states_the_layers_that_its_image_encoder_would_feed(tiny, tmp_path):
    luthier.export(tiny("qwen3-vl"), tmp_path / "model.gguf", "gguf")
    assert llamacpp.ask(tmp_path / "model.gguf", "qwen3vl.n_deepstack_layers") == "1"


def test_a_table_of_several_slabs_arrives_whole(tmp_path):
    rows = 400_000
    base = save(tmp_path, "llama", {"vocab_size": rows, "hidden_size": 16, "num_hidden_layers": 1})
    luthier.export(base, tmp_path / "model.gguf", "gguf", "--type", "f32")
    ids = [3, rows // 2, rows - 1]
    theirs = reference.logits_of(reference.load_model(base), ids)
    torch.testing.assert_close(llamacpp.logits_of(tmp_path / "model.gguf", ids), theirs, atol=1e-4, rtol=1e-4)
