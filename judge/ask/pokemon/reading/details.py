"""What a question says of one card: its damage, Energy and conditions, and what was done with it."""

import re
from dataclasses import replace

from judge.ask.pokemon.casting import deeds_of
from judge.ask.pokemon.reading.sentence import CARD, Match, Sentence, owner_in
from judge.ask.pokemon.reading.subjects import TYPE, TYPES
from judge.ask.pokemon.story import Subject
from judge.engine.kernel.steps import opponent
from judge.engine.pokemon.blanks import Blank
from judge.engine.pokemon.board import SpecialCondition

CONDITIONS: dict[str, SpecialCondition] = {
    "asleep": "Asleep",
    "sleep": "Asleep",
    "sleeping": "Asleep",
    "burn": "Burned",
    "burned": "Burned",
    "burnt": "Burned",
    "confuse": "Confused",
    "confused": "Confused",
    "confusion": "Confused",
    "paralyze": "Paralyzed",
    "paralyse": "Paralyzed",
    "paralyzed": "Paralyzed",
    "paralysed": "Paralyzed",
    "paralysis": "Paralyzed",
    "poison": "Poisoned",
    "poisoned": "Poisoned",
}
CONDITION = "|".join(CONDITIONS)
_AFFECTED = "asleep|sleeping|burned|burnt|confused|paraly[sz]ed|poisoned"
_HAS = (
    r"(?:(?:it|that|which|who|i|they) )?(?:(?:only|already) )?(?:has|have|had|with|at|is at|and"
    r"|on|having)(?: only| just)?"
)
_ON_IT = r"(?: attached(?: to it)?| on it| on)?"
_THIS_TURN = r"(?:this turn|same turn|on same turn|during same turn|in same turn)"


def _bearer(sentence: Sentence, found: Match) -> Subject:
    """The Pokémon that a detail is said of. Where none is named, one that stands for it."""
    if near := next(sentence.pokemon_near(found), None):
        return near
    sentence.add(added := Subject(Blank().card, blank=Blank(), player=owner_in(found[0])))
    return added


def _reshape(subject: Subject, **traits: object) -> bool:
    if subject.blank:
        subject.blank = replace(subject.blank, **traits)  # type: ignore[arg-type]
        subject.card, subject.settled = subject.blank.card, subject.settled | set(traits)
    return bool(subject.blank)


def read_health(sentence: Sentence) -> None:
    def hp_left(found: Match) -> None:
        _bearer(sentence, found).hp_left = int(found[1])

    def damage(found: Match) -> None:
        _bearer(sentence, found).damage = int(found[1]) * (10 if found[2].startswith("counter") else 1)

    def hp(found: Match) -> str:
        if not _reshape(subject := sentence.subject(found[2]), hp=int(found[1])):
            subject.hp_left = int(found[1])
        return found[2]

    def affected(found: Match) -> str:
        subject = (
            sentence.subject(found["card"]) if found.groupdict().get("card") else _bearer(sentence, found)
        )
        subject.conditions.append(CONDITIONS[found["how"]])
        return found.groupdict().get("card") or ""

    def modifier(found: Match) -> str | None:
        traits = {"weak" if found[1].startswith("weak") else "resists": TYPES[found[2]]}
        return None if _reshape(_bearer(sentence, found), **traits) else found[0]

    sentence.take(rf"{_HAS} (\d{{1,2}}0) hp(?: left| remaining)?", hp_left)
    sentence.take(rf"(\d{{1,2}}0) hp ({CARD})", hp)
    sentence.take(rf"{_HAS} (\d{{1,3}}) (damage|counters?)(?: on it)?(?: already)?", damage)
    sentence.take(
        rf"(?:{_HAS} |is )?(?:full hp|no damage(?: on it)?|no counters|undamaged)(?! {CARD})",
        lambda found: setattr(_bearer(sentence, found), "damage", 0),
    )
    sentence.take(
        rf"(?:full hp|undamaged) ({CARD})",
        lambda found: setattr(sentence.subject(found[1]), "damage", 0) or found[1],
    )  # type: ignore[func-returns-value]
    sentence.take(rf"(?P<how>{_AFFECTED}) (?P<card>{CARD})", affected)
    sentence.take(
        rf"(?P<card>{CARD}) (?:that |which )?(?:is|was|being) (?:already )?(?P<how>{_AFFECTED})", affected
    )
    sentence.take(rf"(?:while|when|if|and)(?: it is| i am| they are)? (?P<how>{_AFFECTED})", affected)
    sentence.take(rf"(?:(?:that|which|and) (?:is )?)?(weak to|resists|resistant to) ({TYPE})", modifier)


