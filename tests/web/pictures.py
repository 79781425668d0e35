"""Every picture of a game played by bots under the plain dealer, as one seat's phone would be shown it."""

from dataclasses import fields, is_dataclass
from pathlib import Path
from random import Random

import web
from bots.bot import Level
from bots.registry import find_bot
from crypto.signing import Identity
from p2p import wire
from p2p.charter import Charter, Peer, SeatPlan, Terms, spell_terms
from p2p.updates import Checked, Frame, Table, Verdict
from present.presenter import Presenter
from present.screen import Command
from rules.plain_dealer import PlainDealer

ART = {f"{file.parent.name}/{file.stem}" for file in (Path(web.__file__).parent / "art").glob("*/*")}


def tables(game, seats=3, seed=1, options=()):
    """Yields the table after each move, with everybody's cards, and the moves that are made next."""
    chance, frames, dealt = Random(seed), [], {seat: {} for seat in range(seats)}
    plans = tuple(SeatPlan(name, 0, None) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")[:seats])
    terms, peer = spell_terms(Terms("Test", game.code, options)), Peer(Identity(bytes(32)).key, bytes(16))
    charter = Charter(wire.PROTOCOL, game.version, bytes(16), terms, (peer,), plans)
    dealer = PlainDealer(game, charter.opening(), chance)
    while True:
        step, over = len(frames), not dealer.deciding
        frames.append(Frame(step, step.to_bytes(4), dealer.state, tuple(dealer.events), Checked.MOVE, ()))
        dealer.events.clear()
        dealt = {seat: {**held, **dealer.view(seat).faces} for seat, held in dealt.items()}
        moves = {seat: find_bot(game, Level.CASUAL)(dealer.view(seat), chance) for seat in dealer.deciding}
        verdict, opened = (Verdict.FAIR, dict(dealer.faces)) if over else (Verdict.UNFINISHED, {})
        to_move = () if over or game.waiting(dealer.state).automatic else dealer.deciding
        table = Table(
            charter, bytes(16), 0, tuple(frames), verdict, (0,) * seats, opened, frozenset(), (), (),
            mine=tuple(dealt), faces=dealt, to_move=to_move,
        )  # fmt: skip
        yield table, moves
        if over:
            return
        dealer.play(moves)


def screens(played, seat):
    """Of the tables that `tables` gave: each screen, those in the middle of the seat's own moves included."""
    presenter = None
    for table, moves in played:
        seen = table.seen_by(seat)
        presenter = presenter or Presenter(seen)
        yield presenter.follow(seen).screen
        while presenter.screen.beats:
            yield presenter.tap(Command.SHOWN).screen
        for action in moves.get(seat, ()) if seat in table.to_move else ():
            yield presenter.tap(action).screen
            yield presenter.tap(Command.SHOWN).screen


def pictures(painter, screen):
    if not screen.beats:
        return [painter.picture(screen)]
    return [shot.picture for beat in screen.beats for shot in painter.shots(screen, beat)]


def named_art(value):
    """All the art that a picture, a backdrop or some tiles name."""
    if isinstance(value, tuple | list):
        return {name for part in value for name in named_art(part)}
    if not is_dataclass(value):
        return set()
    parts = {field.name: getattr(value, field.name) for field in fields(value) if field.name != "tap"}
    return {parts[key] for key in ("art", "ground") if parts.get(key)} | named_art(list(parts.values()))
