"""From what a story asks to the boards that settle it, and to a yes or a no where they do."""