def read_energy(sentence: Sentence) -> None:
    cards = sentence.cards

    def give(holder: Subject, number: int, kind: str) -> None:
        costs = [
            symbol
            for attack in holder.card.stats.attacks[::-1]
            for symbol in attack.cost
            if symbol != "Colorless"
        ]
        holder.energy = [*(holder.energy or []), *[cards.energy(kind or next(iter(costs), "Metal"))] * number]

    def counted(found: Match) -> str | None:
        kind, named = TYPES.get(found["type"] or "", ""), found["card"] and sentence.subject(found["card"])
        if named and not named.card.is_basic_energy:
            return found[0]
        if not (kind or named or found["word"] or found["where"]):
            return found[0]
        where = found["where"] or ""
        holder = sentence.subject(where) if where.startswith("@") else None
        attackers = [each for each in sentence.story.subjects if each.part and each.part.kind == "attack"]
        holder = holder or (
            attackers[0] if where in ("me", "mine") and attackers else _bearer(sentence, found)
        )
        give(holder, int(found["n"] or 1), named.card.types[0] if named else kind)
        if named:
            sentence.forgotten.append(named)
        return where if where.startswith("@") else None

    some = (
        rf"(?:(?P<n>[1-9]) )(?:basic )?(?:(?P<type>{TYPE})|(?P<card>{CARD}))? ?(?P<word>energy)?(?: cards?)?"
    )
    sentence.take(rf"{_HAS} {some}(?: ?(?:attached to|on) (?P<where>{CARD}|me|mine|it)| attached)?", counted)
    sentence.take(
        rf"(?:{_HAS} (?:no|0)|without(?: any)?|(?:it )?(?:does|do) not have any) (?:({CARD})|energy){_ON_IT}",
        lambda found: _lacks(sentence, found),
    )
    sentence.take(rf"{_HAS} energy{_ON_IT}(?! in| from)", lambda found: _some_energy(sentence, found))
    sentence.take(rf"{_HAS} energy in (?:my )?(?:discard|hand|deck)", lambda found: None)
    sentence.take(
        rf"(?:{_HAS} no|without) tool{_ON_IT}",
        lambda found: setattr(_bearer(sentence, found), "has_no_tool", True),
    )


def _lacks(sentence: Sentence, found: Match) -> str | None:
    named = found[1] and sentence.subject(found[1])
    if named and not (named.card.is_basic_energy or (named.blank and named.card.kind == "Tool")):
        return found[0]
    holder = _bearer(sentence, found)
    if named:
        sentence.forgotten.append(named)
        holder.has_no_tool = named.card.kind == "Tool"
        holder.lacks += named.card.types
    else:
        holder.energy = []
    return None


def _some_energy(sentence: Sentence, found: Match) -> None:
    _bearer(sentence, found).energy = [sentence.cards.energy("Metal")]


def read_arrivals(sentence: Sentence) -> None:
    def new(found: Match) -> str:
        named = sentence.subjects_in(found[0])
        (named[0] if named else _bearer(sentence, found)).is_new = True
        return " ".join(re.findall(CARD, found[0]))

    put = (
        r"(?:play|played|bench|benched|evolve|evolved|put down|came into play|comes into play"
        r"|came down|was played|is played|was benched)"
    )
    sentence.take(rf"(?:on |in )?(?:same )?turn (?:that )?(?:i|it|they) {put}(?: it)?(?: down)?", new)
    sentence.take(
        rf"(?:that |which )?(?:i|it) (?:just {put}"
        rf"|{put}(?= (?:it )?this turn))(?: it)?(?: this turn)?(?! {CARD})",
        new,
    )
    sentence.take(
        rf"(?:freshly|newly|just) (?:played|benched|evolved) (?={CARD})",
        lambda found: _is_new(sentence, found),
    )
    sentence.take(
        r"(?:(?:that|it) )?(?:has|have) been (?:in play|out|down|there) (?:since|for) (?:last"
        r"|previous|\d|few|couple)(?: turns?)?",
        lambda found: None,
    )


def _is_new(sentence: Sentence, found: Match) -> None:
    sentence.subjects_in(found.string[found.end() :])[0].is_new = True


