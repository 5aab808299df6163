"""Lays real pictures with alpha out on one sheet, in every orientation, for lessons to be cut from."""

import pathlib
import random

import numpy
import torch
from PIL import Image

SIDE = 4096


def make_collage(folder):
    """Returns (y, x, channel), with straight alpha."""
    paths = sorted(path for path in pathlib.Path(folder).rglob("*.png") if not path.is_symlink())
    pictures = [Image.open(path).convert("RGBA") for path in paths]
    pictures = [picture.crop(picture.getchannel("A").getbbox()) for picture in pictures]
    sheet = Image.new("RGBA", (SIDE, SIDE))
    top = 0
    while top < SIDE:
        left, bottom = 0, top
        while left < SIDE:
            picture = random.choice(pictures).rotate(90 * random.randrange(4), expand=True)
            if random.random() < 0.5:
                picture = picture.transpose(Image.FLIP_LEFT_RIGHT)
            sheet.paste(picture, (left, top))
            left += picture.width + random.randrange(2, 10)
            bottom = max(bottom, top + picture.height)
        top = bottom + 3
    return torch.tensor(numpy.array(sheet)) / 255
