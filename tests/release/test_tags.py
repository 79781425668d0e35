"""What is signed or sent does not depend on the name of any class."""

import ast
import inspect
import pkgutil
import textwrap
from importlib import import_module

from p2p import wire
from rules.game import Action
from tests.release.pinned import FIXTURES

PACKAGES = ("rules", "bots", "p2p", "curtains")


def descendants(base):
    for child in base.__subclasses__():
        yield child
        yield from descendants(child)


def spells_its_tag(kind):
    [definition] = ast.parse(textwrap.dedent(inspect.getsource(kind))).body
    tags = [keyword.value for keyword in definition.keywords if keyword.arg == "tag"]
    return any(isinstance(tag, ast.Constant) and isinstance(tag.value, str) for tag in tags)


def test_every_class_of_ours_that_travels_spells_its_tag_out():
    for package in PACKAGES:
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            if not module.name.endswith("__main__"):
                import_module(module.name)
    for base in (Action, wire.Tagged):
        ours = [kind for kind in descendants(base) if kind.__module__.partition(".")[0] in PACKAGES]
        assert ours
        assert [kind for kind in ours if not spells_its_tag(kind)] == []


def test_a_class_from_outside_still_gets_its_name_as_its_tag():
    class Dig(Action, frozen=True):
        depth: int

    class Knock(wire.Tagged, frozen=True):
        pass

    assert wire.decode(wire.encode((Dig(3), Knock())), tuple) == (("dig", 3), ("knock",))
    assert not spells_its_tag(Dig)
    assert not spells_its_tag(Knock)


def test_renaming_an_action_leaves_records_fair_and_changing_its_tag_does_not(source):
    verify = ("-m", "curtains", "verify", FIXTURES / "release-1/records/brothers-usual.curtains")
    for name in ("state", "game"):
        source.edit(f"rules/brothers/{name}.py", "Shift", "Slide")
    status, printed = source.run(*verify)
    assert status == 0, printed

    source.edit("rules/brothers/state.py", ', tag="shift"', "")
    status, printed = source.run(*verify)
    assert (status, "Cheated" in printed) == (1, True), printed
