"""Typed values to msgpack and back. All decoding of outside bytes goes through here."""

from functools import cache
from typing import Annotated, Any, TypeAlias, TypeVar, overload

import msgpack
import msgspec

from p2p import limits

PROTOCOL = 2
"""That of new tables. A table keeps its protocol to the end, so every older one is spoken too."""
OLDEST_PROTOCOL = 1

T = TypeVar("T")

Bytes16: TypeAlias = Annotated[bytes, msgspec.Meta(min_length=16, max_length=16)]
Bytes32: TypeAlias = Annotated[bytes, msgspec.Meta(min_length=32, max_length=32)]
Bytes64: TypeAlias = Annotated[bytes, msgspec.Meta(min_length=64, max_length=64)]
Count: TypeAlias = Annotated[int, msgspec.Meta(ge=0, lt=2**62)]
Port: TypeAlias = Annotated[int, msgspec.Meta(ge=1, le=65535)]


class Malformed(ValueError):
    """Bytes that are not what they should be."""


class Plain(msgspec.Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """Travels as an array of its fields."""


class Tagged(Plain, frozen=True, tag=str.lower):
    """Travels as an array of its tag and its fields. Spell the tag out, so that the class can be renamed."""


def encode(value: object) -> bytes:
    packed: bytes = msgpack.packb(msgspec.to_builtins(value, builtin_types=(bytes,)))
    return packed


@overload
def decode(data: bytes, kind: type[T], items: int = ...) -> T: ...
@overload
def decode(data: bytes, kind: object, items: int = ...) -> Any: ...
def decode(data: bytes, kind: Any, items: int = limits.ARRAY_ITEMS) -> Any:
    """One value of a type, with nothing after it.

    No type of ours is recursive, so the type itself bounds the nesting. None holds a map or an extension.
    """
    try:
        loose = msgpack.unpackb(data, use_list=False, max_array_len=items, max_map_len=0, max_ext_len=0)
        return msgspec.convert((loose,), _box(kind), builtin_types=(bytes,)).value
    except (ValueError, msgpack.UnpackException, msgspec.ValidationError) as error:
        unboxed = str(error).replace("`$[0]", "`$").removesuffix(" - at `$`")
        raise Malformed(ascii(unboxed)[1:-1][:160] or "not msgpack") from None


@cache
def _box(kind: Any) -> Any:
    """msgspec works a union out afresh at every call, but only once for the field of a struct."""
    return msgspec.defstruct("Box", [("value", kind)], array_like=True)
