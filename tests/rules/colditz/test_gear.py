"""How equipment is put into words."""

import pytest

from rules.colditz.gear import Gear
from rules.phrases import word


@pytest.mark.parametrize(
    ("gear", "words"),
    [
        (Gear(keys=1), "a key"),
        (Gear(ropes=2), "2 ropes"),
        (Gear(ropes=1, cutters=1), "a rope and wire cutters"),
        (Gear(keys=3, passes=2, cutters=2), "3 keys, 2 passes and 2 pairs of wire cutters"),
    ],
)
def test_equipment_is_counted_and_listed_as_in_a_sentence(gear, words):
    assert word(gear.labels) == words
