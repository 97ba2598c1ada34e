"""Models that read images, against Transformers, PEFT and llama.cpp."""

import base64
import json
import shutil

import llamacpp
import luthier
import openai
import pytest
import reference
import torch
import visionmodels
from apiserver import serving
from peft import LoraConfig, PeftModel, get_peft_model
from PIL import Image
from safetensors.torch import load_file
from visionmodels import MODELS, processor_of
from visionreference import greedy_ids, inputs_of, mean_loss, scores_of

TEXT = ("language_model", "text_model", "lm_head")
RATE = 1e-3


@pytest.fixture(scope="session")
def seeing(tmp_path_factory):
    folders = {}

    def folder_of(name):
        if name not in folders:
            folders[name] = visionmodels.save_model(tmp_path_factory.mktemp(name), name)
        return folders[name]

    return folder_of


@pytest.fixture(autouse=True)
def across_then_down(monkeypatch):
    """Releases of Pillow differ in the order of the two passes, and so in how they round."""
    resize = Image.Image.resize

    def in_turn(image, size, resample, **_):
        return resize(resize(image, (size[0], image.height), resample), size, resample)

    monkeypatch.setattr(Image.Image, "resize", in_turn)


@pytest.fixture
def rows(tmp_path):
    return visionmodels.sample_rows(tmp_path)


def settings_for(model, rows, folder):
    data = {"train": luthier.write_rows(folder / "rows.jsonl", rows), "shuffle": False}
    train = {"steps": 2, "batch_size": 4, "learning_rate": RATE, "schedule": "constant", "max_grad_norm": 0}
    flat = {f"data.{key}": value for key, value in data.items()} | {f"train.{key}": v for key, v in train.items()}
    return flat | {"model.id": model, "model.precision": "fp32", "train.micro_batch_tokens": 200}


def load(folder):
    return reference.load_model(folder, attn_implementation="eager")


def assert_follows(run, model, loss_of):
    """Each step's loss and the length of its gradient, which also show that the step before moved the same weights."""
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(trained, lr=RATE, weight_decay=0)
    for step, ours in enumerate(luthier.metrics(run, "train")):
        optimizer.zero_grad()
        loss = loss_of(step)
        loss.backward()
        norm = torch.nn.utils.get_total_norm([p.grad for p in trained if p.grad is not None]).item()
        assert (ours["loss"], ours["grad_norm"]) == pytest.approx((loss.item(), norm), rel=2e-4, abs=1e-5)
        optimizer.step()


def adapted(model, folder, with_encoder):
    def is_adapted(name, module):
        is_apart = name.endswith(("lm_head", "patch_embedder.input_proj", "router.proj"))
        return isinstance(module, torch.nn.Linear) and not is_apart and (with_encoder or any(t in name for t in TEXT))

    torch.manual_seed(0)
    targets = [name for name, module in model.named_modules() if is_adapted(name, module)]
    model = get_peft_model(model, LoraConfig(r=4, lora_alpha=2, target_modules=targets, init_lora_weights=False))
    model.save_pretrained(folder)
    return model.eval()


