"""The words that cards are written in. Each word carries a description, so a card can explain itself."""
