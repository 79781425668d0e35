"""Telling a game in the terminal, as its updates arrive."""

from curtains.terminal import Terminal
from p2p.charter import fingerprint
from p2p.rooms.room import Autoplay
from p2p.updates import Chat, Lobby, Nudged, Table, Trouble, Update, Verdict
from present.attendance import nudge_words
from present.fingerprint import table_words
from present.frames import still_standing
from present.holdups import holdup
from present.screen import Tone
from present.story import narrate
from present.words import without_isolates
from rules.phrases import word


class Narrator:
    def __init__(self, terminal: Terminal, habits: Autoplay | None = None) -> None:
        self._habits = habits or Autoplay()
        self._terminal = terminal
        self._lobby: Lobby | None = None
        self._table: Table | None = None

    def tell(self, update: Update) -> None:
        match update:
            case Lobby():
                self._tell_lobby(update)
            case Table():
                self._tell_table(update)
            case Chat(name, text, seated):
                self._terminal.say(f"<{name}{'' if seated else ', watching'}> {text}", "cyan")
            case Nudged() if self._table:
                self._terminal.say(without_isolates(nudge_words(self._table, update)), "yellow", aside=True)
            case Trouble(reason):
                self._terminal.say(word(reason), "yellow", aside=True)

    def _tell_lobby(self, lobby: Lobby) -> None:
        before, self._lobby = self._lobby, lobby
        terms, names = lobby.charter.terms, lobby.charter.names
        if before is None and lobby.me == 0:
            self._terminal.say(f"Table “{terms.name}” is open at {', '.join(lobby.addresses)}.", aside=True)
            self._terminal.say(f"Invitation: {lobby.invitation}", aside=True)
        if before is None or before.charter.names != names:
            self._terminal.say(f"Seated at “{terms.name}”: {', '.join(names)}.", aside=True)

    def _tell_table(self, table: Table) -> None:
        before, self._table = self._table, table
        charter, say = table.charter, self._terminal.say
        names = charter.names
        if before is None:
            code = f"{fingerprint(table.id)} ({table_words(table.id)})"
            title = f"{word(charter.game.title)} at “{charter.terms.name}”, fingerprint {code}"
            say(f"{title}: {', '.join(names)}.", bold=True)
        told = still_standing(before.frames, table.frames) if before else 0
        if before and told < len(before.frames):
            say("A vote has voided the last step.", "yellow")
        for frame in table.frames[told:]:
            for line in narrate(table, frame):
                say(without_isolates(line.text), None if line.tone is Tone.PLAIN else "yellow")
        was_away = before.absence.away if before else frozenset()
        for peer in sorted(table.absence.away - was_away):
            say(f"The machine of {charter.peer_name(peer)} is away.", "yellow")
        if table.verdict is Verdict.UNFINISHED:
            is_news = not (before and was_away) or before.addresses != table.addresses
            if table.absence.away and table.addresses and is_news:
                say(f"This machine waits at {', '.join(table.addresses)}.", aside=True)
                say("A machine that does not find it can use `curtains resume --at ADDRESS`.", aside=True)
            for peer in sorted(was_away - table.absence.away - {one.peer for one in table.dropped}):
                say(f"The machine of {charter.peer_name(peer)} is back.", "yellow")
        if (why := holdup(table)) and (before is None or why != holdup(before)):
            say(word(why), "yellow", aside=True)
            if advice := self._advice(table):
                say(advice, aside=True)

    def _advice(self, table: Table) -> str:
        absence, habits = table.absence, self._habits
        if table.me is None or absence.warned or absence.hopeless or table.me in absence.voters:
            return ""
        if not absence.can_play_on:
            close = "leave" if absence.leaving_closes else "leave --close"
            return (
                f"Wait, or stop with Ctrl-C. Then `curtains {close}` calls the game off, "
                "and `curtains leave --play-on` lets you finish it against bots."
            )
        flag, seconds = ("after", habits.drop_after) if absence.away else ("stalled", habits.drop_stalled)
        if seconds is not None or table.closed:
            return ""
        return f"To play on without them, stop with Ctrl-C and run `curtains resume --drop-{flag} 10`."
