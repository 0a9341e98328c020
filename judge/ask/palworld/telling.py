"""The engine's steps as sentences that can be read with no board in view."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cards.catalogue.palworld import PalworldCard
from judge.ask.palworld.staging.performance import Moment, Performance
from judge.ask.palworld.staging.setting import called
from judge.ask.palworld.staging.ways import abilities, is_part
from judge.engine.palworld.describing import heading, meaning

_BLANK = re.compile(
    r"Blank (?:\w+ ){0,2}?(Pal|structure|gear|event) cost \d+(?: power \d+)?(?: strike \d+)?(?: lucky)?"
)
_TIDYING = (
    (r" \([ab]\d+\)| as [ab]\d+| \[.*\]|(?<=[\w!]) – [^,.:]+?(?= is | has |[,.:]|$| from )", ""),
    (r"\bPlayer A\b", "the player"),
    (r"\bPlayer B\b", "the opponent"),
    (r"from its own text: ", "from "),
    (r"the card that chose it", "the card that rested it"),
    (r"one of your", "one of its master's"),
)
_ROUTINE = re.compile(
    r"to pay, leaving|does not block|plays nothing more|battle opponents|The battle ends|has resolved|"
    r" resolves |printed (power|strike)|goes to the end phase|turn begins|stands their cards|phase begins|"
    r"already has all|Damage Check \d|The judge|Reading taken|shuffles|shows what| chooses: | uses |"
    r"No card is chosen|There is no |is not defeated|has chosen no card|Effects expire|All damage on|"
    r"is deployed as| plays |consumes|is assigned to| rests\b.*attacks"
)
_MOST_TOLD = 7


class Finding(NamedTuple):
    is_so: bool | None
    text: str
    performance: Performance
    sources: tuple[str, ...] = ()


def plain(text: str) -> str:
    text = _BLANK.sub(r"the \1", text)
    for pattern, replacement in _TIDYING:
        text = re.sub(pattern, replacement, text)
    return sentence(text)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def finding(
    is_so: bool | None,
    claim: str,
    performance: Performance,
    moments: Iterable[Moment | None] = (),
    *sources: str,
) -> Finding:
    """A claim, followed by the steps that show it."""
    shown = [moment for moment in moments if moment][:_MOST_TOLD]
    texts = dict.fromkeys([sentence(claim), *(plain(moment.text) for moment in shown)])
    cited = (*sources, *(moment.source for moment in reversed(shown)))
    return Finding(is_so, " ".join(filter(None, texts)), performance, cited or ("palworld:cr:1.3.1",))


def refusal(is_so: bool | None, claim: str, performance: Performance) -> Finding:
    stop = performance.stop
    assert stop is not None
    return finding(is_so, f"{claim} {plain(stop.message)}".strip(), performance, (), stop.source)


def notable(moments: Sequence[Moment]) -> list[Moment]:
    told = [m for m in moments if not _ROUTINE.search(m.text) and not m.source.endswith(":7.3.3")]
    return (
        told if len(told) <= _MOST_TOLD else [m for m in told if not re.search("triggers: (On|When)", m.text)]
    )


def story(performance: Performance) -> Finding:
    if performance.stop:
        return refusal(None, "That cannot be done.", performance)
    told = notable(performance.moments)
    found = finding(None, "" if told else "Nothing else happens.", performance, told)
    hurt = [
        each
        for each in performance.setting.actors
        if any(performance.hits(victim=each)) and performance.piece(each)
    ]
    return found._replace(text=found.text + "".join(f" {sentence(each.name)} survives." for each in hurt))


def reading_of(card: PalworldCard, part: str = "", about: str = "") -> str:
    """What the card does: one named ability, or those whose account matches a pattern, or all of them."""
    chosen = [each for each in abilities(card) if is_part(each, part) and re.search(about, meaning(each))]
    parts = [
        meaning(each) if heading(each).lower() in _UNHEADED else f"{heading(each)}: {meaning(each)}"
        for each in chosen or abilities(card)
    ]
    return f"{called(card)} ({'; '.join(parts) or 'no abilities'})"


_UNHEADED = {"automatic", "continuous", "activated", "effect", "on deploy", "on attack", "on assign"}
