#!/usr/bin/env python3
"""Puts a throwaway server through a fault: being killed, a full disk, or a long run of requests of
which many are aborted. Prints what it saw, and exits with 1 if the server did not hold. Linux only."""

import argparse
import asyncio
import json
import random
import resource
import sqlite3
import sys
import time
from contextlib import suppress

from harness import (
    HUNG_UP,
    READY_PAUSE,
    Connection,
    Game,
    Player,
    Server,
    lost_moves,
    seat,
    serving,
    table,
)

BEGINNER = "9x9/10"


def lost_scores(server: Server, games: list[Game]) -> int:
    """How many acknowledged wins are not stored as won, or are better than their player's listed time."""
    query = f"""SELECT 1 FROM games JOIN bests USING (player_id) WHERE id = ? AND status = 'won'
                AND ladder = 'all {BEGINNER} ordinary time' AND score <= (time_ms << 20 | moves)"""
    return sum(not server.database.execute(query, (int(game.id, 16),)).fetchone() for game in games if game.status == "won")


def integrity(server: Server) -> str:
    return str(server.database.execute("PRAGMA integrity_check").fetchone()[0])


async def kill(server: Server, flags: argparse.Namespace) -> bool:
    """kill -9 while players move as fast as they can, then restart and carry on with the same games."""
    players = await seat(server, [BEGINNER], flags.players)

    async def play(player: Player) -> None:
        # A reply that arrived just before the kill may lead a player to the closed database.
        with suppress(*HUNG_UP, sqlite3.ProgrammingError):
            while True:
                await player.move()

    games: list[Game] = []
    moves = scores = damaged = 0
    for _ in range(flags.rounds):
        tasks = [asyncio.create_task(play(player)) for player in players]
        await asyncio.sleep(random.uniform(0.2, 0.8))
        server.kill()
        await asyncio.gather(*tasks)
        server.start()
        games = [game for player in players for game in player.games]
        moves, scores = max(moves, lost_moves(server, games)), max(scores, lost_scores(server, games))
        damaged += integrity(server) != "ok"
        for player in players:
            player.hang_up()
    table([
        ("Rounds of kill -9", flags.rounds),
        ("Moves acknowledged / lost", f"{sum(len(game.moves) for game in games)} / {moves}"),
        ("Wins acknowledged / lost", f"{sum(game.status == 'won' for game in games)} / {scores}"),
        ("Failed integrity checks", damaged),
    ])
    return moves == scores == damaged == 0


async def disk(server: Server, _: argparse.Namespace) -> bool:
    """Stops the database's files from growing, by a file size limit on the running server, and lifts it again."""
    (player,) = await seat(server, ["30x16/99"], 1)
    await player.move()
    game, web = player.games[-1], await Connection.open(server, player.cookie)
    moves, flag = f"/api/v1/games/{game.id}/moves", {"seq": 1, "action": "flag", "cell": "A1"}
    rows = [("Disk", "Request", "Status", "Error")]

    async def expect(state: str, name: str, wanted: int, path: str, body: object = None) -> bool:
        status, content = await web.request(path, body)
        rows.append((state, name, str(status), json.loads(content)["message"] if status >= 400 else ""))
        return status == wanted

    async def expect_readiness(state: str, wanted: int) -> bool:
        await asyncio.sleep(READY_PAUSE)
        return await expect(state, "/readyz", wanted, "/readyz")

    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    size = server.file.with_suffix(".db-wal").stat().st_size
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, before[1]))
    held = [
        await expect("full", "ranked move", 503, moves, flag),
        await expect("full", "new ranked game", 503, "/api/v1/games", {"board": BEGINNER}),
        await expect("full", "play page", 200, "/"),
        await expect("full", "leaderboard", 200, "/api/v1/leaderboards"),
        await expect_readiness("full", 503),
    ]
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
    held += [
        await expect("freed", "the same move", 200, moves, flag),
        await expect_readiness("freed", 200),
        await expect("freed", "new ranked game", 201, "/api/v1/games", {"board": BEGINNER}),
    ]
    game.moves.append("fA1")
    lost, check = lost_moves(server, [game]), integrity(server)
    table(rows)
    print(f"Moves lost: {lost}. Integrity check: {check}.")
    web.abort()
    player.hang_up()
    return all(held) and lost == 0 and check == "ok"


async def soak(server: Server, flags: argparse.Namespace) -> bool:
    """Requests pages and API routes, aborting a third: while sending, just after, or at the reply's first byte."""
    rows, began = [("Requests", "Seconds", "Server memory"), ("0", "0", f"{server.megabytes():.1f} MB")], time.monotonic()
    (player,) = await seat(server, [BEGINNER], 1)
    while player.games[-1].status != "won":
        await player.move()
    game = player.games[-1]
    action = "open" if game.moves[-1][0] == "o" else "flag"
    repeat = {"seq": len(game.moves) - 1, "action": action, "cell": game.moves[-1][1:]}
    pages = ["/", "/?board=easy", "/leaderboards?board=beginner", "/daily", "/account", f"/replay/{game.id}", "/nowhere"]
    routes = [f"/api/v1/games/{game.id}", "/api/v1/leaderboards?board=beginner", "/api/v1/account", "/readyz"]
    requests: list[tuple[str, object]] = [(path, None) for path in pages + routes]
    requests += [(f"/api/v1/games/{game.id}/moves", repeat), ("/api/v1/games", {"board": BEGINNER})]
    sent = aborted = faults = 0

    async def client() -> None:
        nonlocal sent, aborted, faults
        web = await Connection.open(server, player.cookie)
        while sent < flags.requests and time.monotonic() < began + flags.seconds:
            sent += 1
            if sent % max(1, flags.requests // 10) == 0:
                rows.append((f"{sent:,}", f"{time.monotonic() - began:.0f}", f"{server.megabytes():.1f} MB"))
            path, body = random.choice(requests)
            if sent % 3:
                status, _ = await web.request(path, body)
                faults += status >= 400 and path != "/nowhere"
                continue
            aborted += 1
            message, moment = web.encode(path, body), random.choice(["sending", "sent", "sent", "replying"])
            web.writer.write(message[:-5] if moment == "sending" else message)
            await (web.reader.readexactly(1) if moment == "replying" else asyncio.sleep(random.uniform(0, 0.002)))
            web.abort()
            web = await Connection.open(server, player.cookie)
        web.abort()

    await asyncio.gather(*(client() for _ in range(flags.clients)))
    panics = server.log().count("panicked")
    table(rows)
    print(f"Sent {sent:,}, aborted {aborted:,}. Unexpected errors: {faults}. Panics: {panics}.")
    return faults == panics == 0 and server.process.poll() is None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="fault", required=True)
    sizes = {kill: {"rounds": 50, "players": 40}, disk: {}, soak: {"requests": 500_000, "clients": 16}}
    for fault, defaults in sizes.items():
        command = commands.add_parser(fault.__name__, help=fault.__doc__)
        command.set_defaults(run=fault)
        command.add_argument("--seconds", type=float, default=900, help="the longest it may run")
        for name, default in defaults.items():
            command.add_argument(f"--{name}", type=int, default=default)
    flags = parser.parse_args()
    with serving() as server:
        sys.exit(not asyncio.run(asyncio.wait_for(flags.run(server, flags), flags.seconds + 30)))


if __name__ == "__main__":
    main()
