"""One process of the `table` benchmark: a real client that notes when it moves and what it shows."""

import asyncio
import json
import sys
import time
from pathlib import Path
from random import Random

from bots.bot import random_move
from p2p.charter import Terms
from p2p.client import Client
from p2p.intents import Join, Open, Play, Sit, Start
from p2p.profile import Profile
from p2p.updates import Closed, Lobby, Table, Update, Verdict

MACHINES = 6
# People pause between moves, so each move meets an idle table.
_THINKING_SECONDS = 0.1


async def main(folder: str, game: str, moves: str, address: str = "") -> None:
    """With no address, opens the table and prints its own. Ends on a line of input, printing its notes."""
    loop, chance = asyncio.get_running_loop(), Random(folder)
    notes: list[tuple[str, int, float]] = []
    shown, asked = 0, 0

    def note(what: str, step: int) -> None:
        notes.append((what, step, time.monotonic()))  # One clock for all processes of a machine.

    def act(intent: Start | Play) -> None:
        note("act", intent.step + 1 if isinstance(intent, Play) else 0)
        client.submit(intent)

    def hear(update: Update) -> None:
        nonlocal shown, asked
        if isinstance(update, Closed):
            sys.exit(str(update.reason))
        if isinstance(update, Lobby) and update.me == 0 and len(update.charter.peers) == MACHINES:
            loop.call_later(1.0, act, Start())
        if not isinstance(update, Table):
            return
        for frame in update.frames[shown:]:
            note(frame.checked.name, frame.step)
        shown, last = len(update.frames), update.frames[-1]
        done = sum(what == "MOVE" for what, _, _ in notes) >= int(moves)
        if update.to_move and asked < shown:
            asked, seat = shown, update.to_move[0]
            note("turn", last.step)
            if done:
                print("done", flush=True)
            else:
                loop.call_later(_THINKING_SECONDS, think, update, seat)
        elif update.verdict is not Verdict.UNFINISHED:
            sys.exit("The game ended too soon.")

    def think(table: Table, seat: int) -> None:
        last = table.frames[-1]
        act(Play(seat, last.step, random_move(table.charter.game, table.view(seat, last.state), chance)))

    client = Client(Profile.claim(Path(folder)), "127.0.0.1", hear, port=0)
    if address:
        client.submit(Join(address, "Guest"))
    else:
        options = (("bars", "100"),) if game == "brothers" else ()
        client.submit(Open(Terms("Benchmark", game, options), (Sit("Host"),)))
        print(client.mesh.addresses[0], flush=True)
    await asyncio.to_thread(sys.stdin.readline)
    print(json.dumps(notes), flush=True)
    await client.close()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
