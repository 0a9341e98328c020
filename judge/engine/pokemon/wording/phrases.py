"""Short phrases that longer templates are composed from, as `$NAME`. They pass nothing to a builder."""

PHRASES = {
    "SELF": "this Pokémon",
    "CARD": "this card",
    "ATTACK": "this attack",
    "ATTACK_BY": "an attack used by",
    "RIVAL": "your opponent",
    "SO": "in this way",
    "SHOWN": "you find there",
    "OWN_HAND": "from your hand",
    "THEIR_HAND": "from their hand",
    "OWN_TURN": "during your turn",
    "OPENING": "during your first turn",
    "THEIR_OPENING": "during their first turn",
    "AFFECTED": "be affected by",
    "FALL": "Knock Out",
    "USER": "the Pokémon using it",
    "TARGET": "that Pokémon",
    "BEARER": "this card is attached to",
}
