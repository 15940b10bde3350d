"""Small card sets made for the tests. Each card is one flat colour, from which it can be told."""

from PIL import Image

RANKS = dict(zip("A23456789TJQK", [*map(str, range(1, 11)), "jack", "queen", "king"], strict=True))
SUITS = {"S": "spade", "H": "heart", "C": "club", "D": "diamond"}
CODES = [rank + suit for suit in SUITS for rank in RANKS]
BACK = (10, 200, 200)


def colour_of(code):
    return 40 + 4 * CODES.index(code), 90, 30


def middle_of(image):
    return image.pixelColor(image.width() // 2, image.height() // 2).getRgb()[:3]


def folder_set(folder, name=str, suffix=".png", without=()):
    folder.mkdir(parents=True)
    for code in set(CODES) - set(without):
        Image.new("RGB", (60, 100), colour_of(code)).save(folder / f"{name(code)}{suffix}")
    return folder


def pysol_set(folder, kind=1):
    folder_set(folder, lambda code: f"{list(RANKS).index(code[0]) + 1:02}{code[1].lower()}", ".gif")
    Image.new("RGB", (60, 100), "black").save(folder / "back01.gif")
    Image.new("RGB", (60, 100), BACK).save(folder / "back02.gif")
    Image.new("RGB", (60, 100), "black").save(folder / "back03.gif")
    (folder / "config.txt").write_text(
        f"PySolFC solitaire cardset;4;.gif;{kind};52;0\nflat;Flat Colours\n60 100 8\n18 18 7 7\n"
        "back02.gif\nback01.gif;back02.gif;back03.gif\n"
    )
    return folder


def sheet_set(file, inside=lambda code: "", without=()):
    cards = (
        f'<g id="{SUITS[code[1]]}_{RANKS[code[0]]}">'
        f'<rect width="60" height="100" fill="rgb{colour_of(code)}"/>{inside(code)}</g>'
        for code in CODES
        if code not in without
    )
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(cards)}</svg>')
    return file
