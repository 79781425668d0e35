"""Gathering a party of real clients, and getting it through a game."""

from p2p.intents import GiveUp, PlayAgain, Ready, Start
from p2p.standings import standings_of
from p2p.updates import Lobby, Party, Table
from tests.p2p.machines import until


def names(party):
    return [guest.name for guest in party.guests]


def standings(party):
    return [(one.name, one.games, one.wins, one.points) for one in standings_of(party.results).people]


async def gather(host, *guests, **terms):
    """Until every machine knows who could take over."""
    await host.open(stay=True, **terms)
    for guest in guests:
        assert isinstance(await guest.join(host, stay=True, passcode=terms.get("passcode", "")), Lobby)
    for one in (host, *guests):
        await until(
            lambda one=one: sum(m.reachable for m in one.client._room.roll.members) == 1 + len(guests)
        )


async def begin(host, *others, anyway=False):
    number = len(host.last(Party).games)
    host.submit(Start(anyway))
    table = (await host.sees(Party, lambda party: len(party.games) > number)).games[-1]
    return [await one.sees(Table, lambda shown: shown.id == table) for one in (host, *others)][-1]


async def finish(*machines):
    """Everybody resigns, so the last to move wins."""
    for one in machines:
        for seat in one.last(Table).mine:
            one.submit(GiveUp(seat))
    for one in machines:
        await one.sees(Party, lambda party: not party.playing and len(party.results) == len(party.games))


async def get_ready(host, *others):
    for one in (host, *others):
        one.submit(PlayAgain())
        one.submit(Ready())
    keys = {one.key for one in (host, *others)}
    await host.sees(Party, lambda party: keys <= {one.station for one in party.guests if one.ready})
