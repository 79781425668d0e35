"""The report with which `verify`, `demo`, `host`, `join` and `resume` end."""

from collections import Counter
from collections.abc import Sequence

from curtains.terminal import Terminal
from p2p.charter import fingerprint
from p2p.updates import Checked, Finding, Table, Verdict
from p2p.verify import Report
from present.holdups import closing_words
from rules.game import Seat
from rules.phrases import word

_EXIT_STATUS = {Verdict.FAIR: 0, Verdict.CHEATED: 1, Verdict.DAMAGED: 1, Verdict.UNFINISHED: 3}
_HEADLINES = {
    Verdict.FAIR: ("Fair: the game was played to its end, and everything checks.", "green"),
    Verdict.UNFINISHED: ("Unfinished: everything checks so far.", "yellow"),
    Verdict.CHEATED: ("Cheated: the record holds signed evidence.", "red"),
}


def conclude(terminal: Terminal, report: Report) -> int:
    """Print the report, and return the exit status that goes with it."""
    terminal.result(_fields(report))
    if not terminal.as_json:
        _tell(terminal, report)
    return _EXIT_STATUS[report.verdict]


def _fields(report: Report) -> dict[str, object]:
    table = report.table
    return {
        "verdict": report.verdict.value,
        "game": table and table.charter.terms.game,
        "table": table and table.id.hex(),
        "head": table and table.frames[-1].head.hex(),
        "steps": table.frames[-1].step if table else 0,
        "machines": len(table.charter.peers) if table else 0,
        "signed_by_me": report.signed_by_me,
        "seats": _seats(table) if table else [],
        "rolls": [value for frame in table.frames for _, value in frame.dice] if table else [],
        "dropped": _findings(table, table.dropped) if table else [],
        "cheats": _findings(table, table.cheats) if table else [],
        "closed": _closed(table) if table else None,
        "goes_on_from": _origin(table) if table else None,
        "versions": table and {"protocol": table.charter.protocol, "rules": table.charter.rules},
        "problem": report.problem and word(report.problem),
    }


def _closed(table: Table) -> dict[str, object] | None:
    if (closed := table.closed) is None:
        return None
    name = table.charter.peer_name
    return {
        "name": name(closed.peer),
        "step": closed.step,
        "waiting_for": list(map(name, closed.waiting_for)),
    }


def _origin(table: Table) -> dict[str, object] | None:
    origin = table.charter.particulars.origin
    return {"table": origin.table.hex(), "head": origin.head.hex()} if origin else None


def _seats(table: Table) -> list[dict[str, object]]:
    charter = table.charter
    return [
        {
            "name": plan.name,
            "peer": fingerprint(charter.peers[plan.peer].key),
            "place": place,
            "cards": _cards(table, seat),
            "played_by": [
                {"name": one.person.name, "step": one.step} for one in table.takeovers if one.seat == seat
            ],
        }
        for seat, (plan, place) in enumerate(zip(charter.seats, _places(table), strict=True))
    ]


def _places(table: Table) -> tuple[int | None, ...]:
    return table.charter.game.places(table.frames[-1].state)


def _cards(table: Table, seat: Seat) -> list[str | None]:
    game = table.charter.game
    hand = game.hand(table.frames[-1].state, seat)
    return [word(game.cards[table.opened[slot]].name) if slot in table.opened else None for slot in hand]


def _findings(table: Table, findings: Sequence[Finding]) -> list[dict[str, object]]:
    names = table.charter.names
    return [
        {"name": table.charter.peer_name(one.peer), "step": one.step, "reason": word(one.reason, names)}
        for one in findings
    ]


def _tell(terminal: Terminal, report: Report) -> None:
    table = report.table
    if table is None:
        terminal.say(f"Damaged. {word(report.problem or '')}", "red", bold=True)
        return
    charter, machines = table.charter, len(table.charter.peers)
    signers = "One machine" if machines == 1 else f"{machines} machines"
    if report.signed_by_me:
        terminal.say(f"{signers} signed this game, and this profile is among the signers.")
    else:
        terminal.say(
            f"{signers} signed this game, but not this profile. Anyone can invent a game with new keys,"
        )
        terminal.say("so ask a player whom you trust for the table’s fingerprint.")
    terminal.say(
        f"Table “{charter.terms.name}”, fingerprint {fingerprint(table.id)}: {word(charter.game.title)}."
    )
    terminal.say()
    terminal.say(*_HEADLINES[report.verdict], bold=True)
    if table.closed:
        terminal.say(word(closing_words(table)), "yellow")
    elif table.verdict is Verdict.UNFINISHED and None not in _places(table):
        terminal.say("It was played to its end, but too few machines have countersigned that end.", "yellow")
    if origin := charter.particulars.origin:
        terminal.say(
            f"It goes on from table {fingerprint(origin.table)}, and says nothing of that one’s result."
        )
    for new in table.takeovers:
        who = "A bot" if new.person.bot else new.person.name
        terminal.say(f"{who} played the seat of {charter.names[new.seat]} from step {new.step}.")
    for one in table.cheats:
        name = charter.peer_name(one.peer)
        terminal.say(
            f"The machine of {name} cheated at step {one.step}. {word(one.reason, charter.names)}", "red"
        )
    for one in table.dropped:
        name = charter.peer_name(one.peer)
        why = word(one.reason, charter.names)
        terminal.say(f"The machine of {name} was dropped at step {one.step}. {why}", "yellow")
    places = _places(table)
    for seat in sorted(range(len(places)), key=lambda seat: places[seat] or len(places)):
        terminal.say(f"  {_standing(table, seat, report)}", bold=places[seat] == 1)
    terminal.say()
    terminal.say(f"Checked: the signatures and links of all {table.frames[-1].step} steps, and in them:")
    for kind, count in Counter(frame.checked for frame in table.frames).items():
        if machines > 1 or kind in (Checked.MOVE, Checked.CLAIM):
            terminal.say(f"  {count:>5} × {word(kind)}")
    if machines == 1:
        terminal.say("One machine knew every card and roll, so this shows legal play and nothing more.")


def _standing(table: Table, seat: Seat, report: Report) -> str:
    game, state, place = table.charter.game, table.frames[-1].state, _places(table)[seat]
    role = game.role(state, seat)
    who = table.charter.names[seat] + (f" ({word(role)})" if role else "")
    result = {None: "was still playing", 1: "won"}.get(place, f"took place {place}")
    hand = game.hand(state, seat)
    if not hand:
        return f"{who} {result}."
    cards = " and ".join(card or "an unopened card" for card in _cards(table, seat))
    return f"{who} {result}, {'and proved holding' if report.proved.issuperset(hand) else 'holding'} {cards}."
