"""The phones' colours and pictures, for a page that must bring its own."""

import re
from base64 import encodebytes
from collections.abc import Iterator, Mapping
from functools import cache

from web.files import File, find_file

__all__ = ["Gallery", "icon_path", "palette"]


class Gallery:
    """The art that one page has used so far, so that each picture is embedded once, at its end."""

    def __init__(self) -> None:
        self._names: dict[str, None] = {}

    def use(self, name: str) -> str:
        """The reference to it."""
        self._names[name] = None
        return f"#{_id(name)}"

    def __iter__(self) -> Iterator[tuple[str, str]]:
        """Each picture's id, and its data as an address."""
        for name in self._names:
            file = _file(f"art/{name}")
            yield _id(name), f"data:{file.kind.partition(';')[0]};base64,\n{encodebytes(file.data).decode()}"


@cache
def palette() -> Mapping[str, str]:
    """By the names that an `Ink` may have."""
    return dict(re.findall(r"--([\w-]+): (#\w+);", _file("frame.css").data.decode().partition("}")[0]))


def icon_path(name: str) -> str:
    """The line of an icon, on a grid of 24, to be drawn in the colour of the text."""
    [line] = re.findall(r' d="([^"]*)"', _file(f"art/table/icon-{name}").data.decode())
    return str(line)


def _id(name: str) -> str:
    return f"art-{name.replace('/', '-')}"


def _file(name: str) -> File:
    if file := find_file(name):
        return file
    raise LookupError(f"{name} is missing from this copy")
