"""An attack in the rulebook's order: may it be used, is it paid for, does it go ahead, then what it does."""

from foundation.languages.marking import say, say_n
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.questions import yes_or_no
from judge.engine.kernel.sayings import joined_by_and
from judge.engine.kernel.steps import Player, opponent
from judge.engine.pokemon.mechanics import (
    choices,
    costs,
    figures,
    health,
    knock_outs,
    standing,
    striking,
    triggers,
)
from judge.engine.pokemon.mechanics.earlier_effects import settle_earlier_effects
from judge.engine.pokemon.state.board import Origin, Pokemon
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Happening, Scene
from judge.engine.pokemon.state.script import Move
from judge.engine.pokemon.vocabulary.forms import OnlyIf
from judge.engine.pokemon.vocabulary.traits import BorrowsAttacks, Cannot, May

_ATTACK = "pokemon:rules:attack"
_BLOCKED = "pokemon:rules:attack.blocked"
_FIRST = "pokemon:rules:turn.first"


def available_moves(game: Game, pokemon: Pokemon) -> list[Move]:
    script = game.rules.library.script
    cards = [pokemon.card]
    if standing.permitter(game, pokemon, May("use the attacks of its earlier stages")):
        cards += pokemon.underneath
    for scene, trait in standing.traits(game, pokemon, BorrowsAttacks):
        cards += [each.card for each in trait.lenders.entered(scene)]
    for tool in pokemon.tools if standing.tools_work(game, pokemon) else ():
        own = script(tool).own
        scene = Scene(game, Origin(tool.name, "Tool", pokemon.player, tool, pokemon.id))
        if own.has("gives its attack") and all(each.condition.holds(scene) for each in own.forms(OnlyIf)):
            game.run.applied.add((tool.name, tool.function))
            cards.append(tool)
    return [move for card in dict.fromkeys(cards) for move in script(card).moves]


def attack(game: Game, player: Player, name: str) -> None:
    attacker = _attacker(game, player)
    move = _find_move(game, attacker, name)
    if move is None:
        _unprinted_attack(game, attacker, name)
        return
    defender = game.board.active(opponent(player))
    game.note(
        say(
            "{attacker} uses {attack} against {defender}.",
            attacker=attacker,
            attack=move.attack.name,
            defender=defender,
        ),
        _ATTACK,
    )
    _check_allowed(game, attacker, move)
    costs.check_cost(game, attacker, move)
    judged = _other_text_matters(game, attacker, move)
    game.run.checked()
    _carry_out(game, attacker, move, judged)
    again = game.board.get(attacker.id)
    is_own = move.card == attacker.card and again and again.active
    if again and is_own and (cause := standing.permitter(game, again, May("attack twice"))):
        prompt = say(
            "{cause}: does {again} use {attack} a second time?",
            cause=cause,
            again=again,
            attack=move.attack.name,
        )
        if not _disabling_condition(again) and game.ask(yes_or_no(f"{cause} optional", prompt, _ATTACK)):
            game.note(
                say(
                    "{cause}: {again} uses {attack} again.", cause=cause, again=again, attack=move.attack.name
                ),
                "pokemon:rules:abilities",
            )
            costs.check_cost(game, again, move)
            _carry_out(game, again, move, judged)


def work_out(game: Game, player: Player, name: str) -> None:
    """The damage alone, for an attack that nobody doubts was legal."""
    attacker = _attacker(game, player)
    move = _find_move(game, attacker, name)
    if move is None:
        raise UnreadableError(
            say(
                "{attacker} has no attack called {name}. It has {known}.",
                attacker=attacker,
                name=name,
                known=_known(game, attacker),
            )
        )
    game.run.checked()
    settle_earlier_effects(game)
    game.note(
        say(
            "{attacker} uses {attack}, which is taken to be allowed and paid for.",
            attacker=attacker,
            attack=move.attack.name,
        ),
        _ATTACK,
    )
    striking.perform(game, attacker, move, judged=_other_text_matters(game, attacker, move), damage_only=True)
    for blow in game.blows.values():
        target = game.now(blow.target)
        if blow.lethal:
            prizes = say_n("{count} Prize card", "{count} Prize cards", knock_outs.prizes_for(game, target))
            text = say(
                "After {amount} damage, {target} is Knocked Out, and gives {prizes}.",
                amount=blow.amount,
                target=target,
                prizes=prizes,
            )
        else:
            text = say(
                "After {amount} damage, {target} has {hp} HP left.",
                amount=blow.amount,
                target=target,
                hp=figures.remaining_hp(game, target),
            )
        game.note(text, "pokemon:rules:knock-out")


def _attacker(game: Game, player: Player) -> Pokemon:
    attacker = game.board.active(player)
    if not attacker or not game.board.active(opponent(player)):
        raise UnreadableError(say("An attack needs both Active Pokémon. Add them to the board."))
    return attacker


def _find_move(game: Game, attacker: Pokemon, name: str) -> Move | None:
    return next(
        (each for each in available_moves(game, attacker) if choices.same_name(each.attack.name, name)), None
    )


