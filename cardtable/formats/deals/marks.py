"""A heading as named JSON values, which each format carries in a way of its own."""

import json
from collections.abc import Mapping

from cardtable.engine.dealing.record import Heading
from cardtable.formats.deals.contents import on_one_line

MARKS = ("title", "seed", "fingerprint", "to_order", "recipe")
_DEEPEST_RECIPE = 20
_LONGEST_TITLE = 500


def marks_of(heading: Heading) -> dict[str, object]:
    """The fields that are set."""
    marks: dict[str, object] = {
        "title": heading.title or None,
        "seed": heading.seed,
        "fingerprint": heading.fingerprint,
        "to_order": heading.to_order or None,
        "recipe": None if heading.recipe is None else dict(heading.recipe),
    }
    return {name: value for name, value in marks.items() if value is not None}


def heading_of(marks: Mapping[str, object]) -> Heading:
    """A value of the wrong kind counts as absent: the deals are good without it."""
    recipe = marks.get("recipe")
    return Heading(
        title=on_one_line(_text(marks.get("title")) or "", _LONGEST_TITLE),
        seed=_text(marks.get("seed")),
        fingerprint=_text(marks.get("fingerprint")),
        to_order=marks.get("to_order") is True,
        recipe=recipe if isinstance(recipe, dict) and _is_shallow(recipe) else None,
    )


def as_json(value: object, separators: tuple[str, str] = (", ", ": ")) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=separators)
    # Python's escape for a lone surrogate is JSON's too.
    return text.encode("utf-8", "backslashreplace").decode()


def encodable(text: str) -> str:
    """Without the lone surrogates that a command line or a JSON escape can bring."""
    return text.encode("utf-8", "replace").decode()


def _text(value: object) -> str | None:
    return encodable(str(value)) if type(value) in (str, int) else None


def _is_shallow(recipe: object) -> bool:
    """Nesting that could only just be read would overflow the stack when written again."""
    level = [recipe]
    for _ in range(_DEEPEST_RECIPE):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    return not level
