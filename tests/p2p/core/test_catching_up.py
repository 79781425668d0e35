"""A machine that is far behind is sent the log once, whoever is slow."""

from p2p import wire
from p2p.core.messages import Steps, Want
from p2p.updates import Verdict
from tests.p2p.core.party import Party


def late_watcher():
    party = Party(4, spectators=1, game="brothers", bars=40)
    party.split(range(4))
    party.wait(1)
    assert party[0].position.step > 3 * 64
    party.sent.clear()
    return party, party[4]


def test_a_late_watcher_costs_little_more_than_the_log():
    party, watcher = late_watcher()
    party.split(range(5))
    party.run()
    assert watcher.record() == party[0].record()
    sent = sum(len(wire.encode(message)) for sender, message in party.sent if sender != watcher.number)
    assert sent < 1.2 * len(watcher.record())


def test_a_peer_that_never_answers_holds_nobody_up_for_long(monkeypatch):
    party, watcher = late_watcher()
    monkeypatch.setattr(party[0].core._gossip, "_send_steps", lambda sender, want: None)
    party.split([0, 4])
    party.run()
    assert [type(message) for sender, message in party.sent if sender == watcher.number].count(Want) == 1
    party.split(range(5))
    party.wait(3)
    assert watcher.verdict is Verdict.FAIR
    assert len({sender for sender, message in party.sent if isinstance(message, Steps)}) == 1
