"""What a party's lobby says and offers to one viewer: a machine, one person at it, or a spectator."""

from dataclasses import dataclass

from p2p.intents import (
    ChooseRole,
    Close,
    EndParty,
    Intent,
    PickRole,
    Ready,
    RemoveGuest,
    RemovePerson,
    Sit,
    SitOut,
    Stand,
    Start,
)
from p2p.standings import Standings
from p2p.updates import Device, Guest, Lobby, Party, Station
from present.fingerprint import in_words
from present.screen import Tone
from present.words import isolated, level_name, say, tr
from rules.phrases import listed

__all__ = ["LobbyView", "Offer", "Question", "Row", "Watching", "WaysIn", "lobby_view", "party_at"]


@dataclass(frozen=True, slots=True)
class Question:
    title: str
    text: str
    verb: str


@dataclass(frozen=True, slots=True)
class Offer:
    label: str
    intent: Intent
    question: Question | None = None
    """To be asked first, as others are affected."""
    enabled: bool = True


@dataclass(frozen=True, slots=True)
class Row:
    """A person or a bot."""

    id: bytes
    name: str
    badge: int
    is_bot: bool
    mine: bool
    where: str
    state: str
    tone: Tone
    role: str | None
    role_name: str
    """Empty in a game without roles."""
    roles: tuple[tuple[str | None, Offer], ...] = ()
    """What the viewer may choose for her."""
    bench: Offer | None = None
    """Sits her out, or brings her back."""
    removal: Offer | None = None


@dataclass(frozen=True, slots=True)
class Watching:
    key: bytes
    text: str
    removal: Offer | None = None


@dataclass(frozen=True, slots=True)
class WaysIn:
    """How to get in."""

    title: str
    addresses: tuple[str, ...]
    """Those that are short enough to read out. The invitation carries the long ones too."""
    invitation: str
    passcode: str
    lock: str
    """A sentence that gives the passcode, or says that there is none."""
    fingerprint: str
    """That of the next table. Empty during a game, which has its own."""


@dataclass(frozen=True, slots=True)
class LobbyView:
    title: str
    subtitle: str
    seats_title: str
    playing: tuple[Row, ...]
    vacancies: int
    bench_title: str
    bench: tuple[Row, ...]
    watching: tuple[Watching, ...]
    door: WaysIn
    standings: Standings
    mine: frozenset[bytes]
    """The ids of the viewer's people."""
    status: str
    ended: bool
    sets_terms: bool = False
    may_add_people: bool = False
    may_add_bots: bool = False
    main: Offer | None = None
    """The one thing to do now."""
    second_thoughts: Offer | None = None
    end: Offer | None = None
    leave: Offer | None = None


def lobby_view(party: Party, person: bytes | None = None, *, spectator: bool = False) -> LobbyView:
    """For this machine's own screen; or for one of its people, as on a phone; or for a stage."""
    return _Viewer(party, person, spectator).view()


def party_at(lobby: Lobby, me: bytes) -> Party:
    """The lobby of a single table, such as an older copy opens, as a party without an id."""
    charter, keys = lobby.charter, [peer.key for peer in lobby.charter.peers]
    seated = (Station(key, charter.peer_name(peer)) for peer, key in enumerate(keys))
    stations = (*seated, *(Station(one.key, one.name) for one in lobby.watchers))
    guests = tuple(
        Guest(
            bytes([seat]),
            name,
            seat,
            keys[plan.peer],
            bot=plan.bot,
            role=plan.role,
            seat=seat,
            is_owner=not plan.bot and name == charter.peer_name(plan.peer),
        )
        for seat, (plan, name) in enumerate(zip(charter.seats, charter.names, strict=True))
    )
    return Party(b"", me, keys[0], lobby, stations, guests, Standings())


