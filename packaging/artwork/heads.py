"""The twelve heads, each put together from hair, face and headwear."""

from artwork import faces, hair, headwear
from artwork.geometry import paired, symmetric
from artwork.ornament import jewel, pearls
from artwork.palette import CHESTNUT, GOLD, INK, RED, SILVER, SKIN, TAN, WHITE
from artwork.svg import at, disc, line, shape

# What goes behind the collar, and what goes in front of it.
Head = tuple[str, str]


def _earring(x: float, y: float, colour: str = WHITE) -> str:
    drop = shape("M0 1C5 7 2 9 0 9C-2 9 -5 7 0 1Z", colour, width=0.8)
    return at(x, y, drop, disc(0, 0, 1.7, GOLD, 0.8))


def king_of_spades() -> Head:
    beard = hair.beard(
        "M-19 -2C-14 4 -14 16 -4 18Q0 25 6 25Q12 25 15 18Q20 14 21 6C27 24 16 42 7 56"
        "C-6 44 -26 28 -19 -2Z",
        "M-16 15C-14 30 -4 40 5 50M-9 23Q-5 36 5 45M-1 28Q1 36 6 42M7 29L7 38"
        "M14 26Q14 35 9 43M19 21Q18 34 12 43",
        SILVER,
    )
    return faces.neck(SKIN), "".join((
        hair.scrolled(SILVER), faces.turned(SKIN), beard, hair.bob(SILVER, 14),
        hair.moustache(6.5, SILVER), headwear.spiked_crown(),
    ))  # fmt: skip


def king_of_hearts() -> Head:
    beard = hair.beard(
        symmetric("M0 25Q6 25 9 19C17 17 19 10 20.5 1C26 16 23 30 17 38Q12 44 12 51Q3 48 0 40"),
        paired("M19 17C19 30 11 36 10 45M13 24Q12 32 7 41M6 28Q6 32 3 37"),
        CHESTNUT,
    )
    return faces.neck(SKIN), "".join((
        hair.scrolled(CHESTNUT), faces.front(SKIN), beard, hair.moustache(0, CHESTNUT),
        headwear.arched_crown(),
    ))  # fmt: skip


def king_of_diamonds() -> Head:
    beard = hair.beard(
        "M-3 0C3 4 2 16 11 19Q15 24 20 23.5C27 28 27 40 21 49C16 43 6 44 0 36C-6 28 -7 12 -3 0Z",
        "M-1 14C0 30 8 36 16 41M5 22Q9 32 20 40M12 26Q19 30 22 37",
        SILVER,
    )
    moustache = shape(
        "M21.5 13C25 18 18 19 14 21Q8 23 6 16C12 19 15 12 21.5 13Z", SILVER, width=0.9
    )
    return faces.neck(TAN), "".join((
        faces.profile(TAN), beard, moustache, hair.nape(SILVER), at(-2, 0, headwear.flared_crown()),
    ))  # fmt: skip


def king_of_clubs() -> Head:
    beard = hair.beard(
        "M-19 -2C-14 4 -14 16 -4 18Q0 25 6 25Q12 25 15 18Q20 14 21 6C25 18 24 30 22 40L-12 40"
        "C-18 28 -22 16 -19 -2Z",
        "M-15 17Q-13 28 -9 36M-8 24L-4 36M0 28L1 36M7 29L7 36M13 27L13 36M19 22L18 36",
        GOLD,
    )
    curls = "".join(hair.curl(x, y, 5.4, GOLD) for x, y in ((-9, 40), (19, 40), (0, 43), (10, 43)))
    return faces.neck(SKIN), "".join((
        hair.scrolled(GOLD), faces.turned(SKIN, -0.8), beard, curls, hair.bob(GOLD, 14),
        hair.moustache(6.5, GOLD), headwear.trefoil_crown(),
    ))  # fmt: skip


def queen_of_spades() -> Head:
    return hair.waves(INK) + faces.neck(SKIN, lady=True), "".join((
        faces.turned(SKIN, -1, lady=True), hair.parted(6, INK), _earring(-19, 12),
        pearls("M-11 35Q0 45 11 35", 7, WHITE, 1.1), headwear.rayed_tiara(),
    ))  # fmt: skip


def queen_of_hearts() -> Head:
    return hair.waves(GOLD) + faces.neck(SKIN, lady=True), "".join((
        faces.turned(SKIN, lady=True), hair.parted(5, GOLD), _earring(-19, 12, RED),
        line("M-10 35Q0 47 10 35", RED, 1.4), jewel(0, 43, 3.6, RED), headwear.heart_coronet(),
    ))  # fmt: skip


def queen_of_diamonds() -> Head:
    plaits = "".join(
        hair.curl(side * x, y, radius, CHESTNUT)
        for x, y, radius in ((27, 34, 5), (28, 25, 6), (28, 15, 7), (26, 3, 8), (24, -9, 8))
        for side in (-1, 1)
    )
    return faces.neck(SKIN, lady=True), "".join((
        plaits, faces.front(SKIN, 0.9, lady=True), hair.parted(0, CHESTNUT),
        pearls("M-11 35Q0 45 11 35", 7, RED, 1.1), headwear.halo_tiara(),
    ))  # fmt: skip


def queen_of_clubs() -> Head:
    bun = hair.lock("M-20 -6C-50 -12 -48 28 -18 20", "M-20 4C-26 4 -26 10 -18 10", INK, 4)
    swept = hair.lock(
        "M18 -20C12 -8 0 -10 -3 4C-5 12 -10 18 -17 16",
        "M17 -23C8 -32 -12 -33 -22 -20C-30 -10 -28 8 -20 14",
        INK,
        5,
    )
    return faces.neck(TAN, lady=True), "".join((
        bun, faces.profile(TAN, lady=True), swept,
        pearls("M-28 -6Q-18 2 -18 19", 6, GOLD, 1.2), _earring(-4, 12),
        pearls("M-11 35Q0 45 11 35", 7, GOLD, 1.1), at(-3, 0, headwear.petal_coronet(), turn=-6),
    ))  # fmt: skip


def jack_of_spades() -> Head:
    moustache = shape("M21.5 13.6C22 17 12 20 9 13.6C13 16.6 17 13 21.5 13.6Z", CHESTNUT, width=0.7)
    front = faces.profile(SKIN) + moustache + hair.nape(CHESTNUT) + headwear.peaked_cap()
    return faces.neck(SKIN), front


def jack_of_hearts() -> Head:
    front = faces.profile(SKIN) + hair.nape(GOLD) + at(-2, 0, headwear.beret(), turn=-5)
    return faces.neck(SKIN), front


def jack_of_diamonds() -> Head:
    far_side = hair.lock("M12 -20C12 0 10 14 12 25", "M22 -20C27 -4 36 22 22 25", INK, 4)
    front = far_side + faces.turned(SKIN) + hair.bob(INK) + headwear.tall_cap()
    return faces.neck(SKIN), front


def jack_of_clubs() -> Head:
    curls = "".join(
        hair.curl(side * x, y, 7, CHESTNUT)
        for x, y in ((20, 19), (26, 10), (24, -1), (23, -12))
        for side in (-1, 1)
    )
    front = curls + faces.front(SKIN, -1) + at(1, 3, headwear.slashed_hat(), turn=-5)
    return faces.neck(SKIN), front
