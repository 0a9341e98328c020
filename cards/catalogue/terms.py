"""The games' words for kinds, colours and types of card, marked for translation."""

from foundation.languages.marking import term

_TERMS = {
    str(each): each
    for each in (
        term("card", "Pal"),
        term("card", "Pals"),
        term("card", "Structure"),
        term("card", "Structures"),
        term("card", "Gear"),
        term("card", "Event"),
        term("card", "Events"),
        term("card", "Soul"),
        term("card", "Souls"),
        term("card", "Red"),
        term("card", "Blue"),
        term("card", "Green"),
        term("card", "Purple"),
        term("card", "Colorless"),
        term("card", "Pokémon"),
        term("card", "Basic"),
        term("card", "Stage 1"),
        term("card", "Stage 2"),
        term("card", "Trainer"),
        term("card", "Trainers"),
        term("card", "Supporter"),
        term("card", "Supporters"),
        term("card", "Item"),
        term("card", "Items"),
        term("card", "Tool"),
        term("card", "Tools"),
        term("card", "Stadium"),
        term("card", "Stadiums"),
        term("card", "Energy"),
        term("card", "Basic Energy"),
        term("card", "Special Energy"),
        term("card", "Grass"),
        term("card", "Fire"),
        term("card", "Water"),
        term("card", "Lightning"),
        term("card", "Psychic"),
        term("card", "Fighting"),
        term("card", "Darkness"),
        term("card", "Metal"),
        term("card", "Dragon"),
        term("card", "Fairy"),
        term("card", "Not identified"),
    )
}


def card_term(word: str) -> str:
    """One that no language changes, such as VMAX, comes back as it is."""
    return _TERMS.get(word, word)
