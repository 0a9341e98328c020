import re

import pytest
from django.urls import reverse

from judge.replay import services
from judge.replay.finding_cards import search_cards
from judge.replay.models import StoredDispute
from judge.replay.replaying import replayed
from tests.judge.replay.test_pages import post, shown

LUCARIO, MIRAIDON = "Mega Lucario ex ASC 113", "Miraidon ex ASC 73"


def words(page):
    return " ".join(re.sub(r"<[^>]*>", " ", page).split())


@pytest.fixture
def between(organiser):
    def opened(attacker, defender, *more):
        board = "\n".join([f"A active: a1 {attacker}", f"B active: b1 {defender}", *more])
        return services.open_dispute(organiser, services.blank_text("pokemon").replace("[play]", board))

    return opened


def work_out(client, stored, attack, **fields):
    return words(post(client, stored, "damage/", turn="A", attack=attack, **fields))


def test_two_cards_and_a_tap_give_the_damage_as_an_ordinary_dispute(staff_client):
    staff_client.post(reverse("replay:index"), {"damage": ""})
    stored = StoredDispute.objects.get()
    post(staff_client, stored, "damage/", turn="A", pick=f"a-active|{LUCARIO}")
    page = post(staff_client, stored, "damage/", turn="A", pick=f"b-active|{MIRAIDON}")
    assert re.findall(r'name="attack" value="(.*?)"', page) == ["Aura Jab", "Mega Brave"]
    page = work_out(staff_client, stored, "Aura Jab", **{"a-played": "Premium Power Pro"})
    assert "320 damage to Miraidon ex Knocked Out Its card is worth 2 Prizes" in page
    assert re.findall(r"Step (\d)", page) == list("123456")
    assert stored.title == "Mega Lucario ex: Aura Jab on Miraidon ex"
    assert stored.text.endswith("[play]\nA works out Aura Jab\n")


def test_an_attack_that_counts_something_asks_and_the_answer_can_be_changed(staff_client, between):
    stored = between("Ceruledge ex PRE 147", MIRAIDON)
    assert "how many" in work_out(staff_client, stored, "Abyssal Flames")
    address = "damage/?action=0&key=Abyssal Flames count"
    assert "not a whole number" in post(staff_client, stored, address, typed="many")
    assert "130 damage to Miraidon ex It has 90 HP" in words(post(staff_client, stored, address, typed="5"))
    assert "150 damage" in words(post(staff_client, stored, address, typed="6"))
    assert "It has 50 HP" in work_out(staff_client, stored, "Abyssal Flames", **{"b1-damage": 20})


def test_a_lasting_effect_of_a_card_in_play_is_suggested_and_applied(staff_client, between):
    stored = between("Ceruledge ex PRE 147", "Archaludon ex SSP 130")
    effect = "Metal Defender of Archaludon ex SSP 130"
    assert "560 damage" in work_out(staff_client, stored, "Raging Amethyst")
    assert f'<option value="{effect}">' in shown(staff_client.get(f"{stored.get_absolute_url()}damage/"))
    assert "280 damage" in work_out(staff_client, stored, "Raging Amethyst", **{"b1-under": effect})


def test_a_misspelt_modifier_is_refused_and_kept_and_no_stale_answer_shows(staff_client, between):
    stored = between(LUCARIO, MIRAIDON)
    work_out(staff_client, stored, "Aura Jab")
    page = post(staff_client, stored, "damage/", turn="A", attack="Aura Jab", **{"b1-tool": "Hero's Cope"})
    assert 'value="Hero\'s Cope"' in page
    assert "Did you mean Hero's Cape" in page
    assert 'id="answer"' not in page


def test_a_target_that_is_taken_back_takes_no_damage(staff_client, between):
    stored = between("Fezandipiti ex ASC 142", MIRAIDON)
    work_out(staff_client, stored, "Cruel Arrow")
    post(staff_client, stored, "damage/?action=0&key=Cruel Arrow target", value="a1")
    assert "No damage" in post(staff_client, stored, "damage/?action=0&key=illegal", value="take back")


def test_the_attack_goes_when_its_attacker_does(staff_client, between):
    stored = between(LUCARIO, MIRAIDON)
    work_out(staff_client, stored, "Aura Jab")
    post(staff_client, stored, "damage/", turn="B")
    assert (stored.title, replayed(stored.text).dispute.branches[0].actions) == ("", ())


def test_the_page_never_rewrites_a_longer_dispute(staff_client, example):
    stored = example(17)
    post(staff_client, stored, "damage/", turn="A", attack="Itchy Pollen")
    assert stored.version == 1


@pytest.mark.parametrize(
    ("query", "field", "first"),
    [
        ("miraidon hadron spark", "a-active", MIRAIDON),
        ("miraidon ex tef", "a-active", "Miraidon ex TEF 122"),
        ("Dragapult ex TWM 130", "b-bench", "Dragapult ex ASC 160"),
        ("2 lightning", "typed", "2 Lightning Energy"),
        ("2 Fire, mist en", "typed", "2 Fire, Mist Energy"),
    ],
)
def test_search_tells_printings_apart_and_finishes_a_pile(between, query, field, first):
    stored = between(LUCARIO, MIRAIDON)
    assert search_cards(stored, replayed(stored.text).rules, query, field, "A")[0].written == first


def test_only_what_can_be_in_play_is_offered_for_the_bench(between):
    stored = between(LUCARIO, MIRAIDON)
    assert search_cards(stored, replayed(stored.text).rules, "ultra ball", "a-bench", "A") == []


def test_many_offers_of_a_kind_are_folded(staff_client, between):
    bench = ["A bench: Dreepy ASC 158"] * 4
    stored = between(LUCARIO, MIRAIDON, *bench, "A hand: Fire Energy, Psychic Energy")
    page = shown(staff_client.get(stored.get_absolute_url()))
    assert "Attach Energy or a Tool 10 Attach Fire Energy" in words(page)
    assert page.index("uses Aura Jab") < page.index('class="alike"')