class _Viewer:
    def __init__(self, party: Party, person: bytes | None, spectator: bool) -> None:
        self._party, self._game = party, party.lobby.charter.game
        self._person = person
        self._is_machine = person is None and not spectator
        self._is_host = self._is_machine and party.me == party.host
        self._lasts = bool(party.id)
        self._own = [
            one
            for one in party.guests
            if one.id == person
            or (self._is_machine and one.station == party.me and not one.bot and one.device is Device.LAPTOP)
        ]
        self._seated = [one for one in party.guests if one.seat is not None]
        self._unready = [one for one in self._seated if not self._is_ready(one)]

    def view(self) -> LobbyView:
        party, taken, most = self._party, len(self._seated), self._game.seats[-1]
        is_open = self._is_machine and not party.ended
        hosts = {one.station for one in party.guests}
        may_add = is_open and (self._is_host or party.me in hosts)
        seats = tr("Playing next: {taken} of {most}") if self._lasts else tr("Seats: {taken} of {most}")
        return LobbyView(
            party.lobby.charter.terms.name,
            self._subtitle(),
            seats.format(taken=taken, most=most),
            tuple(map(self._row, self._seated)),
            most - taken,
            tr("Sitting out"),
            tuple(self._row(one) for one in party.guests if one.seat is None),
            tuple(self._watching(one) for one in party.stations if one.key not in hosts),
            self._door(),
            party.standings,
            frozenset(one.id for one in self._own),
            self._status(),
            party.ended,
            sets_terms=self._is_host and is_open and not party.starting,
            may_add_people=may_add and (self._lasts or taken < most),
            may_add_bots=may_add and taken < most,
            main=None if party.ended else self._main(),
            second_thoughts=self._second_thoughts(),
            end=self._end(),
            leave=self._leave(),
        )

    def _subtitle(self) -> str:
        party, title = self._party, say(self._game.title)
        if party.ended:
            return tr("The evening has ended.")
        if not party.games:
            return title
        return tr("Game {number}: {game}").format(number=len(party.games) + 1, game=title)

    def _row(self, guest: Guest) -> Row:
        party, name = self._party, isolated(guest.name)
        is_ours = guest in self._own or (self._is_machine and guest.station == party.me)
        is_free = is_ours and not party.ended and not party.starting
        names: dict[str | None, str] = {None: tr("Role by lot")}
        names.update((role.code, say(role.label)) for role in self._game.roles)
        roles = tuple((code, Offer(label, self._casting(guest, code))) for code, label in names.items())
        bench = None
        if is_free and self._lasts and not guest.bot:
            label = tr("Bring {name} back in") if guest.sits_out else tr("Let {name} sit out")
            if guest.id == self._person:
                label = tr("Come back in") if guest.sits_out else tr("Sit out")
            bench = Offer(label.format(name=name), SitOut(not guest.sits_out, guest.id))
        return Row(
            guest.id,
            guest.name,
            guest.badge,
            guest.bot is not None,
            guest in self._own,
            self._where(guest),
            *self._state(guest),
            guest.role,
            names[guest.role] if self._game.roles else "",
            roles if is_free and self._game.roles and guest.seat is not None else (),
            bench,
            self._removal(guest),
        )

    def _casting(self, guest: Guest, role: str | None) -> Intent:
        return PickRole(guest.id, role) if self._lasts else ChooseRole(guest.badge, role)

    def _where(self, guest: Guest) -> str:
        party, owner = self._party, isolated(self._party.station(guest.station).name)
        is_host = guest.station == party.host
        if guest.id == self._person or (guest in self._own and guest.is_owner):
            where = tr("You, the host") if is_host and self._is_machine else tr("You")
        elif guest.device is Device.PHONE:
            where = tr("On a phone, through {name}’s machine").format(name=owner)
        elif guest.is_owner:
            where = tr("Host") if is_host else tr("Guest")
        elif self._is_machine and guest.station == party.me:
            where = tr("On this machine")
        else:
            where = tr("On {name}’s machine").format(name=owner)
        return f"{level_name(guest.bot)} · {where}" if guest.bot else where

    def _is_ready(self, guest: Guest) -> bool:
        """Those at the host's keyboard say so by starting the game."""
        starts = guest.station == self._party.host and guest.device is Device.LAPTOP
        return guest.ready or (starts and self._party.station(guest.station).in_lobby)

    def _state(self, guest: Guest) -> tuple[str, Tone]:
        station = self._party.station(guest.station)
        if station.away:
            return tr("Away"), Tone.BAD
        if guest.bot or not self._lasts or self._party.ended:
            return "", Tone.QUIET
        if guest.sits_out:
            return tr("Taking a break"), Tone.QUIET
        if guest.seat is None:
            return tr("Waiting for a seat"), Tone.NOTE
        if self._is_ready(guest):
            return tr("Ready"), Tone.GOOD
        is_elsewhere = guest.device is Device.LAPTOP and not station.in_lobby
        return tr("At the table") if is_elsewhere else tr("Not ready"), Tone.QUIET

    def _removal(self, guest: Guest) -> Offer | None:
        party = self._party
        if not self._is_machine or party.ended:
            return None
        if guest.station != party.me:
            first = next(one for one in party.guests if one.station == guest.station)
            return self._dismissal(party.station(guest.station)) if guest == first else None
        if guest.is_owner and (self._lasts or self._is_host):
            return None
        label = tr("Free {name}’s seat").format(name=isolated(guest.name))
        return Offer(label, RemovePerson(guest.id) if self._lasts else Stand(guest.badge))

    def _dismissal(self, station: Station) -> Offer | None:
        playing = [one for one in self._party.stations if one.playing and not one.away]
        if not self._is_host or station.key == self._party.me or (station in playing and len(playing) > 1):
            return None
        name = isolated(station.name)
        text = tr("{name}’s machine leaves with all its seats, and cannot come back to this table.")
        question = Question(tr("Remove this guest?"), text.format(name=name), tr("Remove"))
        return Offer(tr("Remove {name}").format(name=name), RemoveGuest(station.key), question)

    def _watching(self, station: Station) -> Watching:
        text = tr("{name} is away") if station.away else tr("{name} is watching")
        if station.stage:
            text = tr("The stage is away") if station.away else tr("The stage is on")
        return Watching(station.key, text.format(name=isolated(station.name)), self._dismissal(station))

    def _door(self) -> WaysIn:
        party, lobby = self._party, self._party.lobby
        title = tr("{name}’s address").format(name=isolated(party.station(party.host).name))
        short = tuple(address for address in lobby.addresses if not address.startswith("["))
        lock = tr("Passcode: {passcode}") if lobby.locked else tr("No passcode: anyone may join")
        return WaysIn(
            tr("This machine’s address") if self._is_host else title,
            (short or lobby.addresses)[:3],
            lobby.invitation,
            lobby.passcode,
            lock.format(passcode=isolated(lobby.passcode)),
            "" if party.playing else in_words(lobby.fingerprint),
        )

    def _status(self) -> str:
        party, lobby = self._party, self._party.lobby
        host = isolated(party.station(party.host).name)
        if party.ended:
            return tr("Thank you for playing.")
        if party.host_is_away:
            text = tr("{name}’s machine is out of reach. If it stays away, another one takes over.")
            return text.format(name=host)
        if party.starting:
            return tr("The game is starting.")
        if not party.playing and len(self._seated) < self._game.seats[0]:
            advice = tr("Friends on this network can see your table now. Wait for them, or add a bot.")
            return advice if self._is_host else tr("Waiting for more players.")
        if lobby.obstacle:
            return say(lobby.obstacle, lobby.charter.names)
        if any(one in self._own for one in self._unready):
            return tr("Say when you are ready for the next game.")
        if self._unready:
            return tr("Waiting for {names} to be ready.").format(names=self._unready_names())
        if self._is_host:
            return tr("Start when everyone is here.")
        return tr("Waiting for {name} to start the game.").format(name=host)

    def _unready_names(self) -> str:
        return say(listed([one.name for one in self._unready]))

    def _main(self) -> Offer | None:
        party = self._party
        if self._is_host:
            question = None
            if self._unready:
                text = tr("Not ready yet: {names}. Whoever is not ready sits this game out.")
                question = Question(
                    tr("Start without them?"), text.format(names=self._unready_names()), tr("Start")
                )
            is_possible = party.lobby.obstacle is None and not party.starting
            return Offer(tr("Start the game"), Start(anyway=bool(question)), question, is_possible)
        if self._is_machine and not self._own:
            has_room = self._lasts or len(self._seated) < self._game.seats[-1]
            return Offer(tr("Take a seat"), Sit(party.station(party.me).name), enabled=has_room)
        if any(not one.ready and not one.sits_out for one in self._own):
            return Offer(tr("I am ready"), Ready(True, self._person))
        return None

    def _second_thoughts(self) -> Offer | None:
        party = self._party
        if not self._lasts or party.ended or party.starting:
            return None
        if self._is_host:
            return None if self._own else Offer(tr("Take a seat"), Sit(party.station(party.me).name))
        willing = [one.ready for one in self._own if not one.sits_out]
        return Offer(tr("I need a moment"), Ready(False, self._person)) if willing and all(willing) else None

    def _end(self) -> Offer | None:
        party = self._party
        if not (self._is_host and party.games) or party.ended or party.playing:
            return None
        text = tr("Everybody in the lobby sees the podium, and this party plays no more games.")
        return Offer(
            tr("End the evening"), EndParty(), Question(tr("End the evening?"), text, tr("Show the podium"))
        )

    def _leave(self) -> Offer | None:
        party, question = self._party, None
        if (
            self._is_host
            and not party.ended
            and any(not one.away for one in party.stations if one.key != party.me)
        ):
            text = tr("You are the host. Another machine takes over, if the others can reach one.")
            if not self._lasts:
                text = tr("You opened this table, so it closes for everybody.")
            question = Question(tr("Leave the others?"), text, tr("Leave"))
        return Offer(tr("Leave the table"), Close(), question) if self._is_machine else None
