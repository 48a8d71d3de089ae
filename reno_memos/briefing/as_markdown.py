"""A briefing as Markdown."""

import re
from collections.abc import Iterator

from reno_memos.briefing.results import GLOSSARY, GLOSSARY_LEAD, TABLE_HEADINGS, Briefing, Part
from reno_memos.knowledge.addresses import LISTING_LEAD
from reno_memos.language.periods import long_date

CITATION = re.compile(r"\[((?:[A-Z]{3}[0-9]*-[0-9-]+(?:, )?)+)\](?=\.)")
_MARKUP = re.compile(r"[\\`*_<>\[\]|~]|&(?=#?\w+;)|^[#+-]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return _CONTROL.sub("", text)


def _text(text: str) -> str:
    pieces = CITATION.split(printable(text))
    return "".join(f"[{p}]" if odd % 2 else _MARKUP.sub(r"\\\g<0>", p) for odd, p in enumerate(pieces))


def _blocks(part: Part) -> Iterator[str]:
    yield f"{'#' * (part.level + 1)} {_text(part.heading)}"
    for table in part.tables:
        yield f"**{_text(table.title)}**"
        rows = [
            TABLE_HEADINGS,
            ("---", "---:", "---"),
            *((_text(p), _text(v), f"[{i}]") for p, v, i in table.cells),
        ]
        yield "\n".join(f"| {' | '.join(row)} |" for row in rows)
    lines = [_text(line.cited) for line in part.lines]
    yield "\n".join(f"- {line}" for line in lines) if part.is_list else " ".join(lines)
    yield part.note


def _glossary(briefing: Briefing) -> list[str]:
    entries = [f"- {_text(name)}: {_text(one.description)} <{one.link}>" for name, one in briefing.glossary]
    return [f"## {GLOSSARY}", f"*{GLOSSARY_LEAD}*", "\n".join(entries)] if entries else []


def as_markdown(briefing: Briefing) -> str:
    sources = []
    for source in briefing.sources:
        line = f"- {source.global_id}: {_text(source.title)}, {long_date(source.date_published)}."
        if source.link:
            line += f" <{source.link}> (Internet Archive: <{source.archive_link}>)"
        sources.append(line)
    blocks = [
        f"# {_text(briefing.title)}",
        f"*{_text(briefing.notice)}*",
        *(block for part in briefing.write for block in _blocks(part)),
        *_glossary(briefing),
        "## Sources",
        "\n".join(sources) or "No memo is cited.",
        f"{LISTING_LEAD} <{briefing.listing_link}>" if briefing.listing_link else "",
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"
