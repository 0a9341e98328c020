"""Rosters and pairings as spreadsheets save them and people paste them. Plain Python."""
