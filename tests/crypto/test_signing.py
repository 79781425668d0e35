import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from crypto import signing

FIELD = 2**255 - 19
D = -121665 * pow(121666, -1, FIELD) % FIELD


def doubled(y):
    """The y of twice an Ed25519 point, which depends on its y alone."""
    xx = (y * y - 1) * pow(D * y * y + 1, -1, FIELD)
    return (y * y + xx) * pow(1 - D * xx * y * y, -1, FIELD) % FIELD


def test_a_signature_fits_one_key_and_message():
    me, other = signing.Identity(b"a" * 32), signing.Identity(b"b" * 32)
    signature = me.sign(b"hello")
    assert signing.verify(me.key, b"hello", signature)
    assert not signing.verify(me.key, b"hullo", signature)
    assert not signing.verify(other.key, b"hello", signature)


def test_the_identity_point_is_refused_although_the_library_takes_it():
    key = (1).to_bytes(32, "little")
    forged = key + bytes(32)
    Ed25519PublicKey.from_public_bytes(key).verify(forged, b"anything")
    assert not signing.verify(key, b"anything", forged)


def test_all_eight_points_of_small_order_are_refused():
    ys = signing._SMALL_ORDER_YS
    assert all(doubled(doubled(doubled(y))) == 1 for y in ys)
    assert len(ys) == 5  # Two with x = 0, and three pairs.
    assert not any(signing.is_sound((y | sign << 255).to_bytes(32, "little")) for y in ys for sign in (0, 1))


@pytest.mark.parametrize("key", [(FIELD + 1).to_bytes(32, "little"), b"", b"a" * 33])
def test_a_key_in_another_spelling_is_refused(key):
    assert not signing.is_sound(key)
