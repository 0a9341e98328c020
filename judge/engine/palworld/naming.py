"""The English for a kind of card, built up in step with the test for it."""

from typing import NamedTuple


class Naming(NamedTuple):
    adjectives: tuple[str, ...] = ()
    nouns: tuple[str, ...] = ()
    """Alternatives."""
    clauses: tuple[str, ...] = ()
    is_yours: bool = False
    proper: str = ""
    """Set where one particular card is meant."""

    def both(self, other: "Naming") -> "Naming":
        return Naming(
            self.adjectives + other.adjectives,
            self.nouns or other.nouns,
            self.clauses + other.clauses,
            self.is_yours or other.is_yours,
            self.proper or other.proper,
        )

    def either(self, other: "Naming") -> "Naming":
        clauses = " or ".join(self.clauses + other.clauses)
        return Naming(nouns=self.nouns + other.nouns, clauses=(clauses,) if clauses else ())

    def negated(self) -> "Naming":
        (clause,) = self.clauses
        return Naming(clauses=(clause.replace("with ", "without ", 1),))

    @property
    def singular(self) -> str:
        return self._around(" or ".join(self.nouns or ("card",)))

    @property
    def plural(self) -> str:
        return self._around(" or ".join(f"{noun}s" for noun in self.nouns or ("card",)))

    @property
    def one(self) -> str:
        if self.proper:
            return " while ".join((self.proper, *self.adjectives))
        if self.is_yours:
            return f"one of your {self.plural}"
        return f"{'an' if self.singular[0] in 'aeiou' else 'a'} {self.singular}"

    @property
    def each(self) -> str:
        return self.proper or (f"each of your {self.plural}" if self.is_yours else f"each {self.singular}")

    def counted(self, number: str) -> str:
        if self.is_yours:
            return f"{number} of your {self.plural}"
        return f"{number} {self.singular if number.split()[-1] == '1' else self.plural}"

    def _around(self, noun: str) -> str:
        adjectives = sorted(self.adjectives, key=lambda word: word != "other")
        return " ".join((*adjectives, noun, *self.clauses))
