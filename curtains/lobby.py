"""Telling in the terminal what goes on between games: how to get in, who comes and goes, and who leads."""

from curtains.terminal import Terminal
from p2p.updates import Lobby, Party
from present.arrivals import announcements
from present.standings import ceremony_of, ranking_of
from present.words import without_isolates

__all__ = ["LobbyNarrator"]


class LobbyNarrator:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._party: Party | None = None
        self._door: object = None
        self._seated: object = None
        self._ranked = 0

    def tell(self, update: Lobby | Party) -> None:
        if isinstance(update, Party):
            self._tell_party(update)
            return
        terms, names = update.charter.terms, update.charter.names
        seated = (len(self._party.games) if self._party else 0, names)
        if names and seated != self._seated:
            self._seated = seated
            self._aside(f"Seated at “{terms.name}”: {', '.join(names)}.")

    def tell_standings(self, *, final: bool = False) -> None:
        """If more games count than when they were last told."""
        if self._party is None or not (standings := self._party.standings).people:
            return
        if len(standings.results) > self._ranked:
            self._ranked, ranking = len(standings.results), ranking_of(standings)
            self._say(f"{ranking.progress}:", bold=True)
            for row in ranking.people:
                self._say(row.sentence)
        if final:
            self._say(ceremony_of(standings).headline, bold=True)

    def _tell_party(self, party: Party) -> None:
        before, self._party = self._party, party
        for line in announcements(before, party):
            if not (party.playing and before and before.host == party.host and _same_machines(before, party)):
                self._aside(line)  # Otherwise the table tells who is away.
        lobby = party.lobby
        if party.me == party.host and not party.ended and lobby.addresses != self._door:
            self._door = lobby.addresses
            self._aside(f"Table “{lobby.charter.terms.name}” is open at {', '.join(lobby.addresses)}.")
            self._aside(f"Invitation: {lobby.invitation}")

    def _say(self, text: str, *, bold: bool = False) -> None:
        self._terminal.say(without_isolates(text), bold=bold)

    def _aside(self, text: str) -> None:
        self._terminal.say(without_isolates(text), aside=True)


def _same_machines(before: Party, after: Party) -> bool:
    return [one.key for one in before.stations] == [one.key for one in after.stations]
