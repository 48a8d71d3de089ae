"""A briefing as a Word document, in Word's own styles so that an office can restyle it."""

import io
from typing import Any

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Inches, Pt, RGBColor

from reno_memos.briefing.as_markdown import CITATION, printable
from reno_memos.briefing.picture import chart_picture
from reno_memos.briefing.results import GLOSSARY, GLOSSARY_LEAD, TABLE_HEADINGS, Briefing, Table
from reno_memos.knowledge.addresses import LISTING_LEAD
from reno_memos.knowledge.charts import ACCENT, MUTED
from reno_memos.language.periods import long_date


def _small(run: Any) -> None:
    run.font.size, run.font.color.rgb = Pt(9), RGBColor.from_string(MUTED[1:])


def _add_cited(document: Any, text: str, style: str | None = None) -> None:
    paragraph = document.add_paragraph(style=style)
    for number, piece in enumerate(CITATION.split(printable(text))):
        if number % 2:
            _small(paragraph.add_run(f"[{piece}]"))
        else:
            paragraph.add_run(piece)


def _add_link(paragraph: Any, url: str) -> None:
    link, run = OxmlElement("w:hyperlink"), paragraph.add_run(url)
    link.set(qn("r:id"), paragraph.part.relate_to(url, RELATIONSHIP_TYPE.HYPERLINK, is_external=True))
    run.font.size, run.font.color.rgb, run.underline = Pt(9), RGBColor.from_string(ACCENT[1:]), True
    link.append(run.element)
    paragraph._p.append(link)


def _add_table(document: Any, table: Table) -> None:
    title = document.add_paragraph(printable(table.title), "Caption")
    title.paragraph_format.keep_with_next = True
    picture = document.add_picture(chart_picture(table), width=Inches(6))
    picture._inline.docPr.set("descr", f"Chart of the table below: {title.text}")
    document.paragraphs[-1].paragraph_format.keep_with_next = True
    grid = document.add_table(0, len(TABLE_HEADINGS), "Light List Accent 1")
    rows = [TABLE_HEADINGS, *table.cells]
    for texts in rows:
        paragraphs = [cell.paragraphs[0] for cell in grid.add_row().cells]
        for paragraph, text in zip(paragraphs, texts, strict=True):
            paragraph.add_run(printable(text)).bold = texts is rows[0]
            paragraph.paragraph_format.keep_with_next = texts is not rows[-1]
            paragraph.paragraph_format.space_after = Pt(0)
        paragraphs[1].alignment = paragraphs[2].alignment = WD_ALIGN_PARAGRAPH.RIGHT
    document.add_paragraph().paragraph_format.space_after = Pt(0)


def as_docx(briefing: Briefing) -> bytes:
    document: Any = docx.Document()
    properties, page = document.core_properties, document.sections[0]
    properties.title, properties.author, properties.comments = briefing.title[:255], "", ""
    page.left_margin = page.right_margin = Inches(1)
    document.styles["Normal"].font.name, document.styles["Normal"].font.size = "Calibri", Pt(10.5)
    document.add_heading(printable(briefing.title), 0)
    _small(document.add_paragraph().add_run(printable(briefing.notice)))
    for part in briefing.write:
        document.add_heading(printable(part.heading), part.level)
        for table in part.tables:
            _add_table(document, table)
        lines = [line.cited for line in part.lines]
        for text in filter(None, lines if part.is_list else [" ".join(lines)]):
            _add_cited(document, text, "List Bullet" if part.is_list else None)
        if part.note:
            document.add_paragraph(part.note)
    if briefing.glossary:
        document.add_heading(GLOSSARY, 1)
        _small(document.add_paragraph().add_run(GLOSSARY_LEAD))
    for name, one in briefing.glossary:
        _add_link(document.add_paragraph(printable(f"{name}: {one.description} "), "List Bullet"), one.link)
    document.add_heading("Sources", 1)
    for source in briefing.sources:
        text = f"{source.global_id}: {source.title}, {long_date(source.date_published)}. "
        paragraph = document.add_paragraph(printable(text), "List Bullet")
        if source.link and source.archive_link:
            _add_link(paragraph, source.link)
            _small(paragraph.add_run(" Internet Archive: "))
            _add_link(paragraph, source.archive_link)
    if briefing.listing_link:
        _add_link(document.add_paragraph(f"{LISTING_LEAD} "), briefing.listing_link)
    if not briefing.sources:
        document.add_paragraph("No memo is cited.")
    content = io.BytesIO()
    document.save(content)
    return content.getvalue()
