import struct
import zlib

import pytest
from PIL import Image
from PySide6.QtCore import QSize

from cardtable.art.appearance import Photo
from cardtable.art.sets.photos import keep_photo
from cardtable.formats.card_sets import Flaw, Unusable


@pytest.fixture
def kept(tmp_path):
    def keep(picture, name, is_back=False, **options):
        picture.save(tmp_path / name, **options)
        keep_photo(tmp_path / name, tmp_path / "photos" / "copy.jpg", is_back)
        with Image.open(tmp_path / "photos" / "copy.jpg") as copy:
            return copy.convert("RGB")

    return keep


def near(*colour):
    return pytest.approx(colour, abs=6)


@pytest.mark.parametrize(
    ("picture", "name", "colour"),
    [
        (Image.new("CMYK", (40, 40), (255, 0, 255, 0)), "a.jpg", (0, 255, 0)),
        (Image.new("RGB", (40, 40), (204, 51, 0)).convert("P"), "a.gif", (204, 51, 0)),
        (Image.new("I;16", (40, 40), 0x4000), "a.png", (64, 64, 64)),
        (Image.new("I;16B", (40, 40), 0x4000), "a.tif", (64, 64, 64)),
        (Image.new("RGBA", (40, 40), (0, 0, 0, 128)), "a.png", (127, 127, 127)),
        (Image.new("LA", (40, 40), (0, 0)), "a.png", (255, 255, 255)),
        (Image.new("1", (1, 1), 0), "a.bmp", (0, 0, 0)),
    ],
)
def test_every_kind_of_picture_keeps_its_colour(kept, picture, name, colour):
    assert kept(picture, name, is_back=True).getpixel((400, 600)) == near(*colour)


def test_a_photo_taken_on_its_side_is_turned_upright(kept):
    picture, exif = Image.new("RGB", (80, 40), "blue"), Image.Exif()
    picture.paste("red", (0, 0, 40, 40))
    exif[0x0112] = 6  # the left of the stored picture is the top of the scene
    copy = kept(picture, "a.jpg", exif=exif)
    assert copy.size == (40, 80)
    assert copy.getpixel((20, 10)) == near(255, 0, 0)
    assert not copy.getexif()


def test_a_back_is_cropped_from_the_middle_and_a_felt_only_shrunk(kept):
    picture = Image.new("RGB", (3000, 1000), "blue")
    picture.paste("red", (1100, 0, 1900, 1000))
    assert kept(picture, "a.bmp", is_back=True).getpixel((0, 0)) == near(255, 0, 0)
    assert kept(picture, "a.bmp").size == (2560, 853)


def png_claiming(width, height):
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0), b"IDAT")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


@pytest.mark.parametrize(
    ("content", "flaw"),
    [
        (b"", Flaw.DAMAGED),
        (png_claiming(100, 100), Flaw.DAMAGED),
        (png_claiming(12_000, 11_000), Flaw.TOO_LARGE),
        (png_claiming(90_000, 90_000), Flaw.TOO_LARGE),
    ],
    ids=["empty", "cut short", "large", "enormous"],
)
def test_a_bad_photo_is_refused_and_the_last_one_stays(tmp_path, content, flaw):
    (tmp_path / "bad.png").write_bytes(content)
    (tmp_path / "copy.jpg").write_bytes(b"the last one")
    with pytest.raises(Unusable) as raised:
        keep_photo(tmp_path / "bad.png", tmp_path / "copy.jpg", is_back=False)
    assert (raised.value.flaw, raised.value.details) == (flaw, ("bad.png",))
    assert (tmp_path / "copy.jpg").read_bytes() == b"the last one"


@pytest.mark.parametrize("shape", [(1, 2560), (2560, 1), (1, 1), (300, 200)])
def test_a_photo_of_any_shape_covers_the_felt_without_growing_beyond_it(qapp, tmp_path, shape):
    Image.new("RGB", shape, "red").save(tmp_path / "felt.jpg")
    image = Photo(tmp_path / "felt.jpg", 0).covering(QSize(640, 480))
    assert 640 <= image.width() <= 1500 and 480 <= image.height() <= 1500
    assert image.pixelColor(320, 240).red() > 240
