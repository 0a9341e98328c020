from io import BytesIO

from PIL import Image


def picture(kind="PNG", size=(40, 20), mode="RGB", colour="teal", **options):
    Image.new(mode, size, colour).save(encoded := BytesIO(), kind, **options)
    return encoded.getvalue()
