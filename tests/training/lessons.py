"""Puts art on a background, spoils it as files and image models do, and describes it.

The description must match RimView in core/spritemask/key/edges/rim_view.cpp.
"""

import math

import torch
from torch.nn import functional

from drawing import BATCH, SIDE, between, blurred, chance, clouds, draw, spread

TO_YCC = [[0.299, 0.587, 0.114], [-0.168736, -0.331264, 0.5], [0.5, -0.418688, -0.081312]]
KEYS = [[1, 0, 1]] * 5 + [[0, 1, 0]] * 4 + [[0, 1, 1], [1, 0, 0], [1, 0, 0], [0, 0, 1], [1, 1, 1], [0, 0, 0]]
# The example tables of the JPEG standard, which nearly all encoders scale.
LUMA_STEPS = """16 11 10 16 24 40 51 61  12 12 14 19 26 58 60 55  14 13 16 24 40 57 69 56  14 17 22 29 51 87 80 62
    18 22 37 56 68 109 103 77  24 35 55 64 81 104 113 92  49 64 78 87 103 121 120 101  72 92 95 98 112 100 103 99"""
CHROMA_STEPS = """17 18 24 47 99 99 99 99  18 21 26 66 99 99 99 99  24 26 56 99 99 99 99 99  47 66""" + " 99" * 38


def to_ycc(rgb):
    return torch.einsum("oc,bcyx->boyx", torch.tensor(TO_YCC), rgb)


def to_rgb(ycc):
    return torch.einsum("oc,bcyx->boyx", torch.tensor(TO_YCC).inverse(), ycc)


def rounded(levels):
    return (levels.clamp(0, 1) * 255).round() / 255


def background():
    key = torch.tensor(KEYS).float()[torch.randint(len(KEYS), (BATCH,))][..., None, None]
    key = (key - between(0, 0.2, 3) * between(0, 1) * chance(0.45)).abs()
    key = torch.where(chance(0.1), between(0, 1, 3), key)
    return rounded(torch.where(chance(0.04), between(0, 1), key))


