"""The damage calculation, with a step for each stage."""

from collections.abc import Sequence

from cards.catalogue.pokemon import Attack, TypeModifier
from judge.engine.kernel.questions import how_many, yes_or_no
from judge.engine.kernel.run import Run
from judge.engine.pokemon.board import Board, Pokemon

_MOST = 9990
_MODIFIERS = "pokemon:rules:damage.modifiers"


def damage_defender(
    run: Run[Board], attacker: Pokemon, defender: Pokemon, used: Attack, *, changed: bool
) -> None:
    """`changed` is whether the judge said that other text in play matters to this attack."""
    amount = _base(run, used)
    if amount and changed:
        amount = _adjusted(run, amount, "before")
    if amount <= 0:
        text = f"{used.name} does no damage to {defender}, so Weakness and Resistance do not apply."
        run.note(text, "pokemon:rules:damage.zero")
        return
    amount = _weakness(run, amount, attacker, defender, used, changed or bool(used.text_hash))
    if changed:
        amount = _adjusted(run, amount, "after")
    if amount <= 0:
        run.note(f"No damage is left, so {defender} takes none.", "pokemon:rules:damage.zero")
    else:
        hit = defender._replace(damage=defender.damage + amount)
        text = f"{defender} takes {amount} damage, and now has {hit.damage} of its {hit.hp} HP."
        run.change(run.board.with_pokemon(hit), text, "pokemon:rules:damage.counters")


def _base(run: Run[Board], used: Attack) -> int:
    source = "pokemon:rules:damage"
    if not used.text_hash and (used.damage.isdigit() or not used.damage):
        run.note(f"The base damage is {used.damage or 0}, as printed.", source)
        return int(used.damage or 0)
    prompt = (
        f"The text of {used.name} is not modelled. Its printed damage is {used.damage or 'none'}. "
        "What is its base damage to the Defending Pokémon here?"
    )
    amount = run.ask(how_many("base damage", prompt, source, (0, _MOST), manual=True))
    run.note(f"The judge reads the base damage as {amount}.", source, "judge")
    return amount


def _adjusted(run: Run[Board], amount: int, stage: str) -> int:
    prompt = (
        f"How much do effects add {stage} Weakness and Resistance? Give a negative number for less, or 0."
    )
    change = run.ask(how_many(f"change {stage}", prompt, _MODIFIERS, (-_MOST, _MOST), manual=True))
    text = f"The judge applies {change:+} {stage} Weakness and Resistance, making {max(0, amount + change)}."
    run.note(text, _MODIFIERS, "judge")
    return amount + change


def _weakness(
    run: Run[Board], amount: int, attacker: Pokemon, defender: Pokemon, used: Attack, text_may_differ: bool
) -> int:
    """And Resistance."""
    stats, types = defender.card.stats, attacker.card.types
    for name, modifiers, source in (
        ("Weakness", stats.weaknesses, "pokemon:rules:damage.weakness"),
        ("Resistance", stats.resistances, "pokemon:rules:damage.resistance"),
    ):
        applying = [modifier for modifier in modifiers if modifier.type in types]
        if gap := _catalogue_gap(name, modifiers, attacker, defender):
            prompt = f"The catalogue lists {gap}. Going by the cards, what is {amount} damage after {name}?"
            amount = run.ask(how_many(f"after {name}", prompt, source, (0, _MOST), manual=True))
            run.note(f"The judge reads the damage after {name} as {amount}.", source, "judge")
        elif not applying:
            run.note(f"{defender} has no {name} to {' or '.join(types) or 'this attacker'}.", source)
        for modifier in applying:
            prompt = (
                f"{defender} has {name} to {modifier.type}. Given the text, does it apply to {used.name}?"
            )
            if text_may_differ and not run.ask(yes_or_no(f"{name} applies", prompt, source, manual=True)):
                run.note(f"The judge rules that {name} is not applied.", source, "judge")
            else:
                amount = _apply(run, amount, name, modifier, source)
    return amount


def _catalogue_gap(name: str, modifiers: Sequence[TypeModifier], attacker: Pokemon, defender: Pokemon) -> str:
    if modifiers and not attacker.card.types:
        return f"no type for {attacker}"
    # Few Pokémon but Dragons are printed with no Weakness, so on any other it may be missing from the source.
    may_lack_it = name == "Weakness" and defender.card.is_pokemon and "Dragon" not in defender.card.types
    return f"no Weakness for {defender}" if may_lack_it and not modifiers else ""


def _apply(run: Run[Board], amount: int, name: str, modifier: TypeModifier, source: str) -> int:
    sign, size = modifier.value[:1], modifier.value[1:]
    if sign in ("×", "+", "-") and size.isdigit():
        after = amount * int(size) if sign == "×" else amount + int(modifier.value)
    else:
        prompt = f"The catalogue lacks the size of this {name}. What does {amount} damage become?"
        after = run.ask(how_many(f"after {name}", prompt, source, (0, _MOST), manual=True))
    run.note(f"{name} to {modifier.type} {modifier.value}: {amount} becomes {max(0, after)}.", source)
    return after
