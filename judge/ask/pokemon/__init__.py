"""Questions about Pokémon cards: read into a story, staged as boards, played, and compared."""