@pytest.mark.parametrize("name", MODELS)
@pytest.mark.parametrize(("kind", "with_encoder"), [("lora", False), ("lora", True), ("none", True)])
def test_tokens_loss_and_gradients_are_transformers(name, kind, with_encoder, seeing, rows, tmp_path):
    model, start = load(seeing(name)), seeing(name)
    if kind == "lora":
        model, start = adapted(model, tmp_path / "start", with_encoder), tmp_path / "start"
    extra = {"adapter.kind": kind, "adapter.vision": with_encoder, "train.checkpointing": kind == "none"}
    run = luthier.train(tmp_path, settings_for(start, rows, tmp_path) | extra | {"train.save_every": 1})
    assert not (run / "base").exists()  # the adapter was continued
    batches = [inputs_of(processor_of(seeing(name)), row, tmp_path, row["response"]) for row in rows]
    examples = luthier.cli("data", run / "recipe.yaml")
    assert [example["ids"] for example in examples] == [inputs["input_ids"][0].tolist() for inputs in batches]

    # The first step's moments are the gradients at equal weights. Later, rounding can tip a value over a clamp.
    mean_loss(model, batches[:4]).backward()
    moments = load_file(luthier.checkpoint(run, 1) / "optimizer.safetensors")
    of_encoder = {key: p for key, p in model.named_parameters() if p.requires_grad and not any(t in key for t in TEXT)}
    assert bool(of_encoder) == with_encoder
    for key, parameter in of_encoder.items():
        stored = key.replace(".default", "").replace("projection_weight", "projection.weight")
        theirs = 0.1 * parameter.grad
        assert (moments[f"{stored}.exp_avg"] - theirs).abs().max() < 1e-4 * max(0.01, theirs.abs().max()), key
    model.zero_grad()
    assert_follows(run, model, lambda step: mean_loss(model, batches[4 * step : 4 * step + 4]))


@pytest.mark.parametrize("name", ["qwen3_5", "gemma3"])
def test_dpo_shares_a_prompt_with_images(name, seeing, rows, tmp_path):
    pairs = [row | {"chosen": row["response"], "rejected": "far " + row["response"]} for row in rows]
    data = [{key: value for key, value in pair.items() if key != "response"} for pair in pairs]
    model, frozen = adapted(load(seeing(name)), tmp_path / "start", True), load(seeing(name))
    frozen = PeftModel.from_pretrained(frozen, tmp_path / "start")
    run = luthier.train(tmp_path, settings_for(tmp_path / "start", data, tmp_path) | {"method": "dpo"})

    def gain(pair, side):
        inputs = inputs_of(processor_of(seeing(name)), pair, tmp_path, pair[side])
        return scores_of(model, inputs).sum() - scores_of(frozen, inputs).sum().detach()

    def loss_of(step):
        margins = [gain(pair, "chosen") - gain(pair, "rejected") for pair in pairs[4 * step : 4 * step + 4]]
        return -torch.nn.functional.logsigmoid(0.1 * torch.stack(margins)).mean()

    assert_follows(run, model, loss_of)


def test_grpo_scores_its_replies_with_their_images(seeing, rows, tmp_path):
    model, processor = adapted(load(seeing("qwen3_vl")), tmp_path / "start", False), processor_of(seeing("qwen3_vl"))
    grpo = {"generations": 3, "max_completion_length": 6, "beta": 0, "loss": "dapo"}
    extra = {"method": "grpo", "grpo": grpo, "reward.regex": "[a-m]", "reward.length": 20, "train.steps": 1}
    run = luthier.train(tmp_path, settings_for(tmp_path / "start", rows, tmp_path) | extra)

    def terms(row, reply):
        inputs, ids = inputs_of(processor, row, tmp_path), torch.tensor([reply["ids"]])
        inputs["labels"] = torch.cat([torch.full_like(inputs["input_ids"], reference.IGNORED), ids], 1)
        more = {"input_ids": ids, "attention_mask": torch.ones_like(ids), "mm_token_type_ids": torch.zeros_like(ids)}
        inputs |= {key: torch.cat([inputs[key], values], 1) for key, values in more.items()}
        scores = scores_of(model, inputs)
        return -reply["advantage"] * (scores - scores.detach()).exp()

    groups = luthier.cli("completions", run, "--step", 1)
    all_terms = [terms(rows[group["row"] - 1], reply) for group in groups for reply in group["completions"]]
    assert_follows(run, model, lambda _: torch.cat(all_terms).mean())


def generated(model, row, folder):
    images = [word for name in row["images"] for word in ("--image", folder / name)]
    return luthier.cli(
        "generate", *images, model, "--prompt", row["prompt"], "--max-tokens", 12, "--precision", "fp32"
    )[0]


