"""The certificate that a laptop makes and keeps, and one that its operator supplies."""

import contextlib
import ssl
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.x509.oid import ExtendedKeyUsageOID

from floorjudge.runtime.usage import UsageError
from floorjudge.serving.certificates import Certificate, OwnCertificate, self_signed
from floorjudge.serving.opening import open_venue

SHOP, HOME, MONTH = "192.168.1.20", "10.0.0.5", timedelta(days=30)


def read(file):
    return x509.load_pem_x509_certificate(file.read_bytes())


def names_in(file):
    return [
        str(each.value)
        for each in read(file).extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    ]


def shake_hands(server_context, host, trusted):
    """In memory, as a client that checks the name and trusts only that file."""
    up, down = ssl.MemoryBIO(), ssl.MemoryBIO()
    client = ssl.create_default_context(cafile=trusted).wrap_bio(down, up, server_hostname=host)
    server = server_context.wrap_bio(up, down, server_side=True)
    for side in (client, server, client):
        with contextlib.suppress(ssl.SSLWantReadError):
            side.do_handshake()
    return client.version()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "certificate.pem"


def test_it_is_within_apples_limits_and_private(file):
    OwnCertificate(file).keep_current([SHOP, "laptop.test"], MONTH)
    made = read(file)
    extension = made.extensions.get_extension_for_class
    assert made.not_valid_after_utc - made.not_valid_before_utc <= timedelta(days=398)
    assert made.not_valid_before_utc < datetime.now(UTC) - timedelta(days=1)
    assert list(extension(x509.ExtendedKeyUsage).value) == [ExtendedKeyUsageOID.SERVER_AUTH]
    assert (made.signature_hash_algorithm.name, extension(x509.BasicConstraints).value.ca) == (
        "sha256",
        False,
    )
    assert (names_in(file), file.stat().st_mode & 0o077) == ([SHOP, "laptop.test"], 0)


def test_it_is_kept_until_it_no_longer_fits(file):
    def is_replaced(hosts, spare=MONTH):
        before = file.read_bytes()
        OwnCertificate(file).keep_current(hosts, spare)
        return file.read_bytes() != before

    file.write_text("damaged")
    assert is_replaced([SHOP])
    assert not is_replaced([SHOP, "172.17.0.1"])
    assert is_replaced([HOME])
    assert not is_replaced([SHOP])
    assert is_replaced([SHOP], spare=timedelta(days=400))


def test_a_listener_serves_the_new_one_without_a_restart(file):
    certificate = OwnCertificate(file)
    certificate.keep_current([SHOP], MONTH)
    listening = certificate.listening_context()
    with pytest.raises(ssl.SSLCertVerificationError):
        shake_hands(listening, HOME, file)
    certificate.keep_current([HOME], MONTH)
    assert shake_hands(listening, HOME, file) == "TLSv1.3"


def test_a_supplied_one_is_never_rewritten_and_its_renewal_is_taken_up(file):
    certificate = Certificate(file)
    listening = certificate.listening_context()
    for _renewal in range(2):
        file.write_bytes(supplied := self_signed(["judge.example"]))
        certificate.keep_current([SHOP], MONTH)
        assert (shake_hands(listening, "judge.example", file), file.read_bytes()) == ("TLSv1.3", supplied)


@pytest.mark.parametrize(
    ("url", "cause"), [("", "set FLOORJUDGE_URL"), ("http://judge.example", "must be PEM")]
)
def test_a_supplied_one_that_cannot_be_used_is_explained(file, settings, url, cause):
    file.write_text("not a certificate")
    settings.CERTIFICATE_FILE, settings.PUBLIC_URL = str(file), url
    with pytest.raises(UsageError, match=cause):
        open_venue(list, 8000, 8443)
