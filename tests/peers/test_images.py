"""Images and rows with images, as people have them, against Pillow and the real SmolVLM's processor."""

import base64
import csv
import io
import json
import subprocess
from pathlib import Path

import luthier
import pyarrow
import pyarrow.parquet
import pytest
import reference
import torch
import visionmodels
from huggingface_hub import snapshot_download
from luthier import SMOLVLM
from PIL import Image
from transformers import AutoProcessor
from transformers.image_utils import load_image
from visionreference import greedy_ids, inputs_of


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return visionmodels.save_model(tmp_path_factory.mktemp("model"), "qwen3_vl")


def tiles_of(model, image):
    """As the encoder is given them, but from 0 to 255."""
    done = subprocess.run([luthier.PROBE, "--tiles", model, image], capture_output=True, check=True)
    return torch.frombuffer(bytearray(done.stdout), dtype=torch.uint8).int()


def rotated(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return {"exif": exif}


SAVED = [("RGB", "jpg", {}), ("L", "jpg", {}), ("CMYK", "jpg", {}), ("RGB", "jpg", {"progressive": True})]
SAVED += [(mode, "png", {}) for mode in ("RGB", "RGBA", "L", "LA", "1", "P")] + [("P", "png", {"transparency": 3})]
SAVED += [("RGB", "webp", {}), ("RGBA", "webp", {"lossless": True}), ("RGB", "webp", rotated(6))]
SAVED += [("RGB", "jpg", rotated(orientation)) for orientation in range(2, 9)] + [("RGB", "png", rotated(8))]


def test_files_are_decoded_as_transformers_loads_them(model, tmp_path):
    source = Image.open(visionmodels.save_png(tmp_path / "source.png", 32, 24, 1))
    source.putalpha(source.getchannel("G"))
    for index, (mode, ending, options) in enumerate(SAVED):
        path = tmp_path / f"{index}.{ending}"
        (source if "A" in mode else source.convert("RGB")).convert(mode).save(path, **options)
        theirs = torch.tensor(list(load_image(str(path)).tobytes()))
        assert (tiles_of(model, path) - theirs).abs().max() <= 1, (mode, ending, options)


def test_sixteen_bits_are_scaled_where_pillow_would_give_white(model, tmp_path):
    values = torch.arange(32 * 24) * 85
    Image.frombytes("I;16", (32, 24), values.short().numpy().tobytes()).save(tmp_path / "deep.png")
    assert (tiles_of(model, tmp_path / "deep.png").view(-1, 3) - values[:, None] // 256).abs().max() <= 1


@pytest.fixture(scope="module")
def smolvlm():
    return snapshot_download(
        SMOLVLM, revision=luthier.cli("hub", "download", SMOLVLM)[0]["revision"], local_files_only=True
    )


@pytest.mark.parametrize(("width", "height"), [(97, 61), (333, 2500), (1, 40)])
def test_smolvlm_gets_its_processors_tokens_and_pixels(width, height, smolvlm, tmp_path):
    image = visionmodels.save_png(tmp_path / "a.png", width, height, 2)
    row = {"prompt": "What is this?", "response": "Waves.", "images": ["a.png"]}
    theirs = inputs_of(AutoProcessor.from_pretrained(smolvlm), row, tmp_path, row["response"])
    recipe = {"model.id": SMOLVLM, "data.train": luthier.write_rows(tmp_path / "rows.jsonl", [row])}
    assert luthier.cli("data", luthier.write_recipe(tmp_path, recipe))[0]["ids"] == theirs["input_ids"][0].tolist()
    gaps = (tiles_of(smolvlm, image) - (theirs["pixel_values"][0].permute(0, 2, 3, 1).flatten() + 1) * 127.5).abs()
    # Where a tall image shrinks, Pillow resizes down before across, which rounds differently.
    assert gaps.max() < (3.001 if height > 2048 else 0.001) and gaps.mean() < 0.5


def test_smolvlm_reads_a_receipt_as_in_transformers(smolvlm, tmp_path):
    samples = luthier.ROOT / "resources/samples"
    folder = tmp_path / "one-tile"
    folder.mkdir()
    for file in Path(smolvlm).iterdir():
        (folder / file.name).symlink_to(file)
    settings = json.loads((folder / "preprocessor_config.json").read_text()) | {"size": {"longest_edge": 512}}
    (folder / "preprocessor_config.json").unlink()
    (folder / "preprocessor_config.json").write_text(json.dumps(settings))
    asking = ("--image", samples / "receipt.png", "--prompt", "What is the total?", "--max-tokens", 8)
    (ours,) = luthier.cli("generate", folder, *asking, "--precision", "fp32")
    inputs = inputs_of(AutoProcessor.from_pretrained(folder), {"prompt": asking[3], "images": ["receipt.png"]}, samples)
    assert ours["ids"] == greedy_ids(reference.load_model(folder), inputs, 8)


def examples_of(model, data, **settings):
    recipe = luthier.write_recipe(data.parent / "recipe", {"model.id": model, "data.train": data} | settings)
    return luthier.attempt("data", recipe)


def test_every_shape_of_a_row_gives_the_same_example(model, tmp_path):
    (tmp_path / "images").mkdir()
    path = "images/a b.png"
    png = visionmodels.save_png(tmp_path / path, 30, 20, 3).read_bytes()
    url = "data:image/png;base64," + base64.b64encode(png).decode()
    reply = {"role": "assistant", "content": [{"type": "text", "text": "Waves."}]}

    def asking(image):
        return {"role": "user", "content": [image, {"type": "text", "text": "What?"}]}

    turns = [{"from": "human", "value": "<image>What?"}, {"from": "gpt", "value": "Waves."}]
    shapes = [
        {"prompt": "What?", "response": "Waves.", "image": path},
        {"messages": [asking({"type": "image"}), reply], "images": [path]},
        {"prompt": [asking({"type": "image"})], "completion": [reply], "image": url},
        {"messages": [asking({"type": "image_url", "image_url": {"url": url}}), reply]},
        {"messages": [asking({"type": "image", "image": str(tmp_path / path)}), reply]},
        {"conversations": turns, "images": [path]},
        {"instruction": "<image>What?", "output": "Waves.", "images": [path]},
        {"texts": [{"user": "What?", "assistant": "Waves."}], "images": [path]},
    ]
    files = [luthier.write_rows(tmp_path / f"{index}.jsonl", [row]) for index, row in enumerate(shapes)]
    embedded = {"question": "What?", "answer": "Waves.", "image": {"bytes": png, "path": "gone.png"}}
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist([embedded]), tmp_path / "rows.parquet")
    with (tmp_path / "rows.csv").open("w") as file:
        csv.writer(file).writerows([("file_name", "question", "answer"), (path.replace("/", "\\"), "What?", "Waves.")])
    seen = [luthier.json_lines(examples_of(model, file).stdout) for file in [*files, *tmp_path.glob("rows.*")]]
    assert all(len(examples) == 1 for examples in seen)
    essence = [(e["ids"], e["trained"], [(i["width"], i["height"]) for i in e["images"]]) for (e,) in seen]
    assert essence == [(essence[0][0], essence[0][1], [(30, 20)])] * len(seen)

    (tmp_path / "images/a b.txt").write_text("Waves.\n")
    (captioned,) = luthier.json_lines(examples_of(model, tmp_path / "images").stdout)
    assert sum(captioned["trained"]) == sum(essence[0][1]) and captioned["images"][0]["path"] == str(tmp_path / path)


def huge_png():
    file = io.BytesIO()
    Image.new("1", (20_000, 5_001)).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("change", "contents", "words"),
    [
        ({}, None, "b.png"),
        ({}, b"GIF89a" + bytes(40), "not a JPEG, PNG or WebP"),
        ({}, 300, "damaged"),
        ({}, huge_png(), "100 million"),
        ({"images": ["a.png"], "prompt": "<image><image>"}, None, "1 images for 2 places"),
        ({"images": [], "prompt": "<image>"}, None, "no image for it"),
        ({"images": ["http://127.0.0.1:9/a.png"]}, None, "http://127.0.0.1:9/a.png"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_image_is_reported_with_its_row(change, contents, words, model, tmp_path):
    good = visionmodels.save_png(tmp_path / "a.png", 30, 20, 3).read_bytes()
    if contents:
        (tmp_path / "b.png").write_bytes(good[:contents] if isinstance(contents, int) else contents)
    row = {"prompt": "What?", "response": "Waves.", "images": ["a.png"]}
    data = luthier.write_rows(tmp_path / "rows.jsonl", [row, row | {"images": ["b.png"]} | change])
    done = luthier.attempt("train", luthier.write_recipe(tmp_path, {"model.id": model, "data.train": data}))
    assert done.returncode == 2 and words in done.stderr and "line 2" in done.stderr
    assert len(luthier.json_lines(examples_of(model, data, **{"data.skip_invalid": True}).stdout)) == 1


def test_a_model_that_reads_no_images_refuses_them(tiny, tmp_path):
    data = luthier.write_rows(tmp_path / "rows.jsonl", visionmodels.sample_rows(tmp_path))
    done = examples_of(tiny("llama"), data)
    assert done.returncode == 2 and "cannot be given images" in done.stderr


def test_no_limit_splits_an_image(model, tmp_path):
    rows = visionmodels.sample_rows(tmp_path)
    turn = [{"role": "user", "content": "<image>" + "Look at it. " * 6}, {"role": "assistant", "content": "the cat"}]
    data = luthier.write_rows(tmp_path / "rows.jsonl", [{"messages": turn * 2, "images": rows[1]["images"]}])
    placeholder = json.loads((model / "config.json").read_text())["image_token_id"]
    counts = set()
    for key, limits in {"data.max_length": range(30, 220, 9), "data.max_prompt_length": range(16, 90, 7)}.items():
        for limit in limits:
            for example in luthier.json_lines(examples_of(model, data, **{key: limit, "data.long_rows": "cut"}).stdout):
                places = [
                    at for image in example["images"] for at in range(image["start"], image["start"] + image["tokens"])
                ]
                assert places == [at for at, token in enumerate(example["ids"]) if token == placeholder]
                counts.add(len(example["images"]))
    assert counts == {1, 2}
