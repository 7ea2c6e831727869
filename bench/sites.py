"""Builds the sites that costs.py measures. It takes the games of the whole site and of each measured
player, and gives a running server, on SQLite or PostgreSQL, with a list of what was planted in it.

A site is written in released format 1, before any server has it open, and the binary migrates it.
So this file follows tests/fixtures/format-1.db and that format's leaderboard keys, whatever the schema becomes.
"""

import asyncio
import hashlib
import random
import secrets
import shutil
import sqlite3
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from harness import BINARY, ENVIRONMENT, Server
from plays import Play, log, wins

FIXTURE = Path(__file__).parent.parent / "tests/fixtures/format-1.db"
PASSWORD = "fixture password"
BEGINNER, INTERMEDIATE, EXPERT = "9x9/10", "16x16/40", "30x16/99"
CROWDED_LEADERBOARD = f"all {EXPERT} ordinary time"
LEVELS, LEVEL_BITS = 8, 6
MINUTE_MS, HOUR_MS, DAY_MS = 60_000, 3_600_000, 86_400_000
# A session with under 399 days left is renewed, which would add a write to the request that is timed.
SESSION_MS = 400 * DAY_MS
GAMES_A_DAY = 10
# A small account, and each of the crowd, has this many.
FEW_GAMES = 10
# Enough that a small site's leaderboard has full pages in its lower half too.
LEAST_CROWD = 100
STATUSES = ["won"] * 5 + ["lost"] * 4 + ["abandoned"]
# For each way to end a game, an account has this many under way. The server allows 32 in all.
ENDINGS_EACH = 4


class Row(NamedTuple):
    """A row of `games`. Its first field sorts rows into the order in which a real site writes them."""

    created_at: int
    id: int
    player_id: int
    board: str
    no_guess: bool
    daily: str | None
    status: str
    started_at: int
    touched_at: int
    time_ms: int
    moves: int
    bbbv: int
    start_cell: str | None = None
    mines: str = ""
    log: str = ""


class Best(NamedTuple):
    score: int
    game: int
    player: int


@dataclass
class Person:
    """A planted player, who is a guest if the name is empty."""

    id: int
    name: str
    # The latest games that have a replay.
    finished: list[Row] = field(default_factory=list)

    @property
    def cookie(self) -> str:
        return cookie(self.id)


@dataclass
class LiveGame:
    """A game under way, and the cell to open next."""

    owner: Person
    id: int
    seq: int
    cell: str

    @property
    def path(self) -> str:
        return f"/api/v1/games/{self.id:016x}"


def cookie(player: int) -> str:
    """Every planted player has a session, whose token is their id."""
    return f"minesweeper_session={player}"


