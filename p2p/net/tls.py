"""TLS 1.3 whose certificate is only a wrapper for the listener's identity key."""

import os
import ssl
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import BestAvailableEncryption, Encoding, PrivateFormat

from crypto.signing import Identity, is_sound
from p2p import wire


def listener_context(identity: Identity) -> ssl.SSLContext:
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "curtains")])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=identity.private.public_key(),
        serial_number=1,
        not_valid_before=datetime(2000, 1, 1, tzinfo=UTC),
        not_valid_after=datetime(2999, 1, 1, tzinfo=UTC),
    ).sign(identity.private, None)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0
    # `ssl` loads keys from files only. The password never leaves memory, so the file is worthless.
    password = os.urandom(32).hex().encode()
    key = identity.private.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, BestAvailableEncryption(password))
    with TemporaryDirectory() as folder:
        path = Path(folder, "identity.pem")
        path.write_bytes(key + certificate.public_bytes(Encoding.PEM))
        context.load_cert_chain(path, password=password)
    return context


@cache
def caller_context() -> ssl.SSLContext:
    """Checks no chain and no date. TLS still proves that the listener holds the certificate's key."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


def key_of(certificate: bytes) -> bytes:
    try:
        key = x509.load_der_x509_certificate(certificate).public_key()
    except (ValueError, x509.InvalidVersion, UnsupportedAlgorithm):
        raise wire.Malformed("the certificate cannot be read") from None
    if not isinstance(key, Ed25519PublicKey) or not is_sound(key.public_bytes_raw()):
        raise wire.Malformed("the certificate holds no identity")
    return key.public_bytes_raw()
