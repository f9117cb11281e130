"""The database: accounts, what each keeps, and the shelters that have been placed."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Final, NamedTuple

from sawa_core.kit.streams import MOST_SEED
from sawa_core.refuges.island import Shelter
from sawa_core.refuges.purse import MOST_COINS, Purse
from sawa_lab.errors import InputError, NewerFormatError

# Each takes the database from the version that is its index to the next. Only ever add to them.
MIGRATIONS: Final = (
    """
    CREATE TABLE island (seed INTEGER NOT NULL);
    CREATE TABLE accounts (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        folded TEXT NOT NULL UNIQUE,
        hash TEXT NOT NULL,
        creator INTEGER NOT NULL DEFAULT 0,
        coins INTEGER NOT NULL DEFAULT 0 CHECK (coins >= 0),
        speed INTEGER NOT NULL DEFAULT 0,
        life INTEGER NOT NULL DEFAULT 0,
        shelter INTEGER NOT NULL DEFAULT 0,
        unplaced INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE brainrots (
        account INTEGER NOT NULL REFERENCES accounts,
        species TEXT NOT NULL,
        held INTEGER NOT NULL CHECK (held >= 0),
        caught INTEGER NOT NULL,
        PRIMARY KEY (account, species)
    );
    CREATE TABLE shelters (
        account INTEGER NOT NULL REFERENCES accounts,
        kind TEXT NOT NULL,
        x INTEGER NOT NULL,
        y INTEGER NOT NULL
    );
    """,
)

_WAIT_SECONDS: Final = 0.5
_COUNT: Final = range(MOST_COINS + 1)
_SPOT: Final = range(-MOST_COINS, MOST_COINS + 1)
_ID: Final = re.compile("[a-z0-9_]+")
_TEXT: Final = re.compile(".+")
# What the world can take from each column. SQLite itself lets any column hold anything.
_COLUMNS: Final[dict[str, dict[str, range | re.Pattern[str]]]] = {
    "island": {"seed": range(MOST_SEED + 1)},
    "accounts": {
        **dict.fromkeys(("name", "folded", "hash"), _TEXT),
        **dict.fromkeys(("creator", "coins", "speed", "life", "shelter", "unplaced"), _COUNT),
    },
    "brainrots": {"account": _COUNT, "species": _ID, "held": _COUNT, "caught": _COUNT},
    "shelters": {"account": _COUNT, "kind": _ID, "x": _SPOT, "y": _SPOT},
}


class Account(NamedTuple):
    id: int
    name: str
    hash: str
    creator: bool


def _is_allowed(value: object, allowed: range | re.Pattern[str]) -> bool:
    if isinstance(allowed, range):
        return isinstance(value, int) and value in allowed
    return isinstance(value, str) and bool(allowed.fullmatch(value))


def _migrate(sql: sqlite3.Connection, path: Path | None) -> None:
    (version,) = sql.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise NewerFormatError(f"{path}: It is from a newer version. Update the game.")
    if version < 0 or (version == 0 and sql.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise sqlite3.DatabaseError("it is not an island's database")
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        sql.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT")


def _verify(sql: sqlite3.Connection) -> None:
    """Damage is found now, and not when its player next logs in."""
    if (verdict := sql.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(" ".join(verdict.split()))
    for table, columns in _COLUMNS.items():
        for column, allowed in columns.items():
            for row, value in sql.execute(f"SELECT rowid, {column} FROM {table}"):
                if not _is_allowed(value, allowed):
                    raise sqlite3.DataError(f"{table} #{row}: {column} is {value!r:.60}")
    if orphan := sql.execute("PRAGMA foreign_key_check").fetchone():
        raise sqlite3.IntegrityError(f"{orphan[0]} #{orphan[1]}: its account does not exist")


def _try_on_copy(path: Path) -> None:
    """Migrate and verify a copy in memory, so that a file that is refused is not changed."""
    # Closing a writer folds a crash's log into the file. If there is no log, a reader leaves one.
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    address = f"{path.absolute().as_uri()}?mode={mode}"
    with (
        closing(sqlite3.connect(address, timeout=_WAIT_SECONDS, uri=True)) as source,
        closing(sqlite3.connect(":memory:", isolation_level=None)) as copy,
    ):
        # `backup` would wait for ever on a locked file. This gives up, or keeps writers out.
        source.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
        source.backup(copy)
        _migrate(copy, path)
        _verify(copy)


class Store:
    """One thread at a time may use it. A write is on the disk when it returns, or not at all."""

    def __init__(self, path: Path | None) -> None:
        """Without a path, it is in memory."""
        try:
            if path:
                if not path.exists():
                    path.touch(0o600)
                _try_on_copy(path)
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            raise InputError(
                f"{path}: Cannot use it ({error}). It is unchanged. Check the disk, restore a "
                "copy, or move it away to start a new world."
            ) from None
        try:
            with ExitStack() as on_failure:
                self._sql = sqlite3.connect(
                    path or ":memory:",
                    timeout=_WAIT_SECONDS,
                    isolation_level=None,
                    check_same_thread=False,
                )
                on_failure.callback(self._sql.close)
                self._sql.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
                _migrate(self._sql, path)
                self._sql.execute("PRAGMA foreign_keys = ON")
                on_failure.pop_all()
        except sqlite3.Error as error:
            raise InputError(
                f"{path}: Cannot write it ({error}). Check the disk, and close what has it open."
            ) from None

    @property
    def changes(self) -> int:
        """It grows with each write."""
        return self._sql.total_changes

    def close(self) -> None:
        self._sql.close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        self._sql.execute("BEGIN IMMEDIATE")
        try:
            yield self._sql
            self._sql.execute("COMMIT")
        except BaseException:
            with suppress(sqlite3.Error):
                self._sql.execute("ROLLBACK")
            raise

    def island(self, if_new: int) -> int:
        """The map's seed. It never changes, since placed shelters stand on that map."""
        if not (row := self._sql.execute("SELECT seed FROM island").fetchone()):
            self._sql.execute("INSERT INTO island VALUES (?)", row := (if_new,))
        return int(row[0])

    def shelters(self) -> list[Shelter]:
        return [Shelter(*row) for row in self._sql.execute("SELECT kind, x, y FROM shelters")]

    def account(self, folded: str) -> Account | None:
        query = "SELECT id, name, hash, creator FROM accounts WHERE folded = ?"
        row = self._sql.execute(query, (folded,)).fetchone()
        return Account(*row) if row else None

    def count(self, part: str = "") -> int:
        """Of the accounts whose folded name contains `part`."""
        query = "SELECT count(*) FROM accounts WHERE instr(folded, ?)"
        return int(self._sql.execute(query, (part,)).fetchone()[0])

    def names(self, part: str, most: int) -> list[str]:
        """Those whose folded form contains `part`. One that is exactly that comes first."""
        query = (
            "SELECT name FROM accounts WHERE instr(folded, ?) ORDER BY folded != ?, folded LIMIT ?"
        )
        return [name for (name,) in self._sql.execute(query, (part, part, most))]

    def add_account(self, name: str, folded: str, hashed: str) -> None:
        query = "INSERT INTO accounts (name, folded, hash) VALUES (?, ?, ?)"
        self._sql.execute(query, (name, folded, hashed))

    def set_admin(self, name: str, folded: str, hashed: str) -> None:
        """Make this the one creator, with this password, whether or not the account exists."""
        with self._transaction() as sql:
            if not self.account(folded):
                self.add_account(name, folded, hashed)
            sql.execute("UPDATE accounts SET creator = (folded = ?)", (folded,))
            sql.execute("UPDATE accounts SET hash = ? WHERE folded = ?", (hashed, folded))

    def purse(self, account: int) -> Purse:
        query = "SELECT coins, speed, life, shelter, unplaced FROM accounts WHERE id = ?"
        coins, speed, life, shelter, unplaced = self._sql.execute(query, (account,)).fetchone()
        query = "SELECT species, held, caught FROM brainrots WHERE account = ?"
        rows = self._sql.execute(query, (account,)).fetchall()
        held, caught = ({row[0]: row[n] for row in rows if row[n]} for n in (1, 2))
        return Purse(coins, speed, life, shelter, unplaced, held, caught)

    def keep(self, account: int, purse: Purse, shelter: Shelter | None = None) -> None:
        with self._transaction() as sql:
            sql.execute(
                "UPDATE accounts SET coins = ?, speed = ?, life = ?, shelter = ?, unplaced = ? "
                "WHERE id = ?",
                (purse.coins, purse.speed, purse.life, purse.shelter, purse.unplaced, account),
            )
            sql.execute("DELETE FROM brainrots WHERE account = ?", (account,))
            sql.executemany(
                "INSERT INTO brainrots VALUES (?, ?, ?, ?)",
                (
                    (account, name, purse.held.get(name, 0), purse.caught.get(name, 0))
                    for name in {*purse.held, *purse.caught}
                ),
            )
            if shelter:
                sql.execute("INSERT INTO shelters VALUES (?, ?, ?, ?)", (account, *shelter))
