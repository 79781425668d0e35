"""What makes a table of Colditz easy to follow, and quick against bots."""

import re
from collections import deque
from dataclasses import replace
from random import Random

import pytest

from bots.bot import Level
from bots.registry import find_bot
from p2p.intents import Play, ShowDraft
from p2p.updates import Person, SeatRequest
from present.colditz.display import display
from present.colditz.moments import act_of
from present.colditz.pawns import Pawn
from present.colditz.taps import Call, Control, Pick
from present.colditz.ways import ways_out
from present.practice import PracticeTable
from present.presenter import Cue, Presenter
from present.screen import Command, Tone
from present.stage import for_spectators
from present.story import narrate
from rules.colditz import GAME
from rules.colditz import actions as do
from rules.colditz.castle import CASTLE, OUTER_POSTS, POW_STOPS, RANKS, SPOTS, TARGETS, UNDERGROUND
from rules.colditz.events import Moved, Rolled
from rules.colditz.paths import ANY_DISTANCE
from rules.colditz.plan import Obstacle, Terrain, Zone, apart
from rules.colditz.scene import StateEdit
from rules.colditz.state import Off
from rules.colditz.story import Told
from rules.colditz.walking import pow_routes
from rules.colditz.words import CardName
from rules.phrases import word
from rules.plain_dealer import PlainDealer
from rules.play import begin, public_part
from tests.present.colditz.staging import NAMES, press, seated, table_of
from tests.present.playing import Phone, practice
from tests.rules.colditz.positions import caught
from tests.rules.colditz.scenario import EO, RIVAL, SO, Table, beside, crossing, lane, started


def cell(space):
    return SPOTS[space].cell


def acts(screen, kind):
    return [act for beat in screen.beats if isinstance(act := act_of(beat.what), kind)]


def later(table, scenario, *steps):
    """The table with a frame for each of these steps of the scenario."""
    for step in steps:
        told, last = len(scenario.events), table.frames[-1]
        step()
        events, head = tuple(scenario.events[told:]), bytes([last.step + 1])
        frame = replace(last, step=last.step + 1, head=head, state=scenario.state, events=events)
        table = replace(table, frames=(*table.frames, frame), to_move=(), drafts={})
    return table


def against_bots(table, seat):
    bots = {other: Person(bytes(16), name, Level.CASUAL) for other, name in enumerate(table.names)}
    del bots[seat]
    return replace(table.seen_by(seat), mine=(seat,), players=bots)


def settle(presenter):
    while presenter.screen.beats:
        presenter.tap(Command.SHOWN)
    return presenter.screen


# Rooms and ways out


@pytest.mark.parametrize(
    "room", [area for area in CASTLE.areas if area.name], ids=lambda area: area.name.name
)
def test_a_click_on_a_rooms_doorway_goes_to_its_nearest_free_space(room):
    scenario = started(mp=36)
    pow, sign = scenario.pow(), next(space for space in room.spaces if SPOTS[space].walkway)
    for rival in (0, 1):
        routes = [route for route in pow_routes(scenario.state, pow, 36) if route.end in room.spaces]
        presenter = seated(scenario, Call(Pawn(pow)))
        foretold = display(presenter.screen.selection, NAMES, cell(sign)).trails
        response = presenter.tap(Pick(cell(sign)))
        if routes:
            [walk] = response.screen.scene.draft.move
            assert walk.path[-1] in room.spaces and len(walk.path) == len(routes[0].path)
            assert [trail.path for trail in foretold] == [walk.path]
            scenario.put(walk.path[-1], RIVAL, rival)
        assert routes or (rival and response.refusal)


def test_a_room_that_is_too_far_says_how_far():
    scenario = started(mp=1)
    sign = next(space for space in CASTLE.areas[0].spaces if SPOTS[space].walkway)
    nearest = next(one for one in pow_routes(scenario.state, scenario.pow(), 99) if SPOTS[one.end].area == 0)
    assert str(nearest.mp) in seated(scenario, Call(Pawn(scenario.pow()))).tap(Pick(cell(sign))).refusal


