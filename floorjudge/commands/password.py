"""`floorjudge password`"""

import argparse

from django.conf import settings

from floorjudge.commands import UsageError
from floorjudge.startup import prepare_database, require_site


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the account's username")
    parser.add_argument(
        "--port", type=int, default=8000, help="the site's, without FLOORJUDGE_URL (default: 8000)"
    )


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
    print(f"  {settings.PUBLIC_URL or f'http://127.0.0.1:{args.port}'}{password_link(None, user)}")
    return 0
