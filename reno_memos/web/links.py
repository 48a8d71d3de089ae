"""The address of each page, under Datasette's `base_url`."""

import hashlib
import re
from collections.abc import Sequence
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, urlencode

from datasette.utils import tilde_encode
from markupsafe import Markup, escape

from reno_memos.language.words import squash
from reno_memos.paths import site_folder
from reno_memos.web.access import DATABASE
from reno_memos.web.passages import LONGEST_PASSAGE

LONGEST_SUBJECT = 150
_OUR_PAGE = re.compile(r"(?<=See )/(?:digest\?[\w=&%+.-]+|meetings(?:/[0-9-]+)?)(?= for more)")


@cache
def _fingerprint(name: str) -> str:
    return hashlib.sha256((site_folder() / "static" / name).read_bytes()).hexdigest()[:8]


def _arguments(request: Any) -> list[tuple[str, str]]:
    """Without the place in a list, since any change returns to the first page."""
    return [pair for pair in parse_qsl(request.query_string) if pair[0] not in ("page", "_next")]


class Links:
    def __init__(self, datasette: Any) -> None:
        self._datasette = datasette

    def page(self, path: str, /, **args: object) -> str:
        """A page of the site. Blank arguments are left out."""
        given = {name: value for name, value in args.items() if value not in (None, "")}
        return f"{self._datasette.urls.path(path)}{'?' + urlencode(given) if given else ''}"

    def static(self, name: str) -> str:
        return self.page(f"/static/{name}", v=_fingerprint(name))

    def table(self, name: str, /, **args: object) -> str:
        """A table or a canned query. The name may end in `.json` or `.csv`."""
        return self.page(f"/{DATABASE}/{name}", **args)

    def memo(self, global_id: str, passage: str | None = None, about: str | None = None) -> str:
        """A memo's page, which lands on the passage if one is given. `about` tells equal passages apart."""
        name = f"memos/{tilde_encode(global_id)}"
        if not passage:
            return self.table(name)
        words = squash(passage)[:LONGEST_PASSAGE]
        return f"{self.table(name, passage=words, about=(about or '')[:LONGEST_SUBJECT])}#passage"

    def pdf(self, global_id: str) -> str:
        return self.page(f"/documents/{global_id}.pdf")

    def pdf_page(self, global_id: str, number: int, passage: str, about: str | None) -> str:
        return self.page(f"/documents/{global_id}/{number}.png", passage=passage, about=about)

    def thread(self, name: str) -> str:
        return self.table(f"threads/{tilde_encode(name)}")

    def metric(self, name: str) -> str:
        return self.table(f"metrics/{tilde_encode(name)}")

    def finding(self, finding_id: str) -> str:
        return self.table(f"findings/{tilde_encode(finding_id)}")

    def entity(self, entity_id: str) -> str:
        return self.page(f"/registry/{tilde_encode(entity_id)}")

    def ward(self, number: int) -> str:
        return self.page(f"/wards/{number}")

    def meeting(self, day: str) -> str:
        return self.page(f"/meetings/{day}")

    def within(self, notice: str) -> Markup:
        """An answer's notice, with the page of ours that it refers to as a link."""
        if not (found := list(_OUR_PAGE.finditer(notice))):
            return escape(notice)
        path = found[-1]
        name = "the digest" if path[0].startswith("/digest") else "the meetings page"
        link = Markup('{}<a href="{}">{}</a>{}')
        return link.format(notice[: path.start()], self.page(path[0]), name, notice[path.end() :])

    def relations(self, global_id: str, rel_type: str | None = None) -> str:
        return self.page(f"/relations/{tilde_encode(global_id)}", type=rel_type)

    def here(self, request: Any) -> str:
        """The path of this request, whether or not a proxy has stripped `base_url` from it."""
        return self.page(request.scope.get("route_path") or request.path)

    def changed(self, request: Any, /, **args: object) -> str:
        """This page with some arguments replaced or, where None, removed."""
        kept = [pair for pair in _arguments(request) if pair[0] not in args]
        return self._with(request, [*kept, *(pair for pair in args.items() if pair[1] is not None)])

    def toggled(self, request: Any, name: str, value: object) -> str:
        """This page with one filter added, or removed if it is there."""
        pairs, pair = _arguments(request), (name, str(value))
        return self._with(
            request, [other for other in pairs if other != pair] if pair in pairs else [*pairs, pair]
        )

    def _with(self, request: Any, pairs: Sequence[tuple[str, object]]) -> str:
        return f"{self.here(request)}{'?' if pairs else ''}{urlencode(pairs)}"

    def absolute(self, request: Any, address: str) -> str:
        return str(self._datasette.absolute_url(request, address))
