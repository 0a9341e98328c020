"""The Pokémon TCG: an attack from its cost to the Prizes. Card text is left to the judge."""
