"""Rooms, over real connections."""

import json
import pickletools
import zlib
from base64 import b64decode
from collections import Counter
from random import Random

import pytest

from sawa_core.kit.inspection import state_as_data
from sawa_core.kit.playback import Playback
from sawa_core.kit.streams import MOST_SEED
from sawa_lab import load, open_replay, read_playtest, studies
from sawa_lab.games import Setup
from sawa_lab.online.plan import plan_for
from sawa_lab.online.presses import MOST_LEAD_MS
from sawa_lab.replays import read_inputs
from sawa_lab.serving.matches import TurnMatch
from tests.editing import complaint
from tests.folders import GALLERY, HIGH_CARDS, TIC_TAC_TOE, copy_example, line_of, write_game
from tests.rooms import Visitor, rooms_of
from tests.serving import Page, seated, server_for, state_in

TWO_SEATS = ("    actions =", "    seats = (0, 1)\n    actions =")
ROW = [["mark", n] for n in (0, 3, 1, 4, 2)]


def play(pages, moves, first=1):
    for number, move in enumerate(moves, first):
        pages[(number - 1) % 2].send("move", number=number, action=move)
        frames = [page.until("frame") for page in pages]
    return frames


def start(*pages, asked=None):
    pages[0].send("start", asked=asked)
    return [page.until("frame") for page in pages]


def ending(page):
    return page.until("frame", lambda frame: frame["over"])


def test_only_a_legal_move_by_the_seat_to_move_is_made(workspace):
    write_game("mine", TIC_TAC_TOE)
    with server_for(workspace, "mine") as server:
        room, ana, bo, watcher = seated(server, 3)
        assert bo.refusal("start", asked=None) == "not_host"
        assert watcher.refusal("sit", chair=0) == "taken"
        assert [frame["seat"] for frame in start(ana, bo, watcher)] == [0, 1, None]
        for page in (bo, watcher):
            assert page.refusal("move", number=1, action=ROW[0], seat=0) == "not_your_turn"
        assert ana.refusal("move", number=1, action=["mark", 9]) == "illegal"
        assert ana.refusal("move", number=7, action=ROW[0]) == "not_your_turn"
        assert bo.refusal("stand") == "playing"
        assert ana.refusal("free", chair=1) == "taken"
        *_, last = play([ana, bo, watcher], ROW)
        assert last["over"] and state_in(last, load("mine")).winner == 0
        assert Page(server).refusal("join", room=room[::-1], name="") == "no_room"
    (path,) = (workspace / "replays/mine").iterdir()
    replay = open_replay(path)
    assert (len(replay.inputs), replay.outcome, replay.differences()) == (5, {"winner": 0}, [])


def test_a_seat_outlasts_a_reload_a_new_tab_and_a_killed_server(workspace):
    write_game("mine", TIC_TAC_TOE)
    with server_for(workspace, "mine") as server:
        room, ana, bo = seated(server)
        start(ana, bo), play([ana, bo], ROW[:2])
        reloaded = Page(server, ana.tab, ana.browser).send("join", room=room, name="Ana")
        assert reloaded.until("frame")["seat"] == 0
        ana.until("elsewhere")
        assert ana.refusal("move", number=3, action=ROW[2]) == "unknown"
        play([reloaded, bo], ROW[2:3], 3)
        server.process.kill()
    with server_for(workspace, "mine") as server:
        pages = [Page(server, browser=each.browser) for each in (ana, bo)]
        frames = [page.send("join", room=room, name="").until("frame") for page in pages]
        assert [frame["seat"] for frame in frames] == [0, 1]
        assert state_in(frames[0], load("mine")).board[:4] == [0, 0, None, 1]
        assert play(pages, ROW[3:], 4)[0]["over"]
        server.process.kill()
    assert len(open_replay(next((workspace / "replays/mine").iterdir())).inputs) == 5


def test_bots_take_free_seats_and_those_that_are_given_up(workspace):
    write_game("mine", TIC_TAC_TOE)
    with server_for(workspace, "mine") as server:
        _, alone = seated(server, 1)
        _, ana, bo = seated(server)
        start(alone), start(ana, bo)
        bo.socket.close()
        ana.until("room", lambda room: room["chairs"][1] == ["", False])
        ana.send("free", chair=1)
        for page in (alone, ana):
            page.send("move", number=1, action=ROW[0])
            answer = page.until("frame", lambda frame: len(frame["moves"]) == 2)
            assert answer["moves"][1][:2] == [2, 1]


def numbers_in(frame):
    raw = zlib.decompress(b64decode(frame["state"]))
    return {value for _, value, _ in pickletools.genops(raw) if isinstance(value, int)}


# It keeps its seed, and has dice in places that a clone does not look.
CARELESS = (
    "        self.deck, self.points",
    "        import random\n"
    "        self.seed, self.bag = seed, {'dice': [self.luck.clone(), random.Random(seed)]}\n"
    "        self.deck, self.points",
)


