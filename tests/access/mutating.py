"""Spoils a good file at random, in the ways most likely to get past a reader's first checks."""

import copy
import os
import re
from random import Random
from xml.etree import ElementTree

ODD_VALUES = [
    *(
        "",
        " ",
        "0",
        "1",
        "2",
        "-1",
        "3",
        "8",
        "9",
        "10",
        "99",
        "40000",
        "999999999",
        "9" * 5000,
        "1e9",
        "1.5",
    ),
    *(
        "²",
        "٣",
        "Ⅷ",
        "½",
        "１",
        "İ",
        "ß",
        "\u0301",
        "\u202e",
        "\ufeff",
        "\x85",
        "😀",
        "x" * 400,
        "true",
        "null",
    ),
    *"\"'()[]{},;:#*-/\\|\t\n",
    *("[" * 2000, "01/01/0001", "12/31/9999", "unknown", "none", "more", "a1", "b9", "A", "B", "x4", "4x"),
]
_TOKEN = re.compile(r"\w+|\W")


def seeds(in_the_suite):
    """`FUZZ_EXAMPLES=100` gives a hundred times as many. A failure names its seed."""
    return map(Seeded, range(in_the_suite * int(os.environ.get("FUZZ_EXAMPLES", 1))))


class Seeded(Random):
    def __init__(self, number):
        super().__init__(number)
        self.number = number


def spoilt_text(random, samples):
    lines = random.choice(samples).splitlines()
    for _ in range(random.randint(1, 4)):
        at, stray = random.randrange(len(lines)), random.choice(random.choice(samples).splitlines())
        tokens = _TOKEN.findall(lines[at]) or [""]
        spot, word = random.randrange(len(tokens)), random.choice(_TOKEN.findall(stray) or [""])
        match random.randrange(8):
            case 0:
                lines[at] = ""
            case 1:
                lines.insert(at, random.choice(lines))
            case 2:
                lines.insert(at, stray)
            case 3:
                lines[at] = "".join(tokens[:spot])
            case 4:
                lines[at] = re.sub(r"\d+", lambda _: random.choice(ODD_VALUES[:22]), lines[at], count=1)
            case change:
                tokens[spot : spot + random.randrange(2)] = [
                    word if change == 5 else random.choice(ODD_VALUES)
                ]
                lines[at] = "".join(tokens)
    return "\n".join(lines)


def spoilt_bytes(random, data):
    at = random.randrange(len(data) + 1)
    return random.choice([data[:at], data[:at] + random.randbytes(3) + data[at + random.randrange(4) :]])


def spoilt_xml(random, data):
    root = ElementTree.fromstring(data)
    for _ in range(random.randint(1, 3)):
        parent, element = random.choice([(each, child) for each in root.iter() for child in each])
        alike = random.choice(list(root.iter(element.tag)))
        name = random.choice([*element.attrib, None])
        borrowed = (alike.get(name) if name else alike.text) or ""
        value = random.choice([borrowed, random.choice(ODD_VALUES[:13]), random.choice(ODD_VALUES)])
        match random.randrange(6):
            case 0 if len(parent) > 1:
                parent.remove(element)
            case 1:
                parent.append(copy.deepcopy(alike))
            case _ if name:
                element.set(name, value)
            case _:
                element.text = value
    return ElementTree.tostring(root)
