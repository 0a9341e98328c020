"""A game at one instant, and what an effect knows while it resolves."""
