"""Which of a release's Python names and parameters today's source no longer offers."""

import griffe
from griffe import BreakageKind

OFFERED = ("crypto", "rules", "bots", "p2p", "curtains", "gui.app", "gui.board", "gui.look")

_HARMLESS = (BreakageKind.ATTRIBUTE_CHANGED_VALUE, BreakageKind.PARAMETER_CHANGED_DEFAULT)
_RECORD_TYPES = ("msgspec.Struct", "typing.NamedTuple")


def load(folder):
    """Reads the source without running it. A name may have moved to any of our packages."""
    loader = griffe.GriffeLoader(search_paths=[folder], allow_inspection=False)
    for package in sorted(folder.glob("*/py.typed")):
        loader.load(package.parent.name, try_relative_path=False)
    for package in loader.modules_collection.members.values():
        _complete(package)
    return loader.modules_collection


def breaks(old, new):
    for name in OFFERED:
        _follow_moves(old[name], new[name])
    found = (one for name in OFFERED for one in griffe.find_breaking_changes(old[name], new[name]))
    return sorted({_explain(one) for one in found if not _is_harmless(one)})


def _is_harmless(breakage):
    return breakage.kind in _HARMLESS or getattr(breakage.old_value, "name", None) == "self"


def _follow_moves(old, new):
    """griffe compares nothing behind an import or an `Old = New`, so put there what the name stands for."""
    for name, was in old.members.items():
        if was.is_alias or (now := new.members.get(name)) is None:
            continue
        if was.is_module:
            _follow_moves(was, now)
        elif was.is_class and not now.is_alias and now.is_attribute:
            new.members[name] = _target(new.modules_collection[now.value.canonical_path])
        else:
            new.members[name] = _target(now)


def _target(member):
    return member.final_target if member.is_alias else member


def _explain(breakage):
    parameter = breakage.old_value or breakage.new_value
    detail = f"({parameter.name})" if isinstance(parameter, griffe.Parameter) else ""
    return f"{breakage.obj.path}{detail}: {breakage.kind.value}"


def _complete(parent):
    """Every name without an underscore is offered, whatever `__all__` says, and so is every constructor."""
    for member in parent.members.values():
        if member.is_alias:
            continue
        if not member.name.startswith("_"):
            member.public = True
        if member.is_module or member.is_class:
            _complete(member)
        elif member.is_function and any(one.callable_path == "click.command" for one in member.decorators):
            # The name stands for a `click.Command`, and only click passes the function's parameters.
            member.parameters = griffe.Parameters()
    if parent.is_class:
        _add_constructor(parent)


def _add_constructor(kind):
    """griffe derives a constructor from the fields of a dataclass, but not from those of these types."""
    line = [*reversed(kind.mro()), kind]
    if not any(getattr(base, "canonical_path", base) in _RECORD_TYPES for one in line for base in one.bases):
        return
    fields = {
        name: griffe.Parameter(name, default=field.value, kind=griffe.ParameterKind.positional_or_keyword)
        for one in line
        for name, field in one.members.items()
        if not field.is_alias and field.is_attribute and "instance-attribute" in field.labels
    }
    kind.set_member("__init__", griffe.Function("__init__", parameters=griffe.Parameters(*fields.values())))
