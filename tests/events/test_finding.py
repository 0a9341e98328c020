"""Searching public names, and sharing them among screens."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from events.policy.finding import Findable, NameSearch, folded
from events.policy.letters import read_letters, share_out


@pytest.mark.parametrize(
    ("typed", "public_name", "is_found"),
    [
        ("Keller, Mia", "Mia K. (2)", True),
        ("juan carlos de la fuente", "Juan F.", True),
        ("lukasz", "Łukasz N.", True),
        ("lee ann", "Ann Lee", True),
        ("o’brien", "Pat O'Brien", True),
        ("o'brien", "Pat O’Brien", True),
        ("佐藤太郎", "佐藤 太…", True),
        ("佐藤 太郎", "佐藤… (3)", True),
        ("鈴木太郎", "佐藤…", False),
        ("Mia Park", "Mia K.", False),
        ("Ann Leeds", "Ann Lee", False),
    ],
)
def test_a_name_is_found_as_its_owner_would_type_it(typed, public_name, is_found):
    assert NameSearch(typed).finds(Findable.of(public_name)) is is_found


@pytest.mark.parametrize("text", ["", "-", "Z-A", "1-9", "A-F-K", "Anna-Bert"])
def test_what_is_no_range_is_not_read_as_one(text):
    assert read_letters(text) is None


def test_a_range_can_split_one_letter():
    held = [name for name in ("ryo", "sam", "smith", "sue") if read_letters("Sa-Sm").holds(name)]
    assert held == ["sam", "smith"]


def test_screens_get_even_shares():
    names = ["ann"] * 10 + ["bo", "cy"] * 5 + ["さとう"] * 10 + ["やまだ"] * 10
    assert [sum(map(each.holds, names)) for each in share_out(names, 4)] == [10] * 4
    assert list(map(str, share_out(["ann", "mia", "noa", "zed"], 2))) == ["A–M", "N–Z"]


names = st.text("AbÉkŁmyzZ9_[{ßЯかがさ佐김…", min_size=1, max_size=3).map(folded)


@given(st.lists(names, min_size=1), names, st.integers(2, 8))
def test_every_name_and_any_latecomer_is_on_one_screen(seated, latecomer, screens):
    ranges = [read_letters(each.code) for each in share_out(seated, screens)]
    for name in (*seated, latecomer):
        assert sum(each.holds(name) for each in ranges) == 1
