"""`cardtable convert`."""

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from cardtable.cli.arguments import BadInput, Commands
from cardtable.cli.deal_output import ALL_FORMATS, add_appearance, chosen_sorting, write_set
from cardtable.cli.output import chosen_format
from cardtable.engine.dealing.plan import sorted_record
from cardtable.engine.dealing.record import fits_bridge
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals import FORMATS, LARGEST_FILE, DealFile, read_deals
from cardtable.formats.deals.omissions import omissions
from cardtable.formats.headings import plan_of, with_order_marked
from cardtable.formats.safe_write import is_same_file
from cardtable.formats.saves.save_file import at_once
from cardtable.wording.dealing import Naming, ShownSet
from cardtable.wording.files import fault_text, loss_text, omissions_text, warning_text
from cardtable.wording.language import spoken, translate
from cardtable.wording.refusals import explain, read_failure


def add_to(commands: Commands) -> None:
    about = translate(
        "Commands", "read deals from a file of any kind, and write them in another format"
    )
    parser = commands.add_parser("convert", help=about, description=about)
    parser.add_input()
    skip = translate("Commands", "leave out boards that cannot be read, with a warning")
    parser.add_flag("--skip-bad", skip)
    add_appearance(parser)
    parser.add_output(ALL_FORMATS, _run)


def read_deal_file(path: Path) -> DealFile:
    try:
        with path.open("rb") as file:
            return at_once(read_deals(file.read(LARGEST_FILE + 1), language=spoken()))
    except OSError as error:
        raise BadInput(read_failure(path, error)) from None
    except Refusal as refusal:
        raise BadInput(f"{path}: {explain(refusal)}") from None


def _warn_of_omissions(format: str, read: DealFile) -> None:
    if format in (*FORMATS, "text") and (parts := omissions(format, read.heading, read.records)):
        print(omissions_text(format, parts), file=sys.stderr)


def _run(arguments: Namespace) -> None:
    path, output = arguments.file, arguments.output
    read = read_deal_file(path)
    if read.faults and not (arguments.skip_bad and read.records):
        message = f"{path}: {fault_text(read.faults[0])}"
        if read.records:
            advice = translate("Commands", "Bad boards: {count}. --skip-bad leaves them out.")
            message += " " + advice.format(count=len(read.faults))
        raise BadInput(message)
    if is_same_file(path, output) and not read.survives(kind := chosen_format(arguments)):
        advice = translate("Commands", "Write to another file.")
        raise BadInput(f"{loss_text(path, read, kind)} {advice}")
    for remark in (*map(fault_text, read.faults), *map(warning_text, read.warnings)):
        print(remark, file=sys.stderr)
    plan = plan_of(read.heading, read.records[0])
    sorting = chosen_sorting(arguments, plan.customs.sorting)
    # Our own formats give the cards in an order that someone chose.
    keeps_order = read.format in ("json", "csv") and not arguments.sort
    heading = with_order_marked(read.heading, plan)
    if arguments.title:
        # A PBN file's Event is its title too.
        event = (
            arguments.title if heading.event and heading.event == heading.title else heading.event
        )
        heading = replace(heading, title=arguments.title, event=event)
    _warn_of_omissions(chosen_format(arguments), read)
    misfits = [record for record in read.records if not fits_bridge(record)]
    shown = ShownSet(
        lambda: (
            read.records
            if keeps_order
            else (sorted_record(record, sorting) for record in read.records)
        ),
        len(read.records),
        not misfits,
        Naming(plan, sorting),
        heading,
        "",
        misfits if len(misfits) < len(read.records) else (),
    )
    write_set(shown, arguments)