def test_the_bytes_hold_no_seed_and_no_dice(workspace):
    write_game("mine", HIGH_CARDS, *CARELESS)
    plan = plan_for(load("mine"))
    match = TurnMatch(plan, plan.setup(None, 2), (0, 1))
    assert match.setup.seed > 1000 * MOST_SEED
    for seat in (0, 1, None):
        assert max(numbers_in(match.frame(seat))) < 1000
    assert match.setup.seed in numbers_in({"state": plan.packer.pack(match.state)})


@pytest.mark.parametrize("seat", [0, None])
def test_what_is_sent_is_the_same_whatever_the_secrets_are(workspace, seat):
    """Over many deals, each card that the seat cannot see is as likely as any in the other hand."""
    write_game("mine", HIGH_CARDS)
    plan, deals = plan_for(design := load("mine")), 600
    match = TurnMatch(plan, Setup(5 << 40, {}), (0, 1))
    real, shown = match.state, Counter()
    for _ in range(deals):
        match.take_up([])
        seen = state_in(match.frame(seat), design)
        shown.update(seen.hands[1])
        assert seat is None or seen.hands[0] == real.hands[0]
    assert len(shown) >= 27
    assert max(shown[card] for card in real.hands[1]) < deals / 4


def test_no_message_names_another_seats_move_or_hand(workspace):
    copy_example("battler")
    design = load("battler")
    with server_for(workspace, "battler") as server:
        _, *pages = seated(server, 3)
        frames = start(*pages)
        while not frames[0]["over"]:
            seat = state_in(frames[0], design).to_move
            own = state_in(frames[seat], design)
            pages[seat].send("move", number=own.time + 1, action=own.legal()[0])
            frames = [page.until("frame") for page in pages]
    replay = open_replay(next((workspace / "replays/battler").iterdir()))
    for seat, page in zip((0, 1, None), pages, strict=True):
        real, playback = design.game.begin(design.content, replay.setup), Playback(replay.inputs)
        *before, _ = (each for each in page.heard if each["type"] == "frame")
        true_decks = []
        for frame in before:
            playback.advance(real, (seen := state_in(frame, design)).time)
            assert (seen.life, seen.played) == (real.life, real.played)
            assert seat is None or seen.hands[seat] == real.hands[seat]
            assert {move[1] for move in frame["moves"]} <= {seat}
            assert not {real.luck.state, replay.setup.seed} & numbers_in(frame)
            assert str(replay.setup.seed) not in json.dumps(frame)
            true_decks += [seen.decks[1] == real.decks[1]] * (len(real.decks[1]) > 5)
        assert sum(true_decks) < len(true_decks) / 2


@pytest.mark.parametrize("fault", ["1 / 0", "while True: pass", "raise SystemExit"])
def test_one_games_fault_is_told_to_the_designer_and_harms_no_other_room(workspace, fault):
    breaking = f"        if action[1] == 8:\n            {fault}\n        self.board[action[1]] ="
    path = write_game("mine", TIC_TAC_TOE, "        self.board[action[1]] =", breaking)
    with server_for(workspace, "mine") as server:
        (_, *unlucky), (_, *others) = seated(server), seated(server)
        start(*unlucky), start(*others)
        unlucky[0].send("move", number=1, action=["mark", 8])
        assert unlucky[1].until("broken") == {"type": "broken"}
        assert play(others, ROW)[0]["over"]
        assert f"game.py: line {line_of(path, fault)}: " in server.log()
        assert not start(*unlucky)[0]["over"]
    recorded = (json.loads(each.read_text()) for each in (workspace / "replays/mine").iterdir())
    assert [[1, 0, ["mark", 8]]] in [each["inputs"] for each in recorded]


def test_a_state_that_cannot_travel_is_refused_by_name(workspace):
    write_game("mine", TIC_TAC_TOE, "[None] * 9, None", "[None] * 9, lambda: 0")
    assert "mine: Its state cannot be sent to a room" in complaint(plan_for, load("mine"))


