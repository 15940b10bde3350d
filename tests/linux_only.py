"""A pytest plugin that leaves out, on other systems, the tests that need Linux or its tools."""

import sys


def pytest_collection_modifyitems(config, items):
    if sys.platform != "linux":
        config.hook.pytest_deselected(items=[item for item in items if _needs_linux(item)])
        items[:] = [item for item in items if not _needs_linux(item)]


def _needs_linux(item):
    return item.get_closest_marker("linux") or "needs" in getattr(item, "fixturenames", ())
