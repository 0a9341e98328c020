import copy
import json
import pickle

import pytest

from foundation.languages.marking import all_of, one_of, say, say_n, sentences, translate


class German:
    WORDS = {
        "{name} draws {cards}.": "{cards} zieht {name}.",
        "{count} card": "{count} Karte",
        "{count} cards": "{count} Karten",
        "{most} and {last}": "{most} und {last}",
    }

    def gettext(self, message):
        return self.WORDS.get(message, message)

    def ngettext(self, singular, plural, number):
        return self.gettext(singular if number == 1 else plural)


def draws(name, count):
    return say("{name} draws {cards}.", name=name, cards=say_n("{count} card", "{count} cards", count))


def test_a_message_is_its_english_until_it_is_translated():
    assert draws("Ann", 1) == "Ann draws 1 card."
    assert json.dumps(draws("Ann", 2)) == '"Ann draws 2 cards."'
    assert translate(draws("Ann", 2), German()) == "2 Karten zieht Ann."


def test_a_value_is_never_read_as_a_template_or_looked_up():
    assert translate(draws("{count} card", 1), German()) == "1 Karte zieht {count} card."


@pytest.mark.parametrize(
    "keep",
    [
        copy.deepcopy,
        lambda message: pickle.loads(pickle.dumps(message)),
    ],
)
def test_a_kept_message_can_still_be_translated(keep):
    kept = keep(sentences(draws(all_of("ABC"), 1), "", draws("D", 0)))
    assert kept == "A, B and C draws 1 card. D draws 0 cards."
    assert translate(kept, German()) == "1 Karte zieht A, B und C. 0 Karten zieht D."


@pytest.mark.parametrize(("items", "said"), [("", ""), ("A", "A"), ("AB", "A or B"), ("ABC", "A, B or C")])
def test_lists_of_any_length(items, said):
    assert one_of(items) == said
