"""From a story to its infraction, starting penalty and fix."""

from dataclasses import dataclass, replace

from judge.ask.answer import Answer, Assumption
from judge.ask.question import Question
from judge.ask.stories.recognising import is_a_report, is_only_about_the_rules, situations_in
from judge.ask.stories.retelling import retold
from judge.ask.stories.situations import Case, Casebook, Level, Situation, When, casebook
from judge.floor.policy.penalties import Infraction, Policy, Rank, Row, policy
from judge.rulings.library import Entry

_UNLISTED = "The guidelines have no example of this, so the infraction and the fix are our reading."
_OUR_FIX = "The guidelines state no fix for this, so the steps are our reading."
_IF_AT_FAULT = "First find out whether the player was at fault. If so:"
_ON_PURPOSE, _BY_ACCIDENT = "It was done on purpose", "It was an honest mistake"


def answer(question: Question) -> Answer | None:
    book = casebook(question.game)
    if is_only_about_the_rules(question.plain, book):
        return None
    story = retold(question)
    calls = [_Call(question, story, book, policy(question.game), each) for each in situations_in(story, book)]
    return _of_several([call.answer() for call in calls], calls[0]) if calls else None


def _of_several(answers: list[Answer], call: "_Call") -> Answer:
    """The first mistake's penalty is withheld where another in the story starts higher."""
    first, ladder = answers[0], [None, *call.table.ranks]
    # Two rows of one infraction are two readings of the same mistake, and the first is the closer.
    others = [each for each in answers if _kind(each) != _kind(first)]
    heaviest = max([first, *others], key=lambda each: ladder.index(each.penalty))
    if not first.penalty or heaviest is first or call.is_chosen:
        return first
    return replace(
        first,
        text=f"There may be two mistakes here. {first.text}\n{heaviest.text}",
        sources=tuple(dict.fromkeys(first.sources + heaviest.sources)),
        penalty=None,
    )


def _kind(given: Answer) -> str:
    return (given.infraction or "").partition(".")[0]


def story_of(question: Question, entry: Entry) -> Answer | None:
    """For a report in words that no cue knows, once the search has found the digest's entry on it."""
    book, table, story = casebook(question.game), policy(question.game), retold(question)
    if not is_a_report(story, book):
        return None
    about = [
        situation
        for situation in book.situations
        if not situation.is_unlisted
        and not situation.unless.occur_in(story)
        and any(case.row and table.rows[case.row][1].entry == entry.id for case in situation.cases)
    ]
    return _Call(question, story, book, table, about[0]).answer() if len(about) == 1 else None


