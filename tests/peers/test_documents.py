"""Documents that other programs wrote, read into passages; and spreadsheets as rows."""

import csv
import datetime
import random
import re
import zipfile

import docx
import luthier
import openpyxl
import pytest
import xlsxwriter
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph, Table


def passages_of(*locations):
    return luthier.cli("synthesize", *locations, "--passages")


def outline(*locations):
    return [(passage["source"].get("heading"), passage["text"]) for passage in passages_of(*locations)]


def write_pdf(path, blocks, columns=1):
    def decorate(canvas, _):
        canvas.setFont("Helvetica", 9)
        canvas.drawString(72, 800, "Acme handbook")
        canvas.drawString(72, 40, f"Revised 2026, page {canvas.getPageNumber()} of 40")

    width = 450 / columns
    frames = [Frame(72 + width * column, 72, width - 12, 698) for column in range(columns)]
    styles = getSampleStyleSheet()
    story = [Paragraph(text, styles[f"Heading{level}" if level else "BodyText"]) for level, text in blocks]
    BaseDocTemplate(str(path), pageTemplates=[PageTemplate(frames=frames, onPage=decorate)]).build(story)


def write_docx(path, blocks):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Acme handbook"
    for level, text in blocks:
        document.add_paragraph(text, f"Heading {level}" if level else None)
    document.save(path)


def write_html(path, blocks):
    body = "".join(f"<h{level}>{text}</h{level}>" if level else f"<p>{text}" for level, text in blocks)
    path.write_text(f"<title>Acme</title><nav>Home</nav><script>let a = '<p>no';</script>{body}")


def write_markdown(path, blocks):
    path.write_text("---\ntitle: Acme\n---\n" + "".join(f"{'#' * level} {text}\n\n" for level, text in blocks))


WRITERS = {"pdf": write_pdf, "docx": write_docx, "html": write_html, "md": write_markdown}
WRITERS["columns.pdf"] = lambda path, blocks: write_pdf(path, blocks, 2)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", WRITERS)
def test_every_word_comes_once_in_order_and_under_its_heading(kind, seed, tmp_path):
    chance, numbers = random.Random(seed), iter(range(10**6))
    blocks, expected = [], []
    for chapter in range(4):
        blocks.append((1, f"Chapter {chapter}"))
        for section in range(chance.randint(1, 3)):
            blocks.append((2, f"Größe {section}"))
            for _ in range(chance.randint(1, 5)):
                lengths = [chance.randint(3, 25) for _ in range(chance.choice([1, 3, 30]))]
                text = " ".join("Sé" + " ".join(f"w{next(numbers)}" for _ in range(n)) + "." for n in lengths)
                blocks.append((0, text))
                expected += [(f"Chapter {chapter} > Größe {section}", word) for word in text.split()]
    WRITERS[kind](tmp_path / f"book.{kind}", blocks)
    passages = passages_of(tmp_path / f"book.{kind}")
    assert [(each["source"]["heading"], word) for each in passages for word in each["text"].split()] == expected
    assert all(len(each["text"].encode()) <= 1600 and each["text"].endswith(".") for each in passages)


def write_lines(path, pages, **options):
    canvas = Canvas(str(path), **options)
    for lines in pages:
        for number, line in enumerate(lines):
            canvas.drawString(72, 760 - 14 * number, line)
        if not lines:
            canvas.drawInlineImage(Image.new("L", (50, 50)), 72, 500)
        canvas.showPage()
    canvas.save()


def test_a_pdf_keeps_its_pages_and_loses_its_hyphenation(tmp_path):
    pages = [
        ["A well-known pump needs regular main-", "tenance, as it is well-", "known. The X-", "200 lasts"],
        ["for nine years. The rotor is of bronze."],
        [],
        ["Pump 4 runs at 45 bar."],
    ]
    write_lines(tmp_path / "a.pdf", pages)
    done = luthier.attempt("synthesize", tmp_path / "a.pdf", "--passages")
    assert [(each["source"]["page"], each["text"]) for each in luthier.json_lines(done.stdout)] == [
        (1, "A well-known pump needs regular maintenance, as it is well-known. The X-200 lasts for nine years."),
        (2, "The rotor is of bronze."),
        (4, "Pump 4 runs at 45 bar."),
    ]
    assert "may be scanned: 3." in done.stderr


def test_first_lines_that_are_alike_are_not_taken_for_a_header(tmp_path):
    pages = [[f"Pump {page} is blue.", f"It costs {page * 7} euros.", "Ask for it."] for page in range(1, 6)]
    write_lines(tmp_path / "a.pdf", [lines + [f"Line {n}." for n in range(12)] for lines in pages])
    assert [each["text"].split()[:4] for each in passages_of(tmp_path)] == [lines[0].split() for lines in pages]


