"""The fifth invariant: each export, loaded by the tool that it is for, gives the checkpoint's logits."""

import json
import re
import shutil

import llamacpp
import luthier
import pytest
import reference
import tinymodels
import torch
from huggingface_hub import ModelCard
from llamacpp import USUAL
from peft import AutoPeftModelForCausalLM, LoraConfig, get_peft_model
from safetensors.torch import load_file
from tinymodels import FAMILIES
from transformers import AutoTokenizer

IDS = [(7 * i * i + 3) % 300 for i in range(60)]
CLOSE = {"atol": 1e-4, "rtol": 1e-4}


def tuned(base, tmp_path, **extra):
    rows = luthier.write_rows(tmp_path / "rows.jsonl", tinymodels.sample_rows())
    settings = {"model.id": base, "model.precision": "fp32", "data.train": rows, "data.eval": 0.2}
    return luthier.train(tmp_path, {**settings, "train.learning_rate": 1e-2, **extra})


def eager_logits(folder):
    return reference.logits_of(reference.load_model(folder, attn_implementation="eager"), IDS)


@pytest.mark.parametrize("family", FAMILIES)
def test_transformers_and_llama_cpp_give_the_checkpoints_logits(family, tmp_path):
    base = tinymodels.save_model(tmp_path / "base", family, **USUAL.get(family, {}))
    has_experts = any("experts" in name or "_moe." in name for name in load_file(base / "model.safetensors"))
    run = tuned(base, tmp_path, **({"adapter.experts": True} if has_experts else {}))
    ours = reference.our_logits(run, IDS, tmp_path)
    luthier.export(run, tmp_path / "merged", "merged")
    torch.testing.assert_close(eager_logits(tmp_path / "merged"), ours, **CLOSE)

    # llama.cpp looks GELU up in a table of 16-bit numbers, and in F16 also rounds the inputs of each product.
    in_f16 = reference.load_model(tmp_path / "merged", attn_implementation="eager")
    for name, weight in in_f16.named_parameters():
        if weight.dim() == 2 and not re.search(r"router|\.gate\.", name):
            weight.data = weight.data.half().float()
    for kind, expected, share in (("f32", ours, 2e-3), ("f16", reference.logits_of(in_f16, IDS), 1e-2)):
        done = luthier.attempt("export", run, "--format", "gguf", "--type", kind, "--out", tmp_path / f"{kind}.gguf")
        assert done.returncode == 0, done.stderr
        length = 7 if "no sliding window" in done.stderr else len(IDS)
        gap = llamacpp.logits_of(tmp_path / f"{kind}.gguf", IDS[:length]) - expected[:length]
        assert gap.abs().max() < share * ours.abs().max(), kind


@pytest.mark.parametrize("family", USUAL)
def test_what_llama_cpp_would_compute_differently_is_refused(family, tiny, tmp_path):
    done = luthier.attempt("export", tiny(family), "--format", "gguf", "--out", tmp_path / "out/model.gguf")
    assert done.returncode == 2 and "llama.cpp cannot compute" in done.stderr
    assert not list((tmp_path / "out").iterdir())


@pytest.mark.parametrize("kind", ["q8_0", "q6_k", "q5_k_m", "q4_k_m"])
def test_quantised_files_lose_what_llama_quantize_loses(kind, tmp_path):
    base = tinymodels.save_model(tmp_path / "base", "llama", hidden_size=256, intermediate_size=288)
    model = reference.load_model(base)
    for parameter in model.parameters():
        parameter.data *= 0.3 if parameter.dim() > 1 else 1
    model.save_pretrained(base)
    truth = reference.logits_of(model, IDS)
    luthier.export(base, tmp_path / "f32.gguf", "gguf", "--type", "f32")
    theirs = llamacpp.divergence(truth, llamacpp.logits_of(llamacpp.quantize(tmp_path / "f32.gguf", kind), IDS))
    report = luthier.export(base, tmp_path / "ours.gguf", "gguf", "--type", kind)
    assert llamacpp.divergence(truth, llamacpp.logits_of(tmp_path / "ours.gguf", IDS)) == pytest.approx(theirs, rel=0.2)
    assert theirs / 10 < report["kl_divergence"] < 2 * theirs  # on other text, and without rounded activations


