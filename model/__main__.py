"""Check a suite of cases, and fail unless each turns out as expected."""

import time

import click

from model.cases import SUITES
from model.spin import Inconclusive, search


@click.command(help=__doc__)
@click.argument("suite", type=click.Choice(list(SUITES)), default="small")
def main(suite: str) -> None:
    surprises = 0
    for case in SUITES[suite]:
        began = time.monotonic()
        try:
            outcome = search(case)
        except Inconclusive as problem:
            raise click.ClickException(f"{case.name}: {problem}") from None
        expected = outcome.holds == case.should_hold
        surprises += not expected
        click.echo(
            f"{'ok' if expected else 'FAILED':6} {case.name} ({case.macros['ROUNDS']} rounds,"
            f" {case.macros['STEPS']} steps): {'holds' if outcome.holds else 'violated'},"
            f" {outcome.states:,} states, {time.monotonic() - began:.0f} s"
        )
    if surprises:
        raise click.ClickException(f"{surprises} of the cases did not turn out as expected")


if __name__ == "__main__":
    main()
