"""A pytest plugin that leaves out the tests that need another system, or Linux's tools."""

import sys


def pytest_configure(config):
    config.addinivalue_line("markers", "windows: left out on other systems")


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not _can_run(item)])
    items[:] = filter(_can_run, items)


def _can_run(item):
    if item.get_closest_marker("windows"):
        return sys.platform == "win32"
    if item.get_closest_marker("linux") or "needs" in getattr(item, "fixturenames", ()):
        return sys.platform == "linux"
    return True
