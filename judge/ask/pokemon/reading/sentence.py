"""A question as a line of plain words, with `@0`, `@1`... in place of its cards."""

import re
from collections.abc import Callable, Iterator

from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.reading.words import CARD, Match
from judge.ask.pokemon.story import Spot, Story, Subject
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.blanks import Blank

_NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_REWRITES = (
    (r"\b(?:other|defending) player\b", "opponent"),
    (r"\b(?:attacking|turn) player\b", "player"),
    (r"\beven (?:though|if|when)\b|\b(?:al)?though\b|\bas long as\b|\bwhenever\b", "if"),
    (r"\b(only|just) (?:has |have )?an? (?=(?:\w+ )?energy)", r"\1 1 "),
    (r"\bblows? (?:itself )?up\b", "use its ability"),
    (r"\bin (?:one|a single|the same) turn\b", "in same turn"),
    (rf"\bis ({CARD}) (?:still )?(?:playable|usable)\b", r"can i use \1"),
    (r"\bits tera\b", "tera"),
    (r"\bfall asleep\b", "be asleep"),
    (r"\bno retreat cost\b", "free retreat"),
    (r"\blose (\d+) hp\b", r"get \1 less hp"),
    (r"\b(while|when|if) (active|benched)(?= [,.?]|$)", r"\1 in \2"),
    (r"\bin benched(?= [,.?]|$)", "on bench"),
    (r"\b((?:protect|shield)s? (?:my|your|their|the)(?: own)?) bench\b", r"\1 benched pokemon"),
    (r"\bthat player\b", "player"),
    (r"\bprovide(?= (?:\w+ )?hp)", "give"),
    (r"\bno longer\b", "not"),
    (r"\b(?:equipped|armed) with\b", "with"),
    (r"\bbetween turns\b|\b(?:during|in|at) (?:the )?(?:pokemon )?checkup\b", "checkup"),
    (
        r"\b(?:my|your|the|an|a|their|his|her) opponent s\b|\bopponent s\b|\bopposing\b|\benemy\b"
        r"|\bplayer (?:b|2) s\b",
        "their",
    ),
    (r"\b(?:(?:my|your|the|an|a|their|his|her) )?opponent\b|\bplayer (?:b|2)\b", "they"),
    (r"\b(?:(?:the|a) )?player(?: a| 1)? s\b|\byour\b|\bour\b", "my"),
    (r"\b(?:(?:the|a) )?player(?: a(?= \w+s\b| has| is)| 1)?\b|\byou\b|\bwe\b", "i"),
    (r"\b(?:his|her)\b", "their"),
    (r"\b(?:he|she)\b", "they"),
    (
        r"\b(?:knock(?:s|ed|ing)? out|ko(?:s|d|ed|ing| d| s)?|kill(?:s|ed)?|dies?|died|faints?"
        r"|fainted|ohko|one ?shots?)\b",
        "ko",
    ),
    (rf"\bknock(?:s|ed|ing)? (it|itself|{CARD}) out\b", r"ko \1"),
    (r"\b(?:mons?|pokemons|pkmn|guys?)\b", "pokemon"),
    (r"\benergies\b", "energy"),
    (r"\bdamage (counters?)\b", r"\1"),
    (r"\bprize cards?\b|\bprize\b", "prizes"),
    (r"\bdiscard pile\b", "discard"),
    (r"\bactive (?:spot|position)\b", "active"),
    (r"\brule box(?:es)?\b", "rulebox"),
    (r"\bpokemon (tools?|checkup)\b", r"\1"),
    (
        r"\b(?:the|an?|that(?= @| pokemon)|still|even|really|actually|also|too|then|now|currently|own"
        r"|single)\b",
        "",
    ),
    (r"\bnon ?(ex|rulebox|tera|basic)\b", r"non\1"),
)
# In a story about "a player", "they" is that player, and "their" may be anybody's.
_OF_A_PLAYER = (
    (r"\b(?:they|he|she)\b", "i"),
    (r"\b(?:their|his|her)(?= (?:first|second|third) turn)", "my"),
    (r"\b(?:their|his|her)\b(?! opponent)", "the"),
)
_OWNERS: dict[str, Player] = {
    "i": "A",
    "my": "A",
    "me": "A",
    "mine": "A",
    "they": "B",
    "their": "B",
    "them": "B",
    "theirs": "B",
}


