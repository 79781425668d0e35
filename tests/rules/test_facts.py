"""The digest of a game's rules in every charter: it notices any changed number, and nothing else."""

import pkgutil
from copy import copy
from importlib import import_module

import pytest

from p2p.versions import rules_digest
from rules.registry import FOLDERS, find_game

DIGESTS = {
    ("brothers", 1): "ed80867b4177d222",
    ("left-behind", 1): "be32f41e8a443a9c",
    ("colditz", 1): "7b6835a4c9461d88",
    ("colditz", 2): "59a84f5da9d51b12",
}
"""TableData charters hold these. A version's line is never changed; a new version gets a new one."""

NOT_RULES = {"MOST_BYTES", "ANY_DISTANCE"}
"""A limit on files, and a bound for searches that no path reaches."""


def test_every_version_keeps_its_digest():
    versions = [(code, version + 1) for code in FOLDERS for version in range(find_game(code).version)]
    assert {one: rules_digest(find_game(*one)).hex()[:16] for one in versions} == DIGESTS


def modules(folder):
    package = import_module(f"rules.{folder}")
    return [import_module(one.name) for one in pkgutil.iter_modules(package.__path__, f"rules.{folder}.")]


NUMBERS = sorted(
    {
        (code, name)
        for code, folder in FOLDERS.items()
        for module in modules(folder)
        for name, value in vars(module).items()
        if name.isupper() and type(value) is int and name not in NOT_RULES
    }
)


@pytest.mark.parametrize(("code", "name"), NUMBERS)
def test_every_number_of_the_rules_is_in_the_digest(code, name, monkeypatch):
    before = rules_digest(copy(find_game(code)))
    for module in modules(FOLDERS[code]):
        if hasattr(module, name):
            monkeypatch.setattr(module, name, getattr(module, name) + 1)
    assert rules_digest(copy(find_game(code))) != before
