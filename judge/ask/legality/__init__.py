"""Whether cards may be in a deck, as the list checker finds."""
