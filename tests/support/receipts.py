"""Draws the made-up receipts of resources/samples: receipts.py FOLDER."""

import base64
import io
import json
import random
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

PLACES = ["Harbour", "Maple", "Corner", "Station", "Meadow", "Castle", "River", "Market", "Garden", "Bridge"]
TRADES = ["Bakery", "Books", "Cafe", "Deli", "Grocer", "Kiosk"]
GOODS = ["Bread", "Tea", "Apples", "Soap", "Cheese", "Pens", "Juice", "Rice", "Map", "Honey"]
PROMPT = "Give this receipt as JSON, with the keys shop, date and total."


def receipt(draws: random.Random) -> tuple[bytes, str]:
    """A PNG file, and what it says."""
    shop = f"{draws.choice(PLACES)} {draws.choice(TRADES)}"
    date = f"{draws.randint(2023, 2026)}-{draws.randint(1, 12):02}-{draws.randint(1, 28):02}"
    items = [(name, draws.randint(50, 2500)) for name in draws.sample(GOODS, draws.randint(1, 3))]
    total = f"{sum(cents for _, cents in items) / 100:.2f}"
    image = Image.new("L", (256, 256), 255)
    pen = ImageDraw.Draw(image)
    font = ImageFont.load_default(draws.randint(21, 24))
    left, right, top = draws.randint(12, 28), draws.randint(228, 244), draws.randint(8, 24)
    pen.text((128, top), shop, font=font, anchor="ma")
    pen.text((128, top + 32), date, font=font, anchor="ma")
    for line, (name, price) in enumerate([*((name, f"{cents / 100:.2f}") for name, cents in items), ("TOTAL", total)]):
        height = top + 80 + 32 * line + (12 if name == "TOTAL" else 0)
        pen.text((left, height), name, font=font)
        pen.text((right, height), price, font=font, anchor="ra")
    pen.line((left, height - 6, right, height - 6))
    file = io.BytesIO()
    image.quantize(4).save(file, "PNG", bits=2, optimize=True)
    return file.getvalue(), json.dumps({"shop": shop, "date": date, "total": total})


def write_samples(folder: Path) -> None:
    draws = random.Random(0)
    for name, count in (("train", 160), ("eval", 40)):
        with (folder / f"receipts-{name}.jsonl").open("w") as file:
            for _ in range(count):
                png, answer = receipt(draws)
                url = "data:image/png;base64," + base64.b64encode(png).decode()
                file.write(json.dumps({"prompt": PROMPT, "response": answer, "image": url}) + "\n")
    (folder / "receipt.png").write_bytes(receipt(draws)[0])


if __name__ == "__main__":
    write_samples(Path(sys.argv[1]))
