"""An attack, in the rulebook's order: may it be used, is it paid for, then damage and other effects."""

from collections import Counter
from typing import TYPE_CHECKING

from cards.catalogue.names import fold
from cards.catalogue.pokemon import Attack
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.questions import yes_or_no
from judge.engine.kernel.run import Run
from judge.engine.kernel.steps import Player, opponent
from judge.engine.pokemon.board import Board, Pokemon
from judge.engine.pokemon.damage import damage_defender
from judge.engine.pokemon.knock_outs import Doubts

if TYPE_CHECKING:
    from judge.engine.pokemon.rules import PokemonRules


def attack(rules: "PokemonRules", run: Run[Board], player: Player, name: str) -> Doubts:
    attacker, defender = run.board.active(player), run.board.active(opponent(player))
    if not attacker or not defender:
        raise UnreadableError("An attack needs both Active Pokémon. Add them to the board.")
    if _is_first_turn(run) and not _text_allows_it(run, attacker):
        run.breach("The player who goes first cannot attack on the first turn.", "pokemon:rules:turn.first")
    used = next((each for each in attacker.card.stats.attacks if fold(each.name) == fold(name)), None)
    if used is None:
        _unprinted_attack(rules, run, attacker, name)
        return Doubts(prizes=True)
    run.note(f"{attacker} uses {used.name} against {defender}.", "pokemon:rules:attack")
    _check_cost(run, attacker, used)
    changed_by_text = _other_text_matters(run, attacker, used)
    before = run.board.pokemon
    damage_defender(run, attacker, defender, used, changed=changed_by_text)
    if used.text_hash or changed_by_text:
        prompt = f"Read {used.name}, and the other text in play: what else changes before Knock Outs?"
        rules.by_hand(run, used.name, prompt, "pokemon:rules:attack.effects")
    touched = frozenset(each.id for each in run.board.pokemon if changed_by_text and each not in before)
    return Doubts(hp=touched, prizes=bool(used.text_hash) or changed_by_text)


def _other_text_matters(run: Run[Board], attacker: Pokemon, used: Attack) -> bool:
    unmodelled, source = "; ".join(run.board.unmodelled()), "pokemon:rules:damage.modifiers"
    prompt = f"The engine does not model {unmodelled}. Does any of that change this attack, HP or Prizes?"
    if not (unmodelled and run.ask(yes_or_no("other text matters", prompt, source, manual=True))):
        return False
    prompt = f"Given that text, and any cost that it adds, may {attacker} use {used.name}?"
    if not run.ask(yes_or_no("attack allowed", prompt, "pokemon:rules:attack", manual=True)):
        run.breach(f"Text in play keeps {attacker} from using {used.name}.", "pokemon:rules:attack")
    return True


def _is_first_turn(run: Run[Board]) -> bool:
    if run.board.first_turn is None:
        question = yes_or_no("first turn", "Is this the first turn of the game?", "pokemon:rules:turn.first")
        run.board = run.board._replace(first_turn=run.ask(question))
    return bool(run.board.first_turn)


def _text_allows_it(run: Run[Board], attacker: Pokemon) -> bool:
    """A few cards may attack on the first turn, and only their text says so."""
    prompt = f"Does any card's text let {attacker} use this attack on the first turn?"
    question = yes_or_no("first turn allowed", prompt, "pokemon:rules:turn.first", manual=True)
    return bool(attacker.card.text_hash or run.board.unmodelled()) and run.ask(question)


def _unprinted_attack(rules: "PokemonRules", run: Run[Board], attacker: Pokemon, name: str) -> None:
    source, unmodelled = "pokemon:rules:attack.printed", "; ".join(run.board.unmodelled())
    prompt = f"{name} is not printed on {attacker}. May it use that attack, given {unmodelled}?"
    if not attacker.card.stats.attacks:
        prompt = f"The catalogue lists no attacks for {attacker}. May it use {name}, and is the cost met?"
    in_doubt = unmodelled or not attacker.card.stats.attacks
    if not (in_doubt and run.ask(yes_or_no("attack allowed", prompt, source, manual=True))):
        known = " and ".join(each.name for each in attacker.card.stats.attacks) or "none"
        run.breach(f"{attacker} has no attack called {name}. It has {known}.", source)
    rules.by_hand(run, name, f"What did {name} change?", "pokemon:rules:attack.effects")


def _check_cost(run: Run[Board], attacker: Pokemon, used: Attack) -> None:
    source, cost = "pokemon:rules:attack.cost", ", ".join(used.cost)
    basic = Counter(
        card.name.removesuffix(" Energy") for card in attacker.energy.known if card.is_basic_energy
    )
    typed = Counter(symbol for symbol in used.cost if symbol != "Colorless")
    own_text = ["the attack's own text"] if used.text_hash else []
    unmodelled = "; ".join(own_text + run.board.unmodelled())
    if typed <= basic and basic.total() >= len(used.cost):
        run.note(f"The attached Energy meets the cost of {used.name}: {cost or 'none'}.", source)
        return
    if attacker.energy.hides_cards:
        paid = run.ask(
            yes_or_no("cost met", f"Does {attacker} have the Energy for {used.name} ({cost})?", source)
        )
    elif unmodelled:
        prompt = f"Basic Energy alone does not pay for {used.name} ({cost}). Is it met, given {unmodelled}?"
        paid = run.ask(yes_or_no("cost met", prompt, source, manual=True))
    else:
        paid = False
    if paid:
        run.note(f"The judge confirms that the cost of {used.name} is met: {cost}.", source, "judge")
    else:
        run.breach(f"{attacker} does not have the Energy for {used.name}, which costs {cost}.", source)
