"""The rules engine: a board and an action go in, cited steps come out. Plain Python throughout."""
