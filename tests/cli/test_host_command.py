"""`cardtable host`. Its page is tested in `tests/host`."""

import re
import subprocess
import sys

import pytest

from tests.host.guests import Guest
from tests.host.phones import Host


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("hearts", "Missing: --people"),
        ("poker --people 2", "poker"),
        ("hearts --people 0", "--people must be from 1 to 10, not 0."),
        ("hearts --people 2 --address 0.0.0.0", "not an address of a private network"),
        ("hearts --people 2 --address kitchen", "“kitchen” is not an IP address."),
    ],
)
def test_bad_input_is_one_line(command, words, message):
    status, output, errors = command("host", *words.split())
    assert (status, output) == (2, "") and message in errors and errors.count("\n") == 1


@pytest.mark.slow
def test_the_same_arguments_resume_and_new_starts_afresh():
    arguments = "doudizhu", "--people", "2"
    with Host(*arguments) as host:
        url = host.url
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[\w-]{22}", url)
        ann = Guest(url).sit("Ann", 1)
        with pytest.raises(AssertionError, match="already being hosted"):
            Host(*arguments)
    with Host(*arguments) as host:
        assert host.url == url and ann.back().is_seated
    with Host(*arguments, "--new") as host:
        assert host.url != url and not Guest(host.url, token=ann.token).is_seated
    with pytest.raises(AssertionError, match="from 1 to 3, not 4"):
        Host("doudizhu", "--people", "4")


@pytest.mark.slow
def test_the_text_format_has_the_code_and_the_warning():
    words = [sys.executable, "-m", "cardtable", "host", "hearts", "--people", "1"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, encoding="utf-8") as host:
        lines = [host.stdout.readline()]
        while lines[-1] and "Ctrl+C" not in lines[-1]:
            lines.append(host.stdout.readline())
        host.kill()
    assert lines[0].startswith("http://127.0.0.1:") and "█" in lines[5]
    assert "not encrypted" in lines[-2]
