import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from hypothesis import given
from hypothesis import strategies as st

from crypto import group
from crypto.errors import Invalid
from crypto.group import INFINITY, ORDER, G

scalars = st.integers(1, ORDER - 1)


def reference(scalar, form=PublicFormat.UncompressedPoint):
    """scalar·G by OpenSSL, which shares no code with libsecp256k1."""
    return (
        ec.derive_private_key(scalar % ORDER, ec.SECP256K1()).public_key().public_bytes(Encoding.X962, form)
    )


@given(scalars)
def test_multiples_of_the_generator_agree_with_openssl(a):
    assert group.times_g(a) == reference(a)


@given(scalars, scalars)
def test_both_multiplications_agree_with_openssl(a, b):
    assert group.times(a, reference(b)) == group.combine([a], [reference(b)]) == reference(a * b)


@given(scalars, scalars)
def test_addition_and_negation_agree_with_openssl(a, b):
    expected = reference(a - b) if a != b else INFINITY
    assert group.add(reference(a), group.negate(reference(b))) == expected


@given(scalars)
def test_points_travel_in_the_standard_compressed_form(a):
    data = group.encode_points([reference(a)])
    assert data == reference(a, PublicFormat.CompressedPoint)
    assert group.decode_points(data, 1) == [reference(a)]


def test_infinity_and_zero_are_ordinary_values():
    point = group.times_g(5)
    assert group.times(0, point) == group.times(3, INFINITY) == group.times_g(ORDER) == INFINITY
    assert group.combine([5, -1], [G, point]) == group.combine([0], [G]) == group.add() == INFINITY
    assert group.add(point, INFINITY) == group.combine([7, 1], [INFINITY, point]) == point
    assert group.negate(INFINITY) == INFINITY


@pytest.mark.parametrize(
    "data",
    [
        group.encode_points([INFINITY]),
        b"\x02" + (5).to_bytes(32),  # No point has this x.
        b"\x02" + b"\xff" * 32,
        b"\x04" + G[1:33],
        G,
        b"",
    ],
)
def test_a_bad_point_is_refused(data):
    with pytest.raises(Invalid):
        group.decode_points(data, 1)


@pytest.mark.parametrize("data", [ORDER.to_bytes(32), bytes(31), bytes(64)])
def test_a_bad_scalar_is_refused(data):
    with pytest.raises(Invalid):
        group.decode_scalars(data, 1)
