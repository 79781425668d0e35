"""The story of one card: the open deck, each shuffle, the deal, what was proved of it, and its turning up."""

from collections.abc import Iterator, Sequence

from p2p.trails import CardTrail, Cipher, Holding, Rebuild, card_trail, holdings, open_card
from p2p.updates import Checked, Frame, Table, Verdict
from present.picture import painter_for
from present.proof import card_figures as figures
from present.proof.model import Chapter, ProofStory, Value
from present.proof.props import nickname
from present.proof.values import entries, face_of, heading, machine
from present.scene import names_at
from present.words import isolated, say, tr, tr_count
from rules.game import Card

__all__ = ["card_story", "card_title", "known_card"]


def known_card(table: Table, held: Holding) -> Card | None:
    return held.turned_up.claim.cards[0] if held.turned_up else table.opened.get(held.slot)


def card_title(table: Table, held: Holding) -> str:
    name, card = _holder(table, held), known_card(table, held)
    if card is None:
        return tr("A secret card of {name}’s").format(name=name)
    return tr("{name}’s card: {card}").format(name=name, card=say(table.charter.game.cards[card].name))


def card_story(table: Table, held: Holding) -> ProofStory:
    title = card_title(table, held)
    if held.dealt is None:
        assert held.turned_up
        sentence = tr("This card was dealt and turned up in the game that this one goes on from.")
        picture = figures.retold(face_of(table, held.turned_up.claim.cards[0]))
        caveat = tr("It was only retold here. The proofs are in the record of that game.")
        return ProofStory(title, (Chapter(tr("Retold"), sentence, picture),), caveat)
    teller = _Teller(table, held, held.dealt, card_trail(table, held.slot, held.dealt))
    return ProofStory(title, tuple(teller.chapters()), teller.caveat())


def _holder(table: Table, held: Holding) -> str:
    step = held.turned_up.frame.step if held.turned_up else table.frames[-1].step
    return isolated(names_at(table, step)[held.seat])


def _listed(cards: Sequence[Cipher]) -> Iterator[Value]:
    for card in cards:
        yield Value(
            tr("Card {mark}").format(mark=nickname(card.first)), f"{card.first.hex()} {card.second.hex()}"
        )


