"""Invented memos, in each format that the readers take."""

import io
import sqlite3
from contextlib import closing
from pathlib import Path

import docx
from fpdf import FPDF

BODY = """Background
The footbridge at Heron Park has been closed since the spring flood washed out its eastern footing.
On May 12, 2027, Council approved a contract of $412,000 with Acme Spans to rebuild the bridge.
Next Steps
Staff will reopen the footbridge by October 15, 2027, once the new deck has passed its inspection.
"""
COVER = """This memorandum passes on the logs of three offices for June 4, 2027 through June 10, 2027.
The following reports are attached:
• Public records requests (attachment A)
• Media requests (attachment B)
"""
RECORDS = """Reference No Create Date Customer Full Name Request Type
P000101-060427 6/4/2027 Zelda Quill Police Report
G000102-060427 6/4/2027 Yusuf Quill Other
P000103-060527 6/5/2027 Xena Quill Photos
"""


def memo(subject="Heron Park Footbridge", day="June 3, 2027", body=BODY, author="Ada Marsh, Engineer"):
    return (
        f"Memorandum\nDATE: {day}\nTO: Mayor and City Council\nTHROUGH: Bo Reed, City Manager\n"
        f"FROM: {author}\nDEPT: Public Works\nSUBJECT: {subject}\n{body}"
    )


def pdf(*pages, password=None):
    document = FPDF()
    if password:
        document.set_encryption(owner_password="owner", user_password=password)
    document.core_fonts_encoding = "cp1252"
    document.set_font("helvetica", size=10)
    for page in pages:
        document.add_page()
        document.multi_cell(0, 6, page, align="L")
    return bytes(document.output())


def word(text):
    document, content = docx.Document(), io.BytesIO()
    for line in text.splitlines():
        document.add_paragraph(line)
    document.save(content)
    return content.getvalue()


def listing_page(*entries):
    items = (
        f'<li>{day} -&nbsp;<a href="/home/showpublisheddocument/{number}/1">{title}</a></li>'
        for day, number, title in entries
    )
    return f"<html><body><ul>{''.join(items)}</ul></body></html>"


def save(name, content):
    path = Path("documents", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def rows(sql, db="reno.db"):
    with closing(sqlite3.connect(db)) as connection:
        return connection.execute(sql).fetchall()
