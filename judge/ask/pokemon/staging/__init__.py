"""From a story to the boards that it may stand for, and the actions to take on them."""
