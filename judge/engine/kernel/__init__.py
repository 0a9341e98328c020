"""What the games share: stepping, questions, the dispute file and the drawn board."""
