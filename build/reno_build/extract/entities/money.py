"""Pass 4, dollar amounts: what stage each has reached, and which project it is for."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Literal

from reno_build.extract.engine import Reading
from reno_build.extract.entities.passages import Passage
from reno_memos.knowledge.names import NameSpan
from reno_memos.knowledge.records import Amount, Mention
from reno_memos.language.quantities import Figure, find_figures
from reno_memos.language.reading import Sentence

Status = Literal["requested", "awarded", "spent", "estimated"]

# How the catalog marks a figure that no memo states.
COMPUTED_MARK = "(computed)"
MOST_PROJECTS = 6
# A smaller sum in a table is a price.
LEAST_IN_A_ROW = 5000

# None marks words that make a figure something else: income, a price, a bid or a balance.
CUES: tuple[tuple[Status | None, str], ...] = (
    (
        "requested",
        r"(?<!as )(?<!service )request(?:ed|ing)|requests(?= \$)|applied|asked for|seek(?:s|ing)?|sought"
        r"|(?:ask|recommend)\w*[^;$]{0,80}?\b(?:approve|authorize|allocate|award)",
    ),
    (
        "awarded",
        r"award(?:ed|s)?|allocat(?:ed|ion)|appropriated|approved|authorized|granted|donat(?:ed|ions?)"
        r"|contribut(?:ed|ions?)|provided(?= \$)|agreement with[^;$]{0,80}to provide",
    ),
    ("spent", r"spent|spending|expended|expenditures|paid out|(?-i:cost)(?= \$)"),
    ("estimated", r"estimate[sd]?|projected|(?:would|could|will|expected to) cost"),
    (
        None,
        r"collected|revenues?|bid(?:der)?|available|eligible|remain(?:s|ing)?|balance|rates?|fines?|waived"
        r"|budget|insurance|exceeds",
    ),
)
_CUE = re.compile("|".join(rf"\b({pattern})\b" for _, pattern in CUES), re.I)
_REACH_BEFORE = 320
_RIGHT_AFTER = re.compile(r"\)?\s*(?:(?:has|have|had|was|were|is|been|in \w+ funds)\s+)*", re.I)
_SOMETHING_ELSE = re.compile(
    r"\s*(?:per|an?|each|/)\s*(?:hour|day|month|ton|night|page|unit|household)\b"
    r"|(?: in)?(?: (?!for|to|from|on|and|of)\w+){0,2} (?:budget|revenue)\b"
)
_WHOLE_OF_A_SHARE = re.compile(r"(?:%|percent) of (?:\w+ )?$")
# A cue carries on from one figure to the next only along a list.
_NEXT_IN_LIST = re.compile(r"(?:,|\band|\bto|\bplus(?: a)?|\+ \w+|\b(?:total|amount) of)(?: about)? ?\(?$")
_A_PRICE = re.compile(r"\b(?:fees?|rates?|fines?|allowance)\b", re.I)
_NAMES_A_SOURCE = re.compile(r"\b(?:through|from|under)\s+(?:the\s+)?$")
_LEADS_TO_PURPOSE = re.compile(r"\s*|[^,$]*\b(?:for|to|towards?|on)\b[^,$]*")


def _status(sentence: Sentence, figure: Figure, earlier: Sequence[Figure]) -> Status | None:
    text = sentence.text
    if _SOMETHING_ELSE.match(text, figure.end) or _WHOLE_OF_A_SHARE.search(text, 0, figure.start):
        return None
    if text[: figure.start].rstrip().endswith("~"):
        return "estimated"
    filler = _RIGHT_AFTER.match(text, figure.end)
    clause = max(text.rfind(";", 0, figure.start) + 1, figure.start - _REACH_BEFORE)
    before = [cue for cue in _CUE.finditer(text, clause) if cue.end() <= figure.start]
    cue = _CUE.match(text, filler.end() if filler else figure.end) or next(reversed(before), None)
    if cue is None:
        return None
    past_a_figure = bool(earlier) and cue.start() < earlier[-1].start
    if past_a_figure and not _NEXT_IN_LIST.search(text, earlier[-1].end, figure.start):
        return None
    is_the_earlier_figures = bool(earlier) and cue.start() == earlier[-1].end + 1
    status = CUES[(cue.lastindex or 1) - 1][0]
    leading = (token for token in sentence.tokens if clause <= token.start < cue.start())
    if status == "awarded" and any("asked_for" in token.tags for token in leading):
        return "requested"
    stage = sentence.status_at(cue.start())
    denied = status in ("awarded", "spent") and (stage == "planned" or not sentence.is_real_at(cue.start()))
    return None if denied or is_the_earlier_figures else status


def _projects(passage: Passage, ids: Collection[str]) -> list[NameSpan]:
    """The projects that a passage names, but not as where the money comes from."""
    named = [name for name in passage.names if name.entity.id in ids]
    sources = {n.entity for n in named if _NAMES_A_SOURCE.search(passage.text, 0, n.start)}
    return [name for name in named if name.entity not in sources]


def _project(text: str, named: Sequence[NameSpan], figure: Figure, earlier: Sequence[Figure]) -> str | None:
    """What the figure is said to be for, else the project just before it, else the sentence's subject."""
    for name in named:
        if name.start >= figure.end and _LEADS_TO_PURPOSE.fullmatch(text, figure.end, name.start):
            return name.entity.id
    since = earlier[-1].end if earlier else 0
    before = [name for name in named if name.end <= figure.start]
    if own := [name for name in before if name.start >= since]:
        is_the_earlier_figures = earlier and _LEADS_TO_PURPOSE.fullmatch(text, since, own[-1].start)
        return None if is_the_earlier_figures else own[-1].entity.id
    is_subject = before and len({name.entity for name in named}) == 1 and before[0].end <= earlier[0].start
    return before[0].entity.id if is_subject and not text[: figure.start].endswith("(") else None


