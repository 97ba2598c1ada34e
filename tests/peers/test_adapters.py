"""Adapters beyond one rank on linear layers: on experts, on the tables, and of several ranks. PEFT is the truth."""

import json

import luthier
import pytest
import reference
import tinymodels
import torch
from peft import AutoPeftModelForCausalLM, LoraConfig, PeftModel, get_peft_model
from safetensors.torch import load_file, save_file
from transformers import AutoModelForCausalLM, PreTrainedTokenizerFast

IDS = [(7 * i * i + 3) % 300 for i in range(40)]
CLOSE = {"atol": 1e-4, "rtol": 1e-4}
STACKS = ["experts.gate_up_proj", "experts.down_proj"]
WITH_EXPERTS = ["mixtral", "qwen3-moe", "qwen3.5-moe", "gpt-oss", "gemma4-moe", "deepseek-v3", "nemotron3", "granite4"]
THEIRS = {
    "patterns": (
        "llama",
        {
            "target_modules": "all-linear",
            "rank_pattern": {r"layers\.1\..*_proj": 5, "q_proj": 1, "proj": 7},
            "alpha_pattern": {"^model.layers.0.mlp.up_proj": 40, "[kv]_proj": 0.5},
            "use_rslora": True,
        },
    ),
    "tied head": ("llama", {"target_modules": ["q_proj", "lm_head"]}),
    "tables": ("gemma", {"target_modules": ["embed_tokens", "lm_head"], "rank_pattern": {"lm_head": 2}}),
    "tables with DoRA": ("qwen3", {"target_modules": ["embed_tokens", "lm_head", "v_proj"], "use_dora": True}),
    "experts and routers": ("qwen3-moe", {"target_modules": "all-linear"}),
    "Mixtral's router": ("mixtral", {"target_modules": "all-linear"}),
    "gate and up alone": ("qwen3-moe", {"target_modules": [], "target_parameters": STACKS[:1]}),
    "down alone": ("mixtral", {"target_modules": ["q_proj"], "target_parameters": STACKS[1:]}),
}


def saved_by_peft(base, folder, **options):
    torch.manual_seed(2)
    base = base if isinstance(base, torch.nn.Module) else reference.load_model(base)
    model = get_peft_model(base, LoraConfig(r=3, lora_alpha=5, task_type="CAUSAL_LM", **options))
    for name, parameter in model.named_parameters():
        if "lora_" in name:
            parameter.data += 0.1 * torch.randn_like(parameter)
    model.save_pretrained(folder)
    return model.eval()


def loaded_by_peft(base, folder, **options):
    return PeftModel.from_pretrained(reference.load_model(base), folder, **options).eval()


def settings_for(model, tmp_path):
    rows = luthier.write_rows(tmp_path / "rows.jsonl", tinymodels.sample_rows())
    return {"model.id": model, "model.precision": "fp32", "data.train": rows, "train.learning_rate": 1e-2}


@pytest.mark.parametrize("case", THEIRS)
def test_an_adapter_from_peft_loads_exports_and_trains_on(case, tiny, tmp_path):
    family, options = THEIRS[case]
    adapter = tmp_path / "adapter"
    theirs = reference.logits_of(saved_by_peft(tiny(family), adapter, **options), IDS)
    torch.testing.assert_close(reference.our_logits(adapter, IDS, tmp_path), theirs, **CLOSE)

    luthier.export(adapter, tmp_path / "merged", "merged")
    torch.testing.assert_close(reference.logits_of(reference.load_model(tmp_path / "merged"), IDS), theirs, **CLOSE)
    luthier.export(adapter, tmp_path / "peft", "peft")
    again = loaded_by_peft(tiny(family), tmp_path / "peft")
    torch.testing.assert_close(reference.logits_of(again, IDS), theirs, **CLOSE)

    run = luthier.train(tmp_path, settings_for(adapter, tmp_path) | {"train.learning_rate": 1e-9, "train.steps": 1})
    torch.testing.assert_close(reference.our_logits(run, IDS, tmp_path), theirs, **CLOSE)


