import pytest
from django.core.exceptions import PermissionDenied
from django.utils import timezone
from rest_framework.test import APIClient

from cards.catalogue.shipped import shipped_cards
from judge.rulings.event_rulings import add_ruling, withdraw_ruling
from judge.rulings.official.loading import load_document
from tests.builders import make_event, make_staff
from tests.events.days import refused
from tests.judge.rulings.samples import RULEBOOK, compendium_page

pytestmark = pytest.mark.django_db

RARE_CANDY = f"/cards/pokemon/{shipped_cards('pokemon').named('Rare Candy')[-1].id}/"


@pytest.fixture
def event(organiser):
    return make_event(organiser, date=timezone.localdate())


def results(client, query, game="pokemon"):
    return client.get("/lookup/", {"game": game, "q": query}, headers={"HX-Target": "results"}).text


def test_official_text_comes_before_the_summary_once_loaded(client):
    assert "made-up" not in results(client, "deck size", "palworld")
    load_document(None, RULEBOOK.encode())
    for page in (results(client, "deck size", "palworld"), client.get("/rules/palworld:cr:6.1.1.1/").text):
        assert page.index("counts to fifty") < page.index("Fifty, with no leeway")


def test_another_edition_is_never_quoted_under_an_entry(client):
    load_document(None, RULEBOOK.replace("1.01", "2.00").encode())
    assert "counts to fifty" not in results(client, "deck size", "palworld")
    assert "counts to fifty" in results(client, "6.1.1.1", "palworld")
    assert "numbers may not line up" in client.get("/rules/palworld:cr:6.1.1.1/").text


def test_with_both_games_the_likelier_comes_first(client):
    for query, first, second in (
        ("retreat cost", "Pokémon", "Palworld"),
        ("soul deck size", "Palworld", "Pokémon"),
    ):
        assert f"<h2>{second}</h2>" not in results(client, query, game="").partition(f"<h2>{first}</h2>")[0]


def test_official_text_that_the_digest_lacks_is_found_and_opens(client):
    assert client.get("/rules/pokemon:ruling:9001/").status_code == 404
    load_document(None, compendium_page())
    pages = [results(client, query) for query in ("feed a walrus", "ruling 9001")]
    pages += [client.get(url).text for url in (RARE_CANDY, "/rules/pokemon:ruling:9001/", "/offline/")]
    assert all("only on a Tuesday" in page for page in pages)
    (result,) = client.get("/api/lookup/", {"game": "pokemon", "q": "walrus"}).json()
    assert (result["kind"], result["sources"]) == ("official", ["pokemon:ruling:9001"])
    assert [each["kind"] for each in client.get("/api/rules/pokemon:ruling:2301/").json()] == [
        "official",
        "digest",
    ]


def test_a_document_opens_at_the_page_that_holds_a_section(client):
    rules = "".join(f"{n}.{m} Rule {n}-{m}.\n" for n in range(10, 30) for m in range(1, 11))
    load_document(None, (RULEBOOK + rules).encode())
    assert "Rule 29-9" not in (first := client.get("/library/palworld-cr/").text)
    assert '<a href="/rules/palworld:cr:9.2.3/">9.2.3</a>)' in first
    assert "&lt;b&gt;targets" in first
    assert "Rule 29-9" in client.get("/library/palworld-cr/", {"at": "29.9"}).text


def test_a_cards_page_has_its_legality_engine_status_and_rulings(client):
    page = client.get("/cards/palworld/EBP01-040/").text
    assert all(words in page for words in ("Legal", "printing", "plays all of this card", "Q&amp;A 97"))


def test_a_pokemon_cards_page_gives_the_engines_reading_and_says_whose_it_is(client):
    page = client.get("/cards/pokemon/sv06-130/").text
    assert "Attack: Phantom Dive" in page
    assert "Share out 6 damage counters freely among the opponent&#x27;s Benched Pokémon." in page
    assert "It is not the card's wording" in page
    assert "Attack: Jet Headbutt" not in page


def test_a_head_judges_ruling_comes_first_for_that_events_staff_alone(client, event, organiser):
    ruling = add_ruling(organiser, event, "Candy is fine on a promoted Basic", cards=["rare candy"])

    def pages():
        return [
            results(client, "rare candy turn one"),
            results(client, "promoted"),
            client.get(RARE_CANDY).text,
        ]

    client.force_login(make_staff(make_event(organiser, date=event.date), "judge"))
    assert not any(ruling.title in page for page in pages())
    client.force_login(make_staff(event, "judge"))
    assert all(page.index(ruling.title) < page.index('class="source"') for page in pages())
    assert ruling.title not in results(client, "mulligan")
    assert ruling.title not in client.get("/offline/").text
    withdraw_ruling(organiser, ruling)
    assert not any(ruling.title in page for page in pages())


def test_a_ruling_needs_the_head_judge_and_real_cards(event, organiser):
    with pytest.raises(PermissionDenied):
        add_ruling(make_staff(event, "judge"), event, "Mine")
    with refused("Did you mean Rare Candy"):
        add_ruling(organiser, event, "Candy", cards=["Rare Candi"])


def test_rulings_over_the_api(event, organiser):
    api, url = APIClient(), f"/api/events/{event.code}/rulings/"
    api.force_authenticate(organiser)
    made = api.post(url, {"title": "No plushies", "cards": ["MEG 131"]}).json()
    assert made["cards"] == ["Ultra Ball"]
    api.delete(f"{url}{made['id']}/")
    assert api.get(url).json()[0]["withdrawn_at"]


@pytest.mark.parametrize("query", ['"a" AND (b', "🃏", "x" * 10_000, "<script>"], ids=range(4))
def test_odd_queries_get_an_answer(client, query):
    load_document(None, RULEBOOK.encode())
    assert "<script>" not in results(client, query, game="")
    assert client.get("/api/lookup/", {"game": "palworld", "q": query}).status_code == 200


def test_the_offline_file_is_the_same_for_everyone_and_refers_to_nothing(client, organiser):
    anonymous = client.get("/offline/")
    client.force_login(organiser)
    assert client.get("/offline/").content == anonymous.content
    assert not any(link in anonymous.text for link in ("src=", 'href="/', 'href="http', "url("))
    assert client.get("/offline/", headers={"If-None-Match": anonymous["ETag"]}).status_code == 304


def test_the_manifests_icons_exist(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert [client.get(icon["src"])["Content-Type"] for icon in icons] == ["image/png"] * 2
