"""The Swiss rules of each game, as values."""
