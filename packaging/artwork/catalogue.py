"""Every file of the artwork, by its path under resources/."""

from artwork.aces import ace
from artwork.back import back
from artwork.courts import court
from artwork.icon import icon
from artwork.indices import indices, joker_indices
from artwork.jokers import black_joker, red_joker
from artwork.palette import INK, RED
from artwork.pips import ARRANGEMENTS, pip_field
from artwork.svg import card


def _face(rank: str, suit: str) -> str:
    if rank == "A":
        return ace(suit)
    return pip_field(rank, suit) if rank in ARRANGEMENTS else court(rank, suit)


def drawings() -> dict[str, str]:
    faces = {
        f"cards/{rank}{suit}.svg": card(_face(rank, suit), indices(rank, suit))
        for suit in "SHDC"
        for rank in "A23456789TJQK"
    }
    return faces | {
        "cards/RJ.svg": card(red_joker(), joker_indices(RED, solid=True)),
        "cards/BJ.svg": card(black_joker(), joker_indices(INK, solid=False)),
        "cards/back.svg": card(back()),
        "app-icon.svg": icon(),
    }
