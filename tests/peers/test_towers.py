"""A merged export keeps whatever lies beside the text model."""

import json

import luthier
import pytest
import reference
import tinymodels
import torch
from safetensors.torch import load_file, save_file

IDS = list(range(5, 60))
PROCESSOR_FILES = ("processor_config.json", "preprocessor_config.json", "video_preprocessor_config.json")


def merged_after_training(base, tmp_path, **extra):
    rows = luthier.write_rows(tmp_path / "rows.jsonl", tinymodels.sample_rows(8))
    settings = {"model.id": base, "data.train": rows, "train.learning_rate": 1e-2, "train.steps": 2}
    run = luthier.train(tmp_path, settings | extra)
    luthier.export(run, tmp_path / "merged", "merged")
    return run, tmp_path / "merged"


@pytest.mark.parametrize(
    ("wrapper", "family", "extra"),
    [
        ("gemma3", "gemma3", {}),
        ("gemma3", "gemma3", {"adapter.kind": "none"}),
        ("gemma4", "gemma4-moe", {"adapter.also_train": "head"}),
        ("idefics3", "llama3", {"model.quantize": "nf4"}),
        ("mistral3", "ministral3", {}),
        ("qwen3_vl_moe", "qwen3-vl-moe", {"adapter.kind": "none"}),
        ("qwen3_5", "qwen3.5", {}),
    ],
)
def test_towers_config_and_processor_are_kept(wrapper, family, extra, tmp_path):
    base = tinymodels.save_model(tmp_path / "base", family, wrapper=wrapper, pad_token_id=319)
    for name in PROCESSOR_FILES:
        (base / name).write_text(json.dumps({"file": name}))
    run, merged = merged_after_training(base, tmp_path, **extra)

    before = reference.load_model(base)
    loader = reference.auto_class(before.config)
    after, report = loader.from_pretrained(merged, attn_implementation="eager", output_loading_info=True)
    assert type(after) is type(before) and not any(report.values())
    ours = reference.our_logits(run, IDS, tmp_path)
    torch.testing.assert_close(reference.logits_of(after.eval(), IDS), ours, atol=1e-4, rtol=1e-4)
    assert (reference.logits_of(before, IDS) - ours).abs().max() > 0.01

    text = ("model.language_model.", "model.text_model.", "lm_head.")
    towers = {name: values for name, values in before.state_dict().items() if not name.startswith(text)}
    assert towers and all(torch.equal(after.state_dict()[name], values) for name, values in towers.items())
    old, new = (json.loads((folder / "config.json").read_text()) for folder in (base, merged))
    changed = {key for key in old if old[key] != new.get(key)}
    assert changed <= {"text_config", "tie_word_embeddings"}
    assert all((merged / name).read_text() == (base / name).read_text() for name in PROCESSOR_FILES)


@pytest.mark.parametrize(
    ("family", "changes", "name", "kind"),
    [
        ("qwen3.5", {"wrapper": "qwen3_5", "mtp_num_hidden_layers": 1}, "mtp.fc.weight", "lora"),
        ("deepseek-v3", {"num_nextn_predict_layers": 1}, "model.layers.2.eh_proj.weight", "none"),
    ],
)
def test_layers_that_predict_further_tokens_are_kept(family, changes, name, kind, tmp_path):
    base = tinymodels.save_model(tmp_path / "base", family, **changes)
    values = torch.randn(32, 64).bfloat16()
    save_file(load_file(base / "model.safetensors") | {name: values}, base / "model.safetensors")
    _, merged = merged_after_training(base, tmp_path, **{"adapter.kind": kind})
    kept = load_file(merged / "model.safetensors")[name]
    assert kept.dtype == values.dtype and torch.equal(kept, values)
