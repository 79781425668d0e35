"""The files under docs/spec, by name, as they should be."""

import json
from collections.abc import Mapping
from pathlib import Path

from rules.registry import FOLDERS
from scripts.spec.data import data
from scripts.spec.expected import expected
from scripts.spec.records import records
from scripts.spec.vectors import GAMES, vectors

__all__ = ["FOLDER", "data_files", "record_files", "vector_files"]

FOLDER = Path(__file__).parents[2] / "docs" / "spec"


def data_files() -> dict[str, bytes]:
    return {f"{code}.json": _json(data(code)) for code in FOLDERS}


def vector_files() -> dict[str, bytes]:
    return {f"{code}-vectors.json": _json(vectors(code)) for code in GAMES}


def record_files() -> dict[str, bytes]:
    files = {}
    for name, record in records():
        files[f"records/{name}.curtains"] = record.to_bytes()
        files[f"records/{name}.json"] = _json(expected(record))
    return files


def _json(fields: Mapping[str, object]) -> bytes:
    """A line for each field, or for each of its items if they are objects, so that a change reads well."""
    lines = []
    for key, value in fields.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            lines.append(f'"{key}":[\n' + ",\n".join(map(_compact, value)) + "]")
        else:
            lines.append(f'"{key}":{_compact(value)}')
    return ("{" + ",\n".join(lines) + "}\n").encode()


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False, default=bytes.hex)
