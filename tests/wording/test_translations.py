import ast
import re
import runpy
import shutil
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest

from cardtable.wording.language import speak, translate

ROOT = Path(__file__).parents[2]
CATALOGUE = ROOT / "resources" / "translations" / "cardtable_zh_CN.ts"


@cache
def messages(catalogue):
    return {
        (context.findtext("name"), message.findtext("source")): message.find("translation")
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
    }


def calls_in_source():
    for path in (ROOT / "cardtable").rglob("*.py"):
        text = path.read_text("utf-8")
        if "translate" not in text:
            continue
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "translate":
                yield tuple(map(ast.literal_eval, node.args))


def test_every_string_in_the_source_is_translated_and_none_is_left_over():
    catalogue = messages(CATALOGUE)
    assert set(calls_in_source()) == set(catalogue)
    assert [key for key, text in catalogue.items() if text.get("type") or not text.text] == []


def test_the_compiled_file_says_what_the_catalogue_says():
    speak("zh")
    assert [key for key, text in messages(CATALOGUE).items() if translate(*key) != text.text] == []


def test_translations_keep_their_placeholders():
    for (_, source), text in messages(CATALOGUE).items():
        assert set(re.findall(r"{\w+}", text.text)) == set(re.findall(r"{\w+}", source)), source


@pytest.mark.linux
def test_lupdate_finds_the_same_strings(tmp_path):
    copy = Path(shutil.copy(CATALOGUE, tmp_path))
    runpy.run_path(ROOT / "packaging" / "translations.py")["update"](copy)
    assert set(messages(copy)) == set(messages(CATALOGUE))