def test_a_table_keeps_its_rows_and_a_long_one_repeats_its_header(tmp_path):
    rows = [["Part", "Price"]] + [[f"Valve {number}", f"{number} €"] for number in range(300)]
    lines = [" | ".join(row) for row in rows]
    (tmp_path / "a.md").write_text("\n".join([lines[0], "-|-", *lines[1:]]))
    (tmp_path / "a.html").write_text("<table>" + "".join("<tr><td>" + "<td>".join(row) for row in rows))
    document, book = docx.Document(), openpyxl.Workbook()
    table = document.add_table(0, 2)
    for row in rows:
        book.active.append(row)
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    document.save(tmp_path / "a.docx")
    book.save(tmp_path / "a.xlsx")
    for kind in ("md", "html", "docx", "xlsx"):
        pieces = [each["text"].split("\n") for each in passages_of(tmp_path / f"a.{kind}")]
        assert len(pieces) > 2 and {piece[0] for piece in pieces} == {lines[0]}, kind
        assert [line for piece in pieces for line in piece[1:]] == lines[1:], kind
    BaseDocTemplate(str(tmp_path / "a.pdf"), pageTemplates=[PageTemplate(frames=[Frame(72, 72, 450, 698)])]).build(
        [Table(rows[:9], 120)]
    )
    assert re.sub("\n+", "\n", passages_of(tmp_path / "a.pdf")[0]["text"]).split("\n") == lines[:9]


def test_a_docx_reads_as_if_its_changes_were_accepted(tmp_path):
    document = docx.Document()
    paragraph = document.add_paragraph("The fee is ")
    for change in (
        "<w:del {}><w:r><w:delText>5</w:delText></w:r></w:del>",
        "<w:ins {}><w:r><w:t>10</w:t></w:r></w:ins>",
    ):
        paragraph._p.append(parse_xml(change.format(nsdecls("w"))))
    paragraph.add_run("3").font.superscript = True
    paragraph.add_run(" secretly").font.hidden = True
    document.add_paragraph("Pay soon.", "List Bullet")
    document.add_heading("The end", 1)
    document.save(tmp_path / "a.docx")
    assert outline(tmp_path / "a.docx") == [(None, "The fee is 10^3\n\n- Pay soon.\n\nThe end")]


@pytest.mark.parametrize(
    ("start", "encoding"),
    [
        ("", "utf-8"),
        ("", "utf-8-sig"),
        ("", "utf-16"),
        ("<meta charset=windows-1252>", "cp1252"),
        ("<meta charset=utf-8>", "utf-8"),
        ('<meta http-equiv=Content-Type content="text/html; charset=iso-8859-15">', "iso-8859-15"),
    ],
)
def test_html_is_read_in_the_encoding_that_it_declares(start, encoding, tmp_path):
    page = f"{start}<h1>Café</h1><ol start=3><li>5&nbsp;€ &amp; <b>mo</b>re<li hidden>no</ol><pre>a\r\n  b</pre>"
    (tmp_path / "a.htm").write_bytes(page.encode(encoding))
    assert outline(tmp_path / "a.htm") == [("Café", "3. 5 € & more\n\na\n  b")]


