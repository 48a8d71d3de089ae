"""Stage 3: what each section could say, from the memos in scope and what the build found across them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, timedelta

from reno_memos.answers.candidates import Candidate, header_of, reading_candidates
from reno_memos.answers.composing import said
from reno_memos.answers.wants import POINTED, Want, wants_of
from reno_memos.briefing.figures import latest_figure, tables_for
from reno_memos.briefing.plan import question_for, role_of, subject_words
from reno_memos.briefing.results import Heading, Line, Material, Plan, Retrieved, Role, SectionPlan, Template
from reno_memos.briefing.scope import SIDES, Scope, Subject, unknown_topic
from reno_memos.briefing.statements import (
    best_answer,
    is_key,
    is_opening,
    line_for,
    on_subject,
    ranked,
    spread,
    stands_alone,
    story_of,
)
from reno_memos.briefing.template import NUMBERING
from reno_memos.knowledge.records import Commitment, Decision
from reno_memos.language.likeness import figures_in
from reno_memos.language.periods import period_label
from reno_memos.language.sentences import sentences
from reno_memos.language.status import AHEAD
from reno_memos.language.words import words

MOST_LINES = 60
# The reader takes a fraction of a second for each.
MOST_QUESTIONS_READ = 6
# With no memo about it, a topic needs this many statements.
FEWEST_MENTIONS = 3
# What happened this long before its memo is background.
LONG_AGO = timedelta(90)
_FINDINGS: dict[Role, tuple[str, ...]] = {
    "tensions": ("deadline_slip", "discrepancy", "self_contradiction", "stalled"),
    "slipped": ("stalled",),
    "gaps": ("series_gap", "series_stopped", "overdue"),
    "connections": ("connection",),
}
# A passing mention in another memo has no place in these.
_TELL_THE_STORY: tuple[Role, ...] = ("summary", "background", "status", "timeline", "tensions")
_OUTCOMES: dict[Role, tuple[str, ...]] = {
    "promises": ("open", "overdue"),
    "kept": ("done",),
    "slipped": ("slipped", "overdue", "cancelled"),
}


def _day(one: Candidate) -> str | None:
    """Return the day on which the statement says that something happens, other than to its own memo."""
    if "memo" in words(one.text)[:3]:
        return None
    for token in one.sentence.ranges:
        lead = [before.word for before in one.sentence.before(token, 3) if before.kind == "word"][:1]
        is_one_day = token.period and token.has_year and token.period.first == token.period.last
        if token.period and is_one_day and lead in ([], ["on"], ["effective"]):
            return token.period.first.isoformat()
    return None


def _has_figure(one: Candidate) -> bool:
    return Want.NUMBER in one.gives and bool(figures_in(one.text))


def _is_background(one: Candidate) -> bool:
    """Return True for what was so before the memo, and is not one period's result in a recurring report."""
    before = date.fromisoformat(one.memo.date_published) - LONG_AGO
    is_old = all(span.period.last < before for span in one.sentence.times)
    is_headed = role_of(one.heading) == "background"
    is_result = one.memo.series and figures_in(one.text) and not _day(one)
    is_placed = is_key(one) or is_headed or not (one.heading or one.memo.summary_origin != "excerpt")
    return is_placed and (is_old or is_headed) and one.sentence.status not in AHEAD and not is_result


# Which statements a kind of section can use.
_USES: dict[Role, Callable[[Candidate], object]] = {
    "summary": is_opening,
    "background": _is_background,
    "status": is_key,
    "timeline": _day,
    "figures": _has_figure,
    "money": lambda one: Want.MONEY in one.gives or (is_key(one) and one.sentence.has_tag("funds")),
    "reasons": lambda one: any("causes" in t.tags and t.word != "since" for t in one.sentence.tokens),
    "voices": lambda one: role_of(one.text, among=["voices"]),
    "opinion": lambda one: role_of(one.text, among=["opinion"]),
    "decisions": lambda one: one.sentence.has_tag("decisions") and one.sentence.status == "done",
    "promises": lambda one: not one.is_quotable and one.text in (one.memo.action_items or ""),
    "tensions": lambda one: (
        one.sentence.status in ("delayed", "waiting", "cancelled")
        or (not one.memo.series and role_of(one.text, among=["tensions"]))
    ),
    "gaps": lambda one: one.tells_of_silence and "without" not in words(one.text),
}


