"""Advice for a person: why a suggested move is good, and where to post the Guards."""

from bots.colditz.atlas import INNER
from bots.colditz.errands import COVER, errands
from bots.colditz.patrols import EXITS, opening_posts
from bots.colditz.planning import make_plan
from bots.colditz.position import Position
from bots.colditz.skill import SHARP
from bots.colditz.threats import at_large
from rules.colditz import actions as do
from rules.colditz.castle import SHELTER, TARGETS, UNDERGROUND
from rules.colditz.state import HAND_LIMIT, Phase, State
from rules.colditz.words import Component
from rules.game import Action, Move, View
from rules.phrases import Message, Phrase

__all__ = ["Why", "posting", "reason"]


class Why(Phrase):
    """No reason names a card or says what one does: the hand may be face down on a shared screen."""

    ROLL = "The dice give you movement points, and a low roll a card."
    ROLL_ON = "More points are worth more now than a card."
    STAND = "A total this low draws a card."
    SPENT = "Your movement points are spent."
    WAIT = "No move gains anything that is worth its risk."
    GUARDS_STAND = "Your Guards stand where they are needed."
    POSTED = "The Guards are on their posts."
    CARD = "This card does more now than it would later."
    FULL_HAND = "You hold a card too many, and need this one least."

    ESCAPE = "He reaches a target, and is free."
    DECOY = "He takes that Guard off the map, and clears the way for another POW."
    HIDE = "No Guard can arrest him there."
    RUN = "This is his best chance to stay ahead of the Guards."
    DIG = "A tunnel needs two POWs inside, and leads under the walls."
    HOME = "He is needed back in the inner courtyard."
    WORK = "Two POWs in the right rooms make {item}."
    KIT_WORK = "Your next Escape Kit needs {component}."
    COVER = "He has no work, and should wait where no Guard can reach him."
    POISE = "From there he can start a run on a good roll."
    NEEDED = "Your best way out takes {item}."
    SPARE = "A spare opens other ways out, or pays for an arrest."
    KIT = "Nobody escapes without a kit."
    FREE = "A POW in solitary can do no work."
    STRANDED = "He has no way on or back, and from solitary he can be freed."
    DASH = "There is no better chance left."
    TRADE = "A trade is quicker than making what you lack."
    ACCEPT = "The trade costs your plan nothing."
    DECLINE = "The trade helps a rival more than you."
    INTERRUPT = "What you would lose is worth more than a card."
    ALLOW = "You have no card that is worth spending on this."
    FORFEIT = "Your way out needs this least."
    REPORT = "He is not worth the risk of a search."
    DEFY = "A search is unlikely to reach them, and their work would be lost."

    ARREST = "An arrest keeps that POW out of the game until he is freed."
    LIFT = "Other POWs could follow that marker for nothing."
    CHASE = "A POW is on the run, and must be headed off."
    EXIT = "A Guard there bars a way out."
    WATCH = "From there a Guard is near the POWs’ likeliest way out."
    COURTYARD = "A Guard in the courtyard can catch POWs between the rooms."
    POST = "A post is the quickest way to where a Guard is needed."
    RESERVE = "From the Barracks he can reach any post for one point."
    SEARCH = "POWs who stayed away are within range of your Guards."


_PLAIN: dict[type[Action], Why] = {
    do.Stand: Why.STAND,
    do.Discard: Why.FULL_HAND,
    do.MakeKit: Why.KIT,
    do.Free: Why.FREE,
    do.Surrender: Why.STRANDED,
    do.DoOrDie: Why.DASH,
    do.Offer: Why.TRADE,
    do.Accept: Why.ACCEPT,
    do.Decline: Why.DECLINE,
    do.Interrupt: Why.INTERRUPT,
    do.Allow: Why.ALLOW,
    do.Forfeit: Why.FORFEIT,
    do.Report: Why.REPORT,
    do.Defy: Why.DEFY,
    do.Post: Why.POST,
    do.Recall: Why.RESERVE,
    do.Search: Why.SEARCH,
}


def reason(view: View[State], move: Move) -> Message:
    """Why the first action of a suggested move, or of what is left of one, is worth taking."""
    at = Position(view, SHARP)
    match action := move[0]:
        case do.RollDice():
            return Why.ROLL_ON() if at.state.phase is Phase.REROLL else Why.ROLL()
        case do.EndTurn():
            return _for_ending(at)()
        case do.Play():
            return Why.FULL_HAND() if len(at.hand) > HAND_LIMIT else Why.CARD()
        case do.Make(item):
            return Why.NEEDED(item=item.label) if make_plan(at).lacks[item] else Why.SPARE()
        case do.Walk():
            return _for_walking(at, action)
        case do.March():
            return _for_marching(at.state, action)()
    return _PLAIN[type(action)]()


def _for_ending(at: Position) -> Why:
    if at.state.phase is Phase.POSTING:
        return Why.POSTED
    if not at.mp:
        return Why.SPENT
    return Why.GUARDS_STAND if at.seat == at.state.security else Why.WAIT


def _for_walking(at: Position, walk: do.Walk) -> Message:
    end = walk.path[-1]
    if end in TARGETS:
        return Why.ESCAPE()
    if end in at.state.guards:
        return Why.DECOY()
    if walk.pow in at.homeward:
        return Why.HOME()
    if end in UNDERGROUND:
        return Why.DIG()
    if end not in INNER:
        return Why.HIDE() if end in SHELTER else Why.RUN()
    goal = next((one.goal for one in errands(at, make_plan(at)) if one.pow == walk.pow), COVER)
    if isinstance(goal.makes, Component):
        return Why.KIT_WORK(component=goal.makes)
    if goal.makes is not None:
        return Why.WORK(item=goal.makes.label)
    return Why.COVER() if goal is COVER else Why.POISE()


def _for_marching(state: State, march: do.March) -> Why:
    end = march.path[-1]
    if end in state.pows:
        return Why.ARREST
    if march.lifts:
        return Why.LIFT
    if end in EXITS:
        return Why.EXIT
    if end in INNER:
        return Why.COURTYARD
    return Why.CHASE if at_large(state) else Why.WATCH


def posting(state: State) -> Move:
    """The rest of the Guards' starting posts: first by the main gate, and then by the other exits."""
    return tuple(map(do.Post, opening_posts(state)))