def quantized(planes, steps):
    """Through a cosine transform in blocks as large as the table of steps."""
    side, block = planes.shape[-1], steps.shape[-1]
    index = torch.arange(block)
    basis = ((index + 0.5) * index[:, None] * math.pi / block).cos() * math.sqrt(2 / block)
    basis[0] /= math.sqrt(2)
    basis = torch.block_diag(*[basis] * (side // block))
    steps = steps.repeat(1, 1, side // block, side // block) / 255
    return basis.T @ ((basis @ planes @ basis.T / steps).round() * steps) @ basis


def compressed(rgb):
    """As JPEG, or much as WebP. Returns the file's samples, its pixels, and its traits."""
    is_webp, scale = chance(0.25), spread(0.08, 0.9)
    is_halved = is_webp | chance(0.7)
    tables = [torch.tensor([float(each) for each in text.split()]).view(8, 8) for text in (LUMA_STEPS, CHROMA_STEPS)]
    luma_steps, chroma_steps = ((table * scale).round().clamp(min=1) for table in tables)
    even_steps = (scale * 45).expand(-1, 1, 4, 4)
    coded = lambda planes, steps: torch.where(is_webp, quantized(planes, even_steps), quantized(planes, steps))
    luma, chroma = to_ycc(rgb).split([1, 2], 1)
    luma = rounded(coded(luma - 128 / 255, luma_steps) + 128 / 255)
    full, half = (
        rounded(coded(planes, chroma_steps) + 128 / 255) - 128 / 255
        for planes in (chroma, functional.avg_pool2d(chroma, 2))
    )
    samples, pixels = (
        torch.cat([luma, torch.where(is_halved, functional.interpolate(half, SIDE, mode=mode), full)], 1)
        for mode in ("nearest", "bilinear")
    )
    step = torch.where(is_webp, 20, luma_steps.mean((2, 3), keepdim=True))
    return samples, rounded(to_rgb(pixels)), torch.cat([is_halved, ~is_halved, step.sqrt() / 4], 1)


def painted(art, key, is_generated):
    """An image model sharpens light, blurs color, lets the key spill on the art, and adds grain."""
    alpha = art[:, 3:]
    flat = to_ycc(art[:, :3] + key * (1 - alpha))
    sometimes = lambda share: is_generated & chance(share)
    luma = flat[:, :1] + (flat[:, :1] - blurred(flat[:, :1], spread(0.6, 1.6))) * between(0, 1) * sometimes(0.5)
    spill = (1 - blurred(alpha, spread(0.8, 2.2))) * between(0, 1) * sometimes(0.4)
    chroma = blurred(flat[:, 1:].lerp(to_ycc(key)[:, 1:], spill), spread(0.3, 1.3) * sometimes(0.6))
    grain = clouds(spread(0.2, 1.2), 3) * spread(0.002, 0.035) * sometimes(0.85)
    near_edge = (blurred(alpha, spread(1, 3)) - alpha).abs()
    stains = clouds(spread(0.7, 4), 3) * (0.1 + 3 * near_edge) * between(0, 0.05) * sometimes(0.6)
    return rounded(to_rgb(torch.cat([luma, chroma], 1)) + grain + stains)


def make_lessons(collage, is_for_hard_art):
    """Returns, cell by cell: features, doubts, alpha, the offsets to the art's own colors, and hardness."""
    key, is_generated = background(), chance(0.12 if is_for_hard_art else 0.4)
    may_blur = chance(0.01) if is_for_hard_art else is_generated & chance(0.85) | chance(0.08)
    art, solid, is_hard = draw(key, collage, chance(0.98 if is_for_hard_art else 0.4), may_blur)
    flat = painted(art, key, is_generated)
    samples, pixels, traits = compressed(flat)
    is_lossy = ~is_generated | chance(0.4)
    has_samples = is_lossy & chance(0.85)
    seen = torch.where(has_samples, samples, to_ycc(torch.where(is_lossy, pixels, flat)))

    plate = to_ycc(rounded(key + between(-1.5, 1.5, 3) / 255 * chance(0.5)))
    saturation = plate[:, 1:].norm(dim=1, keepdim=True) * 255
    hue = torch.where(saturation > 4, plate[:, 1:] * 255 / saturation, torch.tensor([1.0, 0]).view(2, 1, 1))
    hue_x, hue_y = (hue / saturation.clamp(min=64)).split(1, 1)

    def offset(difference):
        luma, blue, red = (difference * 255).split(1, 1)
        return torch.cat([luma / 96, blue * hue_x + red * hue_y, red * hue_x - blue * hue_y], 1)

    ray = offset(seen - plate)
    length = ray.norm(dim=1, keepdim=True)
    cells = lambda planes: functional.pixel_unshuffle(planes.float(), 2)
    traits = torch.cat(
        [plate[:, :1] * 255 / 128 - 1, saturation / 64 - 1, plate[:, 1:] * 255 / 128, traits * has_samples], 1
    )
    traits = functional.pad(traits, (0, 0, 0, 0, 0, 1), value=1).expand(-1, -1, SIDE // 2, SIDE // 2)
    features = torch.cat([cells(torch.cat([ray, 1.5 * length.sqrt(), ray[:, :2] / (length + 0.15)], 1)), traits], 1)

    # Which cells are in doubt varies more here than in use, so that the rule may change there.
    around = lambda mask, reach: functional.max_pool2d(cells(mask).amax(1, keepdim=True), 2 * reach + 1, 1, reach)
    has_veils_cut = chance(0.4) & is_generated
    may_be_art = (length > spread(0.03, 0.25)) & ~(has_veils_cut & (solid < 0.02) & (art[:, 3:] > 0.02))
    may_be_open = (length < between(0.3, 0.9)) | (solid < 0.5) & (has_veils_cut | chance(0.3))
    doubts = around(may_be_art, 1) * around(may_be_open, 2)
    alpha = art[:, 3:]
    offsets = offset(to_ycc(art[:, :3] / (alpha + 1e-6)) - seen)
    return features, doubts, cells(alpha), cells(offsets), is_hard
