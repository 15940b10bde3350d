"""The packaged app hosts whole games. It takes minutes, so only `launch.py prove` runs it."""

from tests.end_to_end.desktop import display, fresh_home, probed, replayed, running
from tests.end_to_end.together import an_evening_together, check
from tests.host.phones import chromium


def test_the_packaged_app_hosts_whole_games(bundle, tmp_path):
    home, points = tmp_path / "home", []
    with chromium() as browser, display() as screen:
        with probed(fresh_home(home, screen), points) as desktop:
            an_evening_together(desktop, browser, "Gin Rummy", is_rehearsal=True)
        with running([bundle / "cardtable"], env=fresh_home(home, screen), cwd=home):
            check(*an_evening_together(replayed(screen, points), browser, "Gin Rummy"))
    assert not list(home.rglob("errors.log"))
