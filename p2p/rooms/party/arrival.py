"""Coming to a party: as its founder, as a guest, or again after leaving or a crash."""

from pathlib import Path

from msgspec.structs import replace

from p2p.charter import decode_charter, table_id
from p2p.intents import Ready, Sit
from p2p.party_messages import Attendee, Bring, Device, Roll
from p2p.rooms.party.circle import Circle
from p2p.rooms.party.company import Company
from p2p.rooms.party.roll import check_roll, is_running, member_of
from p2p.rooms.room import Machine, Party
from p2p.store import TableData
from p2p.store.party import KeptParty
from rules.phrases import Phrase, Refusal

__all__ = ["NoParty", "arrive", "come_back", "is_at_stake"]


class NoParty(Phrase):
    NONE_KEPT = "This profile has no party to go back to."


def arrive(machine: Machine, folder: Path, roll: Roll, party: Party) -> Circle:
    """A machine that the party knows gets its other people back. Raises `Refusal`."""
    key = machine.identity.key
    if roll.members or roll.host != key:
        check_roll(roll)
    company = Company(key, party.name, stays=party.stays, stage=party.stage)
    for seat in party.seats:
        company.change(Sit(seat.name, seat.bot, seat.role), roll)
    if party.seats and party.stays and (known := member_of(roll, key)):
        company.people += tuple(one for one in _at_hand(known.said) if one.tag)
        company.change(Ready(not is_running(roll)), roll)
    return Circle(machine, folder, roll, company)


def come_back(machine: Machine, folder: Path, kept: KeptParty | None) -> Circle:
    """Raises `Refusal`."""
    if kept is None or kept.roll.ended:
        raise Refusal(NoParty.NONE_KEPT())
    check_roll(kept.roll)
    machine.mesh.remember(kept.contacts)
    said = kept.said
    company = Company(machine.identity.key, said.name, _at_hand(said), stays=True, stage=said.stage)
    return Circle(machine, folder, kept.roll, company)


def is_at_stake(kept: KeptParty | None, stored: TableData) -> bool:
    """Whether a stored table is the latest of that party, or was about to be."""
    founding = stored.founding
    if (
        kept is None
        or kept.roll.ended
        or decode_charter(founding.charter).particulars.party != kept.roll.party
    ):
        return False
    return not founding.signatures or kept.roll.games[-1:] == (table_id(founding.charter),)


def _at_hand(said: Bring) -> list[Attendee]:
    """A phone has to come back by itself."""
    return [replace(one, ready=False) for one in said.people if one.device is Device.LAPTOP]
