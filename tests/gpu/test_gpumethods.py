"""Every method and command on a GPU, against the CPU and against Transformers. The kit runs this on a real one."""

import json
import shutil

import gpulab
import luthier
import pytest
import quantisedmodels
import reference
import tinymodels
import visionmodels
from gpulab import FULL, GRPO, METHODS, fast_cli, figures, train
from peft import PeftModel
from transformers import AutoTokenizer

FP32 = {"model.precision": "fp32"}
CPU = FP32 | {"train.device": "cpu"}
FAMILIES = list(tinymodels.FAMILIES)
UNUSUAL = ["llama-biased", "gemma2", "qwen3-moe"]
SOME = FAMILIES if gpulab.IS_THOROUGH else UNUSUAL
CASES = [
    (family, method)
    for index, method in enumerate(METHODS)
    for family in (FAMILIES if gpulab.IS_THOROUGH else [UNUSUAL[index % 3]])
]
if not gpulab.IS_THOROUGH:  # tables on the host, and keys that pass between offloaded layers
    CASES += [("gemma4", "qlora"), ("gemma4", "offloaded")]
    CASES += [
        ("qwen3.5", "grpo"),
        ("qwen3.5-moe", "qlora"),
        ("lfm2", "dpo"),
        ("nemotron3", "dpo"),
        ("granite4", "full"),
    ]


def assert_close_in_16_bits(run, exact):
    """Eight bits leave some tenths of a percent in a mean loss, and some percent in a gradient's norm."""
    assert figures(run, "loss") == pytest.approx(figures(exact, "loss"), rel=5e-3, abs=1e-2)
    assert figures(run, "grad_norm") == pytest.approx(figures(exact, "grad_norm"), rel=6e-2)


@pytest.mark.parametrize(("family", "method"), CASES)
def test_a_method_gives_the_cpus_numbers(family, method, tiny, tmp_path):
    def run_with(name, settings):
        return train(tmp_path / name, tiny(family), METHODS[method] | settings)

    exact, wide, narrow = run_with("cpu", CPU), run_with("wide", FP32), run_with("narrow", {})
    assert "Computing on cuda" in (narrow / "log.txt").read_text()
    for key in ("loss", "grad_norm", "tokens"):
        assert figures(wide, key) == pytest.approx(figures(exact, key), rel=1e-3, abs=1e-5)
    if method == "grpo":  # in 16 bits it draws other replies
        assert figures(narrow, "kl")[0] == pytest.approx(0, abs=1e-3) and max(figures(narrow, "grad_norm")) > 0
    else:
        assert_close_in_16_bits(narrow, exact)


@pytest.mark.parametrize("family", SOME)
def test_fp16_scales_its_loss_and_agrees(family, tiny, tmp_path):
    narrow = train(tmp_path / "narrow", tiny(family), {"model.precision": "fp16"})
    assert_close_in_16_bits(narrow, train(tmp_path / "cpu", tiny(family), CPU))


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_follows_transformers(family, tiny, tmp_path):
    run = train(tmp_path, tiny(family), FULL | {"train.weight_decay": 0} | no_balance_loss(family))
    tokenizer = AutoTokenizer.from_pretrained(tiny("llama"))
    examples = [reference.encode_pair(tokenizer, **row) for row in gpulab.rows_for({})]
    theirs = list(
        reference.train(reference.load_model(tiny(family)), examples, reference.Schedule(3, 4, 1e-3, "constant"))
    )
    assert figures(run, "loss") == pytest.approx([step["loss"] for step in theirs], rel=5e-3)
    assert figures(run, "grad_norm") == pytest.approx([step["grad_norm"] for step in theirs], rel=6e-2)


def no_balance_loss(family):
    return {"train.balance_loss": 0} if family in ("mixtral", "qwen3-moe") else {}


@pytest.mark.parametrize("family", SOME)
def test_a_checkpoint_generates_scores_and_exports_as_in_peft(family, tiny, tmp_path):
    run = train(tmp_path, tiny(family), {"train.learning_rate": 1e-2, "train.sample_prompts": ["Hi", "Say 3 words."]})
    model = PeftModel.from_pretrained(reference.load_model(tiny(family)), luthier.checkpoint(run, 3))
    (tmp_path / "prompts.txt").write_text("Say 2 words.\nthe dog ran far\nHi\n")
    asking = ("generate", run, "--prompts", tmp_path / "prompts.txt", "--max-tokens", 14)
    for reply in fast_cli(*asking, "--precision", "fp32"):
        assert reply["ids"] == reference.greedy_ids(model, reply["prompt_ids"], len(reply["ids"]))
    for reply in fast_cli(*asking, "--temperature", 1, "--top-k", 50, "--top-p", 0.9):
        logits = reference.logits_of(model, reply["prompt_ids"] + reply["ids"])[len(reply["prompt_ids"]) - 1 :]
        expected = [logits[place].softmax(0)[id].item() for place, id in enumerate(reply["ids"])]
        assert reply["probabilities"] == pytest.approx(expected, rel=0.25)

    tokenizer = AutoTokenizer.from_pretrained(tiny("llama"))
    expected = reference.accumulate(model, [reference.encode_pair(tokenizer, **row) for row in gpulab.rows_for({})])
    assert fast_cli("eval", run, "--data", tmp_path / "rows.jsonl")[0]["loss"] == pytest.approx(expected, rel=5e-3)

    fast_cli("export", run, "--format", "merged", "--out", tmp_path / "merged")
    ids = list(range(5, 35))
    gap = reference.logits_of(reference.load_model(tmp_path / "merged"), ids) - reference.logits_of(model, ids)
    assert gap.abs().max() < 1e-3


