"""Turns one frozen view into the next, in as little JSON as is easy. `page/delta.js` applies it.

A patch is `{"set": value}`, `{"fields": {name: patch}}`, or for a list `{"runs": [...]}`, in which
`[start, count]` copies items of the old list, `{"set": item}` adds one, and any other object adds one that is
like the last but for those fields.
"""

from dataclasses import is_dataclass
from itertools import pairwise
from typing import Any

__all__ = ["patch", "plain"]


def plain(value: Any) -> Any:
    """As JSON's types. An object says what it `is`, and leaves out what is None, False, 0 or ""."""
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    if isinstance(value, float):
        return int(value) if value.is_integer() else round(value, 2)
    if not is_dataclass(value):
        return value
    parts = ((name, getattr(value, name)) for name in value.__dataclass_fields__)
    return {"is": type(value).__name__} | {name: plain(part) for name, part in parts if part or part == ()}


def patch(old: Any, new: Any) -> dict[str, Any]:
    if type(old) is type(new) and is_dataclass(new):
        return {"fields": {name: patch(was, now) for name, was, now in _changes(old, new)}}
    if isinstance(old, tuple) and isinstance(new, tuple) and new and is_dataclass(new[0]):
        return {"runs": _runs(old, new)}
    return {"set": plain(new)}


def _changes(old: Any, new: Any) -> list[tuple[str, Any, Any]]:
    pairs = ((name, getattr(old, name), getattr(new, name)) for name in new.__dataclass_fields__)
    return [(name, was, now) for name, was, now in pairs if was is not now and was != now]


def _runs(old: tuple[Any, ...], new: tuple[Any, ...]) -> list[Any]:
    places = {item: place for place, item in enumerate(old)}
    runs: list[Any] = []
    for last, item in pairwise((None, *new)):
        following = sum(runs[-1]) if runs and isinstance(runs[-1], list) else len(old)
        if following < len(old) and old[following] == item:
            runs[-1][1] += 1
        elif item in places:
            runs.append([places[item], 1])
        elif type(last) is type(item):
            runs.append({name: plain(part) for name, _, part in _changes(last, item)})
        else:
            runs.append({"set": plain(item)})
    return runs
