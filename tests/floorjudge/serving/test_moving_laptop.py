"""A running `serve --lan`, whose laptop joins one network and then another."""

import os
import re
from pathlib import Path

import pytest
import urllib3

from tests.served import serve, wait_until

# The addresses are only named: every connection here is to 127.0.0.1.
ADAPTER_FROM_A_FILE = """
from pathlib import Path
import ifaddr

ifaddr.get_adapters = lambda: [
    ifaddr.Adapter("Wi-Fi", "Wi-Fi", [ifaddr.IP(each, 24, "Wi-Fi")])
    for each in Path(__file__).with_name("address").read_text().split()
]
"""


@pytest.mark.slow
def test_the_printed_address_hosts_and_certificate_follow_it(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(ADAPTER_FROM_A_FILE)
    (tmp_path / "address").write_text("")
    python_path = os.pathsep.join([str(tmp_path), str(Path(__file__).parents[3])])
    with serve(tmp_path, "--lan", PYTHONPATH=python_path) as site:
        assert "on no network" in site.output
        for address in ("192.168.1.20", "10.0.0.5"):
            (tmp_path / "address").write_text(address)
            printed = re.compile(rf"Staff sign in at https://{address}:(\d+)/")
            port = wait_until(lambda line=printed: line.search(site.output), "the new address")[1]
            trusted = str(tmp_path / "data" / "certificate.pem")
            with urllib3.HTTPSConnectionPool(
                "127.0.0.1", int(port), ca_certs=trusted, assert_hostname=address
            ) as phone:
                page = phone.request("GET", "/account/sign-in/", headers={"Host": f"{address}:{port}"})
            assert (page.status, b'name="password"' in page.data) == (200, True)
    assert "Traceback" not in site.output
