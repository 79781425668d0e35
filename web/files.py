"""The files that are served. They are looked up by name in a list, so no request ever makes a path."""

import gzip
from functools import cache
from pathlib import Path
from typing import NamedTuple

__all__ = ["File", "art_in", "find_file"]

_HERE = Path(__file__).parent
# Not `mimetypes`, which on Windows believes whatever other programs have put in the registry.
_TEXTS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PICTURES = {".webp": "image/webp"}


class File(NamedTuple):
    kind: str
    data: bytes
    gzipped: bytes | None


@cache
def _paths() -> dict[str, Path]:
    art = {f"art/{path.parent.name}/{path.stem}": path for path in (_HERE / "art").glob("*/*")}
    paths = art | {path.name: path for path in (_HERE / "page").iterdir()}
    return {name: path for name, path in paths.items() if path.suffix in _TEXTS | _PICTURES}


@cache
def _read(path: Path) -> File:
    data = path.read_bytes()
    if path.suffix in _PICTURES:
        return File(_PICTURES[path.suffix], data, None)
    return File(f"{_TEXTS[path.suffix]}; charset=utf-8", data, gzip.compress(data, mtime=0))


def find_file(name: str) -> File | None:
    return _read(path) if (path := _paths().get(name)) else None


@cache
def art_in(folder: str) -> tuple[str, ...]:
    return tuple(sorted(name.removeprefix("art/") for name in _paths() if name.startswith(f"art/{folder}/")))
