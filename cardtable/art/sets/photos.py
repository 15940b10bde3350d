"""Reading pictures of any kind through Pillow, and keeping a copy of a photo."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import Image, ImageCms, ImageOps

from cardtable.formats.card_sets import Flaw, Unusable
from cardtable.formats.safe_write import drafts_of

_MOST_PIXELS = 120_000_000
_FORMATS = ("JPEG", "PNG", "GIF", "BMP", "WEBP", "TIFF", "PPM")
_BACK = (900, 1292)  # the shape of a card inside its white border
_FELT = (2560, 2560)  # at most; the felt crops it to the window's shape


@contextmanager
def opened(file: Path) -> Iterator[Image.Image]:
    """Open a picture. Any error in decoding it inside the block becomes `Unusable`."""
    with file.open("rb") as stream, warnings.catch_warnings(action="ignore"):
        try:
            picture = Image.open(stream, formats=_FORMATS)
            if picture.width * picture.height > _MOST_PIXELS:
                raise Unusable(Flaw.TOO_LARGE, file.name)
            yield picture
        except (Image.DecompressionBombError, MemoryError):
            raise Unusable(Flaw.TOO_LARGE, file.name) from None
        except (OSError, ValueError, SyntaxError, EOFError):
            raise Unusable(Flaw.DAMAGED, file.name) from None


def read_picture(file: Path) -> Image.Image:
    """Read a picture the right way up, in sRGB with alpha."""
    with opened(file) as picture:
        picture.draft(None, _FELT)  # a large JPEG is then decoded at a fraction of its size
        profile = picture.info.get("icc_profile")
        ImageOps.exif_transpose(picture, in_place=True)
        if picture.mode.startswith("I"):  # Pillow would cut 16 bits off at 255, not scale them
            picture = picture.convert("I").point(lambda level: level / 257).convert("L")
        elif profile and picture.mode in ("RGB", "CMYK"):
            with suppress(ImageCms.PyCMSError):
                source, screen = io.BytesIO(profile), ImageCms.createProfile("sRGB")
                picture = (
                    ImageCms.profileToProfile(picture, source, screen, outputMode="RGB") or picture
                )
        return picture.convert("RGBA")


def keep_photo(file: Path, copy: Path, is_back: bool) -> None:
    picture = read_picture(file)
    if is_back:
        picture = ImageOps.fit(picture, _BACK, Image.Resampling.LANCZOS)
    else:
        picture.thumbnail(_FELT, Image.Resampling.LANCZOS)
    flat = Image.new("RGB", picture.size, "white" if is_back else "#454c55")
    flat.paste(picture, mask=picture)
    copy.parent.mkdir(parents=True, exist_ok=True)
    with drafts_of([copy]) as [draft]:
        flat.save(draft, "JPEG", quality=92, subsampling=0)
