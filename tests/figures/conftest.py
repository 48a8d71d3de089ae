from dataclasses import replace
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from reno_build.collection import Collection
from reno_build.documents.parsing import parse_document
from reno_build.figures import add_figures
from reno_build.figures.memo_figures import read_memo
from reno_build.series import add_series
from reno_build.statements import add_statements
from reno_memos.knowledge.city import load_city
from reno_memos.knowledge.records import Memo, Section
from reno_memos.knowledge.statements import calendar_of, cut_memo
from reno_memos.language.periods import MONTH_NAMES, Period, long_date

NO_CACHE = SimpleNamespace(get=lambda step, key, shape, compute: compute())


def context():
    return SimpleNamespace(cache=NO_CACHE, city=load_city())


@pytest.fixture(scope="session")
def read():
    """Reads the figures of one invented memo."""

    def read_text(memo, text):
        sections = [Section(memo.global_id, 0, None, text)]
        calendar = calendar_of(memo, 7)
        return read_memo(memo, cut_memo(memo, sections, calendar), sections, calendar)

    return read_text


@pytest.fixture
def issues():
    """Builds invented issues of one monthly report, from April 2026 on. Their ids are MAY-001, JUN-001, …"""

    def build(title, *bodies, **catalog):
        memos, sections = list(catalog.pop("memos", ())), []
        for month, body in enumerate(bodies, 4):
            published = Period.month(2026, month).last + timedelta(days=10)
            name = MONTH_NAMES[published.month - 1][:3]
            subject, global_id = f"{title} - {MONTH_NAMES[month - 1]} 2026", f"{name.upper()}-001"
            header = f"DATE: {long_date(published)}\nTO: Council\nFROM: Staff\nSUBJECT: {subject}\n\n"
            memos.append(Memo(global_id, name, 1, date.isoformat(published), subject, has_text=True))
            sections += (
                replace(part, global_id=global_id) for part in parse_document([header + body]).sections
            )
        collection = Collection(memos=tuple(memos), sections=tuple(sections), **catalog)
        return add_figures(add_statements(add_series(collection, context()), context()), context())

    return build
