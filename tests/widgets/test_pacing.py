from sawa_widgets.stage.pacing import Backlog, SongTime


def test_the_least_delayed_stamp_sets_the_time():
    clock = SongTime(start=0)
    clock.hear(stamp=100, wall_ms=5105)
    clock.hear(stamp=300, wall_ms=5390)
    assert clock.now(5405) == 400


def test_time_never_runs_back_and_stops_when_the_browser_goes_quiet():
    clock = SongTime(start=0)
    clock.hear(stamp=100, wall_ms=100)
    clock.round_trip = 50
    assert clock.now(200) == 250
    clock.round_trip = 0
    assert [clock.now(210), clock.now(60_000)] == [250, 600]


def test_frames_are_skipped_only_for_a_browser_that_is_behind():
    backlog = Backlog()
    backlog.sent = 100
    backlog.hear(drawn=88, round_trip=200)
    assert not backlog.skip_frame()
    backlog.hear(drawn=95, round_trip=0)
    assert [backlog.skip_frame() for _ in range(3)] == [True, True, False]
