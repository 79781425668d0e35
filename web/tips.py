"""The first-game tips of one phone: each is shown until it stops fitting or is put away, and then no more."""

from collections.abc import Sequence

from present.screen import TipText

__all__ = ["Tips"]


class Tips:
    def __init__(self) -> None:
        self.on = True
        self._seen: set[str] = set()
        self._shown: TipText | None = None

    def choose(self, fitting: Sequence[TipText]) -> TipText | None:
        if self._shown and all(tip.key != self._shown.key for tip in fitting):
            self.put_away()
        self._shown = next((tip for tip in fitting if self.on and tip.key not in self._seen), None)
        return self._shown

    def put_away(self) -> None:
        if self._shown:
            self._seen.add(self._shown.key)
