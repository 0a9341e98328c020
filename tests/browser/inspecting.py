"""Looks at an open page in each size, scheme and text size, without loading it again."""

from pathlib import Path
from typing import NamedTuple

from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.looking import look

EVERY_RULE = {}
# Only colours differ in the dark. Their category would bring in level AAA.
COLOUR_RULES = {"runOnly": ["cat.color"], "rules": {"color-contrast-enhanced": {"enabled": False}}}


class View(NamedTuple):
    name: str
    width: int
    height: int
    scheme: str = "light"
    text_px: int = 16
    """The browser's own setting for the size of text."""
    axe: dict | None = None


PHONE = View("phone", 360, 740, axe=EVERY_RULE)
LAPTOP = View("laptop", 1366, 768, axe=EVERY_RULE)
LARGE_PHONE = View("phone-large", 360, 740, text_px=32)
# The largest text with which a laptop keeps its side navigation.
LARGE_LAPTOP = View("laptop-large", 1366, 768, text_px=22)
PHONE_VIEWS = (PHONE, PHONE._replace(name="phone-dark", scheme="dark", axe=COLOUR_RULES))
VIEWS = (
    *PHONE_VIEWS,
    LAPTOP._replace(name="laptop-dark", scheme="dark", axe=COLOUR_RULES),
    LAPTOP,
    LARGE_LAPTOP,
    LARGE_PHONE,
)
# Another language changes the length of the words, and not the colours.
TRANSLATED_VIEWS = (PHONE, LAPTOP._replace(axe=None), LARGE_LAPTOP, LARGE_PHONE)

_OVERFLOWS = Path(__file__).with_name("overflows.js").read_text(encoding="utf-8")
_VIOLATIONS = """async (options) => {
  const { violations } = await axe.run({ ...options, resultTypes: ["violations"], preload: false });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`);
}"""


def faults_of(page, views=PHONE_VIEWS, name=""):
    """With everything unfolded. With a name, each view is also a screenshot."""
    page.evaluate(AXE_SCRIPT)
    devtools = page.context.new_cdp_session(page)
    found = []
    for view in views:
        page.set_viewport_size({"width": view.width, "height": view.height})
        page.emulate_media(color_scheme=view.scheme)
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": view.text_px}})
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == f"{view.text_px}px"
        faults = page.evaluate(_OVERFLOWS)
        faults += [] if view.axe is None else page.evaluate(_VIOLATIONS, view.axe)
        found += [f"{view.name}: {fault}" for fault in faults]
        if name:
            # Chromium puts its text size back to take a picture of more than the screen.
            look(page, f"{view.name}--{name}", full_page=view.text_px == PHONE.text_px)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": PHONE.text_px}})
    devtools.detach()
    return found