def test_a_file_that_cannot_be_read_is_named_and_the_rest_go_on(tmp_path):
    folder = tmp_path / "papers"
    (folder / "deep/er").mkdir(parents=True)
    (folder / "deep/er/good.TXT").write_text("Good\r\ntext.\r\n")
    (folder / "deep/loop").symlink_to(folder)
    (folder / "~$open.docx").write_text("lock")
    write_lines(folder / "locked.pdf", [["Secret."]], encrypt="password")
    write_lines(folder / "scan.pdf", [[]])
    write_docx(folder / "cut.docx", [(0, "Text.")])
    (folder / "cut.docx").write_bytes((folder / "cut.docx").read_bytes()[:-200])
    (folder / "junk.pdf").write_bytes(b"%PDF-1.4\n" + random.Random(0).randbytes(3000))
    (folder / "locked.docx").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(600))
    (folder / "latin.txt").write_bytes("Café au lait".encode("cp1252"))
    (folder / "latin.html").write_bytes("<p>Café au lait".encode("cp1252"))
    (folder / "empty.md").touch()
    (folder / "slides.pptx").write_text("x")
    with zipfile.ZipFile(folder / "bomb.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bomb:
        bomb.writestr("_rels/.rels", bytes(257 << 20))
    with (folder / "huge.txt").open("wb") as huge:
        huge.truncate(65 << 20)
    causes = {"locked.pdf": "password", "scan.pdf": "scanned", "cut.docx": "damaged", "junk.pdf": "damaged"}
    causes |= {"locked.docx": "password", "latin.txt": "UTF-8", "latin.html": "UTF-8", "empty.md": "no text"}
    causes |= {"slides.pptx": "not a kind", "bomb.docx": "256 MiB", "huge.txt": "limit"}
    done = luthier.attempt("synthesize", folder, "--passages")
    assert luthier.json_lines(done.stdout) == [{"text": "Good\ntext.", "source": {"file": "papers/deep/er/good.TXT"}}]
    assert len(done.stderr.splitlines()) == len(causes)
    for name, cause in causes.items():
        assert [line for line in done.stderr.splitlines() if name in line and cause in line], (name, done.stderr)
    assert luthier.attempt("synthesize", folder / "scan.pdf", "--passages").returncode == 2


@pytest.mark.parametrize("kind", WRITERS)
def test_damaged_bytes_never_crash_it(kind, tmp_path):
    WRITERS[kind](tmp_path / f"whole.{kind}", [(1, "Title"), (0, "Some text. " * 99)])
    chance = random.Random(1)
    for number in range(25):
        content = bytearray((tmp_path / f"whole.{kind}").read_bytes())
        for _ in range(3):
            content[chance.randrange(len(content))] = chance.randrange(256)
        (tmp_path / f"{number}.{kind}").write_bytes(content)
    done = luthier.attempt("synthesize", tmp_path, "--passages")
    read = {each["source"]["file"].split("/")[-1] for each in luthier.json_lines(done.stdout)}
    assert done.returncode == 0 and all(f"{n}.{kind}" in read or f"/{n}.{kind}" in done.stderr for n in range(25))


CELLS = [
    ('Say "hi",\nthen; go', None, 'Say "hi",\nthen; go'),
    ("007", None, "007"),
    (7, None, "7"),
    (0.1 + 0.2, None, "0.3"),
    (1234567.5, '#,##0.00 "days"', "1234567.5"),
    (0.075, "0.0%", "7.5%"),
    (2134, "00000", "02134"),
    (True, None, "TRUE"),
    (datetime.date(2024, 2, 29), "d/m/yy", "2024-02-29"),
    (datetime.datetime(2024, 2, 29, 13, 5), "yyyy-mm-dd hh:mm", "2024-02-29 13:05:00"),
    (datetime.time(9, 30), "h:mm", "09:30:00"),
    (1.5, "[h]:mm", "36:00:00"),
]


def examples_of(model, path):
    return luthier.attempt("data", f"model.id={model}", f"data.train={path}")


@pytest.mark.parametrize("options", [{}, {"constant_memory": True, "date_1904": True}, None])
def test_a_sheet_gives_the_tokens_of_the_same_csv(options, tiny, tmp_path):
    if options is None:
        book = openpyxl.Workbook()
        book.active.append(["prompt", "response"])
        for number, (value, code, _) in enumerate(CELLS):
            book.active.append([f"Row {number}", value])
            book.active.cell(number + 2, 2).number_format = code or "General"
        book.create_sheet("Notes")["A1"] = "x"
        book.save(tmp_path / "a.xlsx")
    else:
        with xlsxwriter.Workbook(tmp_path / "a.xlsx", options) as book:
            book.add_worksheet("Empty")
            sheet = book.add_worksheet()
            sheet.write(0, 1, "A title")
            sheet.write_row(2, 1, ["prompt", "response"])
            for number, (value, code, _) in enumerate(CELLS):
                sheet.write(number + 3, 1, f"Row {number}")
                sheet.write(number + 3, 2, value, book.add_format({"num_format": code or "General"}))
            book.add_worksheet("Notes").write(0, 0, "x")
    with (tmp_path / "a.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("prompt", "response"), *((f"Row {n}", cell[2]) for n, cell in enumerate(CELLS))])
    sheet, table = (examples_of(tiny("llama"), tmp_path / name) for name in ("a.xlsx", "a.csv"))
    assert sheet.stdout == table.stdout != "" and "Notes" in sheet.stderr


@pytest.mark.parametrize(("value", "cause"), [("=1+1", "no stored result"), ("#N/A", "holds the error")])
def test_a_cell_without_a_value_is_refused(value, cause, tiny, tmp_path):
    book = openpyxl.Workbook()
    for row in (["prompt", "response"], ["a", value]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    done = examples_of(tiny("llama"), tmp_path / "a.xlsx")
    assert done.returncode == 2 and cause in done.stderr and "cell B2" in done.stderr
