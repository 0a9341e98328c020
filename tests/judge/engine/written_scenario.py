"""What the two games' scenario files have in common."""

from dataclasses import dataclass, field


@dataclass
class WrittenScenario:
    title: str
    board: list = field(default_factory=list)
    play: list = field(default_factory=list)
    claims: list = field(default_factory=list)
    broken_rule: str = ""

    @property
    def subject(self):
        return self.title.partition(":")[0]

    def add_line(self, line):
        line = line.replace("$", self.subject)
        mark, _, rest = line.partition(" ")
        if mark in (">", "-"):
            self.play.append(rest if mark == ">" else line)
        elif mark == "=":
            self.claims += rest.split("; ")
        elif mark == "!":
            self.broken_rule = rest
        else:
            self.board.append(line)

    def board_over(self, usual):
        """A line whose value is `?` leaves that value unknown."""
        given = {line.partition(":")[0] for line in self.board}
        lines = [f"{key}: {value}" for key, value in usual.items() if key not in given] + self.board
        return [line for line in lines if not line.endswith(": ?")]
