"""What the replay's pages have for the Pokémon TCG alone."""
