import re

import pytest
from django.urls import reverse

from judge.replay import services
from judge.replay.finding_cards import search_cards
from judge.replay.models import StoredDispute
from judge.replay.replaying import replayed
from tests.judge.replay.paging import post, shown, tap, words

LUCARIO, MIRAIDON = "Mega Lucario ex ASC 113", "Miraidon ex ASC 73"


@pytest.fixture
def between(organiser):
    def opened(attacker, defender, *more):
        board = "\n".join([f"A active: a1 {attacker}", f"B active: b1 {defender}", *more])
        return services.open_dispute(organiser, services.blank_text("pokemon").replace("[play]", board))

    return opened


def work_out(client, stored, attack, *changes):
    if changes:
        tap(client, stored, *changes, page="damage/")
    return words(post(client, stored, "damage/", attack=attack))


def test_two_cards_and_a_tap_give_the_damage_as_an_ordinary_dispute(staff_client):
    staff_client.post(reverse("replay:index"), {"game": "pokemon", "damage": ""})
    stored = StoredDispute.objects.get()
    post(staff_client, stored, "damage/", change="lead|B active|", typed="luc", pick=f"typed|{LUCARIO}")
    page = post(staff_client, stored, "damage/", change=f"place|A active|{MIRAIDON}")
    assert re.findall(r'name="attack" value="(.*?)"', page) == ["Aura Jab", "Mega Brave"]
    page = work_out(staff_client, stored, "Aura Jab", "add|B played|Premium Power Pro")
    assert "320 damage to Miraidon ex Knocked Out It gives 2 Prizes" in page
    assert re.findall(r"Step (\d)", page) == list("123456")
    assert stored.title == "Mega Lucario ex: Aura Jab on Miraidon ex"
    assert stored.text.endswith("[play]\nB works out Aura Jab\n")


def test_a_tool_and_damage_entered_while_a_question_is_open_count(staff_client, between):
    stored = between("Ceruledge ex PRE 147", MIRAIDON)
    assert "how many" in work_out(staff_client, stored, "Abyssal Flames")
    assert "how many" in tap(
        staff_client, stored, "add|b1 tool|Hero's Cape", "raise|b1 damage|10", page="damage/"
    )
    # 30 and 20 for each of ten, on 220 HP and the Cape's 100.
    page = post(staff_client, stored, "damage/?action=0&key=Abyssal Flames count", typed="10")
    assert "230 damage to Miraidon ex It has 80 HP" in words(page)


@pytest.mark.parametrize(("used", "damage"), [("yes", 320), ("no", 260)])
def test_kieran_is_asked_about(staff_client, between, used, damage):
    stored = between(LUCARIO, MIRAIDON, "A played: Kieran")
    assert "How was Kieran used?" in work_out(staff_client, stored, "Aura Jab")
    assert f"{damage} damage" in post(
        staff_client, stored, "damage/?action=0&key=Kieran in force", value=used
    )
    assert (
        "How was Kieran"
        not in words(post(staff_client, stored, "damage/", **{"in-full": ""})).split("Change an")[0]
    )


@pytest.mark.parametrize(
    ("attacker", "attack", "defender", "prizes"),
    [
        (LUCARIO, "Mega Brave", "Lillie's Clefairy ex JTG 56; tool Lillie's Pearl", "1 Prize."),
        (LUCARIO, "Mega Brave", f"{MIRAIDON}; tool Lillie's Pearl", "2 Prizes."),
        ("Iron Hands ex PAR 70", "Amp You Very Much", f"{MIRAIDON}; damage 100", "3 Prizes."),
    ],
)
def test_prizes_are_those_of_the_whole_attack(staff_client, between, attacker, attack, defender, prizes):
    assert f"It gives {prizes}" in work_out(staff_client, between(attacker, defender), attack)


