"""Puts a screen together: the game's part of it, and around that what every game has."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from present import attendance
from present.holdups import holdup
from present.playback import Playback
from present.screen import Banner, Command, Offer, Prompt, Screen, Status, TipText, Tone
from present.status import awaited, headline, seat_statuses
from present.story import Story
from present.words import say, tr
from rules.game import Decide, Seat

__all__ = ["compose"]


def compose(play: Playback, story: Story, banners: Iterable[Banner], *, gives_hints: bool) -> Screen:
    table, turn, guide, state = play.table, play.turn, play.guide, play.settled_state
    screen, ended = guide.screen(), play.has_ended
    to_move = turn.seat if turn.draft else next(iter(turn.due), None)
    active = guide.active(state) if to_move is None else (to_move,)
    sentence = _own_sentence(play, screen.prompt.text, active) or awaited(table, state, active)
    why = holdup(table)
    return replace(
        screen,
        prompt=Prompt(sentence, active[0] if len(active) == 1 else None, to_move is not None),
        buttons=(*screen.buttons, *_buttons(play, gives_hints), *attendance.reminders(table)),
        story=story.up_to(table, play.settled),
        status=Status(
            seat_statuses(table, guide, state, () if ended else active, live=True),
            say(why) if why else "",
            headline(table) if ended else "",
            clock=attendance.clock(table),
            banners=tuple(banners),
            menu=tuple(attendance.menu(table)) if screen.scene.proved else (),
        ),
        tips=() if ended else (*screen.tips, *_tips(play)),
        beats=play.beats,
        haste=play.haste,
    )


def _own_sentence(play: Playback, prompt: str, active: tuple[Seat, ...]) -> str:
    """Empty unless the viewer has a move in hand."""
    turn, table = play.turn, play.table
    if turn.draft and turn.draft.complete:
        return tr("Confirm your move, or undo it.")
    if hinted := _hinted(play):
        return tr("Hint: {move}").format(move=hinted)
    if turn.draft:
        return play.guide.prompt_during(play.beats) or prompt
    if turn.has_sent and not table.absence.away:
        return tr("Your move is on its way.")
    is_decision = isinstance(table.charter.game.waiting(play.settled_state), Decide)
    return tr("Your move is being played.") if active == (turn.seat,) and play.beats and is_decision else ""


def _hinted(play: Playback) -> str:
    """The next suggested action in words, unless those would give a card away."""
    draft, hint = play.turn.draft, play.turn.hint
    if not draft or not hint or play.turn.reason:  # A guide that gives reasons words its hints itself.
        return ""
    outcome = draft.game.act(draft.view.state, draft.view.seat, hint[0])
    if not outcome.events or (outcome.claims and not play.peeking):
        return ""
    return say(outcome.events[0], play.table.names)


def _buttons(play: Playback, gives_hints: bool) -> Iterator[Offer]:
    if (play.table.to_move or play.is_alone) and play.pacer.backlog:
        yield Offer(Command.SKIP, tr("Skip ahead"), Tone.QUIET)
    if not (draft := play.turn.draft):
        return
    if gives_hints:
        yield Offer(Command.HINT, tr("Hint"), Tone.QUIET)
    yield Offer(Command.UNDO, tr("Undo"), enabled=draft.previous is not None)
    if not draft.complete and (closing := play.guide.closing()):
        yield Offer(Command.CONFIRM, closing.label, Tone.ACT if closing.due else Tone.PLAIN)
    else:
        yield Offer(Command.CONFIRM, tr("Confirm"), Tone.ACT, enabled=draft.complete)


def _tips(play: Playback) -> Iterator[TipText]:
    scene = play.guide.scene
    if scene.proved and scene.draft and scene.draft.complete:
        text = tr("Nobody sees your move until you confirm it. Until then you can undo any of it.")
        if play.shows_drafts:
            text = tr(
                "The others can watch you move, but nothing counts until you confirm it. You can still undo."
            )
        yield TipText("confirm", text, Command.CONFIRM)
