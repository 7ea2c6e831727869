"""The check of costs.py that an idle lobby costs next to nothing. Two servers hold few and many lobbies, each
followed by its host's WebSocket. A lobby's CPU time is counted in readings: the CPU time that the same server
takes for one GET of a race. The time of PostgreSQL's own processes is in neither."""

import asyncio
import json
import resource
import statistics
import time
from contextlib import ExitStack
from typing import NamedTuple

from harness import Connection, table
from routes import API, connected
from sites import BEGINNER, FEW_GAMES, Site, planted

COUNTS = (150, 900)
# To reread a lobby every 450 ms is 2.2 readings a second.
MOST_READINGS_A_SECOND = 0.5
# Three of each socket's pings, and the reading that a room gets once a minute.
WINDOW_SECONDS = 75
# One heartbeat's period, so that the sockets do not all wake the server at once.
OPENING_SECONDS = 5
BATCHES, BATCH = 15, 100


class Cost(NamedTuple):
    """In seconds of the server's CPU time: for each second of the window, and for one GET of a race."""

    share: float
    reading: float


async def open_race(host: Connection) -> str:
    race = await host.json(f"{API}/races", {"board": BEGINNER, "nickname": "host"})
    return f"{API}/races/{race['id']}"


async def reading_seconds(site: Site) -> float:
    """Taken while no socket is open, so that it holds nothing of what it is compared with."""
    batches = []
    async with connected(site) as host:
        path = await open_race(host)
        for _ in range(BATCHES):
            before = site.server.cpu_seconds()
            for _ in range(BATCH):
                await host.json(path)
            batches.append((site.server.cpu_seconds() - before) / BATCH)
    return statistics.median(batches)


async def follow(host: Connection) -> None:
    """Returns once the socket tells of a newcomer."""
    while "newcomer" not in json.dumps(await host.receive()):
        pass


async def idle_share(site: Site, count: int) -> float:
    followers: dict[str, asyncio.Task[None]] = {}
    with ExitStack() as stack:
        for _ in range(count):
            host = await Connection.open(site.server)
            stack.callback(host.abort)
            path = await open_race(host)
            await host.upgrade(f"{path}/socket")
            followers[path] = asyncio.create_task(follow(host))
            stack.callback(followers[path].cancel)
            await asyncio.sleep(OPENING_SECONDS / count)
        await asyncio.sleep(1)
        before, began = site.server.cpu_seconds(), time.monotonic()
        await asyncio.sleep(WINDOW_SECONDS)
        share = (site.server.cpu_seconds() - before) / (time.monotonic() - began)
        # A server that drops its sockets, or tells them nothing, must not pass for a thrifty one.
        if closed := [follower.exception() for follower in followers.values() if follower.done()]:
            raise RuntimeError(f"{len(closed)} of {count} sockets ended: {closed[0]!r}")
        for path in list(followers)[:: count // 5]:
            async with connected(site) as guest:
                await guest.json(f"{path}/players", {"nickname": "newcomer"})
            try:
                await asyncio.wait_for(followers[path], 3)
            except TimeoutError:
                raise RuntimeError(f"a join did not reach its host's socket among {count} lobbies") from None
    return share


async def measure(sites: list[Site]) -> list[Cost]:
    for site in sites:
        await site.settle()
    async with asyncio.timeout(WINDOW_SECONDS + 180):
        readings = [await reading_seconds(site) for site in sites]
        shares = await asyncio.gather(*map(idle_share, sites, COUNTS))
    return list(map(Cost, shares, readings))


def check(postgres: str | None) -> bool:
    """Prints the table, and says whether the claim held."""
    # The usual limit of 1,024 open files is too few for the sockets.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with ExitStack() as stack:
        costs = asyncio.run(measure([stack.enter_context(planted(0, FEW_GAMES, 1, postgres)) for _ in COUNTS]))
    rates = [cost.share / count / cost.reading for cost, count in zip(costs, COUNTS)]
    held = max(rates) <= MOST_READINGS_A_SECOND
    table([
        ("Idle lobbies", *COUNTS, ""),
        ("Share of a core", *(f"{cost.share:.1%}" for cost in costs), ""),
        ("CPU time to GET a race", *(f"{cost.reading * 1e6:.0f} µs" for cost in costs), ""),
        ("A lobby, in readings a second", *(f"{rate:.2f}" for rate in rates), "" if held else f"OVER {MOST_READINGS_A_SECOND}"),
        ("A join reaches the host's socket", *("yes" for _ in costs), ""),
    ])
    return held