class _Teller:
    def __init__(self, table: Table, held: Holding, dealt: Frame, trail: CardTrail) -> None:
        self._table, self._held, self._dealt, self._trail = table, held, dealt, trail
        self._card = known_card(table, held)
        self._name = _holder(table, held)
        self._reader = machine(table, trail.peer)
        self._faces = [face_of(table, card) for card in trail.pile.cards]
        self._ours = None if self._card is None else trail.pile.cards.index(self._card)
        self._mark = trail.cipher.first
        self._is_alone = len(trail.shuffles) == 1
        self._is_laid = dealt.checked is Checked.SHUFFLE
        """Straight into a hand, as a game that goes on from another does."""

    def caveat(self) -> str:
        if self._is_laid:
            return tr("This game goes on from another, and one machine dealt all the unseen cards afresh.")
        if self._is_alone:
            return tr("One machine shuffled alone, so it could have read or chosen any card.")
        return ""

    def chapters(self) -> Iterator[Chapter]:
        trail = self._trail
        yield self._open_deck()
        yield from map(self._shuffle, range(len(trail.shuffles)))
        if trail.rebuild:
            sentence = tr("The cards that were still in hands were struck from the new deck, unseen.")
            yield self._strike([trail.rebuild], sentence)
        yield self._deal()
        if trail.outlasted:
            sentence = tr(
                "When a machine dropped out, the deck was made anew; this card stayed in the hand, and its "
                "twin was struck out unseen."
            )
            yield self._strike(trail.outlasted, sentence)
        if trail.claims:
            yield self._claims()
        yield self._end()

    def _open_deck(self) -> Chapter:
        trail, table = self._trail, self._table
        machines = [machine(table, one.part.peer) for one in trail.shuffles]
        if trail.rebuild:
            sentence = tr(
                "A machine had dropped out, so the {count} unseen cards were laid out and locked anew."
            )
        elif self._is_alone:
            sentence = tr("It began with these {count} cards, face up, and then the one machine locked them.")
        else:
            sentence = tr(
                "It began with these {count} cards, face up, and every machine put its lock on each."
            )
        return Chapter(
            tr("The open deck"),
            sentence.format(count=len(self._faces)),
            figures.open_deck(self._faces, self._ours, machines),
            tr("The deck is the one that the rules ask for, with no card missing and none extra."),
            tuple(
                Value(face.name, open_card(table, card).hex())
                for face, card in zip(self._faces, trail.pile.cards, strict=True)
            ),
        )

    def _shuffle(self, turn: int) -> Chapter:
        shuffles = self._trail.shuffles
        this, shuffler = shuffles[turn], machine(self._table, shuffles[turn].part.peer)
        after = [card.first for card in this.deck]
        before = [card.first for card in shuffles[turn - 1].deck] if turn else self._faces
        if self._is_alone:
            sentence = tr("{name}’s machine shuffled the cards, and gave each a disguise.")
        elif not turn:
            sentence = tr(
                "{name}’s machine shuffled in secret and disguised every card, so no other can tell which "
                "went where."
            )
        elif turn < len(shuffles) - 1:
            sentence = tr(
                "{name}’s machine shuffled again, with new disguises, so whoever shuffled before has lost "
                "track too."
            )
        else:
            sentence = tr(
                "{name}’s machine shuffled last, and now nobody knows the order, unless every machine gives "
                "its secret away."
            )
        ours = after.index(self._mark) if self._mark in after else None
        return Chapter(
            tr("{name} shuffles").format(name=shuffler.name),
            sentence.format(name=shuffler.name),
            figures.shuffle(before, shuffler, after, ours),
            tr("The same cards came out as went in: none was added, lost or changed."),
            (
                heading(self._table, this.step, this.part),
                *_listed(this.deck),
                Value("proof", this.proof.hex()),
                Value("signature", this.part.signature.hex()),
            ),
        )

    def _strike(self, rebuilds: Sequence[Rebuild], sentence: str) -> Chapter:
        deck, struck = rebuilds[-1].deck, rebuilds[-1].struck
        return Chapter(
            tr("The deck is rebuilt"),
            sentence,
            figures.strike([card.first for card in deck], {card.first for card in struck}, self._mark),
            tr("Exactly the cards in hands were struck out, so no card is in the game twice."),
            tuple(entries(self._table, (step for one in rebuilds for step in (one.blinding, one.striking)))),
        )

    def _deal(self) -> Chapter:
        table, trail = self._table, self._trail
        others = [machine(table, part.peer) for part in self._dealt.contributions if part.peer != trail.peer]
        name = isolated(names_at(table, self._dealt.step)[self._held.seat])
        if not others:
            sentence = tr("Card {mark} went to {name}, under the lock of the one machine.")
        elif name == self._reader.name:
            sentence = tr(
                "Card {mark} went to {name}: the others took their locks off, so only {name}’s machine could "
                "read it."
            )
        else:
            sentence = tr(
                "Card {mark} went to {name}: the others took their locks off, so only {host}’s machine, at "
                "which {name} plays, could read it."
            )
        return Chapter(
            tr("The deal"),
            sentence.format(mark=nickname(self._mark), name=name, host=self._reader.name),
            figures.deal(self._mark, self._reader, others),
            tr("Each of the others used its own true key, and left the card as it was.") if others else "",
            (*_listed([trail.cipher]), *entries(table, [self._dealt] if others else [])),
        )

    def _claims(self) -> Chapter:
        trail = self._trail
        title, sentence = painter_for(self._table.charter.game).claim_words(self._name, len(trail.claims))
        possible = [
            {index for index, card in enumerate(trail.pile.cards) if card in one.claim.cards}
            for one in trail.claims
        ]
        hands = holdings(self._table)
        hand = [known_card(self._table, hands[slot]) for slot in trail.claims[0].claim.slots]
        ours = {index for index, card in enumerate(trail.pile.cards) if card in hand}
        if len(hand) > 1:
            checked = tr_count(
                "The proof holds: a card in the hand is one of the green ones. It does not say which.",
                "All {count} proofs hold: each time, a card in the hand was one of the green ones.",
                len(possible),
            )
        else:
            checked = tr_count(
                "The proof holds: the card is one of the green ones. It does not say which.",
                "All {count} proofs hold: each time, the card was one of the green ones.",
                len(possible),
            )
        return Chapter(
            title,
            sentence,
            figures.claims(self._faces, ours, possible),
            checked.format(count=len(possible)),
            tuple(entries(self._table, (one.frame for one in trail.claims), trail.peer)),
        )

    def _end(self) -> Chapter:
        if self._card is None:
            return self._face_down()
        face, turned_up = face_of(self._table, self._card), self._held.turned_up
        values = (*_listed([self._trail.cipher]), Value(face.name, open_card(self._table, self._card).hex()))
        if turned_up:
            title, sentence = tr("Turned up"), tr("{name} turned card {mark} up, and it is {card}.")
            checked = tr("It is the very card that was dealt. The proof would fit no other.")
            values += tuple(entries(self._table, [turned_up.frame], self._trail.peer))
        else:
            title = tr("Opened at the end")
            sentence = tr("After the game {host}’s machine gave out its key, and card {mark} is {card}.")
            checked = tr("The key is the one that locked the card, and it opens it to this and nothing else.")
        words = sentence.format(
            name=self._name, host=self._reader.name, mark=nickname(self._mark), card=face.name
        )
        return Chapter(title, words, figures.turning_up(self._mark, self._reader, face), checked, values)

    def _face_down(self) -> Chapter:
        table = self._table
        if table.verdict is Verdict.UNFINISHED and all(one.peer != self._trail.peer for one in table.dropped):
            sentence = tr("Card {mark} is still secret, and can never be turned up as any other card.")
        else:
            sentence = tr("Card {mark} stays secret, as {host}’s machine has not given out its key.")
        return Chapter(
            tr("Face down"),
            sentence.format(mark=nickname(self._mark), host=self._reader.name),
            figures.face_down(self._mark, self._reader),
            values=tuple(_listed([self._trail.cipher])),
        )
