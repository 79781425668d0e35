"""Writes everything under docs/spec but its pages: `python -m scripts.spec`."""

from scripts.spec.files import FOLDER, data_files, record_files, vector_files

(FOLDER / "records").mkdir(exist_ok=True)
for name, content in (data_files() | vector_files() | record_files()).items():
    (FOLDER / name).write_bytes(content)
