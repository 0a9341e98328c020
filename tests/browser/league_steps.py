"""What the tests of a league night share."""

from datetime import date, timedelta

from playwright.sync_api import expect

from tests.browser.test_access import shared_link

LAPTOP = {
    "viewport": {"width": 1366, "height": 768},
    "device_scale_factor": 1,
    "is_mobile": False,
    "has_touch": False,
}


class Effort:
    """Every tap and key that reaches a device, as the browser itself reports them."""

    def __init__(self, page):
        self.taps = self.keys = 0
        page.context.expose_function("noteEffort", self._note)
        page.context.add_init_script("""for (const kind of ["pointerdown", "beforeinput"])
            document.addEventListener(kind, (event) => event.isTrusted && noteEffort(kind), true)""")

    def _note(self, kind):
        self.taps += kind == "pointerdown"
        self.keys += kind == "beforeinput"

    def since_last_asked(self):
        spent, self.taps, self.keys = (self.taps, self.keys), 0, 0
        return spent


class Script:
    """The organiser's own script, for what the tests are not about."""

    def __init__(self, page):
        self._requests = page.context.request
        sign_in = {"username": "organiser", "password": "correct horse"}
        self._headers = {
            "Authorization": f"Token {self._requests.post('/api/token/', data=sign_in).json()['token']}"
        }

    def __call__(self, method, path, **data):
        answer = self._requests.fetch(f"/api/{path}", method=method, headers=self._headers, data=data or None)
        assert answer.ok, answer.text()
        return answer.json()

    def let_a_week_pass(self):
        for event in self("GET", "events/"):
            earlier = date.fromisoformat(event["date"]) - timedelta(days=7)
            self("PATCH", f"events/{event['code']}/", date=str(earlier), version=event["version"])


def open_a_league(page):
    """Returns the address on the counter."""
    page.goto("/events/new/pokemon/")
    page.get_by_label("Name", exact=True).fill("League night")
    page.get_by_label("Rounds").fill("1")
    page.get_by_role("button", name="Create").click()
    page.wait_for_url("**/desk/")
    page.goto("/")
    page.get_by_role("link", name="Code for the counter").click()
    return shared_link(page)


def fill_in(phone, name, year, official_id="", list_text=""):
    phone.get_by_label("Full name").fill(name)
    phone.get_by_label("Player ID").fill(official_id)
    phone.get_by_label("Year of birth").fill(str(year))
    phone.locator("textarea").fill(list_text)
    phone.get_by_role("button", name="Register", exact=True).click()
    expect(phone.get_by_text("You are registered")).to_be_visible()


def repeat_last_week(page):
    page.get_by_role("link", name="Repeat").click()
    page.get_by_role("button", name="Create it").click()
    page.wait_for_url("**/players/")
