"""Where each visitor can go. One list is the side navigation on a laptop, and the menu on a phone.

At most five of its links are also the phone's bottom bar.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext_noop

from events.models import Event, Player, Store
from events.permissions import Visitor, stores_staffed_by


@dataclass(frozen=True)
class Link:
    label: str
    icon: str
    route: str
    in_bar: bool = False
    needs: str = ""
    """An ability in the event, by its name in `May`."""
    beneath: tuple[str, ...] = ()
    """Other routes, or whole namespaces such as `replay:`, on which this link is the current one."""


@dataclass(frozen=True)
class Group:
    heading: str
    links: tuple[Link, ...]
    parts: tuple[str, ...] = ()
    """What fills its links' addresses."""


def _in_events(names: str) -> tuple[str, ...]:
    return tuple(f"events:{name}" for name in names.split())


PAIRINGS = Link(gettext_noop("Pairings"), "swords", "events:pairings")
STANDINGS = Link(
    gettext_noop("Standings"), "trophy", "events:standings", beneath=("events:place", "events:bracket")
)
LOOKUP = Link(gettext_noop("Lookup"), "search", "rulings:search", in_bar=True, beneath=("rulings:",))
EVENTS = Link(gettext_noop("Events"), "calendar-days", "home", beneath=_in_events("new repeat"))
CHECK = Link(gettext_noop("Check a list"), "list-checks", "decklists:check")
REPLAY = Link(gettext_noop("Replay"), "history", "replay:index", in_bar=True, beneath=("replay:",))
ACCOUNT = Link(
    gettext_noop("Account"), "circle-user", "accounts:account", beneath=("accounts:", "connecting")
)
SIGN_IN = Link(gettext_noop("Staff"), "log-in", "accounts:sign-in")
CATALOGUE = Link(gettext_noop("Card catalogue"), "library", "cards:catalogue")
MY_PAGE = Link(gettext_noop("My page"), "armchair", "events:my-page", True, beneath=("events:my-history",))
LISTS = Link(gettext_noop("Lists"), "layers", "events:open-lists", beneath=("events:open-list",))
CLAIM = Link(gettext_noop("Find my page"), "user-search", "events:claim", beneath=("events:claim-waiting",))
SEASON = Link(gettext_noop("Season"), "medal", "events:season")
SEASONS = Link(gettext_noop("Seasons"), "medal", "events:seasons", beneath=("events:manage-season",))
STORE = Link(
    gettext_noop("Store"),
    "store",
    "events:store",
    beneath=(
        *_in_events("regulars regular duplicates poster standing-staff store-settings"),
        *("privacy:absent", "privacy:regular-record", "privacy:erase-regular"),
    ),
)
REGISTER = Link(gettext_noop("Register"), "user-plus", "events:event", in_bar=True)

RUNNING = (
    Link(
        gettext_noop("Desk"),
        "layout-dashboard",
        "events:desk",
        True,
        beneath=_in_events("round slips clock no-shows swap end-swiss tom paste"),
    ),
    Link(
        gettext_noop("Players"),
        "users",
        "events:roster",
        beneath=_in_events("player add-player import-roster player-list"),
    ),
    PAIRINGS,
    STANDINGS,
    Link(gettext_noop("Claims"), "hand", "events:claims"),
    Link(gettext_noop("Announce"), "megaphone", "events:announcements"),
    Link(gettext_noop("Projector"), "presentation", "events:projector"),
    Link(gettext_noop("Print"), "printer", "events:print", beneath=("events:sheets",)),
    Link(gettext_noop("Staff"), "id-card", "events:staff", needs="ORGANISE"),
    Link(gettext_noop("Settings"), "settings", "events:settings", needs="ORGANISE"),
)
JUDGING = (
    Link(gettext_noop("Floor"), "layout-grid", "floor:floor", True, beneath=("floor:", "rulings:event")),
    Link(gettext_noop("Penalty"), "gavel", "floor:assistant", in_bar=True),
    Link(gettext_noop("Deck checks"), "clipboard-check", "deckchecks:board", beneath=("deckchecks:",)),
)
# Outside an event these ask which one is meant, unless there is only one.
JUDGING_ANYWHERE = (
    Link(gettext_noop("Floor"), "layout-grid", "floor:any-floor", in_bar=True),
    Link(gettext_noop("Penalty"), "gavel", "floor:any-assistant", in_bar=True),
)


def _in_bar(*links: Link) -> tuple[Link, ...]:
    return tuple(replace(link, in_bar=True) for link in links)


_FOLLOWING = _in_bar(PAIRINGS, STANDINGS)
_CLAIMING = _in_bar(CLAIM)
_HOME = _in_bar(EVENTS)
_VISITING = _in_bar(EVENTS, LOOKUP, CHECK, SIGN_IN)


def groups_for(
    user: Visitor | None, event: Event | None, may: Mapping[str, bool], me: Player | None, store: Store | None
) -> Iterator[Group]:
    user = user or AnonymousUser()
    if event and may.get("SEE_DESK"):
        allowed = tuple(link for link in RUNNING if not link.needs or may[link.needs])
        yield Group(gettext_noop("Event"), allowed, (event.code,))
        yield Group(gettext_noop("Judging"), JUDGING if may["JUDGE"] else (), (event.code,))
        yield Group("", (LOOKUP, REPLAY))
        yield Group(gettext_noop("Site"), (EVENTS,))
        yield from _own_store(user, event.store_id, (STORE,))
        yield Group("", (ACCOUNT,))
    elif event:
        yield from _following(event, me)
        own = ACCOUNT if user.is_authenticated else SIGN_IN
        yield Group(gettext_noop("Site"), (LOOKUP, *_HOME, CHECK, own))
    elif user.is_authenticated:
        yield Group("", _HOME)
        yield from _own_store(user, store.id if store else None, (STORE, SEASONS))
        yield Group(gettext_noop("Judging"), (*JUDGING_ANYWHERE, LOOKUP, REPLAY, CHECK))
        yield Group(gettext_noop("Site"), (CATALOGUE, ACCOUNT) if user.manages_site else (ACCOUNT,))
    else:
        yield Group("", _VISITING)


def _following(event: Event, me: Player | None) -> Iterator[Group]:
    """For players and spectators."""
    if me:
        yield Group("", (MY_PAGE,), (me.secret,))
    else:
        yield Group("", (REGISTER, CLAIM) if event.takes_registrations() else _CLAIMING, (event.code,))
    yield Group("", (*_FOLLOWING, LISTS) if event.lists_public else _FOLLOWING, (event.code,))
    if event.season:
        yield Group("", (SEASON,), (event.season.code,))


def _own_store(user: Visitor, store_id: int | None, links: tuple[Link, ...]) -> Iterator[Group]:
    """The store in view, or else their only one. The front page lists them when there are several."""
    stores = stores_staffed_by(user)
    codes = list((stores.filter(id=store_id) if store_id else stores).values_list("code", flat=True)[:2])
    if len(codes) == 1:
        yield Group("", links, (codes[0],))


def current_link(links: list[Link], route: str) -> Link | None:
    """The link that names the route most closely."""
    namespace = route.rpartition(":")[0] + ":"
    return (
        next((link for link in links if link.route == route), None)
        or next((link for link in links if route in link.beneath), None)
        or next((link for link in links if namespace in link.beneath), None)
    )
