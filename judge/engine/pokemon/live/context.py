"""What every reading of one log shares."""

from collections.abc import Sequence
from itertools import pairwise

from cards.catalogue.names import fold
from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.live.events import Event, Name
from judge.engine.pokemon.live.printings import Printings
from judge.engine.pokemon.rules import PokemonRules
from judge.engine.pokemon.state.script import Part


class Context:
    def __init__(
        self, rules: PokemonRules, events: Sequence[Event], lists: Sequence[Sequence[PokemonCard]]
    ) -> None:
        self.rules = rules
        self.script = rules.library.script
        self.printings = Printings(rules, events, lists)
        self.exporter: Player | None = next(
            (each.player for each in events if each.kind == "opening hand" and each.cards), None
        )
        """The player whose hand the log shows."""
        self.is_tiebreaker = any(each.kind == "tiebreaker" for each in events)
        self.hit_lines = {each.line for each in events if each.is_hit}
        self.card_movers = {
            fold(use.word)
            for use, result in pairwise(events)
            if use.kind == "used" and result.nested and result.kind in ("moved", "benched", "attached")
        }
        self.card_movers |= {
            use.cards[0].key
            for use, result in pairwise(events)
            if use.kind == "played" and result.nested and result.kind in ("moved", "benched", "coins")
        }
        """Moves and Stadiums that the log shows to move cards, and so not to change damage, HP or Prizes."""

    def write(self, player: Player, name: Name, what: str = "Item") -> str:
        printings = self.printings
        card = printings.pokemon(player, name) if what == "Pokémon" else printings.card(player, name, what)
        return self.rules.write_card(card)

    def part(self, card: PokemonCard, name: str) -> Part | None:
        return next((each for each in self.script(card).parts() if fold(each.name) == fold(name)), None)
