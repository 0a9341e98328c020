"""This machine's addresses, and room for every phone's connection."""

import contextlib
import ipaddress
import sys

import ifaddr

_VIRTUAL_ADAPTERS = ("docker", "veth", "br-", "vmnet", "vbox", "virtual", "utun", "tun", "wsl")


def lan_addresses() -> list[str]:
    """This machine's addresses, the one most likely to be on the venue's Wi-Fi first."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL_ADAPTERS)
        for address in (ipaddress.IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                found.append((is_virtual, not address.is_private, str(address)))
    return [address for *_, address in sorted(found, key=lambda entry: entry[:2])]


def allow_many_connections() -> None:
    """A process starts with room for 256 open files on macOS and often 1,024 on Linux."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (10_240, 65_536):  # some systems refuse the higher one
            wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(wanted, allowed), most))