class Library:
    """Everything known on one topic, by the kind of section that would say it."""

    def __init__(self, scope: Scope, plan: Plan) -> None:
        self.scope, self.store, self.plan = scope, scope.store, plan
        self.tables = tables_for(scope, plan.since)
        self.new = [i for i, memo in scope.memos.items() if memo.date_published >= (plan.since or "")]
        self.statements = [
            one for one in scope.statements if one.memo_ids[0] in self.new and stands_alone(one)
        ]
        # The newest memo of each story that is about the topic.
        about = [scope.memos[global_id] for global_id in self.new if global_id in scope.about]
        self.stories = [
            memo for at, memo in enumerate(about) if story_of(memo) not in map(story_of, about[:at])
        ]
        self.questions_read = 0
        self.readings = reading_candidates(self.store, self.new)

    def _ranked(self, role: Role, question: str, subject: Subject | None = None) -> list[Candidate]:
        eligible = on_subject(self.scope, subject, self.statements) if subject else self.statements
        if not subject and role in _TELL_THE_STORY and (self.scope.about or role == "tensions"):
            eligible = [one for one in eligible if one.memo_ids[0] in self.scope.about]
        if role != "subject":
            eligible = list(filter(_USES.get(role, lambda _: False), eligible))
        # A summary says the same as its memo, and needs no quotation marks.
        summed_up = {one.memo for one in eligible if not one.is_quotable}
        if not subject or len(eligible) > 2 * FEWEST_MENTIONS:
            eligible = [one for one in eligible if not (one.is_quotable and one.memo in summed_up)]
        return ranked(self.scope, question, eligible)

    def _threads(self) -> list[list[Line]]:
        """Return the sentences of the catalog's reading of each thread on the topic."""
        written = [t.name for t in self.store.threads(self.scope.about) if t.origin != "rules"]
        return [
            [Line(sentence, one.memo_ids, "inferred") for sentence in sentences(one.text)]
            for one in self.readings
            if one.origin == "thread" and one.heading in written and not self.plan.since
            if self.scope.about.issuperset(one.memo_ids)
        ]

    def _summary(self, question: str) -> list[Line]:
        """Return a lead for each story, with the main figure among the first two, and then the rest."""
        threads, openings = self._threads(), self._ranked("summary", question)
        leads = []
        for memo in self.stories:
            own = [one for one in openings if one.memo == memo]
            own.sort(key=lambda one: (memo.tldr or "").index(one.text))
            told = [thread[0] for thread in threads if memo.global_id in thread[0].memo_ids]
            told += [
                latest_figure(table) for table in self.tables if table.rows[-1].global_id == memo.global_id
            ]
            # A report's opening tells of one period, where its thread or its figures tell of more.
            leads += told[:1] if memo.series and told else [line_for(self.scope, one) for one in own[:1]]
        # A thread's later sentences lean on its first, so they cannot stand among other threads.
        lines = leads + [line for thread in threads for line in (thread[:1] if threads[1:] else thread)]
        if not self.scope.about:
            lines += map(latest_figure, self.tables[:1])
        lines += [line_for(self.scope, one) for one in openings or self._ranked("subject", question)]
        if not any(figures_in(line.text) for line in lines[:2]):
            figures = [one for one in openings if _has_figure(one)] or self._ranked("figures", question)
            lines[1:1] = [line_for(self.scope, one) for one in figures[:1]]
        return lines

    def _each_memo(self) -> list[Line]:
        """Return each memo's leading statements, of which the writer takes the first that is new."""
        lines = []
        for memo in (self.scope.memos[i] for i in self.new if i in self.scope.about or not self.scope.about):
            own = [one for one in self.statements if one.memo == memo]
            own.sort(
                key=lambda one: (
                    not is_key(one),
                    bool(memo.series) and not _has_figure(one),
                    not is_opening(one),
                )
            )
            lines += [line_for(self.scope, one, is_dated=True) for one in own[:2]]
        return lines

    def _findings(self, role: Role) -> list[Line]:
        """Return the flags and findings for this kind of section, the most important first."""
        lines = [
            Line(said(one), one.memo_ids, "inferred")
            for one in self.readings
            if (one.origin, role) == ("flag", "tensions")
            and self.scope.takes_in(one.memo_ids, one.heading, one.text)
        ]
        for one in self.store.findings(self.new):
            has_one_side = role == "connections" and not self.scope.about.isdisjoint(one.memo_ids)
            if one.kind in _FINDINGS.get(role, ()) and (
                has_one_side or self.scope.takes_in(one.memo_ids, one.text)
            ):
                lines.append(Line(one.text, tuple(dict.fromkeys(one.memo_ids)), one.basis))
        return lines

    def _promises(self, role: Role) -> list[Line]:
        lines: dict[str, Line] = {}
        promises = self.store.of_memos(Commitment, self.scope.memos)
        promises.sort(
            key=lambda one: (one.outcome == "open" and bool(one.outcome_memo_id), one.due_date or "9")
        )
        for one in sorted(promises, key=lambda one: one.global_id not in self.scope.about):
            fell_due = one.outcome == "overdue" and (one.due_date or "") >= (self.plan.since or "")
            is_news = fell_due or (one.outcome_memo_id or one.global_id) in self.new
            # Such as a new rate's first day, on which no report is owed.
            is_past = one.outcome == "open" and (one.due_date or "9") < self.store.coverage.last
            is_wanted = (
                is_news
                and one.outcome in _OUTCOMES.get(role, ())
                and not (is_past and not one.outcome_memo_id)
            )
            if is_wanted and self.scope.takes_in([one.global_id], one.item, one.what):
                what = f"“{one.what.rstrip('.')}”." if one.origin == "rules" else one.what
                ids = tuple(dict.fromkeys(filter(None, [one.global_id, one.outcome_memo_id])))
                text = " ".join([what, *sentences(one.outcome_text or "")[:1]])
                lines.setdefault(one.item, Line(text, ids, "computed" if one.outcome_text else "stated"))
        return list(lines.values())

    def _decisions(self) -> list[Line]:
        lines = []
        for one in sorted(self.store.of_memos(Decision, self.new), key=lambda one: one.date or "9"):
            if self.scope.takes_in([one.global_id], one.decision):
                is_quoted = self.scope.memos[one.global_id].summary_origin == "excerpt"
                text = f"“{one.decision.rstrip('.')}”." if is_quoted else one.decision
                when = f"{period_label(one.date)}: " if one.date and not is_quoted else ""
                lines.append(Line(when + text, (one.global_id,)))
        return lines

    def _senders(self) -> list[Line]:
        headers = [header_of(self.store, memo) for memo in self.stories]
        return [Line(one.text.replace("The memo", f"“{one.memo.title}”", 1), one.memo_ids) for one in headers]

    def lines(self, role: Role, question: str, subject: Subject | None = None) -> list[Line]:
        """Return what the build stored for this kind of section, or else the best statements."""
        if role == "summary":
            return self._summary(question)
        stored = self._promises(role) + self._findings(role)
        if role == "decisions":
            stored = self._decisions()
        elif role == "people":
            stored = self._senders()
        elif role in ("timeline", "new memos"):
            stored = self._each_memo()
        stored = [line for line in stored if not subject or subject.is_in(line.text)]
        if stored and role in ("promises", "tensions", "decisions"):
            return stored
        found = self._ranked(role, question, subject)
        if role == "status":
            days = sorted({one.memo.date_published for one in found})
            found = spread(
                ((days.index(one.memo.date_published), one) for one in found), lambda one: one.memo, 0.6
            )
        if role == "timeline":
            return [replace(line_for(self.scope, one), day=_day(one)) for one in found] + stored
        return [line_for(self.scope, one) for one in found] + stored