def llama_features(folder, image, tokens):
    out = folder / "features"
    llamacpp.ask(folder / "model-f32.gguf", "--image", folder / "mmproj-model-f32.gguf", image, tokens, out)
    return torch.frombuffer(bytearray(out.read_bytes()), dtype=torch.float32).view(tokens, -1)


@pytest.mark.filterwarnings("error:.*missing adapter keys")
@pytest.mark.parametrize("name", MODELS)
def test_a_checkpoint_and_its_exports_answer_alike(name, seeing, rows, tmp_path):
    limit = {"idefics3": 4, "qwen3_vl": 12, "qwen3_5": 12}.get(name, "auto")
    extra = {"adapter.vision": True, "train.learning_rate": 1e-2, "data.max_image_tokens": limit}
    run = luthier.train(tmp_path, settings_for(seeing(name), rows, tmp_path) | extra | {"adapter.dora": "3" in name})
    luthier.export(run, tmp_path / "peft", "peft")
    luthier.export(run, tmp_path / "merged", "merged")
    ours = generated(run, rows[1], tmp_path)
    for folder, model in {
        "peft": PeftModel.from_pretrained(load(seeing(name)), tmp_path / "peft"),
        "merged": load(tmp_path / "merged"),
    }.items():
        processor = processor_of(tmp_path / folder)
        inputs = inputs_of(processor, rows[1], tmp_path)
        assert (ours["prompt_ids"], ours["ids"]) == (inputs["input_ids"][0].tolist(), greedy_ids(model, inputs, 12))
        summary, _ = luthier.evaluate(
            tmp_path / folder, tmp_path / f"{folder}.jsonl", "--data", tmp_path / "rows.jsonl"
        )
        batch = [inputs_of(processor, row, tmp_path, row["response"]) for row in rows]
        assert summary["loss"] == pytest.approx(mean_loss(model, batch).item(), rel=1e-4)
    if limit != "auto":
        assert len(ours["prompt_ids"]) < len(generated(seeing(name), rows[1], tmp_path)["prompt_ids"])
    refusal = luthier.attempt("export", run, "--format", "gguf-adapter", "--out", tmp_path / "refused")
    assert refusal.returncode == 2


@pytest.mark.parametrize(
    ("name", "width", "height", "tokens"),
    [("idefics3", 16, 16, 4), ("qwen3_vl", 24, 24, 9), ("qwen3_5", 24, 24, 9), ("gemma3", 32, 32, 4)]
    + [(name, 60, 42, 70) for name in ("gemma4", "gemma4-two-way")],
)
def test_llama_cpp_sees_what_transformers_sees(name, width, height, tokens, rows, tmp_path):
    """The image has a size that neither of them changes, and for which llama.cpp need not stretch the positions."""
    base = visionmodels.save_model(tmp_path / "base", name, True, **llamacpp.USUAL.get(MODELS[name][1], {}))
    extra = {"adapter.vision": True, "train.learning_rate": 1e-2, "data.max_image_tokens": tokens}
    run = luthier.train(tmp_path, settings_for(base, rows, tmp_path) | extra)
    luthier.export(run, tmp_path / "gguf", "gguf", "--type", "f32")
    assert "FROM ./mmproj-model-f32.gguf" in (tmp_path / "gguf/Modelfile").read_text()
    ours = llama_features(tmp_path / "gguf", visionmodels.save_png(tmp_path / "seen.png", width, height, 5), tokens)

    model = PeftModel.from_pretrained(load(base), luthier.checkpoint(run, 2))
    inputs = inputs_of(processor_of(luthier.checkpoint(run, 2)), {"prompt": "?", "images": ["seen.png"]}, tmp_path)
    pixels = {key: value for key, value in inputs.items() if key.startswith(("pixel", "image"))}
    with torch.no_grad():
        features = model.model.model.get_image_features(**pixels, return_dict=True)
    taps = getattr(features, "deepstack_features", None) or []
    theirs = torch.cat([torch.cat(list(part)).view(tokens, -1) for part in (features.pooler_output, *taps)], 1)
    if name.startswith("gemma4"):  # this release of llama.cpp has the last norm after the projection, not before it
        theirs = torch.nn.functional.rms_norm(theirs, theirs.shape[1:])
    assert (ours - theirs).norm() < 0.001 * theirs.norm()  # llama.cpp rounds pixels and GELU's values to 16 bits


