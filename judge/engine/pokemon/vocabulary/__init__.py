"""The words that cards are written in. Each is plain data, which can act, describe itself and be stored."""