def _answered(library: Library, section: SectionPlan, subject: Subject, found: Material) -> Material:
    """Lead a heading that asks a question with its answer. What is only near it is marked as such."""
    best, is_sure = best_answer(library.scope, section.question)
    is_usable = best in library.statements
    is_near = any(subject.found_in(one.text) for one in library.statements if one.memo == best.memo)
    lead = (line_for(library.scope, best),) if is_usable and (is_sure or is_near) else ()
    is_pointed = bool(wants_of(section.question.lower()) & POINTED)
    if lead and is_sure:
        return replace(found, lines=lead if is_pointed else lead + found.lines)
    nearest = lead + found.lines
    if not nearest and found.role in ("money", "figures"):
        nearest = tuple(library.lines(found.role, section.question))
    return replace(found, lines=nearest, is_unsure=is_pointed or not found.lines)


def _on_subject(library: Library, section: SectionPlan, heading: Heading) -> Material:
    """Return only what has the heading's own words, or those of one side of its "and"."""
    role, topic = section.role, library.plan.topic
    sides = SIDES.split(NUMBERING.sub("", heading.text))
    subject = Subject.of_heading(library.store, sides, topic)
    lines = library.lines(role, section.question, subject)
    # In "Costs and meter repairs" each side has its own material.
    has_two_sides = len(subject.sides) < len(sides)
    if role != "subject" and (has_two_sides or role in ("background", "status", "figures")):
        lines += library.lines("subject", section.question, subject)
    if role != "subject" and has_two_sides:
        lines += library.lines(role, question_for(role, topic))
    tables = [one for one in library.tables if subject.is_in(one.title)]
    found = Material(role, tuple(lines), tuple(tables) if role in ("subject", "figures") else (), True)
    is_question = heading.text.endswith("?") and role not in _FINDINGS and role not in _OUTCOMES
    if is_question and library.questions_read < MOST_QUESTIONS_READ:
        library.questions_read += 1
        return _answered(library, section, subject, found)
    return found


