"""The publishers' own text, which is here only when the operator has loaded it."""
