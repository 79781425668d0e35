"""Tiny wheels, made on the spot."""

import zipfile


def make_wheel(folder, name, version="1", *requires, tag="py3-none-any", python=">=3", files=None):
    stem = f"{name.replace('-', '_')}-{version}"
    lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}", f"Requires-Python: {python}"]
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{stem}-{tag}.whl"
    with zipfile.ZipFile(path, "w") as archive:
        metadata = [*lines, *(f"Requires-Dist: {one}" for one in requires)]
        archive.writestr(f"{stem}.dist-info/METADATA", "\n".join(metadata) + "\n")
        archive.writestr(
            f"{stem}.dist-info/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n"
        )
        archive.writestr(f"{stem}.dist-info/RECORD", "")
        for inside, text in (files or {}).items():
            archive.writestr(inside, text)
    return path
