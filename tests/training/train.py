"""Fits one edge network to the lessons on standard input, and writes its weights.

Usage: edge-lessons NETWORK SEED FOLDER... | train.py NETWORK STEPS WEIGHTS

If the file WEIGHTS exists, the fit goes on from there.
The layout of lessons is in lessons.cpp, and that of the weights in edge_network_kernel.h.
"""

import os
import sys

import numpy
import torch
from torch.nn import functional

WIDTH = 32
LAYERS = 8
CELLS = 32
BATCH = 16
FRESH_RATE = 0.005
FURTHER_RATE = 0.0025
UNIT = 256
WEIGHT_UNIT = 2048
LESSON_PARTS = [32, 4, 4, 12, 1, 1]
VERDICT_PARTS = [4, 4, 4, 12, 4]
# Among the features; see EdgeView::describe.
GUESSES = slice(3, 24, 6)
# Roughly, each network's main loss on a lesson once it is fitted.
TYPICAL_LOSS = {
    "smooth": 0.04,
    "smooth_full_chroma": 0.02,
    "hard": 0.01,
    "hard_full_chroma": 0.003,
    "lossless": 0.005,
}


def next_batch():
    batch = numpy.empty((BATCH, CELLS, CELLS, sum(LESSON_PARTS)), numpy.int16)
    if sys.stdin.buffer.readinto(batch) < batch.nbytes:
        sys.exit("The lessons ended early.")
    features, *truths = torch.from_numpy(batch).permute(0, 3, 1, 2).split(LESSON_PARTS, 1)
    return features / UNIT, *(truth.contiguous() / UNIT for truth in truths)


class Network:
    """3×3 convolutions that run only on the cells in doubt."""

    def __init__(self):
        sizes = [32] + [WIDTH] * (LAYERS - 1) + [32]
        self.kernels = [torch.randn(out, inputs, 3, 3) * 0.02 for inputs, out in zip(sizes, sizes[1:])]
        self.kernels[0] *= 3
        self.biases = [torch.zeros(out) for out in sizes[1:]]
        for tensor in self.kernels + self.biases:
            tensor.requires_grad_()
        # The inner layers start out passing their input on, which lets a deep network learn.
        self.identity = torch.nn.init.dirac_(torch.empty(WIDTH, WIDTH, 3, 3))

    def layers(self):
        for index, (kernel, bias) in enumerate(zip(self.kernels, self.biases)):
            yield (kernel + self.identity if 0 < index < LAYERS - 1 else kernel), bias

    def __call__(self, features, doubts):
        values = features.bfloat16().contiguous(memory_format=torch.channels_last)
        doubts = doubts.bfloat16().expand(-1, WIDTH, -1, -1).contiguous(memory_format=torch.channels_last)
        for index, (kernel, bias) in enumerate(self.layers()):
            if index > 0:
                values = values.mul_(doubts).relu_()
            values = functional.conv2d(values, kernel.bfloat16(), bias.bfloat16(), padding=1)
        return values[:, : sum(VERDICT_PARTS)].float().contiguous().split(VERDICT_PARTS, 1)

    def load(self, path):
        rows = torch.from_numpy(numpy.fromfile(path, "<i2")).view(LAYERS, -1)
        with torch.no_grad():
            for index, (row, (kernel, _)) in enumerate(zip(rows, self.layers())):
                saved = (row[WIDTH:] / WEIGHT_UNIT).view(9, -1, WIDTH, 2).permute(2, 1, 3, 0)
                self.kernels[index] += saved.reshape(kernel.shape) - kernel
                self.biases[index].copy_(row[:WIDTH] / UNIT)

    def save(self, path):
        with open(path, "wb") as file:
            for kernel, bias in self.layers():
                paired = kernel.reshape(len(kernel), -1, 2, 9).permute(3, 1, 0, 2)
                for numbers in (bias * UNIT, paired * WEIGHT_UNIT):
                    assert numbers.abs().max() < 32767
                    file.write(numbers.detach().round().numpy().astype("<i2").tobytes())


