"""What happens next in the matching game, for the status line."""

from cardtable.engine.matching.players import Hint
from cardtable.engine.matching.state import Table
from cardtable.wording import matching as words
from cardtable.wording.language import translate


def status_text(
    table: Table, looking_at: int | None, is_auto_playing: bool, hint: Hint | None
) -> str:
    if looking_at is not None:
        return translate(
            "Matching", "After play {number} of {count}. Click the felt to come back."
        ).format(number=looking_at, count=table.plays)
    if table.is_shared and not hint:
        return _shared_status(table)
    if table.is_over:
        sentence = translate("Matching", "{result} · Click New Game for another like it.")
        return sentence.format(result=words.result_title(table))
    if is_auto_playing:
        return translate("Game", "Playing by itself. Click Auto-play again to take over.")
    if hint:
        return words.hint_text(hint)
    if None not in table.players:
        return translate("Matching", "Click Auto-play to watch, or Play Card for one play.")
    if table.turn is None:
        return translate("Matching", "The cards are being dealt…")
    if table.players[table.turn]:
        return translate("Matching", "The computer plays.")
    who = words.player_name(table, table.turn)
    if any(table.players) and table.rules.is_classic:
        sentence = translate("Matching", "Your turn: click your front card, or drag it to the row.")
    elif any(table.players):
        sentence = translate(
            "Matching", "Your turn: point at a card to see its capture, and click it."
        )
    elif table.rules.is_classic:
        sentence = translate(
            "Matching", "{name} to play: click the front card, or drag it to the row."
        )
    else:
        sentence = translate(
            "Matching", "{name} to play: point at a card to see its capture, and click it."
        )
    return sentence.format(name=who)


def _shared_status(table: Table) -> str:
    if table.is_over:
        return f"{words.result_title(table)} · {words.score_text(table)}"
    if table.turn is None:
        return translate("Matching", "The cards are being dealt…")
    if table.turn == table.viewer:
        return translate("Matching", "Your turn: play a card. Match a rank in the row to capture.")
    if table.players[table.turn]:
        return translate("Matching", "The computer plays.")
    name = words.player_name(table, table.turn)
    return translate("Matching", "Waiting for {name}.").format(name=name)


def wrong_card_text(table: Table, seat: int, bottom: int) -> str:
    """Say why a card of this seat's queue or pile was not played, if it is a person's turn."""
    if table.is_shared and table.turn != table.viewer:
        return _shared_status(table)
    if table.turn is None or table.players[table.turn]:
        return ""
    if seat == table.turn and table.rules.is_classic:
        return translate("Matching", "Play the front card of the face-down queue.")
    if seat == table.turn:
        return translate("Matching", "Only the front three cards of the queue can be played.")
    if table.is_shared:
        return translate("Matching", "Your cards are at the bottom.")
    if any(table.players):
        return translate("Matching", "Those are the computer's. It is your turn, at the bottom.")
    sentence = translate("Matching", "It is {name}'s turn, with the cards at the bottom.")
    if table.turn != bottom:
        sentence = translate("Matching", "It is {name}'s turn, with the cards at the top.")
    return sentence.format(name=words.player_name(table, table.turn))