@cache
def date(day: int) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(day * DAY_MS // 1000))


def week(at: int) -> int:
    return (at // DAY_MS + 3) // 7


def scores(game: Row) -> dict[str, int]:
    return {
        "time": game.time_ms << 20 | game.moves,
        "moves": game.moves << 27 | game.time_ms,
        "efficiency": ((1 << 21) - 1 - game.bbbv * 100_000 // game.moves) << 27 | game.time_ms,
    }


class Rows:
    """Gathers a site's rows, and writes them as a database of format 1."""

    def __init__(self) -> None:
        self.random, self.now = random.Random(0), int(time.time() * 1000)
        self.people: list[Person] = []
        self.games: list[Row] = []
        self.dailies: dict[str, Play] = {}
        self.bests: dict[tuple[int, str], Best] = {}

    def add_person(self, named: bool) -> Person:
        id = self.random.getrandbits(63)
        self.people.append(Person(id, f"p{id}" if named else ""))
        return self.people[-1]

    def add_game(self, owner: Person, play: Play, status: str, at: int, no_guess: bool, daily: str | None = None) -> Row:
        game = Row(
            at, self.random.getrandbits(63), owner.id, play.board, no_guess, daily, status, at, at + play.time_ms,
            play.time_ms, len(play.opens), play.bbbv, play.opens[0], play.mines, log(play),
        )
        self.games.append(game)
        if owner.name and status == "won":
            contest = f"{game.board} {'no-guess' if no_guess else 'ordinary'}"
            leaderboards = [f"daily {daily}" if daily else f"all {contest}"]
            if not daily and week(game.touched_at) == week(self.now):
                leaderboards.append(f"week{week(self.now):06} {contest}")
            for leaderboard in leaderboards:
                for measure, score in scores(game).items():
                    self.offer(f"{leaderboard} {measure}", score, game)
        return game

    def offer(self, leaderboard: str, score: int, game: Row) -> None:
        key, best = (game.player_id, leaderboard), Best(score, game.id, game.player_id)
        self.bests[key] = min(best, self.bests.get(key, best))

    def add_daily(self, day: int) -> tuple[str, Play]:
        key, layouts = f"{date(day)}/square", wins(INTERMEDIATE)
        return key, self.dailies.setdefault(key, layouts[day % len(layouts)])

    def add_player(self, games: int, seed: str, named: bool) -> Person:
        """Ten games a day back from yesterday, of which one is that day's daily board.

        A seed gives the same latest games at any length, so two sizes differ only in the older ones.
        """
        person, draw = self.add_person(named), random.Random(seed)
        for age in range(games):
            day, turn = self.now // DAY_MS - 1 - age // GAMES_A_DAY, age % GAMES_A_DAY
            at = day * DAY_MS + (GAMES_A_DAY - turn) * 2 * HOUR_MS + draw.randrange(HOUR_MS)
            daily, play = None, draw.choice(wins(draw.choice([BEGINNER, INTERMEDIATE, EXPERT])))
            # The latest game is a win, so that a guest with only one has a place to claim.
            status = draw.choice(STATUSES) if age else "won"
            if turn == GAMES_A_DAY - 1:
                daily, play = self.add_daily(day)
            play = play if status == "won" else play.lost() if status == "lost" else play.halfway()
            game = self.add_game(person, play, status, at, play.board == INTERMEDIATE, daily)
            if status != "abandoned" and len(person.finished) < FEW_GAMES:
                person.finished.append(game)
        return person

    def add_live_games(self, owners: list[Person], wins_next: bool, no_guess: bool = False) -> list[LiveGame]:
        """Beginner games one move from their end. Each of an owner's began later than the one before."""
        won, games = wins(BEGINNER)[0], []
        play, cell = won.all_but_last(), won.opens[-1] if wins_next else won.a_mine
        for age in range(ENDINGS_EACH, 0, -1):
            for owner in owners:
                game = self.add_game(owner, play, "playing", self.now - age * 10 * MINUTE_MS, no_guess)
                games.append(LiveGame(owner, game.id, game.moves, cell))
        return games

    def add_crowd(self, games: int) -> None:
        """The bulk of a site. Nobody replays these games, so they have no logs, and only one leaderboard lists them."""
        draw = self.random
        crowd = [self.add_person(named=True) for _ in range(max(LEAST_CROWD, games // FEW_GAMES))]
        for index in range(games):
            turn, place = divmod(index, len(crowd))
            day, status = self.now // DAY_MS - draw.randint(8, 1000), draw.choice(STATUSES)
            daily = self.add_daily(day)[0] if turn == FEW_GAMES - 1 else None
            at, time_ms = day * DAY_MS + draw.randrange(20 * HOUR_MS), int(draw.lognormvariate(12, 0.5))
            # The first is a win, which puts everyone on the leaderboard.
            game = Row(
                at, draw.getrandbits(63), crowd[place].id, INTERMEDIATE if daily else EXPERT, bool(daily), daily,
                status if turn else "won", at, at + time_ms, time_ms, draw.randint(170, 400), 170,
            )
            self.games.append(game)
            if game.status == "won" and not daily:
                self.offer(CROWDED_LEADERBOARD, scores(game)["time"], game)

    def write(self, file: Path) -> None:
        tallies = Counter(
            (leaderboard, level << LEVELS * LEVEL_BITS | best.score >> level * LEVEL_BITS)
            for (_, leaderboard), best in self.bests.items()
            for level in range(LEVELS)
        )
        shutil.copyfile(FIXTURE, file)
        with closing(sqlite3.connect(file, isolation_level=None)) as database:
            (password_hash,) = database.execute("SELECT password_hash FROM players").fetchone()
            database.executescript("PRAGMA cache_size = -400000; BEGIN")
            for name in ["tallies", "bests", "dailies", "games", "sessions", "players"]:
                database.execute(f"DELETE FROM {name}")
            insert = database.executemany
            insert(
                "INSERT INTO players (id, name, name_key, password_hash, seen_at) VALUES (?, ?, ?, ?, ?)",
                (
                    (person.id, *((person.name, person.name, password_hash) if person.name else [None] * 3), self.now)
                    for person in self.people
                ),
            )
            insert(
                "INSERT INTO sessions VALUES (?, ?, ?)",
                ((hashlib.sha256(b"%d" % person.id).hexdigest(), person.id, self.now + SESSION_MS) for person in self.people),
            )
            insert(f"INSERT INTO games ({', '.join(Row._fields)}) VALUES ({', '.join('?' * len(Row._fields))})", sorted(self.games))
            insert(
                "INSERT INTO dailies VALUES (?, ?, ?, ?)",
                ((key, play.board, play.opens[0], play.mines) for key, play in self.dailies.items()),
            )
            insert("INSERT INTO bests VALUES (?, ?, ?, ?)", ((*key, best.score, best.game) for key, best in self.bests.items()))
            insert("INSERT INTO tallies VALUES (?, ?, ?)", ((*key, entries) for key, entries in tallies.items()))
            database.execute("COMMIT")


class Population:
    """The measured players of a site, and the crowd that brings it up to `site_games`.

    A case that can happen to a player only once has `samples` of them.
    """

    def __init__(self, file: Path, site_games: int, player_games: int, samples: int) -> None:
        rows = Rows()

        def several(role: str, games: int, named: bool) -> list[Person]:
            return [rows.add_player(games, f"{role} {index}", named) for index in range(samples)]

        self.player_games = player_games
        self.regular = rows.add_player(player_games, "regular", named=True)
        self.accounts = several("account", player_games, named=True)
        self.guests_to_sign_in = several("signs in", player_games, named=False)
        self.guests_to_sign_up = several("signs up", player_games, named=False)
        self.small_accounts = several("small", FEW_GAMES, named=True)
        self.new_guests = several("new", 1, named=False)
        self.old_guests = several("old", 1, named=False)
        for guest in self.old_guests:
            rows.add_game(guest, wins(BEGINNER)[0], "won", rows.now - player_games // GAMES_A_DAY * DAY_MS, False)
        self.under_way = rows.add_live_games([self.regular], wins_next=False)
        self.to_win = rows.add_live_games(self.accounts, wins_next=True)
        # No history has no-guess Beginner games, so each of these beats its owner's best on six leaderboards.
        self.to_win_best = rows.add_live_games(self.accounts, wins_next=True, no_guess=True)
        self.to_lose = rows.add_live_games(self.accounts, wins_next=False)
        self.to_give_up = rows.add_live_games(self.accounts, wins_next=False)
        rows.add_crowd(max(LEAST_CROWD, site_games - len(rows.games)))
        rows.write(file)
        self.site_games = len(rows.games)
        self.ranked = sorted(best for (_, leaderboard), best in rows.bests.items() if leaderboard == CROWDED_LEADERBOARD)


def psql(url: str, statement: str) -> str:
    command = ["psql", "--no-psqlrc", "--quiet", "--tuples-only", "--dbname", url, "--command", statement]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


@contextmanager
def restored(file: Path, postgres: str) -> Iterator[str]:
    """The URL of a new PostgreSQL database that holds the file's site, and is dropped afterwards."""
    name = f"minesweeper_bench_{secrets.token_hex(6)}"
    # Built by hand, as urlunsplit would drop the slashes of a URL that names no host.
    parts = urlsplit(postgres)
    url = f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}".rstrip("?")
    psql(postgres, f"CREATE DATABASE {name}")
    try:
        command = [str(BINARY.resolve()), "restore", str(file), "--database-url", url]
        subprocess.run(command, cwd=file.parent, env=ENVIRONMENT, check=True, stdout=subprocess.DEVNULL)
        # Autovacuum would otherwise take up the new rows in the middle of the timing.
        psql(url, "VACUUM ANALYZE")
        yield url
    finally:
        psql(postgres, f"DROP DATABASE {name} WITH (FORCE)")


@dataclass
class Site:
    server: Server
    population: Population

    def sql(self, statement: str) -> str:
        """Runs a statement on the live data, and gives its one value if it has one."""
        if url := self.server.database_url:
            return psql(url, statement)
        rows = self.server.database.execute(statement).fetchall()
        return str(rows[0][0]) if rows else ""

    async def settle(self) -> None:
        """Returns once the server has finished whatever a request left for the background."""
        url, deadline = self.server.database_url, time.monotonic() + 120
        busy = """SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
                  AND backend_type = 'client backend' AND state <> 'idle' AND pid <> pg_backend_pid()"""
        while time.monotonic() < deadline:
            before = self.server.cpu_seconds()
            await asyncio.sleep(0.15)
            # A server that waits for a long statement uses no CPU of its own.
            is_waiting = url and psql(url, busy)
            if not is_waiting and self.server.cpu_seconds() - before < 0.001:
                return
        raise RuntimeError("the server did not become idle")


@contextmanager
def planted(site_games: int, player_games: int, samples: int, postgres: str | None) -> Iterator[Site]:
    """A running site, which is removed afterwards. Prints how long each step took."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="minesweeper-bench-")))
        file, began = folder / "minesweeper.db", time.monotonic()
        population = Population(file, site_games, player_games, samples)
        steps, url = f"filled in {time.monotonic() - began:.1f} s", None
        if postgres:
            began = time.monotonic()
            url = stack.enter_context(restored(file, postgres))
            steps += f", restored in {time.monotonic() - began:.1f} s"
        began = time.monotonic()
        server = Server(folder, url)
        stack.callback(server.kill)
        steps += f", started in {time.monotonic() - began:.2f} s"
        print(f"A site of {population.site_games:,} games, {player_games:,} to a measured player: {steps}.", flush=True)
        yield Site(server, population)