@pytest.mark.filterwarnings("error:.*missing adapter keys")
def test_an_adapter_of_a_text_model_alone_goes_on_as_one_of_the_whole_model(tmp_path):
    base = tinymodels.save_model(tmp_path / "base", "qwen3.5", wrapper="qwen3_5")
    theirs = reference.with_lora(AutoModelForCausalLM.from_pretrained(base), rank=2)
    assert theirs.config.model_type == "qwen3_5_text"
    for name, parameter in theirs.named_parameters():
        parameter.data += 0.1 * torch.randn_like(parameter) * ("lora_B" in name)
    theirs.save_pretrained(tmp_path / "adapter")
    ours = reference.our_logits(tmp_path / "adapter", IDS, tmp_path)
    torch.testing.assert_close(ours, reference.logits_of(theirs, IDS), **CLOSE)

    run = luthier.train(tmp_path, settings_for(tmp_path / "adapter", tmp_path))
    luthier.export(run, tmp_path / "peft", "peft")
    with pytest.raises(ValueError, match="not found in the base model"):  # rather than load in part
        AutoPeftModelForCausalLM.from_pretrained(tmp_path / "peft")
    again = loaded_by_peft(base, tmp_path / "peft")
    torch.testing.assert_close(reference.our_logits(run, IDS, tmp_path), reference.logits_of(again, IDS), **CLOSE)


def test_a_pattern_names_the_layers_as_its_adapter_does(tmp_path):
    base = tinymodels.save_model(tmp_path / "base", "qwen3.5", wrapper="qwen3_5")
    patterns = {
        "alpha_pattern": {"model.layers.0.mlp.down_proj": 40},
        "rank_pattern": {"model.layers.1.mlp.up_proj": 5},
    }
    text_model = AutoModelForCausalLM.from_pretrained(base)
    theirs = saved_by_peft(text_model, tmp_path / "adapter", target_modules=["up_proj", "down_proj"], **patterns)
    ours = reference.our_logits(tmp_path / "adapter", IDS, tmp_path)
    torch.testing.assert_close(ours, reference.logits_of(theirs, IDS), **CLOSE)


@pytest.mark.parametrize(
    ("family", "wrapper", "names"),
    [
        ("nemotron-h", None, ("model.model.layers", "model.backbone.layers")),
        ("gemma3", "gemma3", ("model.model.language_model.", "model.language_model.model.")),
    ],
)
def test_an_adapter_may_have_older_names_and_lora_on_a_tower(family, wrapper, names, tmp_path):
    base = tinymodels.save_model(tmp_path / "base", family, wrapper=wrapper)
    theirs = reference.logits_of(saved_by_peft(base, tmp_path / "adapter", target_modules=["q_proj", "v_proj"]), IDS)
    file = tmp_path / "adapter/adapter_model.safetensors"
    trained = {name.replace(*names): tensor for name, tensor in load_file(file).items()}
    of_tower = [name for name in trained if "vision" in name and "lora_B" in name]
    assert bool(of_tower) == bool(wrapper) and any(names[1] in name for name in trained)
    save_file(trained | {name: 0 * trained[name].abs() for name in of_tower}, file)
    torch.testing.assert_close(reference.our_logits(tmp_path / "adapter", IDS, tmp_path), theirs, **CLOSE)
    save_file(trained, file)
    torch.testing.assert_close(reference.our_logits(tmp_path / "adapter", IDS, tmp_path), theirs, **CLOSE)


def test_lora_on_tables_that_gained_tokens_loads(tiny, tmp_path):
    model = reference.load_model(tiny("qwen3"))
    model.resize_token_embeddings(model.config.vocab_size + 3, mean_resizing=False)
    theirs = saved_by_peft(model, tmp_path / "adapter", target_modules=["embed_tokens", "lm_head", "q_proj"])
    ours = reference.our_logits(tmp_path / "adapter", IDS, tmp_path)
    torch.testing.assert_close(ours, reference.logits_of(theirs, IDS), **CLOSE)


@pytest.mark.parametrize(
    ("marks", "loads"),
    [
        ({"auto_mapping": {"unsloth_fixed": True}}, False),
        ({"lora_B_layout": "grouped_by_expert"}, False),
        ({"auto_mapping": {"unsloth_fixed": True}, "lora_B_layout": "rank_major"}, True),
    ],
)
def test_experts_in_the_order_of_an_older_unsloth_are_refused(marks, loads, tiny, tmp_path):
    saved_by_peft(tiny("qwen3-moe"), tmp_path, target_modules=[], target_parameters=STACKS)
    config = tmp_path / "adapter_config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | marks))
    done = luthier.attempt("generate", tmp_path, "--prompt", "Hi", "--max-tokens", 1)
    assert (done.returncode, "older Unsloth" in done.stderr) == ((0, False) if loads else (2, True))


