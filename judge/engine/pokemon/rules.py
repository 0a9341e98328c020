from collections.abc import Iterator, Sequence

from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.phrases import PLAYER, Command, Phrase, Slot
from judge.engine.kernel.picture import Picture
from judge.engine.kernel.rules import Coverage, Offer, Rules
from judge.engine.kernel.run import Run
from judge.engine.kernel.sheet import Sheet
from judge.engine.kernel.steps import Breach, as_player, opponent
from judge.engine.pokemon import drawing, entry, knock_outs, overrides
from judge.engine.pokemon.attack import attack
from judge.engine.pokemon.board import Board

ATTACK = Phrase(
    "attack", "Attack", "{player} attacks with {attack}", (PLAYER, Slot("attack", "Attack's name", "text"))
)
END = Phrase("end", "End the turn", "{player} ends the turn", (PLAYER,))


class PokemonRules(Rules[Board, PokemonCard]):
    layout = entry.LAYOUT
    actions = (ATTACK, END)
    overrides = tuple(overrides.OVERRIDES)
    board_source = "pokemon:rules:zones"
    loop_source = "pokemon:rules:turn"

    def candidates(self, text: str) -> Sequence[PokemonCard]:
        """By name, by set and number, or by both, as in `Dragapult ex TWM 130`. `Fire` means Fire Energy."""
        words = text.split()
        numbered = self.cards.with_code(" ".join(words[-2:])) if len(words) > 1 else ()
        if numbered and len(words) > 2:
            named = {card.id for card in self.cards.named(" ".join(words[:-2]))}
            numbered = [card for card in numbered if card.id in named]
        by_id = [card for card in (self.cards.get(text),) if card]
        found = self.cards.named(text) or numbered or by_id or self.cards.named(f"{text} Energy")
        return found if len(found) == 1 else self.cards.distinct(found)

    def write_card(self, card: PokemonCard) -> str:
        spellings = (
            [f"{card.name} {card.code}"] if card.is_pokemon else [card.name, f"{card.name} {card.code}"]
        )
        alone = (
            text for text in spellings if [each.function for each in self.candidates(text)] == [card.function]
        )
        return next(alone, card.id)

    def coverage(self, card: PokemonCard) -> Coverage:
        stats = card.stats
        if not card.is_pokemon:
            return Coverage("full") if card.is_basic_energy else Coverage("manual", "all of its text")
        missing = [ability.name for ability in stats.abilities] + [
            each.name for each in stats.attacks if each.text_hash
        ]
        missing += ["the Tera rule"] * ("Tera" in card.tags)
        if not missing:
            return Coverage("partial", "text outside its attacks") if card.text_hash else Coverage("full")
        plain_attacks = any(not each.text_hash for each in stats.attacks)
        return Coverage("partial" if plain_attacks else "manual", ", ".join(missing))

    def build_board(self, sheet: Sheet[PokemonCard]) -> Board:
        return entry.build_board(sheet)

    def board_faults(self, board: Board) -> Iterator[tuple[str, Breach]]:
        return entry.board_faults(board)

    def assumptions(self, board: Board) -> list[str]:
        return entry.ASSUMPTIONS

    def caveats(self, board: Board) -> list[str]:
        return [f"{text} is not modelled, and may change this." for text in board.unmodelled()]

    def perform(self, run: Run[Board], command: Command) -> None:
        phrase, words = command
        if phrase in overrides.OVERRIDES:
            overrides.override(self, run, phrase, words)
            return
        player = as_player(words["player"])
        if run.board.result:
            run.breach(f"The game is already over: {run.board.result}.", "pokemon:rules:winning")
        if player != run.board.turn:
            run.breach(f"It is Player {run.board.turn}'s turn.", "pokemon:rules:turn")
        if run.board.draw_due:
            # Drawn only now, since a judge called at the end of a turn often arrives before the next draw.
            text, seen = (
                f"Player {player} draws for the turn.",
                f"Player {player} saw a card drawn for the turn.",
            )
            run.change(run.board._replace(draw_due=False), text, "pokemon:rules:turn.draw", seen=seen)
        if phrase is ATTACK:
            doubts = attack(self, run, player, words["attack"])
        else:
            doubts = knock_outs.Doubts(prizes=bool(run.board.unmodelled()))
        knock_outs.settle(self, run, doubts)
        run.change(
            run.board._replace(turn=opponent(player), first_turn=False, draw_due=True),
            f"Player {player}'s turn ends.",
            "pokemon:rules:attack.ends-turn" if phrase is ATTACK else "pokemon:rules:turn.end",
        )

    def possible_actions(self, board: Board) -> Iterator[Offer]:
        if board.result:
            return
        if (attacker := board.active(board.turn)) and board.active(opponent(board.turn)):
            for each in attacker.card.stats.attacks:
                yield Offer(ATTACK.write(player=board.turn, attack=each.name), f"{attacker} uses {each.name}")
        yield Offer(END.write(player=board.turn), END.label)

    def draw(self, board: Board) -> Picture:
        return drawing.draw(board)
