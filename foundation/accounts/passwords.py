"""The limit on wrong passwords, for the sign-in page and the API alike."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.contrib.auth.forms import UsernameField
from django.http import HttpRequest

from foundation.limits import Limit, address_of

BY_ACCOUNT_AND_ADDRESS = Limit("passwords-by-account-and-address", 10, 300)
BY_ADDRESS = Limit("passwords-by-address", 100, 300)
BY_ACCOUNT = Limit("passwords-by-account", 50, 300)


@contextmanager
def counted_guess(request: HttpRequest, username: str) -> Iterator[None]:
    """Around the check of a password, which raises if it is wrong.

    The guess is counted first, so that many at once cannot pass the limit. A right one is given back, so
    any number of staff can sign in from one address.
    """
    account, address = str(UsernameField(max_length=150).to_python(username)), address_of(request)
    limits = {BY_ACCOUNT_AND_ADDRESS: (account, address), BY_ADDRESS: (address,), BY_ACCOUNT: (account,)}
    with ExitStack() as spent:
        for limit, key in limits.items():
            limit.spend(*key)
            spent.callback(limit.refund, *key)
        refunds = spent.pop_all()
    yield
    refunds.close()
