"""Serves our copy of a memo's PDF, and images of its pages."""

import asyncio
import hashlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from threading import BoundedSemaphore
from typing import Any, TypeVar

from datasette import Forbidden, Response

from reno_memos.knowledge.records import DocumentFile
from reno_memos.web.access import DATABASE, read, store_of
from reno_memos.web.held_pdf import CitedPage, HeldPdf, cited_pages, draw_page, held_pdf
from reno_memos.web.memo_page import MemoPage, memo_page
from reno_memos.web.pages import PageError, require

MOST_AT_ONCE, MOST_WAITING = 2, 12
CHUNK_BYTES = 256 * 1024
# Threads of their own, so that no other page waits for a PDF.
_THREADS = ThreadPoolExecutor(MOST_AT_ONCE, "pdf")
_TURNS = BoundedSemaphore(MOST_WAITING)
_NOT_HELD = "This site holds no copy of that PDF."

T = TypeVar("T")


@dataclass(frozen=True)
class OurCopy:
    """What a memo's page shows of the PDF."""

    pdf: HeldPdf
    # The pages of the cited passage that may be shown, and those that may not.
    shown: list[int]
    closed: list[int]


async def _in_turn(work: Callable[..., T], *args: Any) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREADS, work, *args)


async def _held(datasette: Any, request: Any, global_id: str) -> HeldPdf | None:
    await require(datasette, request, "sections", "documents")
    if not await read(datasette, lambda store: store.of_memos(DocumentFile, [global_id])):
        return None
    db = Path(datasette.get_database(DATABASE).path)
    return await _in_turn(held_pdf, db, store_of(datasette), global_id)


def _cited(page: MemoPage) -> list[CitedPage]:
    """Return the pages of the marked passage, unless it stands in several places."""
    return cited_pages(page.sections, page.text.places[0]) if len(page.text.places) == 1 else []


async def our_copy(datasette: Any, request: Any, page: MemoPage) -> OurCopy | None:
    try:
        pdf = await _held(datasette, request, page.memo.global_id)
    except Forbidden:
        return None
    if not pdf:
        return None
    numbers = [cited.number for cited in _cited(page)]
    shown = [number for number in numbers if number in pdf.open_pages]
    return OurCopy(pdf, shown, [number for number in numbers if number not in shown])


async def page_image_view(datasette: Any, request: Any) -> Any:
    global_id, number = request.url_vars["id"], int(request.url_vars["page"])
    if not (pdf := await _held(datasette, request, global_id)):
        raise PageError(_NOT_HELD, 404)
    if number not in pdf.open_pages:
        raise PageError("That page is not shown here: it does not exist, or may name private people.", 404)
    passage, about = request.args.get("passage", ""), request.args.get("about", "")
    page = await read(datasette, memo_page, global_id, passage, about)
    cited = next((cited for cited in _cited(page) if cited.number == number), CitedPage(number))
    if not _TURNS.acquire(blocking=False):
        raise PageError("Too many pages are being drawn. Try again in a moment.", 503)
    try:
        image = await _in_turn(draw_page, pdf, cited)
    finally:
        _TURNS.release()
    if not image:
        raise PageError("That page could not be drawn.", 503)
    return Response(image, content_type="image/png")


async def download_view(datasette: Any, request: Any, send: Any) -> None:
    global_id = request.url_vars["id"]
    if not (pdf := await _held(datasette, request, global_id)):
        raise PageError(_NOT_HELD, 404)
    if pdf.refusal:
        raise PageError(f"Our copy of this PDF is not offered, because {pdf.refusal}.", 404)
    with pdf.path.open("rb") as file:
        # The file that is sent is the one that is checked, even if another has just taken its name.
        if (await asyncio.to_thread(hashlib.file_digest, file, "sha256")).hexdigest() != pdf.sha256:
            raise PageError(_NOT_HELD, 404)
        headers = {
            "content-type": "application/pdf",
            "content-length": str(file.tell()),
            "content-disposition": f'attachment; filename="{global_id}.pdf"',
        }
        encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
        await send({"type": "http.response.start", "status": 200, "headers": encoded})
        file.seek(0)
        while chunk := file.read(CHUNK_BYTES):
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
        await send({"type": "http.response.body"})