@pytest.mark.parametrize("experts", [False, True])
def test_peft_does_not_take_the_dense_layers_names_for_the_experts(experts, tiny, tmp_path):
    chosen = {"adapter.targets": ["gate_proj", "up_proj"], "adapter.experts": experts, "train.steps": 2}
    run = luthier.train(tmp_path, settings_for(tiny("deepseek-v3"), tmp_path) | chosen)
    theirs = reference.logits_of(loaded_by_peft(tiny("deepseek-v3"), luthier.checkpoint(run, 2)), IDS)
    torch.testing.assert_close(reference.our_logits(run, IDS, tmp_path), theirs, **CLOSE)


def test_lora_on_experts_gives_the_same_numbers_recomputed_and_on_two_workers(tiny, tmp_path):
    settings = settings_for(tiny("gpt-oss"), tmp_path) | {"adapter.experts": True, "train.steps": 3}
    others = {"train.checkpointing": True, "train.micro_batch_tokens": 32, "train.processes": 2}
    runs = [luthier.train(tmp_path / name, settings | more) for name, more in (("plain", {}), ("other", others))]
    for plain, other in zip(*(luthier.metrics(run, "train") for run in runs), strict=True):
        assert (other["loss"], other["grad_norm"]) == pytest.approx((plain["loss"], plain["grad_norm"]), rel=1e-4)


@pytest.mark.parametrize("pattern", [{"(": 2}, {"q_proj": 0}, {"q_proj": "2"}, ["q_proj"], {"q_proj": 2}])
def test_a_rank_pattern_that_is_wrong_is_refused(pattern, tiny, tmp_path):
    saved_by_peft(tiny("llama"), tmp_path / "adapter", target_modules=["q_proj"])
    config = tmp_path / "adapter/adapter_config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | {"rank_pattern": pattern}))
    done = luthier.attempt("generate", tmp_path / "adapter", "--prompt", "Hi")
    assert done.returncode == 2 and ("rank_pattern" in done.stderr or "q_proj.lora_A" in done.stderr)


@pytest.mark.parametrize("family", WITH_EXPERTS)
def test_experts_are_trained_and_saved_as_in_peft(family, tiny, tmp_path):
    steps = {"train.steps": 2, "train.batch_size": 4, "train.schedule": "constant", "train.warmup_steps": 0}
    settings = settings_for(tiny(family), tmp_path) | steps | {"adapter.experts": True, "adapter.rank": 3}
    first = luthier.train(tmp_path / "first", settings)
    luthier.export(first, tmp_path / "peft", "peft")
    model = loaded_by_peft(tiny(family), tmp_path / "peft", is_trainable=True)
    stored = load_file(tmp_path / "peft/adapter_model.safetensors")
    assert len(stored) == sum(parameter.requires_grad for parameter in model.parameters())
    assert any("experts.base_layer.lora_B" in name and tensor.any() for name, tensor in stored.items())
    ours = reference.our_logits(first, IDS, tmp_path)
    torch.testing.assert_close(reference.logits_of(model, IDS), ours, **CLOSE)
    luthier.export(first, tmp_path / "merged", "merged")
    torch.testing.assert_close(reference.logits_of(reference.load_model(tmp_path / "merged"), IDS), ours, **CLOSE)

    second = luthier.train(tmp_path / "second", settings | {"model.id": first, "data.shuffle": False})
    tokenizer = PreTrainedTokenizerFast.from_pretrained(tiny(family))  # AutoTokenizer would rebuild Qwen3.5's
    examples = [reference.encode_pair(tokenizer, **row) for row in tinymodels.sample_rows()]
    theirs = reference.train(model, examples, reference.Schedule(2, 4, 1e-2, "constant"))
    for our, their in zip(luthier.metrics(second, "train"), theirs, strict=True):
        assert (our["loss"], our["grad_norm"]) == pytest.approx((their["loss"], their["grad_norm"]), rel=1e-4)


@pytest.mark.parametrize(
    ("family", "extra", "words"),
    [("llama", {}, "no experts"), ("mixtral", {"adapter.dora": True}, "DoRA or dropout")],
)
def test_experts_that_cannot_be_adapted_are_refused(family, extra, words, tiny, tmp_path):
    recipe = luthier.write_recipe(tmp_path, settings_for(tiny(family), tmp_path) | {"adapter.experts": True} | extra)
    done = luthier.attempt("check", recipe)
    assert done.returncode == 2 and words in done.stderr