@pytest.mark.parametrize("start", [RANKS[0], *(one.inside for one in CASTLE.crossings)])
def test_no_legal_escape_is_better_than_the_ways_out(start):
    scenario = started(mp=1)
    pow = scenario.pow() if start == RANKS[0] else scenario.put(start)
    listed = [way.route for way in ways_out(scenario.state, Pawn(pow)) if not (way.blocker or way.tunnel)]
    scenario.set(kit=True, gear=scenario.state.supply.plus(scenario.gear()))
    legal = [route for route in pow_routes(scenario.state, pow, ANY_DISTANCE) if route.end in TARGETS]
    assert legal and all(
        any(one.spent.covers(way.spent) and way.mp <= one.mp for way in listed) for one in legal
    )


def test_a_way_is_called_ready_only_if_the_rules_allow_it():
    scenario, drop = started(mp=99), crossing(Obstacle.LONG_DROP)
    pow = Pawn(scenario.put(beside(drop.inside)))
    scenario.equip(ropes=2)

    def over_the_drop():
        return next(way for way in ways_out(scenario.state, pow) if way.route.spent == scenario.gear())

    scenario.set(kit=False)
    assert over_the_drop().need == "Needs an Escape Kit"
    scenario.set(kit=True)
    assert over_the_drop().need == "Equipped for it"
    assert GAME.act(scenario.state, EO, do.Walk(pow.number, over_the_drop().route.path)).state.count(
        EO, Off.ESCAPED
    )
    scenario.guard(drop.inside)
    ways = ways_out(scenario.state, pow)
    assert "Blocked by Guard 1" in {way.need for way in ways}
    assert not any(way.is_ready and drop.inside in way.route.path for way in ways)


def test_the_closed_tunnels_are_among_the_ways_out():
    scenario = started(mp=1)
    ways = ways_out(scenario.state, Pawn(scenario.pow()))
    assert {way.tunnel for way in ways} - {""} == {tunnel.name.value for tunnel in CASTLE.tunnels}
    assert all(way.tunnel in way.need and not way.is_ready for way in ways if way.tunnel)


# Following the others


def test_the_story_names_every_pawn_in_a_whole_game():
    bots = dict.fromkeys(range(3), find_bot(GAME, Level.CASUAL))
    _, updates = practice("colditz", 1, NAMES[:3], bots, {"rounds": "12"})
    table = max(updates, key=lambda one: len(one.frames))
    lines = [line.text for frame in table.frames for line in narrate(table, frame)]
    assert not [line for line in lines if re.search(r"\b([aA]|[tT]he) (POW|Guard)\b(?! removes)", line)]
    for pattern in (r"moves POW \d to the \w+ courtyard near the \w+", r"sends Guard \d+ to a post"):
        assert re.search(pattern, "\n".join(lines))


def test_trails_show_the_others_walks_since_the_viewers_last_turn():
    scenario, path = started(mp=7), lane(Zone.INNER, 4)
    mine, theirs = scenario.walk(path[:2]), scenario.walk(path[2:], RIVAL)
    steps = [
        lambda: scenario.do(mine, do.EndTurn()),
        lambda: scenario.roll(3, 4),
        lambda: scenario.do(theirs, do.EndTurn()),
        scenario.idle,
    ]
    table = later(table_of(scenario), scenario, *steps)

    def tracks(table, seat):
        return Phone(table, seat, "en").tap(Command.SKIP).screen.selection.tracks

    assert tracks(table, EO) == (Moved(theirs.pow, theirs.path),)
    assert tracks(table, RIVAL) == ()
    assert tracks(later(table, scenario, scenario.idle), EO) == ()


@pytest.mark.parametrize(
    "viewer", [lambda table: table.seen_by(RIVAL), for_spectators], ids=["rival", "stage"]
)
def test_a_walk_is_watched_as_it_is_drafted_and_not_shown_twice(viewer):
    scenario, path = started(mp=7), lane(Zone.INNER, 3)
    walk = scenario.walk(path)
    table, mover = table_of(scenario), seated(scenario, Call(Pawn(walk.pow)))
    [shown] = mover.tap(Pick(cell(path[-1]))).intents
    assert mover.tap(Command.UNDO).intents == (ShowDraft(EO, 0, ()),)
    drafted, other = replace(table, to_move=(), drafts={EO: shown.move}), Presenter(viewer(table), "en")

    screen = other.follow(viewer(drafted)).screen
    assert screen.scene.state.pows[walk.pow] == path[-1] and acts(screen, Moved)
    settle(other)
    assert other.follow(viewer(replace(drafted, drafts={}))).screen.scene.state == scenario.state
    other.follow(viewer(drafted))
    settle(other)
    screen = other.follow(
        viewer(later(table, scenario, lambda: scenario.do(*shown.move, do.EndTurn())))
    ).screen
    assert screen.scene.state == scenario.state and not screen.beats


