"""The winner's card stays up, and keeps nobody waiting."""

from present.presenter import Presenter
from present.screen import Command
from tests.present.proof.records import recorded, seated, until, winning_step, with_a_move


def act_out(presenter):
    while presenter.screen.beats:
        presenter.tap(Command.SHOWN)
    return presenter.screen


def test_it_comes_once_the_win_is_acted_out_and_stays_to_the_end_unless_dismissed():
    table = recorded("brothers-withdrawn-vote")
    win = winning_step(table)
    presenter = Presenter(until(table, win - 1))
    assert presenter.follow(until(table, win)).screen.reveal is None, "That would spoil the escape."
    reveal = act_out(presenter).reveal
    assert (reveal.text, reveal.folded) == ("Zoë won with Neck-mole Tom.", False)
    presenter.follow(table)
    assert act_out(presenter).status.result and presenter.screen.reveal == reveal
    assert presenter.tap(reveal.dismiss).screen.reveal is None


def test_it_folds_for_good_when_others_wait_for_the_viewer():
    table = recorded("brothers-withdrawn-vote")
    presenter = Presenter(seated(until(table, winning_step(table)), table, 1))
    assert not presenter.screen.reveal.folded
    presenter.follow(with_a_move(table, 1))
    assert act_out(presenter).prompt.act_now and presenter.screen.reveal.folded
    presenter.follow(seated(table, table, 1))
    assert act_out(presenter).reveal.folded


def test_alone_against_bots_it_stays_until_she_begins_her_move():
    presenter = Presenter(table := with_a_move(recorded("brothers-rare-2"), 0))
    presenter.follow(table)
    screen = act_out(presenter)
    assert screen.prompt.act_now and not screen.reveal.folded
    assert presenter.tap(screen.targets[0].tap).screen.reveal.folded


def test_a_win_without_a_card_has_none():
    for name in ("brothers-resigned", "colditz-left"):
        screen = act_out(Presenter(recorded(name)))
        assert screen.status.result and screen.reveal is None
