"""Writes the app's icon to assets/icon in each system's format."""

import io
import struct

import pygame

from tabinet.resources import asset
from tabinet.ui.art import svg
from tabinet.ui.art.pictures import picture

ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic13": 256, b"ic09": 512, b"ic14": 512}


def png(size: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture("app", size), file, "icon.png")
    return file.getvalue()


def ico() -> bytes:
    directory = struct.pack("<3H", 0, 1, len(ICO_SIZES))
    images = b""
    for size in ICO_SIZES:
        image = png(size)
        offset = 6 + 16 * len(ICO_SIZES) + len(images)
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        images += image
    return directory + images


def icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in ICNS_SIZES.items()))


def main() -> None:
    drawing = svg.document("pictures", "app", (256, 256)).encode()
    for suffix, content in {"svg": drawing, "png": png(256), "ico": ico(), "icns": icns()}.items():
        asset("icon", f"tabinet.{suffix}").write_bytes(content)


if __name__ == "__main__":
    main()