def test_in_real_time_a_page_moves_neither_the_clock_nor_another_seat(workspace):
    ends = ("self.time >= self.content.length_ms", 'bool(self.shots) and not self.is_held("up", 1)')
    write_game("mine", GALLERY, *TWO_SEATS, *ends)
    design = load("mine")
    with server_for(workspace, "mine") as server:
        _, ana, bo, watcher = seated(server, 3)
        follower = state_in(start(ana, bo, watcher)[2], design)
        assert ana.refusal("press", number=1, at=5, action="fire") == "not_your_turn"
        ana.send("ready"), bo.send("ready")
        then = bo.until("tick", lambda tick: tick["until"] > 300)["until"]
        presses = [(0, "up"), (0, ["aim", 9999, 0]), (0, {"a": []}), (10**9, "fire")]
        for number, (at, action) in enumerate(presses, 1):
            bo.send("press", number=number, at=at, action=action, seat=0)
        now = bo.send("sync", sent=0).until("sync")["time"]
        assert watcher.refusal("press", number=1, at=0, action="fire") == "not_your_turn"
        bo.until("tick", lambda tick: [1, 4] in tick["done"])
        bo.socket.close()
        last = state_in(ending(watcher), design)
    made = read_inputs(tuple(i for each in watcher.heard for i in each.get("inputs", ())))
    assert [each[1:] for each in made] == [(1, "up"), (1, "fire"), (1, ("release", "up"))]
    assert then < made[0].time < made[1].time <= now + MOST_LEAD_MS
    Playback(made).advance(follower, last.time)
    assert state_as_data(follower) == state_as_data(last)


def test_kael_takes_the_hosts_run_and_only_the_host_gives_up(shipped):
    with server_for(shipped.parent, "kael") as server:
        _, ana, bo = seated(server)
        for options in ({"party": "1"}, {"cards": "nonsense"}, {"party": ["3"]}):
            assert ana.refusal("start", asked={"seed": 7, "options": options}) == "unknown"
        first, _ = start(ana, bo, asked={"seed": 7, "options": {"party": "3", "companions": "1"}})
        assert first["options"] == {"party": "3", "companions": "2"}
        ana.send("ready"), bo.send("ready").until("tick")
        assert bo.refusal("press", number=1, at=0, action="leave") == "not_host"
        bo.send("press", number=2, at=0, action="e").until("correction")
        ana.send("press", number=1, at=0, action="leave")
        run = state_in(ending(bo), load("kael", shipped))
    replay = open_replay(next((shipped.parent / "replays/kael").iterdir()))
    assert (run.seed, run.ending, replay.differences()) == (7, "wiped", [])
    assert run.players[1].x == replay.state().players[1].x > run.players[0].x + 2000


def junk(random, depth=0):
    plain = [None, True, -1, 0, 1, 2, 10**40, 1.5, "", "fire", "e", "\ud800", "<b>", "a" * 300]
    if depth > 2 or random.random() < 0.7:
        return random.choice(plain)
    items = [junk(random, depth + 1) for _ in range(random.randrange(4))]
    return items if random.random() < 0.6 else dict(zip(("seed", "options"), items, strict=False))


FIELDS = {
    "make": "name",
    "join": "room name",
    "name": "name",
    "sit": "chair",
    "free": "chair",
    "stand": "",
    "leave": "",
    "ready": "",
    "start": "asked",
    "sync": "sent",
    "hello": "tab",
    "move": "number action",
    "press": "number at action",
    "ask": "number request",
}


@pytest.mark.parametrize("game", ["battler", "mine", "kael", "refuges"])
def test_fuzzed_messages_break_nothing(shipped, monkeypatch, game):
    monkeypatch.chdir(shipped.parent)
    copy_example("battler"), write_game("mine", GALLERY, *TWO_SEATS)
    random = Random(game)
    with server_for(shipped.parent, game, "--url=https://play.example") as server:
        for number in range(40):
            page = Page(server, header=[f"X-Real-IP: 192.0.2.{number}"])
            if game == "refuges" and number < 4:
                page.ask("sign_up", f"fuzz{number}", "password")
            elif game != "refuges" and number < 8:
                asked = {"seed": 1, "options": {"party": "2"}}
                page.send("make", name="").send("start", asked=asked).send("ready").until("frame")
            for kind in random.choices(list(FIELDS), k=30):
                page.send(kind, **{key: junk(random) for key in FIELDS[kind].split()})
            page.send("ping").until("pong")
            assert "broken" not in [each["type"] for each in page.heard]
            page.socket.close()
        assert len(server.log().splitlines()) == 2, server.log()


def test_a_rooms_game_counts_for_each_tester_from_their_own_seat(workspace):
    write_game("mine", TIC_TAC_TOE)
    with rooms_of(design := load("mine")) as rooms:
        ana, bo = both = Visitor(rooms), Visitor(rooms)
        bo.say("join", room=ana.say("make", name="").last("room")["room"], name="")
        ana.say("start", asked=None)
        for number, move in enumerate(ROW):
            both[number % 2].say("move", number=number + 1, action=move)
    for tester, visitor in zip(("ana", "bo"), both, strict=True):
        name, text = visitor.last("frame")["replay"]
        (folder := workspace / "playtests" / tester).mkdir(parents=True)
        (folder / name).write_text(text, encoding="utf-8")
    table = studies.quitting(design, read_playtest(design)).table
    assert dict(zip(table.tester, table.ending, strict=True)) == {"ana": "won", "bo": "lost"}
