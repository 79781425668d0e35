"""Runs the benchmarks: each module here, but for those starting with `_`, has a `run()` giving figures."""

import json
import os
import pkgutil
from importlib import import_module

import click

import benchmarks

NAMES = [module.name for module in pkgutil.iter_modules(benchmarks.__path__) if module.name[0] != "_"]


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object at the end.")
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(as_json: bool, names: tuple[str, ...]) -> None:
    """Run the named benchmarks, or all of them."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy starts from its bytecode.
    results = {}
    for name in names or NAMES:
        module = import_module(f"benchmarks.{name}")
        click.echo(f"{name}: {str(module.__doc__).splitlines()[0]}", err=as_json)
        results[name] = module.run()
        for key, value in results[name].items():
            click.echo(f"  {key:<36} {round(value, 3) if isinstance(value, float) else value}", err=as_json)
    if as_json:
        click.echo(json.dumps(results))


if __name__ == "__main__":
    main()
