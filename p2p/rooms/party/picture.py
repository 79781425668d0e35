"""A party's roll as the updates that show it."""

from collections.abc import Sequence
from dataclasses import replace

from p2p import wire
from p2p.charter import fingerprint, table_id
from p2p.messages import Address
from p2p.net.invitation import Invitation
from p2p.party_messages import Presence, Roll
from p2p.rooms.party.results import Results
from p2p.rooms.party.roll import draw_up, entrants, is_running, line_up, obstacle, plays_now, present
from p2p.standings import Standings
from p2p.text import tell_apart
from p2p.updates import Guest, Lobby, Party, Station, Watcher

__all__ = ["picture"]


def picture(
    roll: Roll, key: bytes, addresses: Sequence[Address], results: Results, *, hears_host: bool
) -> Party:
    """As this machine sees it, given where the host listens."""
    plan, seats = draw_up(roll), {one.id: seat for seat, one in enumerate(line_up(roll))}
    tables, standings = results.of(roll.games)
    lobby = Lobby(
        plan,
        plan.peer_of(key),
        fingerprint(table_id(wire.encode(plan))),
        tuple(Watcher(one.key, one.said.name) for one in present(roll) if plan.peer_of(one.key) is None),
        obstacle(roll),
        tuple(map(str, addresses)),
        bool(roll.passcode),
        str(Invitation(roll.host, tuple(addresses))) if addresses else "",
        roll.passcode,
    )
    stations = tuple(
        Station(
            one.key,
            one.said.name,
            away=one.presence is Presence.AWAY or (one.key == roll.host and not hears_host),
            stage=one.said.stage,
            playing=plays_now(roll, one),
            in_lobby=one.said.in_lobby,
            lacks_results=one.said.checked < len(tables),
        )
        for one in roll.members
        if one.presence is not Presence.GONE
    )
    everybody = [one for one in entrants(roll) if one.member.presence is not Presence.GONE]
    roles = {role.code for role in plan.game.roles}
    guests = tuple(
        Guest(
            one.id,
            name,
            one.badge,
            one.member.key,
            one.said.device,
            one.said.bot,
            one.said.role if one.said.role in roles else None,
            one.is_ready,
            one.said.sits_out,
            seats.get(one.id),
            is_owner=not one.said.tag,
        )
        for one, name in zip(everybody, tell_apart([one.said.name for one in everybody]), strict=True)
    )
    return Party(
        roll.party,
        key,
        roll.host,
        lobby,
        stations,
        guests,
        _with_badges(standings, roll),
        roll.games,
        tables,
        roll.planned,
        playing=is_running(roll),
        starting=roll.starting,
        ended=roll.ended,
    )


def _with_badges(standings: Standings, roll: Roll) -> Standings:
    """A record knows only the badge of the seat, which is a bot's for whoever borrowed it."""
    badges = {mark.person: badge for badge, mark in enumerate(roll.marks)}
    people = tuple(replace(one, badge=badges.get(one.id, one.badge)) for one in standings.people)
    return replace(standings, people=people)
