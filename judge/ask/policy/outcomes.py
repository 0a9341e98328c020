"""How a game or a match ends, where the question sets out the round, the score and what stopped play."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from judge.ask.policy.vocabulary import CLAIMS
from judge.ask.stories.patterns import Patterns, compiled

_YES_OR_NO = re.compile(r"(?:^|[,.;:] )((?:is|does|do|will|would|should|must|can) [^,.;?]*?)(?= [,.;?]|$)")
_CONDITION = re.compile(r" (?:if|when|after|once) .*")
_ASKS_FOR_THE_RESULT = re.compile(
    r"\bwho wins\b|\bwhat (?:happens|is the (?:result|outcome))\b"
    r"|\bhow (?:is|does|should) (?:the )?(?:winner|match|result|game\w*)\b[^,]*"
    r"\b(?:determined|decided|resolved?|recorded|conclude|end)\b"
)
_UNSURE = re.compile(r"\b(?:not|or)\b")


@dataclass(frozen=True)
class Outcome:
    entry: str
    says: str
    when: Sequence[Patterns]
    """All of them, in the notation of the stories."""
    unless: Patterns
    propositions: Sequence[tuple[Patterns, bool]]
    """What may be asked, each with whether it is so. Written as the lists `yes` and `no`."""

    rewrites: Sequence[tuple[re.Pattern[str], str]]

    def verdict_on(self, story: str) -> bool | None:
        for old, new in self.rewrites:
            story = old.sub(new, story)
        asked = _YES_OR_NO.findall(story)
        if len(asked) != 1 or _UNSURE.search(main_clause := _CONDITION.sub("", asked[0])):
            return None
        found = {is_so for patterns, is_so in self.propositions if patterns.occur_in(main_clause)}
        return found.pop() if len(found) == 1 else None


def outcome_of(story: str, game: str) -> Outcome | None:
    """None too where the question is about something other than the result."""
    fitting = (each for each in outcomes(game) if all(patterns.occur_in(story) for patterns in each.when))
    found = next((each for each in fitting if not each.unless.occur_in(story)), None)
    is_asked = found and (found.verdict_on(story) is not None or _ASKS_FOR_THE_RESULT.search(story))
    return found if is_asked else None


@cache
def outcomes(game: str) -> list[Outcome]:
    path = CLAIMS / f"{game}-outcomes.toml"
    if not path.exists():
        return []
    book = tomllib.loads(path.read_text("utf-8"))
    terms: Mapping[str, str] = book["terms"]
    asked = {name: Patterns((written,), terms) for name, written in book["propositions"].items()}
    rewrites = [(compiled(old, terms), new) for old, new in book["rewrites"]]
    return [
        Outcome(
            table["entry"],
            table["says"],
            [Patterns((written,), terms) for written in table["when"]],
            Patterns(tuple(table.get("unless", ())), terms),
            [(asked[name], key == "yes") for key in ("yes", "no") for name in table.get(key, ())],
            rewrites,
        )
        for table in book["outcomes"]
    ]