@pytest.mark.parametrize("name", ["gpt2", "smollm2", "qwen2", "llama3-style-small", "llama2", "phi3", "mistral-v1"])
def test_llama_cpp_reads_text_as_we_do(name, data, tmp_path):
    base = tinymodels.save_model(tmp_path / "base", "llama", vocab_size=256_000, hidden_size=8, head_dim=4)
    for path in base.glob("tokenizer*"):
        path.unlink()
    shutil.copytree(data / "tokenizers" / name, base, dirs_exist_ok=True)
    luthier.export(base, tmp_path / "model.gguf", "gguf")
    text = (data / "datasets/gsm8k/test.jsonl").read_text()[:20_000] + " Grüße,  世界 😀\n\n\tend"
    assert llamacpp.ids_of(tmp_path / "model.gguf", text) == luthier.cli("tokenize", base, stdin=text)[0]["ids"]


@pytest.mark.parametrize(
    "extra",
    [{"adapter.dora": True, "adapter.rslora": True}, {"adapter.also_train": "both"}, {"adapter.also_train": "head"}],
)
def test_adapter_variants_in_peft_and_merged(extra, tiny, tmp_path):
    run = tuned(tiny("llama"), tmp_path, **extra)
    ours = reference.our_logits(run, IDS, tmp_path)
    luthier.export(run, tmp_path / "peft", "peft")
    assert not (tmp_path / "peft/optimizer.safetensors").exists()
    model = AutoPeftModelForCausalLM.from_pretrained(tmp_path / "peft").eval()
    torch.testing.assert_close(reference.logits_of(model, IDS), ours, **CLOSE)
    luthier.export(run, tmp_path / "merged", "merged")
    torch.testing.assert_close(eager_logits(tmp_path / "merged"), ours, **CLOSE)


@pytest.mark.parametrize("quantize", ["nf4", "int8"])
def test_qlora_merges_into_the_dequantised_base(quantize, tiny, tmp_path):
    run = tuned(tiny("llama"), tmp_path, **{"model.quantize": quantize})
    luthier.export(run, tmp_path / "merged", "merged")
    ours = reference.our_logits(run, IDS, tmp_path)
    torch.testing.assert_close(eager_logits(tmp_path / "merged"), ours, **CLOSE)
    on_the_plain_base = AutoPeftModelForCausalLM.from_pretrained(luthier.checkpoint(run, 3)).eval()
    assert (reference.logits_of(on_the_plain_base, IDS) - ours).abs().max() > 0.01


@pytest.mark.parametrize("family", ["qwen3-moe", "gemma4-moe"])
def test_qlora_merges_into_dequantised_experts(family, tiny, tmp_path):
    run = tuned(tiny(family), tmp_path, **{"model.quantize": "nf4", "adapter.experts": True})
    luthier.export(run, tmp_path / "merged", "merged")
    torch.testing.assert_close(eager_logits(tmp_path / "merged"), reference.our_logits(run, IDS, tmp_path), **CLOSE)


def test_a_foreign_adapter_of_several_ranks_merges_as_in_peft(tiny, tmp_path):
    stacks = ["mlp.experts.gate_up_proj", "mlp.experts.down_proj"]
    patterns = {"rank_pattern": {"down_proj": 2, "q_proj": 6}, "alpha_pattern": {"gate_up_proj": 3}}
    targets = {"target_modules": ["q_proj", "lm_head"], "target_parameters": [*stacks, "mlp.router.weight"]}
    model = get_peft_model(reference.load_model(tiny("gpt-oss")), LoraConfig(r=4, **patterns, **targets))
    for parameter in filter(lambda each: each.requires_grad, model.parameters()):
        parameter.data += 0.05 * torch.randn_like(parameter)
    model.save_pretrained(tmp_path / "adapter", save_embedding_layers=False)
    luthier.export(tmp_path / "adapter", tmp_path / "merged", "merged")
    torch.testing.assert_close(eager_logits(tmp_path / "merged"), reference.logits_of(model.eval(), IDS), **CLOSE)


