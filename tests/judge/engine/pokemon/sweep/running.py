"""Runs one text from board after board, until each of its clauses has acted."""

import random

from judge.engine.kernel.dispute import Dispute, Entry
from judge.engine.kernel.run import ILLEGAL
from judge.engine.pokemon.actions.phrases import SET_UP
from judge.engine.pokemon.state.text import Rule
from judge.engine.pokemon.vocabulary import traits as t
from judge.engine.pokemon.vocabulary.forms import OnlyIf, Trigger, Usable, effect_of
from judge.engine.pokemon.vocabulary.lasting import Lasting
from tests.judge.engine.pokemon.checks import check_at_rest, check_conservation
from tests.judge.engine.pokemon.random_play import RandomPlayers
from tests.judge.engine.pokemon.sweep.boards import BoardMaker
from tests.judge.engine.pokemon.sweep.casting import ABOUT_COSTS, RULES
from tests.judge.engine.pokemon.sweep.clauses import clauses_of, differs, rules_without
from tests.judge.engine.random_play import Played

MOST_BOARDS = 1000
_VERBS = ("plays", "attaches", "evolves", " use", "retreats")


class Provokers(RandomPlayers):
    """They also try what is illegal, and take it back, since that is how a restriction shows."""

    def answer(self, question):
        if question.key == ILLEGAL:
            return "take back"
        if question.entry != "number" and {each.value for each in question.options} == {"yes", "no"}:
            is_spent = "already" in question.prompt or question.key.endswith("is new")
            return "yes" if self.rng.random() < (0.05 if is_spent else 0.7) else "no"
        return super().answer(question)


def set_board(maker, clause=None):
    """A dispute with no play yet, and the actions to try, each as words that its offer must hold."""
    rng, card, part = maker.rng, maker.card, maker.part
    if part.has("may start as the Active Pokémon"):
        deck = f"{card.id}, 6 Fire, 20 Dreepy TWM 128"
        entries = (Entry("turn", "A"), Entry("A deck", deck), Entry("B deck", deck))
        return Dispute("pokemon", board=entries), [SET_UP.write()]
    topic = _topic(maker, clause or rng.choice(clauses_of(part) or [None]))
    maker.make(topic)
    turn = _turn_that_shows(topic, maker)
    provoking = _using(maker.provoker.card, maker.provoker.part) if maker.provoker else []
    if opening := _using(card, part):
        afterwards = (provoking or turn) + turn if maker.having(Lasting) else turn * bool(part.forms(Rule))
        return maker.dispute("A"), opening + afterwards
    if provoking:
        return maker.dispute(maker.provoker.player), provoking
    return maker.dispute(rng.choice("AAB" if "oppo" not in repr(part.reading) else "ABB")), turn


def _topic(maker, clause):
    """The trait or the event that the clause waits for."""
    for rule in maker.having(Rule):
        if clause in rule.walk() or (isinstance(clause, Lasting) and rule in clause.rules):
            return rule.event if isinstance(rule, Trigger) else rule.trait
    return clause


def _turn_that_shows(topic, maker):
    match topic:
        case t.RetreatChange() | t.FreeRetreat() | t.Cannot("retreat") | "tries to retreat":
            return ["retreats", "ends"]
        case t.EvolvesEarly() | t.EvolvesAs() | t.KeepsCondition() | "evolves from the hand":
            return [f"into {RULES.write_card(maker.card)}", "evolves", "ends"]
        case t.WorseCondition() | "stays Asleep" | "a turn ends" | "Pokémon Checkup comes":
            return ["ends"]
        case t.Deals() | t.Takes() | t.DamageShield() | t.WeakTo() | t.ExtraHp():
            return ["attacks"]
        case _ if isinstance(topic, ABOUT_COSTS):
            return ["attacks"]
    return [RULES.write_card(maker.card), *maker.rng.sample(_VERBS, 3), "attacks"]


def _using(card, part):
    if part.kind == "attack":
        return [f"attacks with {part.name}"]
    if part.forms(Usable):
        return ["uses the Stadium" if part.kind == "Stadium" else f"use {part.name}"]
    return [f"plays {RULES.write_card(card)}"] * bool(effect_of(part))


def actions(players, played, script, offering=RULES):
    """Plays the script, and gives each action with the board before it and how it went."""
    for words in script:
        before = played.board
        offers = [offer.text for offer in offering.possible_actions(before) if words in offer.text]
        if offers:
            action, resolution = players.attempt(before, players.rng.choice(offers))
            assert resolution.outcome == "done", (action, resolution.stop)
            played.add(action, resolution)
            yield before, action, resolution


def sweep(card, part, seed=0, most_boards=MOST_BOARDS):
    """Gives the clauses that never acted."""
    rng = random.Random(f"{seed} {card.function} {part.name}")
    maker, players = BoardMaker(rng, card, part), Provokers(rng)
    idle = {clause: rules_without(RULES, card, part, clause) for clause in clauses_of(part)}
    for _ in range(most_boards):
        dispute, script = set_board(maker, next(iter(idle), None))
        played = Played.starting(RULES, dispute)
        start, waiting, was_run = played.board, len(idle), False
        if any(RULES.board_faults(start)):
            continue
        # What a condition of use bars is not always offered.
        offering = next((muted for clause, muted in idle.items() if isinstance(clause, OnlyIf)), RULES)
        try:
            for before, action, resolution in actions(players, played, script, offering):
                check_at_rest(resolution.board)
                was_run |= (part.name, card.function) in resolution.applied
                for clause, muted in list(idle.items()):
                    other = muted.resolve(before, RULES.read_action(action.text), action)
                    if differs(clause, before, resolution, other):
                        del idle[clause]
            check_conservation(start, played.steps)
            if len(idle) < waiting or not waiting:
                played.check_record()
        except Exception as error:
            error.add_note(played.text)
            raise
        if not idle and (waiting or was_run):
            return []
    return list(idle) or [part.name]
