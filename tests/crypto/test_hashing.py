from collections import Counter

import pytest

from crypto import dice
from crypto.hashing import Seed, Stream, digest, frame, hash_to_point


def chi_squared(counts, kinds):
    expected = sum(counts.values()) / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_moving_a_boundary_changes_the_hash():
    lists = [("a", b"bc", b"d"), ("a", b"b", b"cd"), ("ab", b"c", b"d"), ("a", b"bcd"), ("a", b"bcd", b"")]
    assert len({frame(*parts) for parts in lists}) == len(lists)


def test_hashed_points_differ():
    assert len({hash_to_point("test", index) for index in range(50)}) == 50


def test_a_seed_repeats_for_one_purpose_and_context_only():
    def block(secret, *what):
        return Seed(secret).stream(*what).block()

    assert block(b"s" * 32, "dice", 1) == block(b"s" * 32, "dice", 1)
    others = [block(b"t" * 32, "dice", 1), block(b"s" * 32, "deck", 1), block(b"s" * 32, "dice", 2)]
    assert len({block(b"s" * 32, "dice", 1), *others}) == 4


def test_there_is_no_modulo_bias_even_where_it_would_be_huge():
    bound, stream = 3 * 2**254, Stream(bytes(32))  # A remainder would put half the values in the first third.
    assert chi_squared(Counter(stream.below(bound) // 2**254 for _ in range(3000)), 3) < 13.8


def test_every_order_of_four_cards_is_equally_likely():
    stream = Stream(bytes(32))
    assert chi_squared(Counter(tuple(stream.permutation(4)) for _ in range(12000)), 24) < 49.7


@pytest.mark.parametrize("honest", [0, 1, 2])
def test_one_honest_value_makes_two_dice_uniform(honest):
    def roll(number):
        values = [bytes(32)] * 3
        values[honest] = digest("value", number)
        return dice.roll(b"table", 0, values, [range(1, 7)] * 2)

    assert chi_squared(Counter(map(roll, range(9000))), 36) < 66.6


def test_a_seal_fits_one_table_peer_roll_and_value():
    seals = [
        (b"t", 0, 0, b"v"),
        (b"u", 0, 0, b"v"),
        (b"t", 1, 0, b"v"),
        (b"t", 0, 1, b"v"),
        (b"t", 0, 0, b"w"),
    ]
    assert len({dice.seal(*parts) for parts in seals}) == len(seals)