@dataclass(frozen=True)
class _Call:
    question: Question
    story: str
    book: Casebook
    table: Policy
    situation: Situation

    def answer(self) -> Answer:
        if self._is_deliberate():
            return self._cheating()
        if self._is_outrun():
            return replace(self, situation=self._widened())._by_aftermath()
        case = self._case()
        if case and self._is_in_doubt() and not self.is_chosen:
            settled = self._settled(case)
            return replace(settled, text=f"{_IF_AT_FAULT} {settled.text}", penalty=None)
        return self._settled(case) if case else self._unsettled()

    @property
    def is_chosen(self) -> bool:
        return self._chosen() is not None

    def _is_in_doubt(self) -> bool:
        """Asking for the penalty does not show that a play was wrong."""
        is_unshown = self.situation.is_last_resort and not self.book.facts["breach"].yes.occur_in(self.story)
        return is_unshown or self.book.doubt.holds_in(self.story)

    def _is_outrun(self) -> bool:
        """Whether the story tells of more, after a mistake in play, than the case that fits allows for."""
        case = self._told()
        if not case or not case.row or self.situation.ignores_aftermath:
            return False
        doubt = self.book.aftermath.get(_starting(self._ends(case)) or "")
        is_in_play = self._row(case)[1].source.startswith(self.book.play_section)
        return bool(is_in_play and doubt and doubt.holds_in(self.story))

    def _widened(self) -> Situation:
        """With the general cases, for each penalty that its own do not reach."""
        own = {self._ends(case) for case in self.situation.cases}
        general = (case for case in self.book.any_mistake.cases if self._ends(case) not in own)
        return replace(self.situation, cases=(*self.situation.cases, *general))

    def _by_aftermath(self) -> Answer:
        """Only a game that is said to be beyond repair is settled without asking."""
        ending = (case for case in self.situation.cases if case.ends_game)
        case = self._chosen() or (
            next(ending, None) if self.book.facts["broken"].in_story(self.story) else None
        )
        return self._settled(case) if case else self._unsettled()

    def _is_deliberate(self) -> bool:
        told = self.book.facts["deliberate"].in_story(self.story)
        chosen = {"deliberate": True, "accident": False}.get(self.question.assuming.get("intent", ""), told)
        return self.situation.can_be_cheating and bool(chosen)

    def _case(self) -> Case | None:
        return self._chosen() or self._told()

    def _chosen(self) -> Case | None:
        return next(
            (case for case in self.situation.cases if case.key == self.question.assuming.get("case")), None
        )

    def _told(self) -> Case | None:
        cases = {case.key: case for case in self.situation.cases}
        if len(cases) == 1:
            return self.situation.cases[0]
        told = next((case for case in cases.values() if case.when.holds_in(self.story)), None)
        usual = None if self.situation.unsure.holds_in(self.story) else cases.get(self.situation.usual)
        return told or usual

    def _level(self) -> Level | None:
        levels = self.book.levels
        chosen = (level for level in levels if level.id == self.question.assuming.get("level"))
        numbered = (level for level in levels if f"level_{level.id}" in self.story)
        told = (level for level in levels if level.cues.occur_in(self.story))
        return next((level for each in (chosen, numbered, told, levels) for level in each), None)

    def _settled(self, case: Case) -> Answer:
        situation, ends = self.situation, self._ends(case)
        lead = f"{situation.name}: {self._penalty(case)}."
        steps = situation.fix_for(case)
        is_ours = situation.is_fix_ours or case.is_fix_ours
        return Answer(
            "penalty",
            _joined(lead, self._who_confirms(case), self._reason(case), case.note, situation.note),
            sources=self._sources([case]),
            assumed=self._assumed(case),
            steps=steps,
            cautions=(_UNLISTED,) if situation.is_unlisted else (_OUR_FIX,) if is_ours and steps else (),
            penalty=_starting(ends),
            infraction=case.row or None,
        )

    def _reason(self, case: Case) -> str:
        """A case that the story did not settle is followed by the others."""
        others = [each for each in self._lightest_first() if each is not case]
        if not others:
            return ""
        is_told = case.when.holds_in(self.story) or self.question.assuming.get("case") == case.key
        return f"{self._label(case)}." if is_told else _joined("Other cases:", *map(self._in_brief, others))

    def _in_brief(self, case: Case) -> str:
        return f"{self._label(case)} ({self._penalty(case)})."

    def _unsettled(self) -> Answer:
        cases = self._lightest_first()
        infraction, _ = self._row(next(case for case in cases if case.row))
        starts = {_starting(self._ends(case)) for case in cases}
        each = map(self._in_brief, cases)
        return Answer(
            "penalty",
            _joined(f"{self.situation.name}: it depends.", infraction.question, *each, self.situation.note),
            sources=self._sources(cases),
            assumed=self._assumed(None),
            steps=tuple(self.situation.fix),
            cautions=(_UNLISTED,) if self.situation.is_unlisted else (),
            penalty=starts.pop() if len(starts) == 1 else None,
            infraction=infraction.id,
        )

    def _cheating(self) -> Answer:
        case = Case(When(()), self.book.cheating)
        return Answer(
            "penalty",
            _joined(
                f"{self.situation.name}, on purpose, is cheating: {self._penalty(case)}.",
                self._who_confirms(case),
            ),
            sources=(self._row(case)[1].source,),
            assumed=(Assumption(_ON_PURPOSE, "intent", (("accident", _BY_ACCIDENT),)),),
            steps=("Stop the match, and hear each player separately before deciding that it was knowing.",),
            penalty=_starting(self._ends(case)),
            infraction=case.row,
        )

    def _assumed(self, taken: Case | None) -> tuple[Assumption, ...]:
        assumed, cases, level = [], self._lightest_first(), self._level()
        if len(cases) > 1:
            others = tuple((case.key, self._label(case)) for case in cases if case is not taken)
            assumed.append(Assumption(self._label(taken) if taken else "Which case is it?", "case", others))
        if level and any(len({*self._by_level(case)}) > 1 for case in ([taken] if taken else cases)):
            others = tuple((each.id, each.label) for each in self.book.levels if each is not level)
            assumed.append(Assumption(level.label, "level", others))
        if self.situation.can_be_cheating:
            assumed.append(Assumption(_BY_ACCIDENT, "intent", (("deliberate", _ON_PURPOSE),)))
        return tuple(assumed)

    def _lightest_first(self) -> list[Case]:
        ladder = list(self.table.ranks)
        return sorted(
            self.situation.cases, key=lambda case: [ladder.index(rank) for rank in self._ends(case)]
        )

    def _row(self, case: Case) -> tuple[Infraction, Row]:
        return self.table.rows[case.row]

    def _label(self, case: Case) -> str:
        return case.label or self._row(case)[1].answer or self._row(case)[0].title

    def _ends(self, case: Case, level: Level | None = None) -> tuple[str, ...]:
        level = level or self._level()
        return tuple(self._row(case)[1].ends(level.id if level else "")) if case.row else ()

    def _by_level(self, case: Case) -> list[tuple[str, ...]]:
        return [self._ends(case, level) for level in self.book.levels]

    def _penalty(self, case: Case) -> str:
        words = " to ".join(self.table.ranks[rank] for rank in self._ends(case)) or "no penalty"
        level = self._level()
        return f"{words} at level {level.id}" if level and len({*self._by_level(case)}) > 1 else words

    def _who_confirms(self, case: Case) -> str:
        return (
            "The head judge confirms it."
            if _starting(self._ends(case)) in self.table.needs_head_judge
            else ""
        )

    def _sources(self, cases: list[Case]) -> tuple[str, ...]:
        cited = [self._row(case)[1].source for case in cases if case.row]
        nearest = [self._row(case)[1].source for case in self.situation.cases if case.row]
        return tuple(dict.fromkeys(filter(None, [*(cited or nearest[:1]), self.situation.source])))


def _starting(ends: tuple[str, ...]) -> str | None:
    """The light end of a range. Being unable to take part is no penalty."""
    return ends[0] if ends and ends[0] != Rank.BARRED else None


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
