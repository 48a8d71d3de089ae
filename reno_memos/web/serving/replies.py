"""Keeps text in Datasette's CSV exports from being read as spreadsheet formulas."""

import csv
import io
import re

from reno_memos.spreadsheet import csv_safe
from reno_memos.web.serving.asgi import BODY, START, Message, Send, starts_text_file

_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?(e[-+]?[0-9]+)?")
_FORMULA_SIGN = re.compile(rb'(?:^|,)"?\s*[-=+@\t\r]')
csv.field_size_limit(2**31 - 1)


def _safe_row(line: bytes) -> bytes:
    if not _FORMULA_SIGN.search(line.rstrip(b"\r\n")):
        return line
    safe = io.StringIO()
    rows = csv.reader(io.StringIO(line.decode(), newline=""))
    csv.writer(safe).writerows([c if _NUMBER.fullmatch(c) else csv_safe(c) for c in row] for row in rows)
    return safe.getvalue().encode()


def with_safe_csv(send: Send) -> Send:
    """Datasette sends each row of an export as one message."""
    is_export = False

    async def safe_send(message: Message) -> None:
        nonlocal is_export
        if message["type"] == START:
            is_export = starts_text_file(message)
        elif is_export and message["type"] == BODY and message.get("more_body"):
            message = message | {"body": _safe_row(message["body"])}
        await send(message)

    return safe_send