@pytest.mark.parametrize("method", ["dpo", "grpo", "pretrain"])
def test_each_methods_checkpoint_exports(method, tiny, tmp_path):
    rows = [{"text": str(row)} for row in tinymodels.sample_rows()]
    extra = {
        "dpo": {"data.train": luthier.write_rows(tmp_path / "pairs.jsonl", tinymodels.sample_pairs())},
        "grpo": {"reward.length": 10, "grpo.max_completion_length": 8},
        "pretrain": {
            "data.train": luthier.write_rows(tmp_path / "text.jsonl", rows),
            "data.max_length": 64,
            "model.from_scratch": "1m",
        },
    }[method]
    run = tuned(tiny("llama"), tmp_path, method=method, **extra)
    luthier.export(run, tmp_path / "merged", "merged")
    torch.testing.assert_close(eager_logits(tmp_path / "merged"), reference.our_logits(run, IDS, tmp_path), **CLOSE)


def test_a_merged_model_keeps_the_bases_type_and_has_a_card(tiny, tmp_path):
    reference.load_model(tiny("llama")).to(torch.bfloat16).save_pretrained(tmp_path / "base")
    tinymodels.save_tokenizer(tmp_path / "base")
    run = tuned(tmp_path / "base", tmp_path, **{"adapter.kind": "none", "name": "<my> run"})
    assert luthier.export(run, tmp_path / "merged", "merged")["type"] == "bf16"
    assert {t.dtype for t in load_file(tmp_path / "merged/model.safetensors").values()} == {torch.bfloat16}
    assert json.loads((tmp_path / "merged/config.json").read_text())["dtype"] == "bfloat16"
    card = ModelCard.load(tmp_path / "merged/README.md")
    assert card.data.library_name == "transformers" and str(tmp_path) not in card.content
    assert f"{luthier.metrics(run, 'eval')[-1]['loss']:.4f}" in card.text and "<my>" not in card.text


def test_a_gguf_has_the_tool_template_and_the_sampling_defaults(tiny, tmp_path):
    base = shutil.copytree(tiny("llama"), tmp_path / "base")
    (base / "additional_chat_templates").mkdir()
    (base / "additional_chat_templates/tool_use.jinja").write_text("{{ tools }}" + tinymodels.CHATML)
    (base / "generation_config.json").write_text(json.dumps({"do_sample": True, "temperature": 0.5, "top_k": 20}))
    gguf = tmp_path / "model.gguf"
    luthier.export(tuned(base, tmp_path), gguf, "gguf")
    assert llamacpp.ask(gguf, "tokenizer.chat_template.tool_use") == "{{ tools }}" + tinymodels.CHATML
    assert [float(llamacpp.ask(gguf, f"general.sampling.{key}")) for key in ("temp", "top_k")] == [0.5, 20]


def test_llama_cpp_reads_gemmas_runs_of_spaces_as_we_do(data, tmp_path):
    description = json.loads((data / "tokenizers/gemma-cropped/tokenizer.json").read_text())
    size = len(description["model"]["vocab"])
    run = description["model"]["vocab"].setdefault("\u2581" * 4, size)
    flags = dict.fromkeys(["single_word", "lstrip", "rstrip", "normalized", "special"], False)
    description["added_tokens"] = [token for token in description["added_tokens"] if token["id"] != run]
    description["added_tokens"].append({"id": run, "content": "\u2581" * 4, **flags})
    base = tinymodels.save_model(tmp_path / "base", "gemma", vocab_size=256_000, hidden_size=8, head_dim=4)
    (base / "tokenizer.json").write_text(json.dumps(description))
    (base / "tokenizer_config.json").write_text(json.dumps({"eos_token": "<eos>"}))
    (base / "chat_template.jinja").unlink()
    luthier.export(base, tmp_path / "model.gguf", "gguf")
    assert llamacpp.ids_of(tmp_path / "model.gguf", "    ") == [run]


