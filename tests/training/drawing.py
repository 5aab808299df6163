"""Draws random art with known alpha, a batch at a time.

A tensor is (picture, channel, y, x), with levels from 0 to 1. A shape is a field of distances in
pixels, positive inside.
"""

import math

import torch
from torch.nn import functional

SIDE = 64
BATCH = 64
LAYERS = 14


def between(low, high, channels=1):
    return low + (high - low) * torch.rand(BATCH, channels, 1, 1)


def spread(low, high):
    """As often twice some value as half of it."""
    return between(math.log(low), math.log(high)).exp()


def chance(share):
    return between(0, 1) < share


def coordinates():
    steps = torch.arange(SIDE) + 0.5
    return steps.view(1, 1, 1, -1), steps.view(1, 1, -1, 1)


def blurred(pictures, radius):
    """By a Gaussian of each picture's own radius."""
    steps = torch.arange(SIDE)
    weights = (-((steps[:, None] - steps) ** 2) / (2 * radius**2 + 1e-6)).exp()
    weights = weights / weights.sum(-1, keepdim=True)
    return weights @ pictures @ weights.transpose(-1, -2)


def clouds(radius, channels=1):
    field = blurred(torch.randn(BATCH, channels, SIDE, SIDE), radius)
    return field / field.square().mean((2, 3), keepdim=True).sqrt()


def shape(size, period):
    """A repeating polygon, ellipse or cloud; some ragged, and some only lines or a lattice."""
    periods = ((period * between(1, 1.5)).clamp(max=1.5 * SIDE) for _ in range(2))
    x, y = ((steps - between(0, 2 * SIDE)) % each - each / 2 for steps, each in zip(coordinates(), periods))
    upright = chance(0.3)
    angle = between(0, 2 * math.pi) * ~upright
    u, v = x * angle.cos() + y * angle.sin(), y * angle.cos() - x * angle.sin()
    width, height = size * spread(0.4, 1.6), size * spread(0.4, 1.6)
    on_grid = upright & chance(0.5)
    u, v = (torch.where(on_grid, each.floor() + 0.5, each) for each in (u, v))
    width, height = (torch.where(on_grid, each.ceil(), each) for each in (width, height))
    polygon = torch.minimum(width - u.abs(), height - v.abs())
    for _ in range(3):
        cut = between(0, 2 * math.pi)
        polygon = torch.minimum(polygon, size * between(0.1, 1.5) + 99 * chance(0.3) - u * cut.cos() - v * cut.sin())
    radius = torch.hypot(u / width, v / height) + 1e-4
    ellipse = (1 - radius) * radius / (torch.hypot(u / width**2, v / height**2) + 1e-6)
    grain = spread(1, 7)
    cloud = torch.minimum((clouds(grain) - between(0, 1)) * grain * 1.5, ellipse + 8)
    field = torch.where(chance(0.12), cloud, torch.where(chance(0.55), polygon, ellipse))
    field = field + clouds(spread(0.5, 3)) * between(0, 1.5) * chance(0.2)
    field = torch.where(chance(0.02), torch.minimum(field, clouds(spread(0.1, 0.6)) * 9 + between(-6, 9)), field)
    stroke, pitch = spread(0.3, 2), spread(3, 14)
    lattice = torch.minimum(field, stroke - (u % pitch - pitch / 2).abs())
    return torch.where(chance(0.18), stroke - field.abs(), torch.where(chance(0.08), lattice, field))


def paint(key, near_share):
    """Mostly dull, dark or pale, as real art is; some in the key's hue, but never the key."""
    gray = between(-0.1, 1.1).clamp(0, 1)
    color = gray + (between(-0.2, 1.2, 3).clamp(0, 1) - gray) * between(-0.15, 1.5).clamp(0, 1)
    toward = torch.where(chance(0.5), gray.round(), color)
    color = torch.where(chance(near_share), key + (toward - key) * between(0.2, 0.7), color)
    is_key = (color - key).abs().amax(1, keepdim=True) < between(0.1, 0.17)
    return torch.where(is_key, (key + 0.3 + between(0, 0.4, 3)) % 1, color)