def test_a_draft_is_public_only_up_to_its_first_card():
    scenario = started(mp=7)
    walk, sprint = scenario.walk(lane(Zone.INNER, 2)), scenario.card(CardName.SPRINT)
    assert public_part(GAME, scenario.state, EO, (walk, sprint, do.EndTurn())) == (walk,)


def test_an_arrest_is_not_shown_before_it_is_confirmed_and_the_tip_is_true():
    scenario, path = started(turn=SO, mp=5), lane(Zone.OUTER, 2)
    scenario.hold(CardName.SPRINT)
    scenario.put(path[-1])
    response = seated(scenario, Call(Pawn(scenario.guard(path[0]), True))).tap(Pick(cell(path[-1])))
    [tip] = (tip.text for tip in response.screen.tips if tip.about is Command.CONFIRM)
    assert not response.intents and tip.startswith("The others can watch you move")


def test_an_escape_is_the_longest_moment_and_stands_out_in_the_story():
    scenario = started(mp=3)
    scenario.set(kit=True)
    flag = min(TARGETS)
    walk = scenario.walk((CASTLE.links[flag][0], flag), index=2)
    table = table_of(scenario)
    rival = Phone(table, RIVAL, "en")
    beats = rival.follow(later(table, scenario, lambda: scenario.do(walk, do.EndTurn()))).screen.beats
    news = act_of(max(beats, key=lambda beat: beat.seconds).what)
    assert (news.hero.numeral, news.hero.score) == (3, "One more, and Kim wins.")
    assert [line.text for line in settle(rival).story if line.tone is Tone.GOOD] == [news.text]
    assert news.text.startswith("POW 3 of Kim escapes")


def test_captions_tell_who_is_under_a_guard_and_who_was_shot():
    scenario, spot = started(turn=SO, mp=3), crossing(Obstacle.WIRE).outside
    below = next(one for one in sorted(UNDERGROUND) if CASTLE.space_at.get(cell(one)) in POW_STOPS)
    scenario.put(below, index=1)
    scenario.guard(CASTLE.space_at[cell(below)])
    victim = scenario.put(spot, RIVAL)
    edit = StateEdit(scenario.state)
    edit.send_pow(victim, Off.SHOT, Told.SHOT)
    table = table_of(scenario)
    frame = replace(table.frames[0], state=edit.state, events=tuple(edit.events))
    selection = Phone(replace(table, frames=(frame,)), SO, "en").screen.selection
    assert "In the tunnel below: POW 2 of Kim" in display(selection, NAMES, cell(below)).caption.text
    assert "POW 1 of Zoë was shot here." in display(selection, NAMES, cell(spot)).caption.text


# Against bots


@pytest.mark.parametrize("length", ["classic", "short"])
def test_a_bots_empty_turn_passes_at_once_but_a_persons_does_not(length):
    scenario = started(turn=RIVAL, scenario=length)
    first = replace(table_of(scenario), to_move=())
    idle = later(first, scenario, lambda: scenario.roll(3, 4), lambda: scenario.do(do.EndTurn()))
    assert not Presenter(against_bots(first, EO), "en").follow(against_bots(idle, EO)).screen.beats
    assert acts(Phone(first, EO, "en").follow(idle).screen, Rolled)


