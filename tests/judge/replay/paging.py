"""Using a dispute's pages as a phone does."""

import re
from html import unescape


def shown(response):
    assert response.status_code == 200
    return unescape(response.content.decode())


def words(page):
    return " ".join(re.sub(r"<[^>]*>", " ", page).split())


def post(client, stored, path="", **data):
    url = f"{stored.get_absolute_url()}{path}"
    response = client.post(url, {"version": stored.version, **data}, follow=True)
    stored.refresh_from_db()
    return shown(response)


def tap(client, stored, *changes, page="board/"):
    """Gives the words of the page that the last one leads to."""
    return [words(post(client, stored, page, change=change)) for change in changes][-1]
