"""The self-signed certificate of a party's HTTPS. It is kept, so that each phone warns only once."""

import ssl
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from cryptography.x509.oid import ExtendedKeyUsageOID

from p2p.files import write_whole

__all__ = ["server_context"]


def server_context(file: Path, hosts: Iterable[str]) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    with suppress(OSError):
        context.load_cert_chain(file)
        return context
    write_whole(file, _key_and_certificate(hosts), 0o600)
    context.load_cert_chain(file)
    return context


def _key_and_certificate(hosts: Iterable[str]) -> bytes:
    """On P-256, as browsers take no Ed25519 certificate."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Swedish Curtains")])
    certificate = (
        x509.CertificateBuilder(
            name,
            name,
            key.public_key(),
            x509.random_serial_number(),
            now - timedelta(1),
            now + timedelta(365),
        )
        .add_extension(x509.SubjectAlternativeName(x509.IPAddress(ip_address(one)) for one in hosts), False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), False)
        .sign(key, SHA256())
    )
    secret = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return secret + certificate.public_bytes(Encoding.PEM)
