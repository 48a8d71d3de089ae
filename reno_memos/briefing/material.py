"""Stage 3: what each section could say, from the memos in scope and what the build found across them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date

from reno_memos.answers.candidates import reading_candidates
from reno_memos.answers.composing import said
from reno_memos.answers.understanding import coverage, keys_of, read
from reno_memos.answers.wants import Want, whole_words
from reno_memos.briefing.figures import tables_for
from reno_memos.briefing.plan import subject_words
from reno_memos.briefing.results import Heading, Line, Material, Plan, Retrieved, Role, SectionPlan, Template
from reno_memos.briefing.said import Said, gather_said, is_sentence, line_of
from reno_memos.briefing.scope import ON_SUBJECT, Scope, unknown_topic
from reno_memos.briefing.template import NUMBERING
from reno_memos.knowledge.records import Commitment, Decision
from reno_memos.language.likeness import figures_in, key_stems
from reno_memos.language.periods import find_dates, long_date, without_dates
from reno_memos.language.phrasing import listed
from reno_memos.language.sentences import sentences
from reno_memos.language.status import AHEAD
from reno_memos.retrieval.pipeline import retrieve

MOST_LINES = 30
_TENSIONS = ("deadline_slip", "discrepancy", "self_contradiction", "stalled")
_GAPS = ("series_gap", "series_stopped", "overdue")
_TROUBLE = whole_words(
    r"risks?|concerns?|delay\w*|unable|shortfall|lacks?|backlog|unfunded|not (?:yet|been)|cannot"
)
_HISTORY = whole_words(
    r"since|began|established|created|launched|originally|history|agreements?|requires?|(?:19|20[01])\d+"
)
_REASON = whole_words(
    r"because|due to|caus\w+|dr(?:ove|iven)|result of|reasons?|based on|in response to|follow\w+ a|tied to"
)
_VOTE = whole_words(
    r"council.s vote|"
    r"(?:council|commission|board) (?:\w+ )?(?:approved|adopted|voted|authorized|directed|allocated)"
)
# Neither a decision nor a promise.
_NOTICE = whole_words(r"notified|(?:takes?|took) effect")
_VOICES = whole_words(
    r"concerns|complain\w+|feedback|public comments?|respondents|(?:residents|attendees) (?:asked|said)"
)
_ON_A_DAY = re.compile(r"(?:^|\b(?:[Oo]n|week of|effective|[Aa]t (?:the|its)) (?:\w+day, )?)$")
_SIDES = re.compile(r",|/|&| and | or ")
_QUANTITY = re.compile(r"\$[0-9.]|[0-9](?:%| percent)|(?<![\w.-])(?!(?:19|20)[0-9]{2})[0-9][0-9,]+ [a-z]")


def _as_event(said: Said) -> Line:
    """The statement, with the day on which it says that something happens."""
    for span in find_dates(said.text, date.fromisoformat(said.memo.date_published)):
        is_spelled_out = span.has_day and span.has_year and said.text[span.start].isalpha()
        if is_spelled_out and _ON_A_DAY.search(said.text, 0, span.start):
            return replace(line_of(said.memo, said.text, said.is_quoted), day=span.period.first.isoformat())
    return said.line()


class Library:
    """Everything known on one topic, by the role of the section that would say it."""

    def __init__(self, scope: Scope, plan: Plan) -> None:
        self.scope, self.store, self.since = scope, scope.store, plan.since or ""
        self.memos, self.about = scope.memos, {memo.global_id for memo in scope.about}
        said = gather_said(scope)
        self.tables = tables_for(scope, plan.since)
        if not (said or self.about or self.tables):
            raise unknown_topic(self.store, plan.topic)
        self.everything = [each for each in said if self._is_new(each.memo.global_id)]
        # Beside a summary, the City's sentences are kept for headings that ask for something particular.
        self.said = [
            each
            for each in self.everything
            if each.origin != "passage" or each.memo.summary_origin == "excerpt" or not self.about
        ]
        self.readings = [
            each
            for each in reading_candidates(self.store, list(self.memos))
            if each.origin != "thread"
            and self._bears(each.memo_ids, f"{each.heading}. {each.text}")
            and any(map(self._is_new, each.memo_ids))
        ]

    def _is_new(self, global_id: str | None) -> bool:
        return global_id in self.memos and self.memos[global_id].date_published >= self.since

    def _bears(self, ids: Sequence[str], text: str) -> bool:
        return 2 * len(self.about.intersection(ids)) > len(ids) or self.scope.share(text) >= ON_SUBJECT

    def _where(self, wanted: Callable[[str], object]) -> list[Line]:
        return [each.line() for each in self.said if wanted(each.text)]

    def _found(self, kinds: Sequence[str]) -> list[Line]:
        findings = [each.finding for each in self.readings if each.finding and each.finding.kind in kinds]
        findings.sort(key=lambda finding: -self.scope.share(finding.text) - 2 * finding.importance)
        return [Line(f.text, tuple(dict.fromkeys(f.memo_ids)), f.basis) for f in findings]

    def _each_memo(self) -> list[Said]:
        """One statement for each memo: its opening, where the memo is about the topic."""
        best: dict[str, Said] = {}
        for each in sorted(self.said, key=lambda each: -each.worth - 0.3 * each.is_opening):
            best.setdefault(each.memo.global_id, each)
        return list(best.values())

    def _narrowed(self, sentence: str, ids: set[str]) -> tuple[str, ...]:
        """A thread's memos, or the one of them that says all of this sentence."""
        memos, wanted = (
            sorted(self.store.memos(ids), key=lambda m: (m.date_published, m.global_id)),
            key_stems(sentence),
        )
        for memo in memos:
            own = key_stems(" ".join([memo.tldr or "", *memo.statements]))
            if not memo.series and len(wanted & own) >= 0.85 * len(wanted):
                return (memo.global_id,)
        return tuple(memo.global_id for memo in memos)

    def _events(self) -> list[Line]:
        own = [each for each in self.everything if each.memo.global_id in self.about]
        lines = [_as_event(each) for each in own if each in self.said or not each.memo.series]
        return [line for line in lines if line.day]

    def summary(self) -> list[Line]:
        threads = (
            [] if self.since else [t for t in self.scope.threads if t.key_signal and t.origin != "rules"]
        )
        signals = [
            Line(
                sentence,
                self._narrowed(sentence, set(thread.memo_ids) - set(thread.automatic_ids)),
                "inferred",
            )
            for thread in threads[:1]
            for sentence in sentences(thread.key_signal or "")
        ]
        leads = {each.memo.series or each.memo.global_id: each for each in self._each_memo()[::-1]}
        first = [
            each for each in self._each_memo() if each in leads.values() and each.memo in self.scope.about
        ]
        lines = [each.line() for each in first]
        rest = [
            each
            for each in self.said
            if each.origin in ("opening", "summary")
            or (each.is_quoted and self.scope.share(each.text) >= ON_SUBJECT)
        ]
        # A recurring report's opening tells of one period, where its thread tells of them all.
        lead = lines[:1] if first and not (signals and first[0].memo.series) else []
        rest = [each for each in rest if not each.memo.series or any(each.memo is s.memo for s in first)]
        return [*lead, *signals, *lines, *(each.line() for each in rest or self.said)]

    def background(self) -> list[Line]:
        def worth(each: Said) -> float:
            is_history = "background" in each.candidate.heading.lower() or _HISTORY.search(each.text)
            is_news = each.memo.series and Want.WHEN in each.candidate.gives and not is_history
            return (
                each.worth
                + 0.3 * bool(is_history)
                - 0.3 * bool(is_news)
                - 0.15 * min(len(figures_in(each.text)), 3)
            )

        past = [
            each
            for each in self.said
            if each.origin != "next step" and each.candidate.sentence.status not in AHEAD
        ]
        return [each.line() for each in sorted(past, key=worth, reverse=True)]

    def status(self) -> list[Line]:
        own = [each for each in self.said if each.memo in self.scope.about] or self.said
        newest = sorted(own[:MOST_LINES], key=lambda each: each.memo.date_published, reverse=True)
        return [each.line() for each in newest]

    def by_memo(self) -> list[Line]:
        """Each memo's best statements in turn. The writer takes one for each memo, and sorts them."""
        by_memo = [
            [s for s in self.said if s.memo is lead.memo and s is not lead] for lead in self._each_memo()
        ]
        turns = [own[turn] for turn in range(3) for own in by_memo if own[turn:]]
        titles = [
            Line(f"The memo of {long_date(memo.date_published)} is titled “{memo.title}”.", (memo.global_id,))
            for memo in self.scope.about
            if self._is_new(memo.global_id)
        ]
        # A sentence quoted from a memo on another matter is no event in this one.
        said = [
            s
            for s in [*self._each_memo(), *turns]
            if s.memo in self.scope.about or not (s.is_quoted and titles)
        ]
        return [*(each.line(dated=True) for each in said), *titles]

    def decisions(self) -> list[Line]:
        found = []
        for each in self.store.of_memos(Decision, filter(self._is_new, self.memos)):
            memo = self.memos[each.global_id]
            if self._bears([each.global_id], each.decision) and not _NOTICE.search(each.decision):
                found.append(
                    (each.date or "9", line_of(memo, each.decision, memo.summary_origin == "excerpt"))
                )
        stated = {line for memo in self.memos.values() for line in (memo.key_decisions or "").splitlines()}
        votes = [_as_event(s) for s in (self.said if found else self.everything) if _VOTE.search(s.text)]
        others = self._where(lambda text: text in stated and not _NOTICE.search(text))
        return [line for _, line in sorted(found, key=lambda pair: pair[0])] + votes + others

    def _promises(self, *outcomes: str) -> list[Line]:
        lines = []
        promises = self.store.of_memos(Commitment, self.memos)
        for each in sorted(promises, key=lambda p: (p.global_id not in self.about, p.due_date or "9")):
            memo, is_quoted = self.memos[each.global_id], each.origin == "rules"
            fell_due = each.outcome == "overdue" and (each.due_date or "") >= self.since
            is_news = fell_due or self._is_new(each.outcome_memo_id or each.global_id)
            is_wanted = each.outcome in outcomes and self._bears(
                [each.global_id], f"{each.item}. {each.what}"
            )
            is_moot = (each.outcome == "open" and each.outcome_memo_id) or _NOTICE.search(each.what)
            if is_news and is_wanted and not is_moot and (not is_quoted or is_sentence(each.what)):
                said = line_of(memo, each.what, is_quoted)
                outcome = each.outcome_text or ""
                ids = tuple(dict.fromkeys(filter(None, [each.global_id, each.outcome_memo_id])))
                lines.append(Line(f"{said.text} {outcome}".strip(), ids, "computed" if outcome else "stated"))
        return lines

    def promises(self) -> list[Line]:
        steps = [
            each.line() for each in self.said if each.origin == "next step" and not _NOTICE.search(each.text)
        ]
        return self._promises("open", "overdue") or steps

    def tensions(self) -> list[Line]:
        flags = [
            Line(said(each), each.memo_ids, "inferred") for each in self.readings if each.origin == "flag"
        ]
        return [*flags, *self._found(_TENSIONS)] or self._where(
            lambda text: _TROUBLE.search(text) and " will " not in text
        )[:3]

    def people(self) -> list[Line]:
        latest = {
            m.departments: m for m in self.scope.about[::-1] if m.departments and self._is_new(m.global_id)
        }
        return [
            Line(
                f"The memo of {long_date(memo.date_published)} is from {listed(memo.departments)}"
                + f", by {listed(memo.authors)}" * bool(memo.authors)
                + ".",
                (memo.global_id,),
            )
            for memo in reversed(latest.values())
        ]

    def lines(self, role: Role) -> list[Line]:
        sources: dict[Role, Callable[[], list[Line]]] = {
            "summary": self.summary,
            "background": self.background,
            "status": self.status,
            "timeline": lambda: self._events() + self.by_memo(),
            "new memos": self.by_memo,
            "figures": lambda: self._where(lambda text: _QUANTITY.search(without_dates(text))),
            "money": lambda: [each.line() for each in self.said if Want.MONEY in each.candidate.gives],
            "reasons": lambda: self._where(_REASON.search),
            "voices": lambda: self._where(_VOICES.search),
            "decisions": self.decisions,
            "promises": self.promises,
            "kept": lambda: self._promises("done"),
            "slipped": lambda: self._promises("slipped", "overdue", "cancelled") + self._found(["stalled"]),
            "tensions": self.tensions,
            "gaps": lambda: (
                [s.line() for s in self.said if s.candidate.tells_of_silence] + self._found(_GAPS)
            ),
            "people": self.people,
            "opinion": lambda: self._where(whole_words(r"recommend(?:s|ed)?").search),
        }
        return sources[role]() if role in sources else []


