"""Ed25519 identities: who said something."""

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

_FIELD = 2**255 - 19
_ORDER_8_Y = 0x05FC536D880238B13933C6D305ACDFD5F098EFF289F4C345B027B2C28F95E826
_SMALL_ORDER_YS = frozenset((0, 1, _FIELD - 1, _ORDER_8_Y, _FIELD - _ORDER_8_Y))


class Identity:
    """A signing key. Equal messages get equal signatures, so an entry made again is the same entry."""

    def __init__(self, secret: bytes) -> None:
        self.private = Ed25519PrivateKey.from_private_bytes(secret)
        self.key = self.private.public_key().public_bytes_raw()

    def sign(self, message: bytes) -> bytes:
        return self.private.sign(message)


def is_sound(key: bytes) -> bool:
    """False for the eight points of small order, for which anyone can sign, and for second spellings."""
    y = int.from_bytes(key, "little") % 2**255
    return len(key) == 32 and y < _FIELD and y not in _SMALL_ORDER_YS


def verify(key: bytes, message: bytes, signature: bytes) -> bool:
    if not is_sound(key):
        return False
    try:
        Ed25519PublicKey.from_public_bytes(key).verify(signature, message)
    except InvalidSignature:
        return False
    return True


if __name__ == "__main__":
    # For a second core: reads a list of (key, message, signature), and prints how many hold.
    import marshal
    import sys

    print(sum(verify(*signed) for signed in marshal.loads(sys.stdin.buffer.read())))