def read_knock_outs(sentence: Sentence) -> None:
    """A Knock Out that is told of, and not asked about."""

    def falls(found: Match) -> str:
        named = found.groupdict().get("card")
        victim = sentence.subject(named) if named else _bearer(sentence, found)
        victim = victim.holder or victim
        victim.falls = True
        if "last turn" in found[0] or "their turn" in found[0]:
            victim.player = victim.player or "A"
        return named or ""

    def by_something(found: Match) -> str:
        victim = next((each for each in sentence.story.subjects if each.falls), None) or _bearer(
            sentence, found
        )
        victim.falls, blank = True, Blank(attack="5 counters" if "counters" in found[0] else "100")
        killer = Subject(
            blank.card, sentence.cards.script(blank.card).moves[0].part, blank, {"attack"}, verb="attack"
        )
        if condition := CONDITIONS.get(found[1]):
            victim.conditions.append(condition)
            killer.verb, killer.part = "end", None
        killer.player = victim.player and opponent(victim.player)
        return f"by {sentence.add(killer)}"

    when = r"(?: (?:last turn|on their (?:last )?turn|during their (?:last )?turn))?"
    sentence.take(
        rf"(?P<card>{CARD})(?P<rest>(?: {CARD})?) (?:that )?(?:is|was|gets|got|being|getting|were"
        rf"|has been|had been) ko{when}",
        lambda found: falls(found) + found["rest"],
    )
    sentence.take(rf"(?:if|when|after|and) it (?:is|was|gets|got) ko{when}", falls)
    sentence.take(
        rf"(?:(?<=if )|(?<=when )|(?<=after )|^)(?P<by>{CARD}|i|they)(?: \w+)? ko (?P<card>{CARD}){when}",
        lambda found: f"{found['by']} {falls(found)}",
    )
    sentence.take(rf"(?:for|after|by|from|to) ko(?: of)? (?P<card>{CARD})", falls)
    if any(each.falls for each in sentence.story.subjects):
        sentence.take(
            r"(?:by|from|to|with) (poison|burn|counters|attack|damage)(?: damage| from attack)?(?: checkup)?",
            by_something,
        )


def read_uses(sentence: Sentence, text: str) -> None:
    """Cards that this part of the question says were used."""
    used = (
        r"played|plays?|playing|used|uses?|using|attacked with|attacks with|hit by|hits with|under"
        r"|after|by|benched|attached|blew up"
    )
    for found in re.finditer(
        rf"(?:\b(i|they)(?: have| had| already| just)* )?\b({used}) ({CARD})|({CARD}) (?:was (?:used"
        r"|played)|attacks|attacked|hits?|uses|used)\b",
        text,
    ):
        subject = sentence.subject(found[3] or found[4])
        is_put_down = (
            subject.is_pokemon and not subject.part and found[2] in ("played", "play", "plays", "benched")
        )
        deeds = deeds_of(
            sentence.cards,
            subject,
            "play"
            if is_put_down
            else "attack"
            if found[4] and "used" not in found[0] and "uses" not in found[0]
            else None,
        )
        if (
            deeds
            and not subject.is_attached
            and subject.card.kind != "Stadium"
            and not (subject.blank and subject.is_pokemon and found[2])
        ):
            subject.verb = subject.verb or deeds[0].verb
        subject.player = subject.player or owner_in(found[1] or "")
        subject.was_last_turn = bool(re.match(r"[^,.?]{0,24}(?:last|previous) turn", text[found.end() :]))
        sentence.story.last_used = (
            subject
            if subject.verb or (subject.card.kind == "Stadium" and "play" in found[0])
            else sentence.story.last_used
        )


def read_copies(sentence: Sentence) -> None:
    def copy(original: Subject, *, is_same_pokemon: bool = False) -> str:
        is_copied = any(each.original is original for each in sentence.story.subjects)
        if is_same_pokemon and original.is_pokemon:
            sentence.story.done |= {"used", "retreated"}
        elif not is_copied:
            sentence.add(
                replace(
                    original, original=original, settled=set(original.settled), conditions=[], falls=False
                )
            )
        return sentence.written(original)

    sentence.take(
        rf"(?:2|both|multiple|second|another|more than 1)(?: copies of| copy of| of)? ({CARD})",
        lambda found: copy(sentence.subject(found[1])),
    )
    sentence.take(
        rf"({CARD}) (?:twice|again|2 times|second time|more than once)",
        lambda found: copy(sentence.subject(found[1]), is_same_pokemon=True),
    )
    sentence.take(
        r"retreat (?:twice|again|second time)",
        lambda found: sentence.story.done.add("retreated") or "retreat",
    )  # type: ignore[func-returns-value]
    if (
        " stack" in sentence.text
        and len(named := [each for each in sentence.story.subjects if not each.blank]) == 1
    ):
        copy(named[0])