@pytest.mark.parametrize(
    ("family", "changes"),
    [
        ("gemma", {"hidden_act": "gelu"}),
        ("mistral", {"layer_types": ["full_attention", "sliding_attention"], "head_dim": 8}),
    ],
)
def test_older_and_newer_configs_are_read_as_transformers_reads_them(family, changes, tiny, tmp_path):
    base = shutil.copytree(tiny(family), tmp_path / "base")
    (base / "config.json").write_text(json.dumps(json.loads((base / "config.json").read_text()) | changes))
    torch.testing.assert_close(reference.our_logits(base, IDS, tmp_path), eager_logits(base), atol=2e-5, rtol=2e-5)
    luthier.export(base, tmp_path / "model.gguf", "gguf")


@pytest.mark.parametrize(("family", "listed"), [("llama", None), ("qwen3", ["embed_tokens", "lm_head"])])
def test_an_adapter_that_added_tokens_loads_as_in_peft(family, listed, tiny, tmp_path):
    tokenizer, model = AutoTokenizer.from_pretrained(tiny(family)), reference.load_model(tiny(family))
    tokenizer.add_special_tokens({"pad_token": "[PAD]"})
    model.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    config = LoraConfig(r=4, task_type="CAUSAL_LM", modules_to_save=listed, init_lora_weights=False)
    adapter = tmp_path / "adapter"
    model = get_peft_model(model, config)
    for parameter in filter(lambda each: each.requires_grad, model.parameters()):
        parameter.data += 0.05 * torch.randn_like(parameter)
    model.save_pretrained(adapter)
    tokenizer.save_pretrained(adapter)
    ids = [*IDS, tokenizer.pad_token_id, 5]
    assert tokenizer.pad_token_id == tinymodels.VOCABULARY_SIZE
    theirs = reference.logits_of(AutoPeftModelForCausalLM.from_pretrained(adapter).eval(), ids)
    torch.testing.assert_close(reference.our_logits(adapter, ids, tmp_path), theirs, **CLOSE)
    for kind, load in (("merged", reference.load_model), ("peft", AutoPeftModelForCausalLM.from_pretrained)):
        luthier.export(adapter, tmp_path / kind, kind)
        torch.testing.assert_close(reference.logits_of(load(tmp_path / kind).eval(), ids), theirs, **CLOSE)

    requests = [
        {"model": str(each), "prompt": "[PAD]", "raw": True, "max_tokens": 1} for each in (tiny(family), adapter)
    ]
    events = luthier.cli("serve", stdin="".join(json.dumps(request) + "\n" for request in requests))
    prompts = sorted((event["prompt_ids"] for event in events if event["event"] == "done"), key=len)
    assert len(prompts) == 2 and prompts[0] == [tokenizer.pad_token_id] != prompts[1]
    rows = luthier.write_rows(tmp_path / "padded.jsonl", [{"text": "the [PAD] cat"}] * 2)
    loss = luthier.evaluate(adapter, tmp_path / "out.jsonl", "--data", rows)[0]["loss"]
    run = tuned(adapter, tmp_path, **{"data.eval": rows})
    assert luthier.metrics(run, "eval")[0]["loss"] == pytest.approx(loss, abs=1e-4)


def test_an_export_fills_an_empty_mount_point(tiny, mounts, tmp_path):
    disk = mounts.make_disk(tmp_path / "disk")
    (made,) = mounts.cli("export", tiny("llama"), "--format", "merged", "--out", disk)
    assert sorted(str(disk / path.name) for path in mounts.seen(disk).iterdir()) == made["files"]
