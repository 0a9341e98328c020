"""Figures as the notes and explanations print them."""

from fractions import Fraction


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def percent(share: Fraction, decimals: int = 2) -> str:
    """As TOM prints it, rounded half to even: 19/32 is 59.38%."""
    return f"{float(round(share * 100, decimals)):.{decimals}f}%"
