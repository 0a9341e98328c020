"""The Pokémon TCG. `vocabulary` says what a card can do, and `wording` compiles printed text into it."""
