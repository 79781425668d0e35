"""What the deciding seat is asked, and what it can do besides moving pawns and playing cards.

Only public facts go in, so the buttons tell a neighbour nothing about a hand.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from bots.colditz import hint
from present.colditz.emblems import Emblem, emblem_of
from present.colditz.pawns import BUILDINGS, Pawn
from present.colditz.places import item_name
from present.colditz.questions import Answer, Choice, Question, narrow, pawn_choice
from present.colditz.taps import Control
from present.words import say, tr, tr_count
from rules.colditz import actions as do
from rules.colditz import appel, guards, walking, workshop
from rules.colditz.castle import CASTLE, INNER_POSTS, OUTER_POSTS, POSTS, SPOTS
from rules.colditz.gear import Item
from rules.colditz.state import HAND_LIMIT, SOLITARY, Off, Peril, Phase, State, Threat
from rules.colditz.tunnels import CREW, diggers
from rules.colditz.turns import DRAWS_A_CARD
from rules.colditz.words import Component
from rules.game import Seat
from rules.phrases import listed

__all__ = ["cell_label", "standing_question"]


def standing_question(state: State, seat: Seat, names: Sequence[str], picked: Pawn | None) -> Question:
    match state.phase:
        case Phase.POSTING:
            return _posting(state)
        case Phase.REROLL:
            return _reroll(state)
        case Phase.TRADE:
            return _trade(state, names)
        case Phase.INTERRUPT if state.threat:
            choices = (
                Choice(tr("Look for an interrupt"), Control.OPEN_HAND, Emblem.CARDS),
                Choice(tr("Let it happen"), (do.Allow(),), urgent=True),
            )
            return Question(_threat(state, state.threat), choices)
        case Phase.FORFEIT:
            kinds = state.players[seat].gear.kinds
            return Question(
                tr("The arrest costs you one piece of equipment. Which do you forfeit?"),
                tuple(Choice(item_name(item), (do.Forfeit(item),), emblem_of(item)) for item in kinds),
            )
        case Phase.APPEL:
            return _appel(state, seat)
    own = _security(state, picked) if seat == state.security else _escape(state, seat, picked)
    return Question(_turn_sentence(state, picked), (*_either_side(state), *own))


def _posts(state: State) -> Iterator[Choice]:
    label = tr("Post a Guard here")
    return (Choice(label, (do.Post(post),), cells=(SPOTS[post].cell,)) for post in guards.open_posts(state))


def _posting(state: State) -> Question:
    inner, outer = (sum(post in state.guards for post in posts) for posts in (INNER_POSTS, OUTER_POSTS))
    wanted, allowed = len(state.officers), guards.OUTER_GUARDS
    text = tr(
        "Pick posts to place Guards. Inside: {inner} of {wanted}. Outside: {outer} ({low} to {high}).",
    ).format(inner=inner, wanted=wanted, outer=outer, low=allowed[0], high=allowed[-1])
    rest = hint.posting(state)
    shortcut = Choice(tr("Post them for me"), rest, Emblem.SHIELD)
    return Question(text, (*_posts(state), *([shortcut] if rest else [])))


def _reroll(state: State) -> Question:
    total = state.turn.total
    keep = tr("Keep {total} and draw a card") if total <= DRAWS_A_CARD else tr("Keep {total}")
    return Question(
        tr("A double! You may roll again and add it to your {total}.").format(total=total),
        (
            Choice(tr("Roll again"), (do.RollDice(),), Emblem.DIE, urgent=True),
            Choice(keep.format(total=total), (do.Stand(),)),
        ),
    )


def _trade(state: State, names: Sequence[str]) -> Question:
    assert state.trade, "A trade is on the table for as long as it awaits an answer."
    give, take = state.trade.give, state.trade.take
    if not any(take):
        text = tr("{name} offers you a gift: {give}.")
    elif not any(give):
        text = tr("{name} asks you for {take}.")
    else:
        text = tr("{name} offers you {give} in exchange for {take}.")
    return Question(
        text.format(name=names[state.turn.seat], give=say(give.labels), take=say(take.labels)),
        (
            Choice(tr("Accept"), (do.Accept(),), Emblem.SWAP, urgent=True),
            Choice(tr("Decline"), (do.Decline(),)),
        ),
    )


def _threat(state: State, threat: Threat) -> str:
    match threat.peril:
        case Peril.ARREST:
            text = tr("A Guard has caught {what}. Only a Bribe can stop the arrest.")
        case Peril.SHOOT_TO_KILL:
            text = tr("{what} is about to be shot. Only a Talisman can save him.")
        case Peril.DETAIN:
            text = tr("{what} is being detained. Only a Talisman can stop it.")
        case Peril.ROOM_SEARCH:
            text = tr("A search has found {what}. Only an Advance Warning can stop it.")
        case Peril.CONFISCATION:
            text = tr("You are about to lose {what}. Only an Advance Warning can stop it.")
        case Peril.TUNNEL_DISCOVERED:
            text = tr("The {what} tunnel is found. Only an Advance Warning can hide it.")
    if threat.pow is not None:
        return text.format(what=Pawn(threat.pow).name(state))
    return text.format(
        what=say(threat.loss[1].label if threat.loss else CASTLE.tunnels[threat.tunnel or 0].name)
    )


def _appel(state: State, seat: Seat) -> Question:
    called = appel.called(state, seat)
    label = tr("Send him to the Appel")
    return Question(
        tr("Appel! Pick each POW who obeys. Any who stay away risk a general search."),
        (
            *(Choice(label, (do.Report(pow),), cells=(Pawn(pow).cell(state),)) for pow in called),
            Choice(tr("All obey"), tuple(map(do.Report, called)), Emblem.HORN, urgent=True),
            Choice(tr("The rest stay away"), (do.Defy(),)),
        ),
    )


def _turn_sentence(state: State, picked: Pawn | None) -> str:
    turn = state.turn
    digs = enumerate(state.digs) if turn.seat != state.security else ()
    shaky = [CASTLE.tunnels[index].name for index, dig in digs if dig and len(diggers(state, index)) < CREW]
    if not turn.rolled and turn.may_search:
        text = tr("Your Appel was refused. Roll to move, or order a general search.")
    elif not turn.rolled:
        text = tr("It is your turn. Roll the dice.")
    elif shaky:
        text = tr_count(
            "The {name} tunnel collapses unless you end your turn with two POWs in it.",
            "The {name} tunnels collapse unless you end your turn with two POWs in each.",
            len(shaky),
        )
    elif turn.kit_shared and turn.mp:
        text = tr("One more POW can escape on that kit in this turn. Movement points (MP): {mp}.")
    elif len(state.mover.hand) > HAND_LIMIT and not turn.mp:
        text = tr("You hold a card too many. Play or discard one, and end your turn.")
    elif not turn.mp:
        text = tr("You have no movement points left. End your turn.")
    elif picked and picked.seat(state) == turn.seat:
        text = tr("Pick a lit space to move him there. Movement points (MP): {mp}.")
    elif turn.seat == state.security:
        text = tr("Pick a Guard to move him, or a post to man it. Movement points (MP): {mp}.")
    else:
        text = tr("Pick one of your POWs to move him. Movement points (MP): {mp}.")
    return text.format(mp=turn.mp, name=say(listed(shaky)))


def _either_side(state: State) -> Iterator[Choice]:
    if not state.turn.rolled:
        yield Choice(tr("Roll the dice"), (do.RollDice(),), Emblem.DIE, urgent=True)
    if len(state.mover.hand) > HAND_LIMIT:
        yield Choice(tr("Play or discard a card"), Control.OPEN_HAND, Emblem.CARDS, urgent=not state.turn.mp)


def _security(state: State, picked: Pawn | None) -> Iterator[Choice]:
    turn = state.turn
    if turn.may_search and not turn.rolled:
        yield Choice(tr("General search"), (do.Search(),), Emblem.LENS)
    if not (turn.rolls and turn.mp):
        return
    if not (picked and picked.is_guard):
        yield from _posts(state)
    elif picked.place(state) in POSTS:
        yield Choice(tr("Call him to the office"), (do.Recall(picked.number),), Emblem.BELL)


def _escape(state: State, seat: Seat, picked: Pawn | None) -> Iterator[Choice]:
    assemblies = list(workshop.assemblies(state, seat))
    for item in Item:
        if crews := [make for make in assemblies if isinstance(make, do.Make) and make.item is item]:
            label = tr("Make {item}").format(item=say(item.label))
            yield Choice(label, _choose_crew(state, crews), emblem_of(item), urgent=True)
    if kits := [make for make in assemblies if isinstance(make, do.MakeKit)]:
        label = tr("Assemble an Escape Kit")
        yield Choice(label, _choose_suppliers(state, kits), Emblem.KIT, urgent=True)
    if state.turn.doubles and state.turn.mp:
        yield from _releases(state, seat)
    if picked and picked.seat(state) == seat and walking.is_stranded(state, picked.number):
        yield Choice(tr("Stranded: give him up"), (do.Surrender(picked.number),), Emblem.CUFFS)


def cell_label(cell: Off) -> str:
    if cell is Off.INNER_SOLITARY:
        return tr("Free a POW from inner solitary")
    return tr("Free a POW from outer solitary")


def _releases(state: State, seat: Seat) -> Iterator[Choice]:
    for cell in SOLITARY:
        if inmates := [pow for pow in state.players[seat].pows if state.pows[pow] == cell]:
            button = Choice(cell_label(cell), (do.Free(inmates[0]),), Emblem.OPEN_DOOR)
            yield from (button, replace(button, cells=CASTLE.cells(BUILDINGS[cell])))


def _choose_crew(state: State, crews: Sequence[do.Make]) -> Answer:
    if len(crews) == 1:
        return (crews[0],)
    either_order = [*crews, *(do.Make(make.item, make.pows[::-1]) for make in crews)]
    first = tr("Pick the first of the two POWs who make it.")
    second = tr("Pick the second POW.")
    return narrow(
        either_order,
        (first, lambda make: pawn_choice(state, Pawn(make.pows[0]))),
        (second, lambda make: pawn_choice(state, Pawn(make.pows[1]))),
    )


def _choose_suppliers(state: State, kits: Sequence[do.MakeKit]) -> Answer:
    def supplier(component: Component, kit: do.MakeKit) -> Choice:
        pow = next((pow for pow in kit.pows if workshop.makes(state, pow) is component), None)
        return Choice(tr("Spare him")) if pow is None else pawn_choice(state, Pawn(pow))

    text = tr("Pick the POW who supplies this part of the kit: {component}.")
    return narrow(kits, *((text.format(component=say(each)), partial(supplier, each)) for each in Component))