def test_skip_passes_over_all_that_the_bots_do_before_ones_own_move():
    scenario, path = started(turn=RIVAL), lane(Zone.INNER, 2)
    walk, table = scenario.walk(path, RIVAL), replace(table_of(scenario), to_move=())
    player = Presenter(against_bots(table, EO), "en")
    table = later(table, scenario, lambda: scenario.roll(3, 4), lambda: scenario.do(walk, do.EndTurn()))
    assert player.follow(against_bots(table, EO)).screen.button(Command.SKIP)
    player.tap(Command.SKIP)
    table = later(table, scenario, lambda: scenario.roll(3, 4))
    assert not player.follow(against_bots(table, EO)).screen.beats
    table = replace(later(table, scenario, lambda: scenario.do(do.EndTurn())), to_move=(EO,))
    assert player.follow(against_bots(table, EO)).screen.scene.draft
    assert player.follow(against_bots(later(table, scenario, lambda: scenario.roll(3, 4)), EO)).screen.beats


COMPANY = {
    "a watcher": lambda table: replace(table, has_company=True),
    "a latecomer who asks": lambda table: replace(table, requests=(SeatRequest(RIVAL, "Lee"),)),
    "a latecomer who plays": lambda table: replace(
        table, players={**table.players, RIVAL: Person(bytes(16), "Lee")}
    ),
}


@pytest.mark.parametrize("arrive", COMPANY.values(), ids=COMPANY)
def test_the_hand_lies_face_up_only_until_somebody_comes(arrive):
    scenario = started(mp=3)
    scenario.hold(CardName.SPRINT)
    table = against_bots(table_of(scenario), EO)
    player = Presenter(table, "en")
    assert [held.name for held in player.screen.hand] == ["Sprint"]
    assert not Presenter(for_spectators(table), "en").screen.scene.faces
    assert not player.follow(arrive(table)).screen.scene.faces


def test_an_interrupt_that_cannot_be_answered_is_skipped_only_alone_against_bots():
    def asked(card, arrive=lambda table: table):
        scenario = caught(card)[0]
        scenario.equip()
        table = arrive(against_bots(table_of(scenario), EO))
        return Presenter(table, "en").follow(table)

    skipped = asked(CardName.SPRINT)
    assert skipped.intents == (Play(EO, 0, (do.Allow(),)),) and Cue.TURN not in skipped.cues
    for response in (asked(CardName.BRIBE), *(asked(CardName.SPRINT, arrive) for arrive in COMPANY.values())):
        assert not response.intents and "Only a Bribe" in response.screen.prompt.text


# Hints


@pytest.mark.parametrize("seat", [SO, EO], ids=["security", "escape"])
def test_every_hint_of_a_short_game_says_what_to_do_and_why(seat):
    bots = {other: find_bot(GAME, Level.CASUAL) for other in range(3) if other != seat}
    opening, updates = begin(GAME, ["security", None, None], {"scenario": "short", "rounds": "6"}), deque()
    dealer = PlainDealer(GAME, opening, Random(4))
    table = PracticeTable("Test", dealer, NAMES[:3], bots, updates.append, lambda work, done: done(work()))
    player, said = Presenter(updates[0].seen_by(seat), "en"), set()

    def carry_out(response):
        for intent in response.intents:
            table.submit(intent)
        return carry_out(player.tap(response.thinking())) if response.thinking else response.screen

    while not player.screen.status.result:
        if updates:
            carry_out(player.follow(updates.popleft().seen_by(seat)))
        elif player.screen.beats or player.screen.scene.draft.complete:
            carry_out(player.tap(Command.SHOWN if player.screen.beats else Command.CONFIRM))
        else:
            screen = carry_out(player.tap(Command.HINT))
            deed = screen.prompt.text.removesuffix(word(screen.scene.reason))
            assert re.fullmatch(r"Hint: \w.+[.!] ", deed) and "It is" not in deed
            said.add(deed.strip())
            carry_out(player.tap(Control.FOLLOW_HINT))
    assert {"Hint: End your turn.", "Hint: Roll the dice."} < said


@pytest.mark.parametrize("seats", GAME.seats)
def test_post_them_for_me_guards_the_main_gate(seats):
    presenter = seated(Table(seats))
    state = press(presenter, "Post them for me").screen.scene.state
    gate = max(CASTLE.spaces(Terrain.GATE), key=lambda space: cell(space)[1])
    assert min(OUTER_POSTS, key=lambda post: apart(cell(post), cell(gate))) in state.guards
    assert presenter.screen.button(Command.CONFIRM).label == "Begin"
