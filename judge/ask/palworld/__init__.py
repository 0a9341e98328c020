"""Palworld card questions: read into a board and some deeds, played by the engine, and told back."""
