"""The games that the product knows. Each layer keeps its own facts about a game under the same key."""

PALWORLD = "palworld"
POKEMON = "pokemon"
POCKET = "pocket"

GAME_NAMES = {PALWORLD: "Palworld", POKEMON: "Pokémon", POCKET: "Pokémon TCG Pocket"}
