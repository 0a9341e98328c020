"""`floorjudge password`"""

import argparse

from django.conf import settings

from floorjudge.runtime.startup import prepare_database, require_site
from floorjudge.runtime.usage import UsageError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the account's username")
    parser.add_argument("--port", type=int, default=8000, help="the site's, on a laptop (default: 8000)")


def run(args: argparse.Namespace) -> int:
    require_site()
    prepare_database()
    # Models load only once Django has started.
    from foundation.accounts.models import User
    from foundation.accounts.services import password_link

    accounts = {user.username.casefold(): user for user in User.objects.order_by("id")}
    if (user := accounts.get(args.name.casefold())) is None:
        managers = ", ".join(each.username for each in accounts.values() if each.manages_site) or "nobody yet"
        raise UsageError(f"no account is called {args.name}. The site is managed by {managers}.")
    print(f"This link sets a new password for {user.username}. It works once, within an hour:")
    # Without a proxy or HTTPS, only this machine may open it.
    is_reachable = settings.PROXY_COUNT or settings.SECURE_SSL_REDIRECT
    site = settings.PUBLIC_URL if is_reachable and settings.PUBLIC_URL else f"http://127.0.0.1:{args.port}"
    print(f"  {site}{password_link(None, user)}")
    return 0