def figures(run):
    return [(line["loss"], line["grad_norm"]) for line in luthier.metrics(run, "train")]


@pytest.mark.parametrize(
    "extra",
    [
        {"model.quantize": "nf4", "model.precision": "bf16"},
        {"adapter.vision": True, "adapter.dropout": 0.1},
        {"adapter.vision": True, "adapter.kind": "none"},
    ],
)
def test_a_resumed_run_is_the_same_bit_for_bit(extra, seeing, rows, tmp_path):
    settings = settings_for(seeing("qwen3_vl"), rows, tmp_path) | {"train.steps": 4, "train.save_every": 2} | extra
    whole = luthier.train(tmp_path, settings)
    again = shutil.copytree(whole, tmp_path / "again")
    shutil.rmtree(luthier.checkpoint(again, 4))
    status = json.loads((again / "run.json").read_text())
    (again / "run.json").write_text(json.dumps(status | {"state": "stopped", "step": 2}))
    shutil.rmtree(tmp_path / "home/image-features", ignore_errors=True)
    luthier.cli("resume", again)
    assert figures(again) == figures(whole)


@pytest.mark.parametrize(
    "extra",
    [
        {"train.micro_batch_tokens": 32},
        {"train.processes": 2},
        {"train.processes": 2, "train.sharded": True},
        {"train.matrix_route": "blas"},
    ],
)
def test_how_a_batch_is_shared_out_changes_nothing(extra, seeing, rows, tmp_path):
    settings = settings_for(seeing("gemma3"), rows, tmp_path) | {"adapter.vision": True, "adapter.kind": "none"}
    one = figures(luthier.train(tmp_path / "one", settings | {"train.micro_batch_tokens": 4000}))
    for ours, expected in zip(figures(luthier.train(tmp_path / "many", settings | extra)), one, strict=True):
        assert ours == pytest.approx(expected, rel=1e-4)


def test_features_are_kept_under_all_that_they_depend_on(seeing, rows, tmp_path, monkeypatch):
    kept = tmp_path / "home/image-features"
    settings = settings_for(seeing("gemma3"), rows, tmp_path)
    first = figures(luthier.train(tmp_path / "first", settings))
    files = sorted(kept.iterdir())
    assert len(files) == 8
    files[0].write_bytes(files[1].read_bytes())
    files[2].write_bytes(b"\x7f" * 4 + files[2].read_bytes()[4:])
    inodes = [file.stat().st_ino for file in files[3:]]
    assert figures(luthier.train(tmp_path / "second", settings)) == first
    assert [file.stat().st_ino for file in files[3:]] == inodes

    other = shutil.copytree(seeing("gemma3"), tmp_path / "other")
    model = load(other)
    model.model.vision_tower.encoder.layers[1].mlp.fc1.weight.data[20, 5] += 1
    model.save_pretrained(other)
    visionmodels.save_png(tmp_path / "changed.png", 17, 45, 99).replace(tmp_path / "0-0.png")
    for name, change in {"image": {}, "weight": {"model.id": other}, "type": {"model.precision": "bf16"}}.items():
        monkeypatch.delenv("LUTHIER_IMAGE_CACHE_MIB", raising=False)
        with_cache = figures(luthier.train(tmp_path / name, settings | change))
        monkeypatch.setenv("LUTHIER_IMAGE_CACHE_MIB", "0")
        assert with_cache == figures(luthier.train(tmp_path / f"{name}-fresh", settings | change)) != first


