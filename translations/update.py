"""Brings the Linguist files up to date with the sources; with --check, fails if a text lacks a sound translation.

lupdate cannot do it: it takes the arguments of the core's tr() for a comment and a count, and does not see the
settings' table. Each text has one translation, in one context.
"""

import ast
import re
import sys
import xml.etree.ElementTree as ET
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LANGUAGES = ("de", "es", "fr", "ja", "ko", "pt_BR", "zh_CN")
LITERAL = r'"(?:[^"\\\n]|\\.)*"'
MARKED = re.compile(rf"\btr(?:Later)?\(\s*((?:{LITERAL}\s*)+)")
SETTING = re.compile(rf"\.(?:label|help) =\s*((?:{LITERAL}\s*)+)")
# These must come through a translation unchanged: placeholders, recipe keys, flags and the program's name.
FIXED = re.compile(r"%L?[1-9]|\b(?:model|adapter|data|train|dpo|grpo|reward|track)\.[a-z_]+|--[a-z][a-z-]+|luthier-cli")
HEADER = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
CREDIT = "The translations are model-written, and no native speaker has reviewed them."


def marked_texts() -> dict[str, str]:
    """Each text that has a word in it, with the first file that it is in."""
    texts: dict[str, str] = {}
    for path in sorted(path for top in ("app", "core", "widgets") for path in (ROOT / top).rglob("*")):
        if path.suffix not in (".cpp", ".h"):
            continue
        source = path.read_text(encoding="utf-8")
        for literals in MARKED.findall(source) + (SETTING.findall(source) if path.name == "settings.h" else []):
            text = "".join(map(ast.literal_eval, re.findall(LITERAL, literals)))
            if re.search("[A-Za-z]", FIXED.sub("", text)):
                texts.setdefault(text, str(path.relative_to(ROOT)))
    for path in sorted((ROOT / "resources/recipes").glob("*.yaml")):  # a starter's first line is "# Title: ..."
        title = path.read_text(encoding="utf-8").partition(":")[0].removeprefix("# ")
        texts.setdefault(title, str(path.relative_to(ROOT)))
    return texts


def file_of(language: str) -> Path:
    return ROOT / f"translations/luthier_{language}.ts"


def read(language: str) -> dict[str, str]:
    messages = ET.parse(file_of(language)).iter("message") if file_of(language).exists() else []
    finished = (message for message in messages if message.find("translation[@type]") is None)
    return {message.findtext("source", ""): message.findtext("translation", "") for message in finished}


def write(language: str, texts: dict[str, str], known: dict[str, str]) -> None:
    root = ET.Element("TS", version="2.1", language=language, sourcelanguage="en")
    ET.SubElement(root, "extra-credit").text = CREDIT
    context = ET.SubElement(root, "context")
    ET.SubElement(context, "name").text = "Luthier"
    for text, file in texts.items():
        message = ET.SubElement(context, "message")
        ET.SubElement(message, "location", filename=f"../{file}")
        ET.SubElement(message, "source").text = text
        ET.SubElement(message, "translation", {} if known.get(text) else {"type": "unfinished"}).text = known.get(text)
    ET.indent(root, "")
    file_of(language).write_text(HEADER + ET.tostring(root, "unicode") + "\n", encoding="utf-8")


def fault_of(text: str, translation: str | None) -> str | None:
    if not translation:
        return "has no translation"
    if lost := {part for part in FIXED.findall(text) if part not in translation}:
        return f"loses {', '.join(sorted(lost))}"
    if set(re.findall(r"%L?[1-9]", translation)) - set(FIXED.findall(text)):
        return "gains a placeholder"
    if text.count("\n") != translation.count("\n") or text.count(";;") != translation.count(";;"):
        return "changes its lines or parts"
    return None


def main() -> int:
    texts = marked_texts()
    faults = 0
    for language in LANGUAGES:
        known = read(language)
        if "--check" not in sys.argv:
            write(language, texts, known)
        for text, file in texts.items():
            if fault := fault_of(text, known.get(text)):
                faults += 1
                print(f"{file}: {text!r} {fault} in {file_of(language).name}")
    if faults:
        print("Run ./dev translations, and finish the files in Qt Linguist.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
