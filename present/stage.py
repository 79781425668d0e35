"""What the stage shows, by itself, all evening. It is a spectator even on a player's laptop."""

from dataclasses import dataclass, field, replace

from p2p.standings import Standings
from p2p.updates import Closed, Device, Guest, Lobby, Party, Table, Update, Verdict
from present.words import isolated, level_name, say, tr

__all__ = ["Arrival", "Gathering", "Programme", "for_spectators"]


@dataclass(frozen=True, slots=True)
class Arrival:
    name: str
    badge: int
    note: str
    is_ready: bool


@dataclass(frozen=True, slots=True)
class Gathering:
    """The time between games."""

    title: str
    subtitle: str
    ways_in: tuple[tuple[str, str], ...] = ()
    """Each with its heading."""
    people: tuple[Arrival, ...] = ()
    standings: Standings = field(default_factory=Standings)
    has_ended: bool = False


def for_spectators(table: Table) -> Table:
    return replace(
        table.seen_by(None),
        me=None,
        mine=(),
        to_move=(),
        deadline=None,
        requests=(),
        asking=None,
        borrowed=(),
    )


class Programme:
    def __init__(self) -> None:
        self.table: Table | None = None
        """The latest game."""
        self._lobby: Lobby | None = None
        self._party: Party | None = None
        self._problem = ""
        self._is_behind_us = False

    def follow(self, update: Update) -> None:
        match update:
            case Table():
                self.table, self._is_behind_us = for_spectators(update), False
            case Party():
                self._party, self._lobby, self._problem = update, update.lobby, ""
            case Lobby() if not self._party:
                self._lobby, self._is_behind_us, self._problem = update, True, ""
            case Closed(reason):
                self._problem, self._is_behind_us = say(reason) if reason else "", True
                if not (self._party and self._party.ended):
                    self._party = self._lobby = None

    @property
    def has_moved_on(self) -> bool:
        """Whether most of the party is done with the latest game. Until then its end stays up."""
        table, party = self.table, self._party
        if table is None or party is None or party.ended:
            return table is None or party is not None or self._is_behind_us
        if party.playing and table.verdict is Verdict.UNFINISHED and party.games[-1:] == (table.id,):
            return False
        hosts = {guest.station for guest in party.guests if not guest.bot}
        back = [one.in_lobby for one in party.stations if one.key in hosts and not one.away]
        return 2 * sum(back) > len(back) or not back

    def gathering(self) -> Gathering:
        lobby, party = self._lobby, self._party
        if lobby is None:
            return Gathering(tr("Looking for a party…"), self._problem)
        charter = lobby.charter
        ways = (
            (tr("On a laptop, choose"), isolated(charter.terms.name)),
            (tr("Passcode"), isolated(lobby.passcode)),
            (tr("Or join by address"), next(iter(lobby.addresses), "")),
        )
        seated = (
            Arrival(isolated(name), badge, "", False)
            for name, badge in zip(charter.names, charter.badges, strict=True)
        )
        return Gathering(
            isolated(charter.terms.name),
            self._subtitle(lobby),
            tuple(way for way in ways if way[1]),
            tuple(self._arrival(party, guest) for guest in party.guests) if party else tuple(seated),
            party.standings if party else Standings(),
            bool(party and party.ended),
        )

    def _subtitle(self, lobby: Lobby) -> str:
        party = self._party
        if party and party.host_is_away:
            return tr("Waiting for {name} to come back.").format(
                name=isolated(party.station(party.host).name)
            )
        if party and party.playing:
            return tr("A game is under way.")
        return tr("Next: {game}").format(game=say(lobby.charter.game.title))

    def _arrival(self, party: Party, guest: Guest) -> Arrival:
        is_away, is_seated = party.station(guest.station).away, guest.seat is not None
        if guest.bot:
            note = level_name(guest.bot)
        elif is_away or not is_seated:
            note = tr("Away") if is_away else tr("Sits this one out")
        else:
            note = tr("On a phone") if guest.device is not Device.LAPTOP else ""
        return Arrival(isolated(guest.name), guest.badge, note, guest.ready and is_seated and not is_away)
