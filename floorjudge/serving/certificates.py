"""The certificate for HTTPS at a venue: the operator's, or one that the site makes and keeps."""

import contextlib
import ipaddress
import os
import ssl
import tempfile
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

_LIFETIME = timedelta(days=397)  # Apple refuses over 825 days, and over 398 from a public authority
_SLOW_CLOCKS = timedelta(days=2)
_NAMES_KEPT = 30


class Certificate:
    """A PEM file, which may be replaced while the site is serving."""

    def __init__(self, file: Path, key_file: Path | None = None) -> None:
        self.file, self._key_file = file, key_file
        self._loaded: tuple[bytes, ssl.SSLContext] | None = None

    def keep_current(self, hosts: Sequence[str], spare: timedelta) -> None:
        """Takes up a renewed file. If that cannot be used, the last good one goes on being served."""
        text = self.file.read_bytes()
        if self._loaded is None or self._loaded[0] != text:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(self.file, self._key_file, password="")  # or OpenSSL would prompt for one
            self._loaded = text, context

    def listening_context(self) -> ssl.SSLContext:
        """Gives each new connection the certificate as it is then."""

        def choose(connection: ssl.SSLObject | ssl.SSLSocket, _name: str | None, _context: object) -> None:
            assert self._loaded
            connection.context = self._loaded[1]

        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.sni_callback = choose
        return context


class OwnCertificate(Certificate):
    """Self-signed, and no authority: its key could not be used to pass for any other site."""

    def keep_current(self, hosts: Sequence[str], spare: timedelta) -> None:
        """A new one brings every browser's warning back, so only the first host is reason to make one."""
        names: list[str] = []
        with contextlib.suppress(OSError, ValueError, x509.ExtensionNotFound):  # missing or damaged
            kept, now = x509.load_pem_x509_certificate(self.file.read_bytes()), datetime.now(UTC)
            alternatives = kept.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
            names = [str(each.value) for each in alternatives]
            if hosts[0] in names and kept.not_valid_before_utc <= now < kept.not_valid_after_utc - spare:
                super().keep_current(hosts, spare)
                return
        # Earlier names stay, for a laptop that goes back and forth between two networks.
        descriptor, draft = tempfile.mkstemp(dir=self.file.parent)  # readable by its owner alone
        with os.fdopen(descriptor, "wb") as file:
            file.write(self_signed(list(dict.fromkeys([*hosts, *names]))[:_NAMES_KEPT]))
        Path(draft).replace(self.file)
        super().keep_current(hosts, spare)


def self_signed(hosts: Sequence[str]) -> bytes:
    """With its key, as PEM. Apple also asks for SHA-2, alternative names and a stated purpose."""
    key, start = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC) - _SLOW_CLOCKS
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Floorjudge")])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + _LIFETIME)
        .add_extension(x509.SubjectAlternativeName(map(_alternative_name, hosts)), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return certificate.public_bytes(pem) + secret


def _alternative_name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ipaddress.ip_address(host))
    except ValueError:
        return x509.DNSName(host)
