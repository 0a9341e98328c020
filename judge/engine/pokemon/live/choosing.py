"""Telling which card or Pokémon a line means, and noting where it was a guess."""

from collections.abc import Iterator, Sequence
from typing import Any

from cards.catalogue.names import fold
from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.questions import Option, Question
from judge.engine.pokemon.live.beats import Beat
from judge.engine.pokemon.live.context import Context
from judge.engine.pokemon.live.evidence import Evidence, Mention, Token
from judge.engine.pokemon.live.position import Picks, different, is_named
from judge.engine.pokemon.live.printings import moves_of
from judge.engine.pokemon.mechanics.zones import Picking
from judge.engine.pokemon.state.board import Board, Pokemon

_HARM = ("counters", "shifted", "took", "knocked out")
_ON_THE_WAY = ("shown", "aside")


class Chooser:
    def __init__(self, context: Context, beat: Beat, board: Board, picks: Picks) -> None:
        self._context, self._beat, self.picks = context, beat, picks
        self.board = board
        self.evidence = Evidence(beat)
        self.rivals: list[Pokemon] = []
        """Pokémon among which the log did not decide."""
        self.last_mention: Mention | None = None
        self.copies = False
        """Whether the beat's attack copies another."""
        self._seen_on_the_way: list[Token] = []

    def one_of(self, twins: Sequence[Pokemon], kind: str, others: Sequence[Pokemon] = ()) -> Pokemon:
        """Players mostly build up one Pokémon, and aim at one that is hurt, so those are tried first."""
        hurt_first = kind in _HARM or kind == "healed"
        ranked = sorted(twins, key=lambda each: (-each.damage * hurt_first, -len(each.attached), each.damage))
        rivals = different(self.board, ranked)
        if len(rivals) > 1:
            self.rivals += twins
        return self.picks.among([*rivals, *different(self.board, others)], len(rivals))

    def pokemon(self, question: Question[Any]) -> str:
        legal: list[Pokemon] = [each.meaning for each in question.options if each.meaning and not each.barred]
        may_stop = any(each.meaning is None for each in question.options)
        is_promotion = question.key.endswith(" promotes")
        promotions = [Mention(each.target, each) for each in self.evidence.promotions]
        self.last_mention = None
        copied = {fold(each.word) for each in self.evidence.choices}
        if (
            copied
            and not is_promotion
            and (lenders := [each for each in legal if copied & moves_of(each.card)])
        ):
            return self.picks.among(lenders).option.value
        for mention in promotions if is_promotion else self.evidence.mentions:
            if twins := self._matching(mention, legal):
                is_plain = is_promotion or mention.event.kind in ("counters", "shifted", "took")
                others = [] if is_plain else [each for each in legal if each not in twins]
                chosen = self.one_of(twins, mention.event.kind, others)
                if is_promotion:
                    self.evidence.promotions.remove(mention.event)
                elif chosen in twins:
                    self.evidence.mentions.remove(mention)
                    self.last_mention = mention
                else:
                    self.rivals += others * (len(others) > 1)
                return chosen.option.value
        if not legal or (may_stop and self.picks.among((True, False))):
            return "none"
        return self.one_of(legal, "").option.value

    def _matching(self, mention: Mention, legal: Sequence[Pokemon]) -> list[Pokemon]:
        event = mention.event
        twins = [each for each in legal if is_named(each, mention.name)]
        if event.place in ("active", "bench"):
            twins = [each for each in twins if each.active == (event.place == "active")]
        if event.kind in ("active", "switched", "took", "used", "knocked out"):
            twins = [each for each in twins if each.player == event.owner]
        if self._beat.head.is_hit and event.kind in ("took", "used"):
            # The headline is the Active Pokémon's damage, so the lines under it are the Bench's.
            twins = [each for each in twins if each.active == event.is_hit] or twins
        return twins

    def card(self, question: Question[Any], picking: Picking) -> str | None:
        if picking.blind:
            return self._blind(question, picking)
        values = {each.value: each for each in question.options}
        held = [
            each.value for each in question.options if not each.barred and each.meaning and each.meaning.card
        ]
        for token in self._tokens(picking):
            if token.name:
                fitting = self._spellings(question, picking, token)
            else:
                fitting = ["unknown"] if "unknown" in values else held
            if fitting:
                on_the_way = picking.landing in _ON_THE_WAY
                self._seen_on_the_way.append(token) if on_the_way else self.evidence.tokens.remove(token)
                return self._one_holder(fitting, values)
        # Live leaves out some moves of attached cards, but never a discard.
        is_attached = picking.spots[0].zone == "attached"
        if is_attached and picking.landing == "discard":
            return self.picks.among(["none", *held]) if values["none"].barred else "none"
        if not values["none"].barred:
            return self.picks.among(["none", *held]) if is_attached else "none"
        return "unknown" if "unknown" in values else self._one_holder(held or ["none"], values)

    def _one_holder(self, fitting: list[str], values: dict[str, Option[Any]]) -> str:
        places = (values[each].meaning for each in fitting if each in values and values[each].meaning)
        holders = [pokemon for at in places if (pokemon := self.board.get(at.spot.holder))]
        self.rivals += holders * (len(holders) > 1)
        return self.picks.among(fitting, len(holders) or 1)

    def _tokens(self, picking: Picking) -> Iterator[Token]:
        tokens = self.evidence.tokens
        if picking.landing in _ON_THE_WAY:
            unseen = list(tokens)
            for token in self._seen_on_the_way:
                unseen.remove(token) if token in unseen else None
            yield from (
                each for each in unseen if each.landing in ("shown", "hand", "attached", "bench", "deck")
            )
            return
        landing = "deck" if picking.landing in ("top", "bottom") else picking.landing
        is_attached = picking.spots[0].zone == "attached"
        fitting = [each for each in tokens if each.landing == landing]
        yield from (each for each in fitting if (each.event.kind == "detached") == is_attached)
        yield from (each for each in fitting if is_attached and each.event.kind != "detached")

    def _spellings(self, question: Question[Any], picking: Picking, token: Token) -> list[str]:
        assert token.name
        offered = [
            each
            for each in question.options
            if each.meaning and each.meaning.card and fold(each.meaning.card.name) == token.name.key
        ]
        if token.event.kind == "detached":
            holders = {each.id for each in self.board.pokemon if is_named(each, token.event.target)}
            offered = [each for each in offered if each.meaning.spot.holder in holders]
        if legal := [each.value for each in offered if not each.barred]:
            return legal
        player, printings = question.owner or token.event.player, self._context.printings
        what = {"bench": "Pokémon", "evolving": "Pokémon", "attached": "Energy"}.get(token.landing, "Item")
        cards = printings.candidates(player, token.name) or [printings.card(player, token.name, what)]
        if picking.spots[0].zone == "attached":
            return []
        written = map(self._context.rules.write_card, cards)
        return next(([text] for text in written if not _read(question, text).barred), [])

    def _blind(self, question: Question[Any], picking: Picking) -> str:
        """Drawn cards are named only for the player whose log it is, whoever the line names."""
        spot = picking.spots[0]
        landing = "prize" if spot.zone == "prizes" and picking.landing == "hand" else picking.landing
        is_shown = spot.player == self._context.exporter
        for token in self.evidence.tokens:
            if token.landing == ("shown" if landing == "aside" else landing) and (
                landing not in ("hand", "prize") or bool(token.name) == is_shown
            ):
                self.evidence.tokens.remove(token)
                if token.name and (cards := self._context.printings.candidates(spot.player, token.name)):
                    text = self._context.rules.write_card(self._lender(cards) if self.copies else cards[0])
                    return "unknown" if _read(question, text).barred else text
                break
        return "unknown"

    def _lender(self, cards: Sequence[PokemonCard]) -> PokemonCard:
        """The printing with the attack that was chosen. Live shows no choice where there is one attack."""
        chosen = {fold(each.word) for each in self.evidence.choices}
        named = self._context.rules.cards.by_name[fold(cards[0].name)]
        fitting = [each for each in (*cards, *reversed(named)) if chosen & moves_of(each)]
        return self.picks.among(self._context.rules.cards.distinct(fitting) or cards)


def _read(question: Question[Any], text: str) -> Option[Any]:
    assert question.read_entry
    return question.read_entry(text)
