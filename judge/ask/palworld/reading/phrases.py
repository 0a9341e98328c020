"""Each card that a question speaks of, with the words that describe it: "my two rested Shadowbeaks"."""

import re
from collections.abc import Mapping, Sequence

from cards.catalogue.palworld import PalworldCard
from judge.ask.palworld.reading.names import PARTS
from judge.ask.palworld.reading.wording import VERBS, reworded
from judge.ask.palworld.staging.setting import Actor, Place, blank_card
from judge.ask.palworld.staging.ways import abilities, has_part, is_part
from judge.engine.kernel.rules import AnyRules
from judge.engine.kernel.steps import Player

_GIVEN = "assault|stealth|taunt|retaliate|nocturnal|vigilance|breakthrough|legendary"
_COLOURS = ("red", "blue", "green", "purple", "colorless")
_KINDS = "pal|structure|gear|event"
_PLACES = "inbase|mybase|theirbase|inhand|ingraveyard|indeck"
_FIGURE = r"(?:cost|power|strike)\d+"
_LEAD = (
    "my|their|own|an?|the|that|this|another|other|second|both|all|any|each|of|[1-6]|copies|copy|rested|"
    f"standing|already|locked|same|one|damaged|lucky|normal|non|dragon|farming|{'|'.join(_COLOURS)}|{_FIGURE}|{_GIVEN}"
)
_BARE = (
    r"(?:(?<=a )|(?<=an )|(?<=my )|(?<=the )|(?<=their ))(?:cost\d+|dragon|lucky)"
    rf"(?! (?:(?:{_KINDS}|icon|card|{_LEAD})\b|@))"
)
_STATE = rf"{_PLACES}|theirs|locked|(?:rested|standing)(?! (?:(?:by|it|my|their|the|an?)\b|@))"
_TAIL = (
    rf"(?:that |which )?(?:is )?(?:already |still )?(?:{_STATE})|2(?= [,.])|(?:that )?cost\d+(?= \w)|"
    rf"(?:with|that have) (?:damage\d+(?: on it)?|{_FIGURE}|{_GIVEN})"
)
_PHRASE = re.compile(
    rf"(?<!\S)(?P<lead>(?:(?:{_LEAD}) )*)(?P<head>@\d+|{_KINDS}|{_BARE})(?P<tail>(?: (?:{_TAIL}))*)(?!\S)"
)
_OWNED = rf"(?:{PARTS}|ability|\w+mode)"
_DEEDS = "attack|draw|discard|trigger|lock|rest|boost|bonus|double|reduce|butcher|reveal|hit|\\d{3,4}"
_PART = re.compile(
    rf"(#\d+|\bit) (?:s (?:own )?(?P<owned>{_OWNED}|{_DEEDS})|"
    rf"(?P<bare>(?!interrupt){_OWNED}|bonus|interrupt(?= (?:still )?(?:{'|'.join(VERBS)})\b)))"
    r"(?: ability| bonus)?(?!\S)"
)
_BEFORE_A_KEYWORD = ("do", "use", "by", "double", "stop", "pierce", "affect")
_SIDES: dict[str, Player] = {
    "my": "A",
    "own": "A",
    "mybase": "A",
    "their": "B",
    "theirs": "B",
    "theirbase": "B",
}
_ZONES: dict[str, Place] = {"inhand": "hand", "ingraveyard": "graveyard", "indeck": "deck"}
_EXAMPLES = {
    "interrupt": "Cryolinx",
    "retaliate": "Menasting",
    "breakthrough": "Mammorest – Gaia Crusher",
    "stealth": "Cawgnito",
    "taunt": "Warsect",
    "assault": "Grizzbolt – Rumbling Tank",
    "vigilance": "Suzaku Aqua – Way of the Current",
}
"""A card to stand for a keyword that is named on its own."""


