#!/usr/bin/env python3
"""Whether leaderboards slow down as games pile up. It fills a small and a large site with won
Expert games, checks the API's ranks against a plain count, and times both sites in turn over HTTP.

Prints median times and their ratios. The rows follow src/server/store/ladders.rs. Only the ladder
that is timed is filled (all time, by time), and the games have no move logs.
"""

import argparse
import asyncio
import hashlib
import random
import statistics
import time
from collections import Counter
from dataclasses import dataclass

from harness import Connection, Server, serving, table

BOARD, GAMES_EACH = "30x16/99", 10
LADDER, PAGE = f"all {BOARD} ordinary time", f"/api/v1/leaderboards?board={BOARD}&by=time"
LEVELS, LEVEL_BITS = 8, 6


@dataclass(order=True)
class Best:
    score: int
    game: int
    player: int

    def cookie(self) -> str:
        return f"minesweeper_session={self.player}"

    def page_after(self) -> str:
        return f"{PAGE}&after={self.score:016x}-{self.game:016x}"


def fill(server: Server, count: int) -> list[Best]:
    """Gives every player's best, in order."""
    draw, now, database = random.Random(count), int(time.time() * 1000), server.database
    players = sorted(draw.getrandbits(63) for _ in range(count // GAMES_EACH))
    owners = draw.sample(players * GAMES_EACH, len(players) * GAMES_EACH)
    bests: dict[int, Best] = {}
    games = []
    # Keys in order make the fill quick; the owners are shuffled, so a player's games stay scattered.
    for game, player in zip(sorted(draw.getrandbits(63) for _ in owners), owners):
        time_ms, moves = int(draw.lognormvariate(12, 0.5)), draw.randint(150, 400)
        best = Best(time_ms << 20 | moves, game, player)
        bests[player] = min(best, bests.get(player, best))
        games.append((game, player, BOARD, now, now, now, time_ms, moves))
    ranked = sorted(bests.values())
    tallies = Counter(
        level << LEVELS * LEVEL_BITS | best.score >> level * LEVEL_BITS for best in ranked for level in range(LEVELS)
    )
    database.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -200000; BEGIN IMMEDIATE")
    insert = database.executemany
    insert("INSERT INTO players (id, name, name_key, seen_at) VALUES (?, ?, ?, ?)", ((id, f"p{id}", f"p{id}", now) for id in players))
    insert("INSERT INTO sessions VALUES (?, ?, ?)", ((hashlib.sha256(b"%d" % id).hexdigest(), id, now * 2) for id in players))
    insert(
        """INSERT INTO games (id, player_id, board, created_at, started_at, touched_at, time_ms, moves, no_guess, status, bbbv)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 'won', 170)""",
        games,
    )
    insert("INSERT INTO bests VALUES (?, ?, ?, ?)", ((best.player, LADDER, best.score, best.game) for best in bests.values()))
    insert("INSERT INTO tallies VALUES (?, ?, ?)", ((LADDER, *tally) for tally in sorted(tallies.items())))
    database.execute("COMMIT")
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return ranked


async def verify(server: Server, ranked: list[Best]) -> None:
    connection = await Connection.open(server)
    for best in random.sample(ranked[:-1], min(20, len(ranked) - 1)):
        connection.cookie = best.cookie()
        page = await connection.json(best.page_after())
        for entry in (page["own"], page["entries"][0], page["entries"][-1]):
            score = entry["time_ms"] << 20 | entry["moves"]
            counted = 1 + sum(other.score < score for other in ranked)
            if entry["rank"] != counted:
                raise RuntimeError(f"a plain count gives rank {counted} for {entry}")
    connection.abort()


async def measure(sites: list[tuple[Server, list[Best]]], sizes: list[int], rounds: int) -> None:
    for server, ranked in sites:
        await verify(server, ranked)
    connections = [await Connection.open(server) for server, _ in sites]
    times: dict[str, list[list[float]]] = {}
    for _ in range(rounds):
        for index, (connection, (_, ranked)) in enumerate(zip(connections, sites)):
            # Another place and another player each time, so that the same few rows do not stay cached.
            deep = ranked[int(len(ranked) * random.uniform(0.5, 0.95))]
            for name, path, cookie in [
                ("First page", PAGE, ""),
                ("A page in the lower half", deep.page_after(), ""),
                ("First page with own rank", PAGE, random.choice(ranked).cookie()),
            ]:
                connection.cookie, began = cookie, time.perf_counter()
                status, _ = await connection.request(path)
                times.setdefault(name, [[], []])[index].append((time.perf_counter() - began) * 1000)
                if status != 200:
                    raise RuntimeError(f"{path}: {status}")
    rows = [("Median", *(f"{size:,} games" for size in sizes), "Ratio")]
    for name, samples in times.items():
        small, large = map(statistics.median, samples)
        rows.append((name, f"{small:.2f} ms", f"{large:.2f} ms", f"{large / small:.2f}"))
    table(rows)
    print("Ranks agree with a plain count.")
    for connection in connections:
        connection.abort()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--small", type=int, default=10_000, help="games on the small site")
    parser.add_argument("--large", type=int, default=1_000_000, help="games on the large site")
    parser.add_argument("--rounds", type=int, default=500)
    flags = parser.parse_args()
    with serving() as small, serving() as large:
        sites = [(small, fill(small, flags.small)), (large, fill(large, flags.large))]
        asyncio.run(asyncio.wait_for(measure(sites, [flags.small, flags.large], flags.rounds), 300))


if __name__ == "__main__":
    main()
