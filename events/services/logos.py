"""A picture from anywhere becomes a small PNG of our own, so no uploaded byte is ever served."""

from io import BytesIO

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from foundation.uploads import MEGABYTE

MAX_BYTES = 2 * MEGABYTE
MAX_MEGAPIXELS = 25
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_LARGEST = (600, 300)


def as_logo(data: bytes) -> bytes:
    too_large = _("The picture is over %d megapixels, which is the limit.") % MAX_MEGAPIXELS
    try:
        with Image.open(BytesIO(data), formats=_FORMATS) as picture:
            if picture.width * picture.height > MAX_MEGAPIXELS * 1_000_000:
                raise ValidationError({"logo": too_large})
            logo = _in_colour(ImageOps.exif_transpose(picture))
    except Image.DecompressionBombError:
        raise ValidationError({"logo": too_large}) from None
    except (OSError, ValueError, SyntaxError):  # Pillow's ways of saying that a file is broken
        raise ValidationError({"logo": _("That is not a whole PNG, JPEG, WebP or GIF picture.")}) from None
    logo.thumbnail(_LARGEST)
    logo.info.clear()
    logo.save(encoded := BytesIO(), "PNG", optimize=True)
    return encoded.getvalue()


def _in_colour(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # sixteen bits of grey, which would be clipped to white
        picture = picture.point(lambda grey: grey / 256)
    return picture.convert("RGBA")
