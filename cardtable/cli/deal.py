"""`cardtable deal`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace

from cardtable.cli.arguments import BadInput, Commands, whole_number
from cardtable.cli.deal_output import ALL_FORMATS, add_appearance, chosen_sorting, write_set
from cardtable.cli.output import chosen_format, show_progress, write_lines
from cardtable.engine.dealing.deal import DECKS, JOKERS, LARGEST_DECK, PLAYERS, Method, cut_position
from cardtable.engine.dealing.plan import Plan, sorted_record
from cardtable.engine.dealing.record import MOST_DEALS, Record, fits_bridge
from cardtable.engine.dealing.stalls import on_stall
from cardtable.engine.shuffle import could_be_fresh, fresh_seed
from cardtable.formats.conditions import condition_texts, read_conditions
from cardtable.formats.headings import heading_of
from cardtable.formats.lessons import all_lessons, find_lesson, lesson_plan
from cardtable.formats.presets import all_presets, find_preset, plan_data
from cardtable.wording.conditions import copies_warning, stall_text
from cardtable.wording.dealing import Naming, ShownSet, local, plan_text
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain

_CARDS_EACH = range(1, DECKS[-1] * (LARGEST_DECK + JOKERS[-1]) + 1)


def add_to(commands: Commands) -> None:
    about = translate("Commands", "shuffle and deal hands")
    parser = commands.add_parser("deal", help=about, description=about)
    parser.add_argument(
        "--preset",
        metavar="NAME",
        help=translate("Commands", "a game's pack and setup, which flags override"),
    )
    parser.add_flag("--list-presets", translate("Commands", "list the presets"))
    parser.add_number("--decks", DECKS, None, translate("Commands", "decks in the pack"))
    parser.add_number("--jokers", JOKERS, None, translate("Commands", "jokers in each deck"))
    parser.add_number("--players", PLAYERS, None, translate("Commands", "players"))
    parser.add_number(
        "--cards", _CARDS_EACH, None, translate("Commands", "cards each, instead of all")
    )
    parser.add_argument(
        "--method",
        choices=list(map(str, Method)),
        help=translate("Commands", "one card at a time, or in blocks"),
    )
    parser.add_argument(
        "--cut",
        nargs="?",
        const=True,
        type=lambda text: whole_number("--cut", text),
        metavar="POSITION",
        help=translate(
            "Commands", "move this many cards to the bottom first; alone, cut at random"
        ),
    )
    parser.add_seed()
    parser.add_number("--count", range(1, MOST_DEALS + 1), 1, translate("Commands", "deals"))
    require = translate(
        "Commands",
        "deal to order, as in N:points=15-17, N:balanced, N:shape=5332, N:has=AS,KS, NS:spades=8- "
        'or "S:hearts=4 or spades=4"',
    )
    parser.add_argument(
        "--require", action="append", default=[], metavar="SEAT:CONDITION", help=require
    )
    keep = translate("Commands", "search for as long as it takes, where deals to order are rare")
    parser.add_flag("--keep-searching", keep)
    rotate = translate("Commands", "turn each deal so that North's hand goes to the dealer")
    parser.add_flag("--rotate", rotate)
    lesson = translate("Commands", "a bridge lesson's conditions, with the opener dealing")
    parser.add_argument("--lesson", metavar="NAME", help=lesson)
    parser.add_flag("--list-lessons", translate("Commands", "list the lessons"))
    sealed = translate(
        "Commands", "write only the seed's fingerprint; the seed goes to standard error"
    )
    parser.add_flag("--sealed", sealed)
    add_appearance(parser)
    parser.add_output(ALL_FORMATS, _run)


def _plan(arguments: Namespace) -> Plan:
    preset = find_preset(arguments.preset) if arguments.preset is not None else Plan()
    if arguments.lesson is not None:
        preset = lesson_plan(find_lesson(arguments.lesson), preset)
    flags = {
        "decks": arguments.decks,
        "jokers": arguments.jokers,
        "players": arguments.players,
        "cards_each": arguments.cards,
        "method": arguments.method and Method(arguments.method),
        "cut": "random" if arguments.cut is True else arguments.cut,
    }
    plan = Plan(
        replace(
            preset.setup, **{name: value for name, value in flags.items() if value is not None}
        ),
        preset.customs,
    )
    texts = arguments.require
    # Conditions take the place of a preset's, but are added to a lesson's.
    if arguments.lesson is not None or not texts:
        texts = condition_texts(preset.demands, preset.seats) + texts
        plan = replace(plan, lesson=preset.lesson)
    plan = plan.requiring(read_conditions(texts, plan.seats))
    return plan.rotating(arguments.rotate or (preset.rotate and plan.has_boards))


def _run(arguments: Namespace) -> None:
    if arguments.list_presets:
        _list_presets(arguments)
        return
    if arguments.list_lessons:
        _list_lessons(arguments)
        return
    plan, seed, count = _plan(arguments), arguments.seed or fresh_seed(), arguments.count
    if arguments.sealed and not could_be_fresh(seed):
        raise BadInput(
            translate(
                "Commands",
                "A sealed set needs a fresh seed: a chosen one could be guessed from its "
                "fingerprint.",
            )
        )
    if warning := copies_warning(plan, count):
        print(warning, file=sys.stderr)
    sorting = chosen_sorting(arguments, plan.customs.sorting)
    # Deals that go to the terminal show their own progress.
    reports = (
        arguments.output is not None
        and not arguments.makeable
        and chosen_format(arguments) not in ("pdf", "png")
        and (count >= 5000 or bool(plan.demands))
    )

    def records() -> Iterator[Record]:
        number = 0
        for record in plan.records(seed, count):
            if record is not None:
                number = record.number
                yield sorted_record(record, sorting)
            if reports and (record is None or number % 1000 == 0 or number == count):
                show_progress(translate("Commands", "Deal {number} of {count}"), number, count)

    def stalled(tries: int) -> None:
        if not arguments.keep_searching:
            advice = translate("Commands", "Loosen one of them, or add --keep-searching.")
            raise BadInput(f"{stall_text(tries)} {advice}")

    cut = cut_position(plan.setup, seed) if count == 1 else None
    heading = heading_of(plan, seed, arguments.sealed, arguments.title)
    shown = ShownSet(
        records,
        count,
        fits_bridge(plan.record(seed, 1)),
        Naming(plan, sorting),
        heading,
        plan_text(plan, cut),
    )
    with on_stall(stalled):
        write_set(shown, arguments)
    if arguments.sealed:
        keep = translate("Commands", "Keep this seed secret until the set has been played: {seed}")
        print(keep.format(seed=seed), file=sys.stderr)


def _list_presets(arguments: Namespace) -> None:
    plans, faults = all_presets()
    for fault in faults:
        print(explain(fault), file=sys.stderr)
    if chosen_format(arguments) == "json":
        presets = [{"key": key, **plan_data(plan)} for key, plan in plans.items()]
        lines = [json.dumps({"presets": presets})]
    else:
        lines = [f"{key:15} {plan_text(plan)}" for key, plan in plans.items()]
    write_lines(lines, arguments.output)


def _list_lessons(arguments: Namespace) -> None:
    lessons = all_lessons().items()
    if chosen_format(arguments) == "json":
        listed = [
            {"key": key, "name": name._asdict(), "about": about._asdict(), "require": conditions}
            for key, (name, about, conditions) in lessons
        ]
        lines = [json.dumps({"lessons": listed})]
    else:
        lines = [f"{key:17} {local(each.name)} · {local(each.about)}" for key, each in lessons]
    write_lines(lines, arguments.output)