def solid_art(key, is_hard):
    """Color times alpha, and alpha. Early layers make the silhouette, and later ones details."""
    near_share = 0.4 * chance(0.2) + 0.02
    scale, roughness = spread(6, 28), between(0, 0.2) * chance(0.6)
    palette, has_outlines, ink = paint(key, near_share), chance(0.5), between(0, 0.15, 3)
    detail_share = between(0, 1.2)
    art = torch.zeros(BATCH, 4, SIDE, SIDE)
    for layer in range(LAYERS):
        is_detail = chance(1.4 * layer / LAYERS)
        size = scale * torch.where(is_detail, spread(0.15, 0.8), spread(0.5, 1.3))
        field = shape(size, size * torch.where(is_detail, spread(3, 10), spread(4, 9)))
        color = torch.where(chance(0.3), palette * between(0.4, 1.3), paint(key, near_share))
        shading = clouds(spread(3, 14)) * between(0, 0.22) * chance(0.7)
        texture = clouds(spread(0.3, 1.5)) * roughness * between(0, 1)
        line = torch.where(chance(0.5), ink, color * between(0.1, 0.7))
        line = torch.where(chance(0.1), paint(key, near_share), line)
        depth = torch.where(chance(0.5), 1, spread(0.6, 4))
        cover = lambda field: torch.where(is_hard, field > 0, (field + 0.5).clamp(0, 1))
        on_line = (1 - cover(field - depth)) * (has_outlines & chance(0.85))
        color = (color * (1 + shading + texture) + texture / 4).lerp(line, on_line).clamp(0, 1)
        alpha = cover(field) * (~is_detail | chance(detail_share))
        drawn = torch.cat([color, torch.ones_like(alpha)], 1)
        art = art.lerp(drawn * torch.where(is_detail, art[:, 3:], 1), alpha)
    return art


def enlarged(art, factor):
    """Pixel art in blocks, which need not be even."""
    source = ((torch.arange(SIDE) + between(0, 8)) / factor).long().clamp(max=SIDE - 1)
    source = torch.where(factor > 1, source, torch.arange(SIDE)).expand_as(art)
    return art.gather(3, source).gather(2, source.transpose(2, 3))


def veil(solid, key):
    """A blurred shadow or glow behind the art, or sparks with a white core beside it."""
    cast = solid[:, 3:].roll((int(torch.randint(4, ())), int(torch.randint(-1, 3, ()))), (2, 3))
    is_shadow = chance(0.4)
    shadow = blurred(cast, spread(0.7, 5)) * between(0.2, 0.9)
    size = spread(1.2, 9)
    sparks = blurred((shape(size, size * 4 + 16) + 0.5).clamp(0, 1), size * between(0.35, 0.8))
    sparks = sparks / (sparks.amax((2, 3), keepdim=True) + 0.05) * between(0.7, 1.6)
    glow = torch.where(chance(0.5), sparks, blurred(cast, spread(1.5, 9)) * between(0.3, 1.6))
    light = between(-0.3, 1, 3).clamp(min=0) + 0.01
    light = light / light.amax(1, keepdim=True)
    is_tinted = (light - key).abs().amax(1, keepdim=True) < 0.55
    whiteness = torch.where(is_tinted | chance(0.15), 1, ((glow - between(0.7, 1.3)) * 2.5).clamp(0, 1))
    alpha = torch.where(is_shadow, shadow, glow).clamp(0, 1)
    return torch.cat([(light + (1 - light) * whiteness) * ~is_shadow * alpha, alpha], 1)


def cut_from(collage):
    """Real art, recolored, since there is little of it."""
    x, y = (steps.long() + between(0, len(collage) - SIDE).long() for steps in coordinates())
    color, alpha = collage[y[:, 0], x[:, 0]].permute(0, 3, 1, 2).split([3, 1], 1)
    color = color.gather(1, between(0, 1, 3).argsort(1).expand_as(color)) ** spread(0.7, 1.6)
    color = color * torch.where(chance(0.4), between(0.45, 1, 3), 1)
    return torch.cat([color * alpha, alpha], 1)


def draw(key, collage, wants_hard, may_blur):
    """Returns the art with color times alpha, the alpha that it has without its veil, and whether it is hard."""
    solid = torch.where(chance(0.3), cut_from(collage), solid_art(key, wants_hard & chance(0.5)))
    alpha = solid[:, 3:]
    solid = torch.where(wants_hard, solid / (alpha + 1e-6) * (alpha >= 0.5), solid)
    solid = enlarged(solid, torch.where(wants_hard & chance(0.2), spread(2, 6), 1))
    is_blurred = may_blur & (~wants_hard | chance(0.6))
    solid = blurred(solid, spread(0.3, 1.1) * is_blurred)
    is_hard = wants_hard & ~is_blurred
    has_veil = ~is_hard & chance(0.33)
    return solid + veil(solid, key) * (1 - solid[:, 3:]) * has_veil, solid[:, 3:], is_hard
