"""The released name of `auto_moves`."""

from p2p.rooms.auto_moves import AutoMoves

Pilots = AutoMoves
