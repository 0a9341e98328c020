"""Ranking text against a hurried question. Plain Python, so the ranking is the same on any database."""