class Sentence:
    def __init__(self, cards: Pool, story: Story, text: str) -> None:
        self.cards, self.story = cards, story
        self.forgotten: list[Subject] = []
        """Cards that turned out to be only a detail of another."""
        self.is_one_sided = bool(re.search(r"\b(?:my|your|s) own (?!turn|bench)", text))
        """Whether it asks of "my own" cards, which puts the others on that side too."""
        if re.search(r"\bown turn", text):
            story.unread.append("own turn")
        if re.search(r"\bplayer\b", text) and not re.search(r"\b(?:i|my|me)\b", text):
            for pattern, plain in _OF_A_PLAYER:
                text = re.sub(pattern, plain, text)
        for pattern, plain in _REWRITES:
            text = " ".join(re.sub(pattern, plain, text).split())
        words = (str(_NUMBERS.index(word)) if word in _NUMBERS else word for word in text.split())
        self.text = " ".join(words)

    def take(self, pattern: str, handle: Callable[[Match], str | None]) -> None:
        """Each match is handled, and replaced by what the handler gives: by nothing, if that is None."""
        bounded = rf"(?<![^ ])(?:{pattern})(?![^ ])"
        self.text = " ".join(re.sub(bounded, lambda match: handle(match) or "", self.text).split())

    def remove(self, pattern: str) -> list[Match]:
        """Takes each match out, and gives it as it stood in the sentence."""
        found: list[Match] = []
        self.take(pattern, found.append)
        return found

    @property
    def subjects(self) -> list[Subject]:
        return [each for each in self.story.subjects if each not in self.forgotten]

    def subject(self, written: str) -> Subject:
        return self.story.subjects[int(written[1:])]

    def add(self, subject: Subject) -> str:
        self.story.subjects.append(subject)
        return self.written(subject)

    def stand_in(self, blank: Blank, player: Player | None = None, spot: Spot | None = None) -> Subject:
        self.add(subject := Subject(blank.card, blank=blank, player=player, spot=spot))
        return subject

    def attacker(self, attack: str) -> Subject:
        """A stand-in with such an attack, as `Blank` writes it."""
        subject = self.stand_in(Blank(attack=attack))
        subject.part, subject.settled = self.cards.script(subject.card).moves[0].part, {"attack"}
        return subject

    def bearer(self, match: Match) -> Subject:
        """The Pokémon that a detail is said of. Where none is named, one that stands for it."""
        return next(self.pokemon_near(match), None) or self.stand_in(Blank(), owner_in(match[0]))

    def written(self, subject: Subject) -> str:
        return f"@{self.story.subjects.index(subject)}"

    def subjects_in(self, text: str) -> list[Subject]:
        return list(dict.fromkeys(map(self.subject, re.findall(CARD, text))))

    def pokemon_near(self, match: Match) -> Iterator[Subject]:
        """The Pokémon named before this point, the nearest first, and then those after it."""
        before, after = match.string[: match.start()], match.string[match.end() :]
        written = [*re.findall(CARD, before)[::-1], *re.findall(CARD, after)]
        # In "is it Confused by X if it has...", X is not what "it" stands for.
        agents = re.findall(rf"\b(?:by|from) ({CARD})", before)
        written.sort(key=lambda each: each in agents)
        return (subject for subject in map(self.subject, written) if subject.is_pokemon)


def owner_in(text: str) -> Player | None:
    return next((_OWNERS[word] for word in reversed(text.split()) if word in _OWNERS), None)


def owner_near(match: Match) -> Player:
    """Named within the match, or else earlier in its clause."""
    clause = re.split(r"[.?!;]", match.string[: match.start()])[-1]
    return owner_in(match[0]) or owner_in(clause) or "A"
