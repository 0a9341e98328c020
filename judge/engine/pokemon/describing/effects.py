"""What attacks and other effects do to Pokémon."""

from judge.engine.kernel.steps import count_of
from judge.engine.pokemon.describing.amounts import change, quantity
from judge.engine.pokemon.describing.groups import each, one
from judge.engine.pokemon.describing.words import describes, template
from judge.engine.pokemon.mechanics.zones import LANDINGS
from judge.engine.pokemon.vocabulary import attacks, harm, lasting, positions, reactions
from judge.engine.pokemon.vocabulary.groups import Pick
from judge.engine.pokemon.vocabulary.terms import Group, listed

_COUNTER = "damage counter"
_IGNORED = {
    "effects": "effects on whichever Pokémon it hits",
    "effects on the Active": "effects on the opponent's Active Pokémon",
}
_SPANS = {
    "this turn": "for the rest of this turn",
    "the opponent's coming turn": "during the opponent's next turn",
    "own coming turn": "during the player's next turn",
    "until own coming turn ends": "from now until the player's next turn ends",
    "while it stays Active": "for as long as it stays Active",
}
_CANCELLED = {"Prize": "no Prize is given for it", "Trainer": "the Trainer card has no effect"}

template(attacks.Fails, "the attack fails")
template(attacks.ChooseAttack, "pick one attack of {group}")
template(attacks.CopySupporter, "carry out {cards} from {source} as this attack's effect")
template(positions.DiscardStadium, "discard the Stadium")
template(reactions.Survive, "it stays in play with {hp} HP left")
template(lasting.EndTurn, "the turn ends")
template(lasting.Win, "the player wins the game")


@describes(attacks.Bonus)
def _bonus(term: attacks.Bonus) -> str:
    return f"the attack deals {change(term.amount, 'damage')}"


@describes(attacks.Base)
def _base(term: attacks.Base) -> str:
    return f"the attack deals {quantity(term.amount, 'damage')}{' instead' * isinstance(term.amount, int)}"


@describes(attacks.Hit)
def _hit(term: attacks.Hit) -> str:
    return f"hit {each(term.group)} for {quantity(term.amount, 'damage')}"


@describes(attacks.Recoil)
def _recoil(term: attacks.Recoil) -> str:
    return f"this Pokémon hits itself for {quantity(term.amount, 'damage')}"


@describes(attacks.Ignoring)
def _ignoring(term: attacks.Ignoring) -> str:
    return f"the damage ignores {listed(_IGNORED.get(each, each) for each in term.what)}"


@describes(attacks.Copy)
def _copy(term: attacks.Copy) -> str:
    lender = one(term.source) if isinstance(term.source, Group) else f"{term.cards} from {term.source}"
    return f"copy an attack of {lender}"


@describes(harm.Counters)
def _counters(term: harm.Counters) -> str:
    counters = quantity(term.number, _COUNTER)
    if term.how == "shared out":
        return f"share out {counters} freely among {term.group}"
    return f"give {each(term.group)} {'up to ' * (term.how == 'up to')}{counters}"


@describes(harm.MoveCounters)
def _move_counters(term: harm.MoveCounters) -> str:
    counted = count_of(term.number, _COUNTER)
    counters = {
        "exactly": counted,
        "up to": f"up to {counted}",
        "any number": f"any number of {_COUNTER}s",
        "all": f"every {_COUNTER}",
    }[term.how]
    is_shared = not isinstance(term.target, Pick) and each(term.target) != str(term.target)
    return f"move {counters} from {each(term.source)} to {term.target}{', shared out freely' * is_shared}"


@describes(harm.Heal)
def _heal(term: harm.Heal) -> str:
    return (
        f"heal {each(term.group)} {'fully' if term.amount is None else 'by ' + quantity(term.amount, 'HP')}"
    )


@describes(harm.Inflict)
def _inflict(term: harm.Inflict) -> str:
    conditions = f"{listed(term.conditions, 'or')}, as chosen" if term.pick_one else listed(term.conditions)
    worse = f", at {count_of(term.counters, _COUNTER)} a time" * bool(term.counters)
    return f"{each(term.group)} becomes {conditions}{worse}"


@describes(harm.Cure)
def _cure(term: harm.Cure) -> str:
    return f"{each(term.group)} recovers from {'one' if term.only_one else 'every'} Special Condition"


@describes(harm.KnockOut)
def _knock_out(term: harm.KnockOut) -> str:
    return f"Knock Out {each(term.group)}"


@describes(positions.Switch)
def _switch(term: positions.Switch) -> str:
    if term.aimed_at_bench:
        return f"bring up {term.benched} in place of {term.active}"
    return f"switch {term.active} with {term.benched}"


@describes(positions.Remove)
def _remove(term: positions.Remove) -> str:
    verb = "shuffle" if term.landing == "deck" else "send"
    attached = "discarding" if term.discarding_attached else "along with"
    return f"{verb} {each(term.group)} {LANDINGS[term.landing]}, {attached} its attached cards"


@describes(positions.Devolve)
def _devolve(term: positions.Devolve) -> str:
    stages = "as many stages as chosen" if term.any_number else "its top stage"
    return f"devolve {each(term.group)}, sending {stages} {LANDINGS[term.landing]}"


@describes(reactions.Prizes)
def _prizes(term: reactions.Prizes) -> str:
    return f"the Knock Out is worth {change(term.change, 'Prize', ('extra', 'fewer'))}"


@describes(reactions.Cancel)
def _cancel(term: reactions.Cancel) -> str:
    return _CANCELLED.get(term.what, f"the {term.what} does not happen")


@describes(reactions.Soften)
def _soften(term: reactions.Soften) -> str:
    return "the damage is stopped" if term.amount is None else f"the damage drops by {term.amount}"


@describes(reactions.FallsTo)
def _falls_to(term: reactions.FallsTo) -> str:
    return f"the Knocked Out Pokémon goes {LANDINGS[term.zone]} instead"


@describes(lasting.Lasting)
def _lasting(term: lasting.Lasting) -> str:
    return f"{_SPANS[term.span]}, {'; and '.join(map(str, term.rules))}"
