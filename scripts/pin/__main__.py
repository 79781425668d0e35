"""Writes a release's fixtures: `python -m scripts.pin RELEASE tests/fixtures/release-N`.

RELEASE is a folder with the released commit in it, as `git archive` gives it.
"""

import sys
from pathlib import Path

import click

_PACKAGES = ("bots", "crypto", "curtains", "p2p", "rules")


@click.command()
@click.argument("release", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.argument("folder", type=click.Path(path_type=Path))
def main(release: Path, folder: Path) -> None:
    if folder.exists():
        raise click.UsageError(f"{folder} exists, and fixtures are never rewritten.")
    if missing := [name for name in _PACKAGES if not (release / name / "__init__.py").exists()]:
        raise click.UsageError(f"{release} is no release: it lacks {', '.join(missing)}.")
    assert sys.modules.keys().isdisjoint(_PACKAGES), "Nothing of the game may be loaded before the release."
    sys.path.insert(0, str(release))
    from scripts.pin.writing import write_fixtures

    write_fixtures(folder)


main()
