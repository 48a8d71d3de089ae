"""A briefing as HTML: the article that the site shows, and a file that needs nothing else."""

from collections.abc import Callable, Iterator
from html import escape

from reno_memos.briefing.as_markdown import CITATION, printable
from reno_memos.briefing.results import GLOSSARY, GLOSSARY_LEAD, TABLE_HEADINGS, Briefing, Part, Table
from reno_memos.knowledge.addresses import LISTING_LEAD
from reno_memos.knowledge.charts import Point, line_chart
from reno_memos.language.periods import long_date

Address = Callable[[str], str]
_STYLE = """
body { max-width: 44rem; margin: 2rem auto; padding: 0 1.25rem; color: #1a2229; background: #fff;
  font: 1rem/1.55 system-ui, sans-serif; overflow-wrap: break-word; }
h1, h2, h3, h4 { font-family: Charter, Cambria, Georgia, serif; line-height: 1.2; break-after: avoid; }
h2 { margin-top: 2rem; } a { color: #14568c; } li + li { margin-top: .4rem; }
.hint, .cited { color: #535f6b; font-size: .875rem; } .cited a { white-space: nowrap; }
figure { margin: 1.5rem 0; break-inside: avoid; } figcaption { font-weight: 600; } svg { overflow: visible; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .3rem .5rem; border-bottom: 1px solid #d9dfe5; text-align: left; }
tr > :nth-child(2) { text-align: right; }
@media (max-width: 38rem) { .wide-only { display: none; } }
"""


def _text(text: str) -> str:
    return escape(printable(text))


def _link(global_id: str, address: Address) -> str:
    return f'<a href="{escape(address(global_id))}">{_text(global_id)}</a>'


def _outside(label: str, url: str | None) -> str:
    return f'<a href="{escape(url)}" rel="noopener">{_text(label)}</a>' if url else _text(label)


def _cited(text: str, address: Address) -> str:
    return CITATION.sub(
        lambda found: (
            f'<span class="cited">[{", ".join(_link(i, address) for i in found[1].split(", "))}]</span>'
        ),
        _text(text),
    )


def _figure(table: Table, address: Address) -> str:
    points = [Point(row.period, row.value, row.global_id, address(row.global_id)) for row in table.rows]
    head = "".join(f'<th scope="col">{name}</th>' for name in TABLE_HEADINGS)
    rows = "".join(
        f"<tr><td>{_text(period)}</td><td>{_text(value)}</td><td>{_link(global_id, address)}</td></tr>"
        for period, value, global_id in table.cells
    )
    return (
        f'<figure class="chart"><figcaption class="chart-title">{_text(table.title)}</figcaption>'
        f"{line_chart(points, table.unit, table.title)}"
        f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table></figure>"
    )


def _blocks(part: Part, address: Address) -> Iterator[str]:
    yield f"<h{part.level + 1}>{_text(part.heading)}</h{part.level + 1}>"
    yield from (_figure(table, address) for table in part.tables)
    lines = [_cited(line.cited, address) for line in part.lines]
    if lines and part.is_list:
        yield f"<ul>{''.join(f'<li>{line}</li>' for line in lines)}</ul>"
    elif lines:
        yield f"<p>{' '.join(lines)}</p>"
    if part.note:
        yield f"<p>{part.note}</p>"


def article(briefing: Briefing, address: Address = "#{}".format) -> str:
    """`address` says where a memo's id leads. By default that is its line under Sources."""
    sources = []
    for source in briefing.sources:
        global_id = _text(source.global_id)
        line = f"{global_id}: {_outside(source.title, source.link)}, {long_date(source.date_published)}."
        if source.archive_link:
            line += f" {_outside('Internet Archive', source.archive_link)}"
        sources.append(f'<li id="{global_id}">{line}</li>')
    glossary = "".join(
        f"<li>{_outside(name, one.link)}: {_text(one.description)}</li>" for name, one in briefing.glossary
    )
    listing = briefing.listing_link
    blocks = [
        f'<article class="briefing"><h1>{_text(briefing.title)}</h1>',
        f'<p class="hint">{_text(briefing.notice)}</p>',
        *(block for part in briefing.write for block in _blocks(part, address)),
        f'<h2>{GLOSSARY}</h2><p class="hint">{GLOSSARY_LEAD}</p><ul>{glossary}</ul>' if glossary else "",
        "<h2>Sources</h2>",
        f"<ul>{''.join(sources)}</ul>" if sources else "<p>No memo is cited.</p>",
        f'<p class="hint">{_text(LISTING_LEAD)} {_outside(listing, listing)}</p>' if listing else "",
        "</article>",
    ]
    return "\n".join(blocks)


def as_html(briefing: Briefing) -> str:
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{_text(briefing.title)}</title><style>{_STYLE}</style></head>\n"
        f"<body><main>{article(briefing)}</main></body>\n</html>\n"
    )
