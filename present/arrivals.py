"""Announcing who has come to a party, who has gone, and who is its host."""

from collections.abc import Iterator

from p2p.updates import Party, Station
from present.words import isolated, tr

__all__ = ["announcements"]


def announcements(before: Party | None, after: Party) -> tuple[str, ...]:
    """What has happened between two updates. The first tells of nothing, and bots are never announced."""
    if before is None or before.id != after.id or before.ended:
        return ()
    if after.ended:
        return (tr("The evening has ended."),)
    return tuple(text.format(name=isolated(name)) for text, name in _changes(before, after))


def _changes(before: Party, after: Party) -> Iterator[tuple[str, str]]:
    old, new = _people(before), _people(after)
    for one in [*new, *(one for one in old if one not in new)]:
        if one not in old:
            yield tr("{name} has arrived."), new[one][0]
        elif one not in new:
            yield tr("{name} has left."), old[one][0]
        elif old[one][1].away != new[one][1].away and new[one][1].key != after.me:
            yield tr("{name} is out of reach.") if new[one][1].away else tr("{name} is back."), new[one][0]
    if before.host != after.host:
        yield tr("{name} is the host now."), after.station(after.host).name


def _people(party: Party) -> dict[bytes, tuple[str, Station]]:
    """A machine counts as its first person, so that a watcher who takes a seat does not arrive again."""
    people = {one.key: (tr("The stage") if one.stage else one.name, one) for one in party.stations}
    for guest in party.guests:
        station = party.station(guest.station)
        if not guest.bot and not guest.is_owner:
            people[guest.id] = guest.name, station
    return people