@pytest.mark.parametrize("settings", [{"adapter.dropout": 0.1}, METHODS["offloaded"] | METHODS["adamw8bit"], GRPO])
def test_a_deterministic_run_resumes_bit_for_bit(settings, tiny, tmp_path):
    steps = 5
    settings = settings | {"train.deterministic": True, "train.steps": steps, "train.save_every": 3}
    whole = train(tmp_path, tiny("qwen3"), settings)
    run = shutil.copytree(whole, tmp_path / "cut")  # as if it had stopped before its last save
    shutil.rmtree(luthier.checkpoint(run, steps))
    (run / "run.json").write_text(json.dumps(gpulab.status(run) | {"state": "stopped"}))
    fast_cli("resume", run)
    assert "Resuming from step 3" in (run / "log.txt").read_text()
    assert figures(run, "loss") == figures(whole, "loss")
    for file in luthier.checkpoint(whole, steps).glob("*.safetensors"):
        assert (luthier.checkpoint(run, steps) / file.name).read_bytes() == file.read_bytes()


def test_a_run_that_generates_can_be_profiled(tiny, tmp_path):
    run = tmp_path / "run"
    fast_cli(
        "train", gpulab.recipe_for(tmp_path, tiny("llama"), GRPO | {"train.steps": 10**5}), "--out", run, "--detach"
    )
    try:
        (profile,) = fast_cli("profile", run, "--steps", 2)
    finally:
        fast_cli("stop", run)
    assert any("GpuLora" in operation["name"] for operation in profile["operations"])
    assert gpulab.status(run)["state"] == "stopped"
    gpulab.refuse_slow_paths((run / "log.txt").read_text())


@pytest.mark.parametrize("settings", [FP32, FULL | FP32 | {"train.sharded": True}, FULL | {"train.sharded": True}])
def test_two_workers_on_one_card_equal_one(settings, tiny, tmp_path, monkeypatch):
    one = train(tmp_path / "one", tiny("olmo3"), settings)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "0,0")
    two = train(tmp_path / "two", tiny("olmo3"), settings | {"train.processes": 2})
    assert "2 workers share" in (two / "log.txt").read_text()
    assert_close_in_16_bits(two, one)
    if "model.precision" in settings:
        assert figures(two, "loss") == pytest.approx(figures(one, "loss"), rel=1e-5)


@pytest.mark.parametrize("case", ["nf4-nested", "fp8-short-edges", "mxfp4"])
def test_a_checkpoint_that_comes_quantised_gives_the_cpus_numbers(case, tmp_path):
    quantised, plain = quantisedmodels.save_case(tmp_path, case)
    exact, wide = train(tmp_path / "cpu", plain, CPU), train(tmp_path / "wide", quantised, FP32)
    for key in ("loss", "grad_norm"):
        assert figures(wide, key) == pytest.approx(figures(exact, key), rel=1e-3, abs=1e-5)
    assert_close_in_16_bits(train(tmp_path / "narrow", quantised, {}), exact)


@pytest.mark.parametrize("precision", ["bf16", "fp16"])
def test_lora_on_experts_gives_the_cpus_numbers(precision, tiny, tmp_path):
    def run_with(name, settings):
        return train(tmp_path / name, tiny("gpt-oss"), {"adapter.experts": True} | settings)

    assert_close_in_16_bits(run_with("narrow", {"model.precision": precision}), run_with("cpu", CPU))


@pytest.mark.parametrize("family", ["llama", "qwen3.5"])
def test_labels_and_schemas_give_the_cpus_answers(family, tiny, tmp_path):
    labels = ["cat", "cat sat", "dog", "dog ran"]
    rows = [{"text": f"Say {n} words.", "label": labels[n % 4]} for n in range(8)]
    scored = {
        "data.train": luthier.write_rows(tmp_path / "labels.jsonl", rows),
        "data.eval": 0.5,
        "train.score": "label",
    }
    runs = [train(tmp_path / name, tiny(family), scored | more) for name, more in (("cpu", CPU), ("gpu", FP32))]
    exact, wide = ([line["macro_f1"] for line in luthier.metrics(run, "eval")] for run in runs)
    assert wide == exact
    (tmp_path / "schema.json").write_text(json.dumps({"items": {"enum": labels}, "maxItems": 3}))
    asking = ("generate", runs[1], "--prompt", "Hi", "--schema", tmp_path / "schema.json", "--precision", "fp32")
    assert fast_cli(*asking)[0]["text"] == fast_cli(*asking, "--device", "cpu")[0]["text"]


@pytest.mark.parametrize("name", visionmodels.MODELS if gpulab.IS_THOROUGH else ["qwen3_vl", "gemma4-two-way"])
@pytest.mark.parametrize("with_encoder", [False, True])
def test_images_give_the_cpus_numbers(name, with_encoder, tmp_path):
    model = visionmodels.save_model(tmp_path / "model", name)
    data = luthier.write_rows(tmp_path / "images.jsonl", visionmodels.sample_rows(tmp_path))
    settings = {"data.train": data, "adapter.vision": with_encoder}
    exact, wide = train(tmp_path / "cpu", model, settings | CPU), train(tmp_path / "wide", model, settings | FP32)
    for key in ("loss", "grad_norm"):
        assert figures(wide, key) == pytest.approx(figures(exact, key), rel=1e-3, abs=1e-5)
    # In bf16, this model's tokens go to other experts so often that ATen's own ops are 7% from fp32.
    narrow = {"model.precision": "fp16"} if name == "gemma4-two-way" else {}
    assert_close_in_16_bits(train(tmp_path / "narrow", model, settings | narrow), exact)
    asking = ("generate", wide, "--image", tmp_path / "0-0.png", "--max-tokens", 10, "--precision", "fp32")
    assert fast_cli(*asking)[0]["ids"] == fast_cli(*asking, "--device", "cpu")[0]["ids"]