def test_tiles_that_pass_the_encoder_together_give_what_they_give_alone(seeing, rows, tmp_path, monkeypatch):
    """Rows repeat their images, and a step has more patches than go through a layer at once."""
    monkeypatch.setenv("LUTHIER_IMAGE_CACHE_MIB", "0")
    for index in range(24):
        visionmodels.save_png(tmp_path / f"many-{index}.png", 60, 42, index)
    many = [rows[0] | {"prompt": f"{index}?", "images": [f"many-{index * 7 // 8}.png"]} for index in range(24)]
    settings = settings_for(seeing("gemma4"), many, tmp_path) | {"train.batch_size": 24, "data.max_image_tokens": 70}
    alone = figures(luthier.train(tmp_path / "alone", settings | {"train.micro_batch_tokens": 1}))
    together = figures(luthier.train(tmp_path / "together", settings | {"train.micro_batch_tokens": 10000}))
    for ours, expected in zip(together, alone, strict=True):
        assert ours == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("name", ["qwen3_5", "gemma3"])
def test_labels_are_chosen_by_the_image(name, seeing, tmp_path):
    labels = ["cat", "cat sat", "dog"]
    for index in range(9):
        (folder := tmp_path / "pets" / labels[index % 3]).mkdir(parents=True, exist_ok=True)
        visionmodels.save_png(folder / f"{index}.png", 24, 24, index)
    options = ("--data", tmp_path / "pets", "--score", "label", "--tell-labels", "no")
    _, results = luthier.evaluate(seeing(name), tmp_path / "out.jsonl", *options)
    model, processor = load(seeing(name)), processor_of(seeing(name))

    def likeliest(path):
        row = {"prompt": "", "images": [path]}
        return max(labels, key=lambda label: scores_of(model, inputs_of(processor, row, tmp_path, label)).sum())

    paths = sorted((tmp_path / "pets").glob("*/*"))
    assert [(row["answer"], row["reply"]) for row in results] == [(p.parent.name, likeliest(p)) for p in paths]


def test_the_server_takes_images_and_reads_no_file(seeing, rows, tmp_path):
    def ask(client, url):
        parts = [{"type": "image_url", "image_url": {"url": url}}, {"type": "text", "text": "Say."}]
        reply = client.chat.completions.create(
            model=client.models.list().data[0].id,
            messages=[{"role": "user", "content": parts}],
            temperature=0,
            max_tokens=12,
            logprobs=True,
        )
        return [token.logprob for token in reply.choices[0].logprobs.content]

    def url_of(bytes_):
        return "data:image/png;base64," + base64.b64encode(bytes_).decode()

    with serving(seeing("gemma3"), "--precision", "fp32") as server:
        for name in ("0-0.png", "3-0.png", "0-0.png"):  # the prompts have the same ids
            alone = generated(seeing("gemma3"), {"prompt": "Say.", "images": [name]}, tmp_path)["probabilities"]
            served = ask(server.client(), url_of((tmp_path / name).read_bytes()))
            assert torch.tensor(served).exp().tolist() == pytest.approx(alone[: len(served)], rel=1e-3)
        damaged = url_of((tmp_path / "0-0.png").read_bytes()[:200])
        for url in (str(tmp_path / "0-0.png"), f"file://{tmp_path}/0-0.png", f"{server.url}/models", damaged):
            with pytest.raises(openai.BadRequestError, match=r"data: URL|damaged"):
                ask(server.client(), url)


@pytest.mark.parametrize(
    ("name", "template"),
    [("qwen3_vl", "Qwen-Qwen3-VL"), ("qwen3_5", "Qwen-Qwen3.5-nothink"), ("gemma4", "google-gemma-4-E2B-it")],
)
def test_real_templates_place_images_as_in_transformers(name, template, seeing, rows, data, tmp_path):
    base = shutil.copytree(seeing(name), tmp_path / "base")
    shutil.copy(data / f"newer/chat-templates/{template}.jinja", base / "chat_template.jinja")
    theirs = inputs_of(processor_of(base), rows[1], tmp_path)["input_ids"][0].tolist()
    assert generated(base, rows[1], tmp_path)["prompt_ids"] == theirs