def _matcher(library: Library, text: str) -> Callable[[str], float]:
    concepts = read(library.store, text).concepts if text else ()
    return lambda other: coverage(concepts, (keys_of(library.store, other), 1.0))


def _on_subject(library: Library, plan: Plan, section: SectionPlan, heading: Heading) -> Material:
    """Only statements that have the heading's own words, or those of one side of its "and"."""
    sides = [subject_words(side, plan.topic) for side in _SIDES.split(NUMBERING.sub("", heading.text))]
    matchers = [_matcher(library, " ".join(side)) for side in sides if side]

    def is_on(text: str) -> bool:
        return any(share(text) >= ON_SUBJECT for share in matchers)

    hits = retrieve(library.store, read(library.store, f"{plan.topic} {section.subject}").question).hits
    scores = {hit.memo.global_id: hit.score for hit in hits}
    ranked = sorted(library.everything, key=lambda each: -each.worth - scores.get(each.memo.global_id, 0))
    titled = [each for each in ranked if each.memo in library.scope.about and is_on(each.memo.title)]
    said = [each for each in ranked if is_on(f"{each.candidate.heading}. {each.text}")] or titled
    summarised = [each for each in said if each in library.said]
    lines = [each.line() for each in (summarised if summarised[1:] else said)]
    tables = tuple(table for table in library.tables if is_on(table.title))
    if section.role != "subject":
        own = [line for line in library.lines(section.role) if is_on(line.text) or line in lines]
        lines = own + (lines + library.lines(section.role)) * (not all(sides))
        tables = tables if section.role in ("figures", "money") else ()
    return Material(section.role, tuple(lines), tables)


