"""Fits the two rim networks from random weights. Usage: train.py ART_FOLDER WEIGHTS_FOLDER [STEPS]

It needs PyTorch 2 and Pillow, and takes about an hour on one core, and 5 GB of memory. The layout of the weights is in
core/spritemask/key/edges/convolve.h.
"""

import random
import sys

import torch
from torch.nn import functional

from collage import make_collage
from drawing import BATCH
from lessons import make_lessons

SEED = 1
STEPS = 20000
LESSONS_PER_STEP = 32
USES_OF_A_LESSON = 16
TOP_RATE = 0.006
WIDTH = 32
LAYERS = 8
# Above, left, own, right and below, among the nine places of a 3×3 kernel.
TAPS = [1, 3, 4, 5, 7]
UNIT = 256
WEIGHT_UNIT = 2048


class Network:
    """Cross-shaped convolutions that run only on the cells in doubt."""

    def __init__(self):
        self.kernels = (torch.randn(LAYERS, WIDTH, WIDTH, len(TAPS)) * 0.025).requires_grad_()
        self.biases = torch.zeros(LAYERS, WIDTH, requires_grad=True)
        # The inner layers start out passing their input on, which lets a deep network learn.
        self.identity = torch.zeros_like(self.kernels)
        self.identity[1:-1, :, :, TAPS.index(4)] = torch.eye(WIDTH)
        self.places = torch.eye(9)[TAPS]

    def __call__(self, features, doubts):
        kernels = ((self.kernels + self.identity) @ self.places).view(LAYERS, WIDTH, WIDTH, 3, 3)
        values = features
        for index, (kernel, bias) in enumerate(zip(kernels.bfloat16(), self.biases.bfloat16())):
            values = functional.conv2d((values.relu() if index > 0 else values) * doubts, kernel, bias, padding=1)
        return values[:, :21].float().split([4, 4, 12, 1], 1)

    def save(self, path):
        with open(path, "wb") as file:
            for kernel, bias in zip(self.kernels + self.identity, self.biases):
                paired = kernel.view(WIDTH, -1, 2, len(TAPS)).permute(3, 1, 0, 2)
                for numbers in (bias * UNIT, paired * WEIGHT_UNIT):
                    assert numbers.abs().max() < 32767
                    file.write(numbers.detach().round().numpy().astype("<i2").tobytes())


def losses(network, is_for_hard_art, features, doubts, alpha, offsets, is_hard):
    odds, share, guessed_offsets, hardness = network(features, doubts)
    mean = lambda values: (values * doubts).mean((1, 2, 3))
    # The first network only has to know hard art, since the second then takes it over.
    care = 1 if is_for_hard_art else 1 - 0.8 * is_hard.flatten().float()
    # Halving a picture's errors is worth about the same whether it has few or many.
    evenly = lambda values, floor: ((mean(values) + floor).log() * care).mean()
    surprise = functional.binary_cross_entropy_with_logits(odds * 4, (alpha >= 0.5).float(), reduction="none")
    # Alpha is clamped in use, so overshooting an end that is right costs nothing.
    miss = (share - alpha).relu() * (alpha < 0.99) + (alpha - share).relu() * (alpha > 0.01)
    tint = (guessed_offsets - offsets) * alpha.repeat(1, 3, 1, 1)
    # A miss toward the key's hue shows as a stain, and one away from it does not.
    stain = tint.abs().mean(1, keepdim=True) + 0.12 * tint[:, 4:8].relu().mean(1, keepdim=True)
    # A sprite is judged by the sum over its cells.
    verdict = 8 * mean(hardness) / (mean(1.0) + 0.01)
    misjudged = functional.binary_cross_entropy_with_logits(verdict, is_hard.flatten().float())
    if is_for_hard_art:
        return torch.stack([evenly(surprise, 0.001), 0.2 * evenly(miss, 0.004), evenly(stain, 0.01)])
    return torch.stack([evenly(surprise, 0.003), 0.8 * evenly(miss, 0.004), 1.2 * evenly(stain, 0.01), 0.4 * misjudged])


def orthogonalized(gradients):
    """The Muon optimizer's step: each layer's gradient with all its singular values near 1."""
    matrix = gradients.flatten(2)
    matrix = matrix / (matrix.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(5):
        square = matrix @ matrix.mT
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix.view(gradients.shape)


def lessons_for(steps, collage, is_for_hard_art):
    """Each lesson is used many times, since drawing it takes longer than learning from it."""
    count = max(1, steps * LESSONS_PER_STEP // USES_OF_A_LESSON // BATCH)
    packed = lambda: [part.bfloat16().permute(0, 2, 3, 1) for part in make_lessons(collage, is_for_hard_art)]
    lessons = [torch.empty(count, *part.shape, dtype=part.dtype) for part in packed()]
    for index in range(count):
        for kept, part in zip(lessons, packed()):
            kept[index] = part
    return [part.flatten(0, 1) for part in lessons]


def train(path, steps, collage, is_for_hard_art):
    lessons = lessons_for(steps, collage, is_for_hard_art)
    network = Network()
    kernels, biases = network.kernels, network.biases
    momentum, bias_momentum, bias_power = torch.zeros_like(kernels), torch.zeros_like(biases), torch.ones_like(biases)
    total = 0
    for done in range(1, steps + 1):
        rate = torch.tensor(TOP_RATE * min(done / 100, 1 - (done - 1) / steps))
        chosen = torch.randint(len(lessons[0]), (LESSONS_PER_STEP,))
        parts = losses(network, is_for_hard_art, *(part[chosen].permute(0, 3, 1, 2) for part in lessons))
        slope, bias_slope = torch.autograd.grad(parts.sum(), [kernels, biases])
        with torch.no_grad():
            momentum.lerp_(slope, 0.05)
            kernels.sub_(rate * (orthogonalized(slope.lerp(momentum, 0.95)) + 0.01 * kernels))
            bias_momentum.lerp_(bias_slope, 0.1)
            bias_power.lerp_(bias_slope.square(), 0.01)
            biases.sub_(rate / 4 * bias_momentum / (bias_power.sqrt() + 1e-8))
            total += parts / (steps // 10)
        if done % (steps // 10) == 0:
            print(path, done, *(f"{loss:.3f}" for loss in total.tolist()), flush=True)
            total = 0
            network.save(path)


def main(art_folder, weights_folder, steps=STEPS):
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(SEED)
    random.seed(SEED)
    collage = make_collage(art_folder)
    train(f"{weights_folder}/any_rim.bin", int(steps), collage, is_for_hard_art=False)
    train(f"{weights_folder}/hard_rim.bin", int(steps), collage, is_for_hard_art=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