def _understood(passage: Passage, projects: Sequence[Mention]) -> str | None:
    """The project of a passage that names none: its heading's, its memo's, or its section's only one."""
    in_section = [
        each for each in projects if each.section_position == passage.section and each.kind == "name"
    ]
    in_heading = {each.entity_id for each in in_section if each.start_offset is None}
    # A memo that lists many projects may mean any of them.
    is_a_list = len({each.entity_id for each in projects}) > MOST_PROJECTS
    in_title = [each.entity_id for each in projects if each.kind == "title" and not is_a_list]
    ids = in_heading or set(in_title[:1]) or {each.entity_id for each in in_section}
    return ids.pop() if len(ids) == 1 else None


def _amounts(
    reading: Reading, passage: Passage, projects: Sequence[Mention]
) -> Iterator[tuple[Amount, str | None]]:
    """Each amount, with the project that its surroundings suggest."""
    text = passage.text
    figures = [figure for figure in find_figures(text) if figure.kind == "money"]
    if not figures or (len(figures) > 1 and not passage.is_prose):
        return
    named = _projects(passage, {each.entity_id for each in projects})
    understood = _understood(passage, projects)
    if any(name.entity.id != understood for name in named):
        understood = None
    for at, figure in enumerate(figures):
        status = _status(passage.sentence, figure, figures[:at])
        is_price = status is None and _A_PRICE.search(text)
        project = None if is_price else _project(text, named, figure, figures[:at])
        # A table row counts only if it says what the money is. A price list does not.
        if passage.is_prose or ((status or project) and figure.value >= LEAST_IN_A_ROW):
            amount = Amount(
                reading.memo.global_id, figure.value, status, project, passage.quoted, reading.source
            )
            yield amount, understood if status else None


def find_amounts(
    reading: Reading, passages: Sequence[Passage], projects: Sequence[Mention]
) -> tuple[Amount, ...]:
    """Every amount stated, repeats included. `projects` are those it may be for."""
    stated = [each for each in passages if COMPUTED_MARK not in each.text]
    found = [pair for passage in stated for pair in _amounts(reading, passage, projects)]
    return tuple(replace(amount, project_id=amount.project_id or understood) for amount, understood in found)