class Cast:
    """`text` has `#0` for the first of the actors, and `#0/ondeploy` for one of its abilities."""

    def __init__(self, rules: AnyRules, text: str, cards: Sequence[PalworldCard]) -> None:
        self.rules = rules
        self.actors: list[Actor] = []
        self.attacker: Actor | None = None
        self._cards = cards
        text = re.sub(r"(?:the )?(cost|power|strike) of ((?:\w+ ){0,2}@\d+)", r"\2 s \1", text)
        text = _PHRASE.sub(self._actor, text)
        text = re.sub(r"\b(?:the|my|their) (attacker|defender)\b", r"#\1", text)
        text = re.sub(rf"(?<!s )(?:the |\b)({_OWNED}) (?:of|from) (#\d+)", r"\2 s \1", text)
        text = re.sub(r"(#\d+) (#\d+)", self._equipped, text)
        text = re.sub(rf"(#\d+) with (#\d+)(?= (?:{'|'.join(VERBS)})\b)", self._borne, text)
        text = re.sub(r"(#\d+) s (first|second) ability", self._nth_ability, text)
        text = _PART.sub(lambda found: f"{found[1]}/{found['owned'] or found['bare']}", text)
        text = re.sub(
            rf"(?<!\S)(?:(an?|the|my|their|{'|'.join(_BEFORE_A_KEYWORD)}) )?({PARTS})(?!\S)",
            self._keyword,
            text,
        )
        text = re.sub(r"(?<!\S)it(?=/|\s|$)", "#it", text)
        text = re.sub(
            r"(i|opponent) have (#\d+(?: (?:and|,) #\d+(?! (?!and|,|\.|inbase)\w))*)(?!\S)", self._owned, text
        )
        self.text = reworded(text, "after")

    def actor(self, token: str) -> Actor | None:
        number = re.match(r"#(\d+)", token)
        return self.actors[int(number[1])] if number else None

    def twin(self, actor: Actor) -> Actor:
        return self._add(Actor(actor.card))

    def unnamed_fighter(self, *, is_attacker: bool) -> Actor:
        fighter = (is_attacker and self.attacker) or self._add(Actor(blank_card("pal", {})))
        self.attacker = fighter if is_attacker else self.attacker
        return fighter

    def _actor(self, found: re.Match[str]) -> str:
        head, words = found["head"], f"{found['lead']} {found['tail']}".split()
        side = next((_SIDES[word] for word in words if word in _SIDES), None)
        spare: list[str] = []
        if head.startswith("@"):
            actor = self._named(self._cards[int(head[1:])], side, words)
            actor.keyword = next(
                (w for w in words if re.fullmatch(_GIVEN, w) and not actor.has(w)), ""
            ).title()
            figures = [word for word in words if re.fullmatch(r"(cost|power|strike)\d+", word)]
            spare = [each for each in figures if not _is_printed(actor.card, each)]
        else:
            actor = self._blank(
                head, side, [*found["lead"].split(), *found["tail"].replace("that", "").split()]
            )
        actor.side = side or actor.side
        actor.is_own |= "own" in words or (side == "A" and bool(re.search(r" (too|also)\b", found.string)))
        actor.is_locked |= "locked" in words
        for word in words:
            if word in ("rested", "standing"):
                actor.rested = word == "rested"
            elif re.fullmatch(_PLACES, word):
                actor.place = _ZONES.get(word, "base")
            elif word.isdigit() or word == "both":
                actor.copies = 2 if word == "both" else int(word)
            elif re.fullmatch(r"damage\d{1,5}", word):
                actor.damage = min(int(word.removeprefix("damage")), 9999)
        spare += ["damaged"] * ("damaged" in words and not actor.damage)
        return " ".join([f"#{self.actors.index(actor)}", *spare])

    def _named(self, card: PalworldCard, side: Player | None, words: Sequence[str]) -> Actor:
        is_new = not {"another", "other", "second"}.isdisjoint(words)
        for actor in self.actors:
            if actor.card == card and not is_new and (side is None or actor.side in (None, side)):
                return actor
        return self._add(Actor(card))

    def _blank(self, head: str, side: Player | None, words: Sequence[str]) -> Actor:
        kind = head if re.fullmatch(_KINDS, head) else "pal"
        traits: dict[str, str] = {}
        for word in (*words, head):
            if figure := re.fullmatch(r"(cost|strike|power)(\d{1,2}|\d{1,4}(?<=00))", word):
                traits[figure[1]] = figure[2] if figure[1] == "power" else figure[2][:2]
            elif word in (*_COLOURS, "dragon", "farming", "lucky") and "non" not in words:
                traits["colour" if word in _COLOURS else "lucky" if word == "lucky" else "trait"] = word
        earlier = [actor for actor in self.actors if actor.card.kind.lower() == kind]
        blanks = [actor for actor in earlier if actor.is_blank and side in (None, actor.side)]
        if not traits and (("that" in words and earlier) or (blanks and {"the", "my"} & set(words))):
            return (blanks or earlier)[-1]
        keyword = next((word.title() for word in words if re.fullmatch(_GIVEN, word)), "")
        return self._add(
            Actor(blank_card(kind, traits), traits=traits, keyword=keyword, label=_label(kind, traits, words))
        )

    def _keyword(self, found: re.Match[str]) -> str:
        """An ability named without its card is that of a named card, or else of an example."""
        lead, part = found[1] or "", found[2]
        holders = [actor for actor in self.actors if actor.has(part) or self._could_gain(actor, part)]
        is_claimed = re.search(rf"(get|have) {found[0]}", found.string)
        if (part == "interrupt" and not lead) or not (holders or (part in _EXAMPLES and not is_claimed)):
            return found[0]
        actor = (
            holders[0] if holders else self._add(Actor(self.rules.find_card(_EXAMPLES[part]), is_extra=True))
        )
        actor.of(_SIDES.get(lead))
        return f"{lead if lead in _BEFORE_A_KEYWORD else ''} #{self.actors.index(actor)}/{part}".strip()

    def _could_gain(self, actor: Actor, part: str) -> bool:
        givers = [
            other for other in self.actors if other.ways(able_to="boost") and not has_part(other.card, part)
        ]
        return actor.is_pal and any(part.title() in way.does for other in givers for way in other.ways())

    def _equipped(self, found: re.Match[str]) -> str:
        """A "Rocket Launcher Pengullet" is a Pengullet with that gear."""
        gear, pal = (self.actors[int(each[1:])] for each in found.groups())
        return (
            f"{found[2]} with {found[1]}" if any(way.bearer == pal.name for way in gear.ways()) else found[0]
        )

    def _nth_ability(self, found: re.Match[str]) -> str:
        own = abilities(self.actors[int(found[1][1:])].card)
        wanted = own[found[2] == "second" :][:1]
        parts = (
            part for part in PARTS.split("|") if [each for each in own if is_part(each, part)] == [*wanted]
        )
        part = next(parts, "") if wanted else ""
        return f"{found[1]} s {part}" if part else found[0]

    def _borne(self, found: re.Match[str]) -> str:
        """Gear made for a named Pal is taken to be on it, so need not part that Pal from its verb."""
        pal, gear = (self.actors[int(each[1:])] for each in found.groups())
        return found[1] if any(way.bearer == pal.name for way in gear.ways()) else found[0]

    def _owned(self, found: re.Match[str]) -> str:
        for number in re.findall(r"#(\d+)", found[2]):
            self.actors[int(number)].side = "A" if found[1] == "i" else "B"
        return f"{found[2].strip()} , "

    def _add(self, actor: Actor) -> Actor:
        self.actors.append(actor)
        return actor


def _label(kind: str, traits: Mapping[str, str], words: Sequence[str]) -> str:
    said = [f"{value}-{key}" if value.isdigit() else value for key, value in traits.items()]
    said += [word for word in words if word in ("rested", "standing")]
    what = " ".join([*said, "Pal" if kind == "pal" else kind])
    return f"a friendly {what}" if "own" in words else f"the {what}"


def _is_printed(card: PalworldCard, figure: str) -> bool:
    return figure in (f"cost{card.cost}", f"power{card.power}", f"strike{card.strike}")
