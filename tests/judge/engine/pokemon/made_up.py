"""Cards of our own, worded to use the clauses that no Standard card does."""

from cards.catalogue.pokemon import PokemonCard
from cards.importing.records import text_hash

_THEIR = "your opponent's"
_TRAINERS = {
    ("Item", "Pocket Void"): "Put 2 Item cards from your discard pile in the Lost Zone.",
    ("Item", "Fair Trade"): "Discard any number of Energy cards from your hand. Then, draw that many cards.",
    ("Item", "Prize Abacus"): "Draw 2 cards for each of your opponent's remaining Prize cards.",
    ("Item", "Glass Sleeve"): f"Choose 2 random cards from {_THEIR} hand. Your opponent reveals those"
    " cards. Discard them.",
    (
        "Item",
        "Heavy Blanket",
    ): "Heal 40 damage from each of your Pokémon that has a Retreat Cost of 3 or more.",
    ("Item", "Nursery Tea"): "Heal 20 damage from each of your Ralts, Abra, or Dreepy.",
    ("Item", "Sore Point"): f"If your Active Pokémon was damaged by an attack during {_THEIR} last"
    " turn, draw 3 cards.",
    ("Tool", "Loud Gong"): "If the Pokémon this card is attached to takes 50 or more damage from an attack,"
    " draw 2 cards.",
    ("Tool", "Angry Hat"): "If the Pokémon this card is attached to is Confused, the attacks it uses do 70"
    f" more damage to {_THEIR} Active Pokémon (before applying Weakness and Resistance).",
}


def _trainer(number, kind, name, text):
    facts = ("Trainer", kind, (), (), "J", text_hash(text), "")
    return PokemonCard(f"me01-{number}", "MEG", str(number), name, f"made-up.{number}", *facts)


MADE_UP = {
    _trainer(number, kind, name, text): text
    for number, ((kind, name), text) in enumerate(_TRAINERS.items(), start=911)
}
"""Each card's text."""