def _material(library: Library, plan: Plan, section: SectionPlan, heading: Heading) -> Material:
    role = section.role
    if section.subject:
        found = _on_subject(library, plan, section, heading)
        if found.lines or found.tables or not section.otherwise:
            return found
        role = section.otherwise
    lines = library.lines(role)
    tables = [t for t in library.tables if role == "figures" or (role == "money" and t.unit == "USD")]
    if role not in ("summary", "timeline") and (asked := subject_words(heading.asks, plan.topic)):
        share = _matcher(library, " ".join(asked))
        lines.sort(key=lambda line: -round(2 * share(line.text)))
        tables.sort(key=lambda table: -round(2 * share(table.title)))
    is_told_by_tables = plan.since and role == "figures" and tables
    return Material(role, () if is_told_by_tables else tuple(lines), tuple(tables))


def _distinct(lines: Iterable[Line], most: int) -> tuple[Line, ...]:
    return tuple(dict.fromkeys(lines))[:most]


def gather_material(scope: Scope, plan: Plan, template: Template) -> Retrieved:
    library = Library(scope, plan)
    sections = [
        _material(library, plan, *pair) for pair in zip(plan.sections, template.sections, strict=True)
    ]
    return Retrieved(
        tuple(memo.global_id for memo in scope.about),
        tuple(memo.global_id for memo in scope.touching),
        tuple(
            replace(
                each,
                lines=_distinct(
                    each.lines, MOST_LINES * (4 if each.role in ("timeline", "new memos") else 1)
                ),
            )
            for each in sections
        ),
    )