@pytest.mark.parametrize(
    ("defender", "line", "fault"),
    [
        (f"{MIRAIDON}; tool Ultra Ball", "", "Ultra Ball is not a Tool"),
        (MIRAIDON, "A played: Maximum Belt", "Maximum Belt is a Tool"),
        (MIRAIDON, "A played: Judge, Boss's Orders", "more than one Supporter"),
    ],
)
def test_a_file_with_a_card_in_the_wrong_box_opens_with_a_fault(staff_client, between, defender, line, fault):
    assert fault in work_out(staff_client, between(LUCARIO, defender, line), "Aura Jab")


def test_an_attack_that_counts_something_asks_and_the_answer_can_be_changed(staff_client, between):
    stored = between("Ceruledge ex PRE 147", MIRAIDON)
    assert "how many" in work_out(staff_client, stored, "Abyssal Flames")
    address = "damage/?action=0&key=Abyssal Flames count"
    assert "not a whole number" in post(staff_client, stored, address, typed="many")
    assert "130 damage to Miraidon ex It has 90 HP" in words(post(staff_client, stored, address, typed="5"))
    assert "150 damage" in words(post(staff_client, stored, address, typed="6"))
    assert "It has 50 HP" in work_out(staff_client, stored, "Abyssal Flames", "set|b1 damage|20")


def test_a_lasting_effect_of_a_card_in_play_is_suggested_and_applied(staff_client, between):
    stored = between("Ceruledge ex PRE 147", "Archaludon ex SSP 130")
    effect = "Metal Defender of Archaludon ex SSP 130"
    assert "560 damage" in work_out(staff_client, stored, "Raging Amethyst")
    assert f"set|b1 under|{effect}" in shown(staff_client.get(f"{stored.get_absolute_url()}damage/"))
    assert "280 damage" in work_out(staff_client, stored, "Raging Amethyst", f"set|b1 under|{effect}")


def test_a_target_that_is_taken_back_takes_no_damage(staff_client, between):
    stored = between("Fezandipiti ex ASC 142", MIRAIDON)
    work_out(staff_client, stored, "Cruel Arrow")
    post(staff_client, stored, "damage/?action=0&key=Cruel Arrow target", value="a1")
    assert "No damage" in post(staff_client, stored, "damage/?action=0&key=illegal", value="take back")


def test_the_attack_goes_when_its_attacker_does(staff_client, between):
    stored = between(LUCARIO, MIRAIDON)
    work_out(staff_client, stored, "Aura Jab")
    tap(staff_client, stored, "set|turn|B", page="damage/")
    assert (stored.title, replayed(stored.text).dispute.branches[0].actions) == ("", ())


def test_the_page_never_rewrites_a_longer_dispute(staff_client, example):
    stored = example(17)
    post(staff_client, stored, "damage/", attack="Itchy Pollen")
    assert stored.version == 1


@pytest.mark.parametrize(
    ("query", "field", "first"),
    [
        ("miraidon hadron spark", "active", MIRAIDON),
        ("miraidon ex tef", "active", "Miraidon ex TEF 122"),
        ("Dragapult ex TWM 130", "bench", "Dragapult ex ASC 160"),
        ("2 lightning", "energy", "2 Lightning Energy"),
        ("2 Fire, mist en", "energy", "2 Fire, Mist Energy"),
    ],
)
def test_search_tells_printings_apart_and_finishes_a_pile(between, query, field, first):
    stored = between(LUCARIO, MIRAIDON)
    assert search_cards(stored, replayed(stored.text), query, field, "A")[0].written == first


def test_only_what_can_be_in_play_is_offered_for_the_bench(between):
    stored = between(LUCARIO, MIRAIDON)
    assert search_cards(stored, replayed(stored.text), "ultra ball", "bench", "A") == []


def test_many_offers_of_a_kind_are_folded(staff_client, between):
    bench = ["A bench: Dreepy ASC 158"] * 4
    stored = between(LUCARIO, MIRAIDON, *bench, "A hand: Fire Energy, Psychic Energy")
    page = shown(staff_client.get(stored.get_absolute_url()))
    assert "Attach Energy or a Tool 10 Attach Fire Energy" in words(page)
    assert page.index("uses Aura Jab") < page.index('class="alike"')
