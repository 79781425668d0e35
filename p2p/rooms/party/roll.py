"""What follows from a party's roll. Every machine works it out alike, so no charter need be sent."""

from dataclasses import dataclass
from functools import lru_cache

from p2p import limits, wire
from p2p.charter import FullCharter, Particulars, Peer, SeatPlan
from p2p.net.interfaces import read_ip
from p2p.party_messages import Attendee, Bring, Mark, Member, Presence, Roll, person_id
from p2p.text import check_text
from p2p.versions import find_rules
from rules.phrases import Message, Phrase, Refusal

__all__ = [
    "Entrant",
    "NoStart",
    "check_bring",
    "check_roll",
    "draw_up",
    "entrants",
    "heirs",
    "is_running",
    "line_up",
    "member_of",
    "obstacle",
    "plays_now",
    "present",
]


class NoStart(Phrase):
    RUNNING = "The party is still playing."
    ENDED = "The evening has ended."
    NOT_READY = "Not ready yet: {names}."
    WALLED = "None of the players’ machines accepts calls. Give a seat to somebody whose machine does."
    CALLED_OFF = "The start was called off, as somebody came, went or did not answer."


class BadRoll(Phrase):
    MUDDLED = "The party’s host sent a list of guests that makes no sense."


@dataclass(frozen=True, slots=True)
class Entrant:
    """A person or a bot, with what the roll knows of her."""

    id: bytes
    said: Attendee
    member: Member
    badge: int
    mark: Mark

    @property
    def is_ready(self) -> bool:
        return self.said.ready or self.said.bot is not None


def member_of(roll: Roll, key: bytes) -> Member | None:
    return next((member for member in roll.members if member.key == key), None)


def present(roll: Roll) -> list[Member]:
    return [member for member in roll.members if member.presence is Presence.HERE]


def plays_now(roll: Roll, member: Member) -> bool:
    return member.seated and roll.games[-1:] != (member.said.done,)


def is_running(roll: Roll) -> bool:
    """By the players' own word, as the host need not be at the table."""
    about = (Presence.HERE, Presence.EXPECTED)
    return any(plays_now(roll, member) for member in roll.members if member.presence in about)


def entrants(roll: Roll) -> list[Entrant]:
    """Those of the host first, and then in the order of arrival."""
    badges = {mark.person: badge for badge, mark in enumerate(roll.marks)}
    members = sorted(roll.members, key=lambda member: member.key != roll.host)
    found = (
        (person_id(member.key, one.tag), one, member) for member in members for one in member.said.people
    )
    return [Entrant(id, one, member, badges[id], roll.marks[badges[id]]) for id, one, member in found]


def line_up(roll: Roll) -> list[Entrant]:
    """Who plays next: people before bots, and first those who have waited longest."""
    willing = [
        one
        for one in entrants(roll)
        if one.member.presence is Presence.HERE
        and not one.said.sits_out
        and (one.is_ready or not roll.starting)
    ]
    queue = sorted(willing, key=lambda one: (one.said.bot is not None, one.mark.last_game, one.mark.games))
    chosen = {one.id for one in queue[: find_rules(roll.terms.game, roll.rules).seats[-1]]}
    return [one for one in willing if one.id in chosen]


@lru_cache(maxsize=4)
def draw_up(roll: Roll) -> FullCharter:
    """The charter of the next game, which may lack seats yet."""
    roles = {role.code for role in find_rules(roll.terms.game, roll.rules).roles}
    seated = line_up(roll)
    peers = tuple(dict.fromkeys(Peer(one.member.key, one.member.said.nonce) for one in seated))
    keys = [peer.key for peer in peers]
    seats = tuple(
        SeatPlan(said.name, keys.index(one.member.key), said.bot, said.role if said.role in roles else None)
        for one in seated
        for said in (one.said,)
    )
    people, badges = tuple(one.id for one in seated), tuple(one.badge for one in seated)
    given = Particulars(roll.rules_digest, roll.party, people, badges=badges)
    return FullCharter(wire.PROTOCOL, roll.rules, roll.room, roll.terms, peers, seats, given)


def obstacle(roll: Roll) -> Message | None:
    """Why the line-up cannot start, even if all of it is ready."""
    if roll.ended:
        return NoStart.ENDED()
    if is_running(roll):
        return NoStart.RUNNING()
    try:
        draw_up(roll).opening()
    except Refusal as refusal:
        return refusal.reason
    machines = {one.member.key: one.member.reachable for one in line_up(roll)}
    # Only a table's own machines relay for each other.
    return NoStart.WALLED() if len(machines) > 1 and not any(machines.values()) else None


def heirs(roll: Roll) -> list[bytes]:
    """Who may take over from the host, in order: machines that accept calls, and have somebody at them."""
    return [
        member.key
        for member in sorted(roll.members, key=lambda member: member.presence is not Presence.HERE)
        if member.key != roll.host
        and member.presence is not Presence.GONE
        and member.reachable
        and member.said.stays
        and any(not one.bot and not one.tag for one in member.said.people)
    ]


def check_bring(said: Bring) -> None:
    people = said.people
    if any(read_ip(address.host) is None or "%" in address.host for address in said.addresses):
        raise Refusal(BadRoll.MUDDLED())
    for text in (
        said.name,
        *(one.name for one in people),
        *(one.role for one in people if one.role is not None),
    ):
        check_text(text, limits.NAME_CHARACTERS)
    if len({one.tag for one in people}) < len(people):
        raise Refusal(BadRoll.MUDDLED())


def check_roll(roll: Roll) -> None:
    """Refuse what no honest host would send, and rules that differ from this copy's."""
    keys, marked = [member.key for member in roll.members], {mark.person for mark in roll.marks}
    has_twins = (
        len(set(keys)) < len(keys) or len(set(roll.games)) < len(roll.games) or len(marked) < len(roll.marks)
    )
    if has_twins or roll.host not in keys:
        raise Refusal(BadRoll.MUDDLED())
    if roll.passcode:
        check_text(roll.passcode, limits.PASSCODE_CHARACTERS)
    for member in roll.members:
        check_bring(member.said)
        if not marked.issuperset(person_id(member.key, one.tag) for one in member.said.people):
            raise Refusal(BadRoll.MUDDLED())
    draw_up(roll).check_plan()
