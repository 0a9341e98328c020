"""The rules that card text and actions both call on."""
