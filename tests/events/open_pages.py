"""Forms as a browser holds them: read from a page now, and sent whenever the test likes."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from django.test import Client


@dataclass
class OpenForm:
    client: Client
    action: str
    fields: dict = field(default_factory=dict)
    words: str = ""

    def send(self, to="", follow=True, **typed):
        return self.client.post(to or self.action, {**self.fields, **typed}, follow=follow)


class _Forms(HTMLParser):
    def __init__(self, client, url):
        super().__init__()
        self.client, self.url, self.forms, self.form, self.select = client, url, [], None, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form" and given.get("method") == "post":
            self.forms.append(form := OpenForm(self.client, given.get("action") or self.url))
            self.form = form
        elif self.form and tag == "input" and not given.get("name", "csrf").startswith("csrf"):
            if given.get("type") not in ("checkbox", "radio") or "checked" in given:
                self.form.fields[given["name"]] = given.get("value", "on" if "checked" in given else "")
        elif tag == "select":
            self.select = given["name"]
        elif self.form and tag == "option" and "selected" in given:
            self.form.fields[self.select] = given["value"]

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = None

    def handle_data(self, data):
        if self.form:
            self.form.words += data


def browser_of(user):
    client = Client()
    client.force_login(user)
    return client


def forms_in(response):
    assert response.status_code == 200
    parser = _Forms(response.client, response.wsgi_request.get_full_path())
    parser.feed(response.text)
    return parser.forms


def form_with(words, response):
    """The first form that shows these words, such as its button's."""
    return next(form for form in forms_in(response) if words in form.words)


def open_form(client, event, path, words):
    return form_with(words, client.get(event.get_absolute_url() + path))