def _known(game: Game, attacker: Pokemon) -> str:
    return joined_by_and(each.attack.name for each in available_moves(game, attacker)) or say("none")


def _disabling_condition(pokemon: Pokemon) -> str:
    return next((each for each in pokemon.conditions if each in ("Asleep", "Paralyzed")), "")


def _check_allowed(game: Game, attacker: Pokemon, move: Move) -> None:
    name = move.attack.name
    exempt = move.part.has("allowed on the first turn") or standing.permitter(
        game, attacker, May("attack on the first turn")
    )
    if not exempt and game.within_turn(1) and not _unmodelled_text_allows_it(game, attacker, move):
        game.run.breach(say("The player who goes first cannot attack on the first turn."), _FIRST)
    for condition in attacker.conditions:
        if condition == _disabling_condition(attacker):
            game.run.breach(
                say(
                    "{attacker} is {condition}, so it cannot attack.", attacker=attacker, condition=condition
                ),
                health.CONDITION_SOURCES[condition],
            )
    if cause := standing.forbidder(game, attacker, Cannot("attack", name)):
        game.run.breach(
            say("{cause} keeps {attacker} from using {name}.", cause=cause, attacker=attacker, name=name),
            _BLOCKED,
        )
    scene = Scene(game, Origin(name, "attack", attacker.player, move.card, attacker.id))
    for each in move.part.forms(OnlyIf):
        if not each.condition.holds(scene):
            game.run.breach(
                say(
                    "{name} can be used only when {condition}.",
                    name=name,
                    condition=scene.words(each.condition),
                ),
                _BLOCKED,
            )


def _carry_out(game: Game, attacker: Pokemon, move: Move, judged: bool) -> None:
    if _goes_ahead(game, attacker):
        game.record(attacker.player, "attacked", attacker, name=move.attack.name)
        striking.perform(game, game.now(attacker), move, judged=judged)
    knock_outs.settle(game, in_doubt=judged or move.part.reading is None)


def _goes_ahead(game: Game, attacker: Pokemon) -> bool:
    if triggers.interrupt(game, "tries to attack", Happening(attacker)).cancelled:
        game.note(
            say("The attack counts as never used, and the turn still ends."), "pokemon:rules:attack.fails"
        )
        return False
    source = health.CONDITION_SOURCES["Confused"]
    if "Confused" in attacker.conditions and not choices.coin(game, say("Confusion"), source):
        health.add_counters(
            game, attacker, attacker.confusion_counters, say("The attack fails to Confusion"), source
        )
        return False
    return True


def _other_text_matters(game: Game, attacker: Pokemon, move: Move) -> bool:
    unmodelled, source = "; ".join(standing.unmodelled(game)), "pokemon:rules:damage.modifiers"
    prompt = say(
        "The engine does not model {unmodelled}. Does any of that change this attack, HP or Prizes?",
        unmodelled=unmodelled,
    )
    if not (unmodelled and game.ask(yes_or_no("other text matters", prompt, source, manual=True))):
        return False
    prompt = say(
        "Given that text, and any cost that it adds, may {attacker} use {attack}?",
        attacker=attacker,
        attack=move.attack.name,
    )
    if not game.ask(yes_or_no("attack allowed", prompt, _ATTACK, manual=True)):
        game.run.breach(
            say(
                "Text in play keeps {attacker} from using {attack}.",
                attacker=attacker,
                attack=move.attack.name,
            ),
            _ATTACK,
        )
    return True


def _unmodelled_text_allows_it(game: Game, attacker: Pokemon, move: Move) -> bool:
    prompt = say("Does any card's text let {attacker} use this attack on the first turn?", attacker=attacker)
    in_doubt = move.part.reading is None or bool(standing.unmodelled(game))
    return in_doubt and game.ask(yes_or_no("first turn allowed", prompt, _FIRST, manual=True))


def _unprinted_attack(game: Game, attacker: Pokemon, name: str) -> None:
    source, unmodelled = "pokemon:rules:attack.printed", "; ".join(standing.unmodelled(game))
    unlisted = attacker.card.is_pokemon and not attacker.card.stats.attacks
    prompt = say(
        "{name} is not printed on {attacker}. May it use that attack, given {unmodelled}?",
        name=name,
        attacker=attacker,
        unmodelled=unmodelled,
    )
    if unlisted:
        prompt = say(
            "The catalogue lists no attacks for {attacker}. May it use {name}, and is the cost met?",
            attacker=attacker,
            name=name,
        )
    if not ((unmodelled or unlisted) and game.ask(yes_or_no("attack allowed", prompt, source, manual=True))):
        game.run.breach(
            say(
                "{attacker} has no attack called {name}. It has {known}.",
                attacker=attacker,
                name=name,
                known=_known(game, attacker),
            ),
            source,
        )
    game.run.checked()
    game.rules.by_hand(
        game.run, name, say("What did {name} change?", name=name), "pokemon:rules:attack.effects"
    )
    knock_outs.settle(game, in_doubt=True)