def losses(network, name):
    features, alpha, least, offsets, doubts, is_hard = next_batch()
    first_odds, opaque_odds, share, guessed_offsets, smooth_odds = network(features, doubts)
    mean = lambda values: (values * doubts).mean()
    surprise = lambda odds, truth: functional.binary_cross_entropy_with_logits(
        odds * 4, truth.float().expand_as(odds), reduction="none"
    )

    def evenly(values):
        """Halving a picture's errors is worth about the same whether it has few or many."""
        each = (values * doubts).mean((1, 2, 3)) / TYPICAL_LOSS[name]
        return (each * (each.detach() + 0.2) ** -0.8).mean()

    floor, guess = (least, (features[:, GUESSES] + 1) / 2) if name == "lossless" else (0, 0)
    # Alpha is clamped in use, so overshooting an end that is right costs nothing.
    excess = guess + share - alpha
    miss = excess.relu() * (alpha < 0.99) + (-excess).relu() * (alpha > floor + 0.004)
    if name == "lossless":
        unknown = (least > 0) * (1 + is_hard)
        return {
            "guess": 0.1 * mean(surprise(first_odds, (guess - alpha).abs() < 0.03) * unknown),
            "alpha": 0.025 * evenly(miss * unknown),
            "opaque": 0.1 * mean(surprise(opaque_odds, alpha > 0.97) * unknown),
        }
    tint = (guessed_offsets - offsets) * alpha.repeat(1, 3, 1, 1)
    # A miss toward the key's hue shows as a stain, and one away from it does not.
    color = mean(tint.abs()) + 0.075 * mean(tint[:, 4:8].relu())
    partial = ((alpha - 0.5).abs() < 0.4).any(1, keepdim=True).float()
    is_smooth = functional.max_pool2d(partial, 7, 1, 3)
    return {
        "mask": 0.04 * evenly(surprise(first_odds, alpha >= 0.5)),
        "opaque": 0.04 * mean(surprise(opaque_odds, alpha > 0.95)),
        "alpha": 0.3 * mean(miss),
        "color": (0.9 if name.startswith("hard") else 0.3) * color,
        "style": 0.04 * mean(surprise(smooth_odds, is_smooth)),
    }


def orthogonalized(gradient):
    """The Muon optimizer's step: the gradient with all its singular values brought near 1."""
    matrix = gradient.flatten(1) / (gradient.norm() + 1e-12)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix.view(gradient.shape)


def train(name, steps, path):
    torch.manual_seed(1)
    torch.set_num_threads(1)
    network = Network()
    top_rate = FRESH_RATE
    if os.path.exists(path):
        network.load(path)
        top_rate = FURTHER_RATE
    bias_optimizer = torch.optim.Adam(network.biases)
    momenta = [torch.zeros_like(kernel) for kernel in network.kernels]
    totals = {}
    for step in range(1, steps + 1):
        rate = top_rate * min(step / 100, 1 - (step - 1) / steps)
        parts = losses(network, name)
        sum(parts.values()).backward()
        bias_optimizer.param_groups[0]["lr"] = rate / 4
        bias_optimizer.step()
        bias_optimizer.zero_grad()
        with torch.no_grad():
            for kernel, momentum in zip(network.kernels, momenta):
                momentum.lerp_(kernel.grad, 0.05)
                kernel -= rate * (orthogonalized(kernel.grad.lerp(momentum, 0.95)) + 0.01 * kernel)
                kernel.grad = None
        for part, value in parts.items():
            totals[part] = totals.get(part, 0) + value.item() * 10 / steps
        if step % (steps // 10) == 0:
            print(name, step, *(f"{part} {value:.5f}" for part, value in totals.items()), flush=True)
            totals = {}
            network.save(path)


if __name__ == "__main__":
    train(sys.argv[1], int(sys.argv[2]), sys.argv[3])
