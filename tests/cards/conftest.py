import pytest

from cards.syncing import http
from tests.cards.mock_sources import MockSources


@pytest.fixture
def sources(settings, monkeypatch):
    server = MockSources()
    settings.CARD_SOURCE_URLS = {"bushiroad": f"{server.url}/bushiroad", "tcgdex": f"{server.url}/tcgdex/en"}
    settings.DECK_LOG_URL = f"{server.url}/decklog"
    settings.REDIS_URL = ""  # only this process knows where the stand-in is
    monkeypatch.setattr(http, "FIRST_WAIT_SECONDS", 0)
    yield server
    server.shutdown()
    server.server_close()