def _material(library: Library, section: SectionPlan, heading: Heading) -> Material:
    role, topic = section.role, library.plan.topic
    if section.subject:
        found = _on_subject(library, section, heading)
        if found.lines or found.tables or not section.otherwise:
            return found
        role = section.otherwise
    tables = [one for one in library.tables if role == "figures" or (role == "money" and one.unit == "USD")]
    if library.plan.since and tables:
        return Material(role, (), tuple(tables))
    lines = library.lines(role, question_for(role, topic))
    if role not in ("summary", "timeline") and subject_words(heading.asks, topic):
        asked = Subject.of_heading(library.store, SIDES.split(heading.asks), topic)
        lines.sort(key=lambda line: not asked.is_in(line.text))
        tables.sort(key=lambda table: not asked.is_in(table.title))
    return Material(role, tuple(lines), tuple(tables))


def _passing_mentions(scope: Scope) -> Sequence[Candidate]:
    """Return the statements on the topic, without a summary's where the memo's own words are there too."""
    quoted = {one.memo for one in scope.statements if one.is_quotable}
    return [one for one in scope.statements if one.is_quotable or one.memo not in quoted]


def gather_material(scope: Scope, plan: Plan, template: Template) -> Retrieved:
    library, mentions = Library(scope, plan), _passing_mentions(scope)
    is_thin = len(mentions) < FEWEST_MENTIONS or not any(map(stands_alone, scope.statements))
    if is_thin and not scope.about and not library.tables:
        raise unknown_topic(scope.store, plan.topic, mentions)
    sections = (_material(library, *pair) for pair in zip(plan.sections, template.sections, strict=True))
    return Retrieved(
        tuple(global_id for global_id in scope.memos if global_id in scope.about),
        tuple(global_id for global_id in scope.memos if global_id not in scope.about),
        tuple(replace(one, lines=tuple(dict.fromkeys(one.lines))[:MOST_LINES]) for one in sections),
    )
