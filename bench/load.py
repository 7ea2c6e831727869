#!/usr/bin/env python3
"""Ranked play under load: many players on WebSockets, on Expert and Intermediate, against SQLite.

Prints the rate, the latency and the server's memory, and exits with 1 if an acknowledged move is
not stored. Latency runs from when a move was due, so a stall counts against every move it delays,
and a game's first move includes creating the game and its socket. Linux only.
"""

import argparse
import asyncio
import gc
import random
import resource
import sys
import time

from harness import Player, Server, lost_moves, percentile, seat, serving, table


async def run(server: Server, count: int, rate: float, seconds: float, warm_up: float) -> bool:
    idle = server.megabytes()
    players = await seat(server, ["30x16/99", "16x16/40"], count)
    period, latencies = count / rate, list[float]()
    start = time.monotonic() + warm_up
    end = start + seconds

    async def play(player: Player) -> None:
        # Players arrive over the first half of the warm-up, so that they do not move in step.
        due = start - warm_up + random.uniform(0, period) + period * random.randint(0, int(warm_up / period / 2))
        while due < end and time.monotonic() < end + 10:
            await asyncio.sleep(due - time.monotonic())
            await player.move()
            if due >= start:
                latencies.append((time.monotonic() - due) * 1000)
            due += period

    # The generator's own collections would show up as the server's latency.
    gc.disable()
    cpu = time.process_time()
    await asyncio.wait_for(asyncio.gather(*map(play, players)), warm_up + seconds + 30)
    took, cpu = max(time.monotonic() - start, seconds), time.process_time() - cpu
    games = [game for player in players for game in player.games]
    moves, lost = [move for game in games for move in game.moves], lost_moves(server, games)
    won, over = sum(game.status == "won" for game in games), sum(game.status != "playing" for game in games)
    table([
        ("Players", count),
        ("Moves a second", f"{len(latencies) / took:.0f} of {rate:.0f} asked for"),
        ("Latency p50 / p99 / max", " / ".join(f"{percentile(latencies, share):.1f}" for share in (0.5, 0.99, 1)) + " ms"),
        ("Server memory, idle / peak", f"{idle:.1f} / {server.megabytes('VmHWM'):.1f} MB"),
        ("Games finished", f"{over}, {won} won"),
        ("Moves acknowledged", f"{len(moves)}, {sum(move[0] == 'f' for move in moves) / len(moves):.0%} flags"),
        ("Moves lost", lost),
        ("Generator's CPU", f"{cpu / (took + warm_up):.0%} of a core"),
    ])
    for player in players:
        player.hang_up()
    return lost == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=5000, help="moves a second, in all")
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--warm-up", type=float, default=4, help="seconds of play before measuring")
    flags = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with serving() as server:
        sys.exit(not asyncio.run(run(server, flags.players, flags.rate, flags.seconds, flags.warm_up)))


if __name__ == "__main__":
    main()
