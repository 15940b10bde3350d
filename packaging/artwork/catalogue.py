"""Every file of the artwork, by its path under resources/."""

from artwork.aces import ace
from artwork.back import back
from artwork.colour_pack import PACK_RANKS, colour_card, wild_card
from artwork.courts import court
from artwork.icon import icon
from artwork.indices import indices, joker_indices
from artwork.jokers import black_joker, red_joker
from artwork.other_backs import OTHER_BACKS
from artwork.palette import INK, PACK_TONES, RED, SUIT_COLOURS
from artwork.pips import ARRANGEMENTS, pip_field
from artwork.svg import card, suited


def _face(rank: str, suit: str) -> str:
    if rank == "A":
        return ace(suit)
    return pip_field(rank, suit) if rank in ARRANGEMENTS else court(rank, suit)


def drawings() -> dict[str, str]:
    faces = {
        f"cards/{rank}{suit}.svg": suited(
            SUIT_COLOURS[suit], card(_face(rank, suit), indices(rank, suit))
        )
        for suit in "SHDC"
        for rank in "A23456789TJQK"
    }
    faces |= {
        f"cards/{rank}{colour}.svg": colour_card(rank, colour)
        for colour in PACK_TONES
        for rank in PACK_RANKS
    }
    faces |= {f"backs/{name}.svg": card(draw()) for name, draw in OTHER_BACKS.items()}
    return faces | {
        "cards/WW.svg": wild_card("W"),
        "cards/W4.svg": wild_card("4"),
        "cards/RJ.svg": card(red_joker(), joker_indices(RED, solid=True)),
        "cards/BJ.svg": card(black_joker(), joker_indices(INK, solid=False)),
        "cards/back.svg": card(back()),
        "app-icon.svg": icon(),
    }
