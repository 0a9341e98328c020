"""The Pokémon TCG's formats, and how its lists name cards."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from cards.catalogue.games import POKEMON
from cards.catalogue.names import fold, fold_number
from cards.catalogue.pokemon import PokemonCard
from cards.catalogue.pokemon_index import PokemonIndex, plain_name, spelled_out
from cards.catalogue.terms import card_term
from decklists.checker.game import Format, GameRules, Identity, PhysicalCheck, Problem, Terms
from decklists.checker.pokemon import construction, pools
from decklists.checker.pokemon.construction import Entries, Rule
from decklists.checker.pokemon.export import live_lines
from decklists.checker.pokemon.references import Reference, split_reference
from decklists.checker.report import Finding, Row, Severity
from decklists.checker.seasons import season_data
from foundation.languages.dates import spoken_date
from foundation.languages.marking import say, term

# Of any series, since a list may be newer than Pocket's catalogue.
_POCKET_PRINTING = re.compile(
    r"(?<![\w-])(?:[A-Z]\d[a-z]?|P-[A-Z]|P[AB]|PROMO-[A-Z])[)\]]?[ #-]+\d+[)\]]?$", re.I
)
_ENERGY_AS_A_SET = re.compile("[A-Z]*Energy")
_POCKET_LINES = 4
_OFTEN_LEFT_OFF = re.compile(r"(lvx|delta|teamflare(hyper)?gear)$")
_TRAINER_GROUPS = {"Supporter": "Supporters", "Tool": "Tools", "Stadium": "Stadiums"}
_CONSTRUCTED = (construction.copies(4, "pokemon:tcg:4"), construction.rival_names)


class _Play(NamedTuple):
    pool: type[pools.Pool]
    rules: tuple[Rule, ...]


_PLAY = {
    "standard": _Play(pools.Standard, _CONSTRUCTED),
    "expanded": _Play(pools.Expanded, _CONSTRUCTED),
    "glc": _Play(
        pools.GymLeaderChallenge,
        (construction.copies(1, "pokemon:glc:rules"), construction.rival_names, construction.one_type),
    ),
    "unlimited": _Play(pools.Pool, _CONSTRUCTED),
    "prerelease": _Play(pools.AnyCard, ()),
}


class PokemonRules(GameRules[PokemonCard]):
    formats = {
        "standard": Format(term("format", "Standard"), 60, "pokemon:tcg:4"),
        "expanded": Format(term("format", "Expanded"), 60, "pokemon:tcg:4"),
        "glc": Format("Gym Leader Challenge", 60, "pokemon:glc:rules"),
        "unlimited": Format(term("format", "Unlimited"), 60, "pokemon:tcg:4"),
        "prerelease": Format(term("format", "Prerelease"), 40, "pokemon:tcg:5"),
    }
    groups = tuple(map(card_term, ("Pokémon", "Supporters", "Items", "Tools", "Stadiums", "Energy")))
    physical_checks = (
        PhysicalCheck("Sleeves match, with single-colour edges", "pokemon:tcg:2.2", "pokemon:penalty:5.6.1"),
        PhysicalCheck("No marked or altered cards", "pokemon:tcg:2.1", "pokemon:penalty:5.6.1"),
        PhysicalCheck(
            "Card language is legal here; no Japanese backs", "pokemon:tcg:2.3", "pokemon:penalty:5.6.1"
        ),
        PhysicalCheck("No proxies, but those a judge issued", "pokemon:tcg:2.4", "pokemon:penalty:5.6.1"),
    )
    list_source = "pokemon:tcg:3.1"
    house_rule_source = "pokemon:tcg:4.1.4"
    cards: PokemonIndex

    def __init__(self, terms: Terms, cards: PokemonIndex) -> None:
        super().__init__(terms, cards)
        self._play = _PLAY[terms.format]
        self._pool = self._play.pool(cards, terms.date)

    def identify(self, text: str) -> Identity[PokemonCard]:
        reference = split_reference(text, self.cards)
        numbered = self.cards.with_code(reference.code) if reference.set and reference.number else ()
        if numbered and not reference.name:
            return self._by_code_alone(text, reference, numbered)
        for card in numbered:
            if self._is_called(card, reference.name):
                return Identity(card, True)
        named = self.cards.named(reference.name)
        if reference.name.lower().endswith("- special"):
            named = [card for card in named if not card.is_basic_energy]
        if named and named[-1].is_basic_energy and not any(card.kind == "Special" for card in numbered):
            return Identity(self.cards.distinct(named[-1:])[0])  # exporters give it codes of their own
        if numbered:
            return self.mismatch(reference.name, numbered[0], reversed(named))
        spelled = spelled_out(reference.name)
        if spelled and (as_a_type := self.cards.named(spelled)) and as_a_type != named:
            return self.ambiguous(reference.name, [*named, as_a_type[-1]])  # R Energy is a card too
        if not named:
            return self.unknown_name(plain_name(reference.name), text)
        if not reference.code or reference.is_old_printing:
            return self._by_name(reference, named)
        return self._by_partial_code(reference, named)

    def _by_code_alone(
        self, text: str, reference: Reference, numbered: Sequence[PokemonCard]
    ) -> Identity[PokemonCard]:
        if card := self.cards.get(text):
            return Identity(card, True)
        # A Classic Collection card bears another card's number, so only its name can call for it.
        ordinary = [card for card in numbered if not card.number.startswith("CC")]
        if ordinary or len(self.cards.distinct(numbered)) == 1:
            return Identity((ordinary or numbered)[0], True)
        return self.ambiguous(reference.code, numbered)

    def _is_called(self, card: PokemonCard, name: str) -> bool:
        written, own = (_OFTEN_LEFT_OFF.sub("", fold(each)) for each in (plain_name(name), card.name))
        return written == own or fold(spelled_out(name)) == own or card in self.cards.translated(name)

    def _by_name(self, reference: Reference, named: Sequence[PokemonCard]) -> Identity[PokemonCard]:
        distinct = self.cards.distinct(named)
        if not any(card.is_pokemon for card in distinct) and len({card.name for card in distinct}) == 1:
            # The official sheet asks only for a Trainer's name, which means the card as it is today.
            today = next((card for card in distinct if "." not in card.function), distinct[-1])
            successors = [] if self.is_playable(today) else self.cards.named(f"{today.name} 3.0")
            return self.ambiguous(reference.name, [today, *successors]) if successors else Identity(today)
        if reference.is_old_printing:
            distinct = [card for card in distinct if self.is_playable(card)] or distinct
        return Identity(distinct[0]) if len(distinct) == 1 else self.ambiguous(reference.name, distinct)

    def _by_partial_code(self, reference: Reference, named: Sequence[PokemonCard]) -> Identity[PokemonCard]:
        if not reference.number:
            fitting = [card for card in named if self.cards.in_set(card, reference.set)]
        elif not reference.set:
            fitting = [card for card in named if fold_number(card.number) == fold_number(reference.number)]
        else:
            fitting = []
        if len({card.function for card in fitting}) == 1:
            return Identity(fitting[0], len(fitting) == 1)
        if fitting:
            return self.ambiguous(f"{reference.name} {reference.code}", fitting)
        by_name = self._by_name(reference, named)
        if reference.set.upper().endswith("ALT") and by_name.card:
            return by_name  # the client's own codes for alternate art, which no catalogue maps
        message = say(
            "{card} has no printing {code} in the catalogue. "
            "The number may be mistyped, or the printing newer or not English.",
            card=named[-1].name,
            code=reference.code,
        )
        return Identity(
            candidates=(by_name.card,) if by_name.card else by_name.candidates,
            problem=self.unverified("unknown-card", message),
            suggestions=self.best_of(reversed(named)),
        )

    def card_problem(self, card: PokemonCard, names_printing: bool) -> Problem | None:
        return self._pool.problem(card, names_printing)

    def printing_note(self, card: PokemonCard) -> Problem | None:
        return self._pool.note(card)

    def deck_findings(self, entries: Entries, complete: bool) -> Iterator[Finding]:
        for rule in (*self._play.rules, construction.printed_limits):
            yield from rule(entries)
        if complete:
            yield from construction.needs_a_basic(entries)
        known_until = season_data(POKEMON)["rotation"]["known-until"]
        if self._play.pool is pools.Standard and self.terms.date > known_until:
            message = say(
                "Rotations are on record only until {date}. Check for a later one.",
                date=spoken_date(known_until),
            )
            yield Finding("season-unknown", Severity.NOTE, message, "pokemon:tcg:4.1.1")

    def release_dates(self) -> dict[str, date]:
        return {card_set.code: card_set.released for card_set in self.cards.sets.values()}

    def is_set_code(self, word: str) -> bool:
        if _ENERGY_AS_A_SET.fullmatch(word):
            return True
        return self.cards.is_set_code(word) and (word.isupper() or not self.cards.named(word))

    def in_every_set(self, card: PokemonCard) -> bool:
        return card.is_basic_energy

    def foreign_list(self, texts: Sequence[str]) -> str | None:
        pocket_lines = [text for text in texts if _POCKET_PRINTING.search(text)]
        # Some old sets have such codes, as Base Set 2 has B2.
        not_ours = sum(not self.identify(text).card for text in pocket_lines)
        return "Pokémon TCG Pocket" if not_ours * 2 > len(texts) or not_ours >= _POCKET_LINES else None

    def row(self, card: PokemonCard, count: int, names_printing: bool) -> Row:
        group = _TRAINER_GROUPS.get(card.kind, "Items") if card.category == "Trainer" else card.category
        remark = "ACE SPEC" if "ACE SPEC" in card.tags else ""
        if not names_printing:
            return Row(group, count, card.name, None, None, "", card.id, card.tone, remark)
        return Row(group, count, card.name, card.set, card.number, card.code, card.id, card.tone, remark)

    def written(self, card: PokemonCard) -> str:
        return f"{card.name} {card.code}"

    def export_lines(self, piles: Sequence[tuple[int, PokemonCard]]) -> Iterator[str]:
        return live_lines(piles, self.cards)
