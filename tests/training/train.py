"""Fits one edge network to the lessons on standard input, and writes its weights.

Usage: edge-lessons KIND SEED FOLDER... | train.py KIND STEPS OUTPUT

The layout of lessons is in lessons.cpp, and that of the weights in edge_network_kernel.h.
"""

import sys

import numpy
import torch
from torch.nn import functional

WIDTH = 32
LAYERS = 8
CELLS = 32
BATCH = 16
RATE = 0.005
UNIT = 256
WEIGHT_UNIT = 2048
LESSON_PARTS = [32, 4, 4, 12, 1, 1]
VERDICT_PARTS = [4, 4, 4, 12, 4]
# Among the features; see EdgeView::describe.
GUESSES = slice(3, 24, 6)
LUMA_STEP = 28
CELL_SIZE = 30
STYLE = 31


def next_batch():
    batch = numpy.empty((BATCH, CELLS, CELLS, sum(LESSON_PARTS)), numpy.int16)
    if sys.stdin.buffer.readinto(batch) < batch.nbytes:
        sys.exit("The lessons ended early.")
    return (torch.from_numpy(batch).float() / UNIT).permute(0, 3, 1, 2).split(LESSON_PARTS, 1)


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

    def save(self, path):
        with open(path, "wb") as file:
            for kernel, bias in self.layers():
                paired = kernel.reshape(len(kernel), -1, 2, 9).permute(3, 1, 0, 2)
                for numbers in (bias * UNIT, paired * WEIGHT_UNIT):
                    assert numbers.abs().max() < 32767
                    file.write(numbers.detach().round().numpy().astype("<i2").tobytes())


def losses(network, is_noisy):
    features, alpha, least, offsets, doubts, is_hard = (part.contiguous() for part in next_batch())
    first_odds, opaque_odds, share, guessed_offsets, hard_odds = network(features, doubts)
    mean = lambda values: (values * doubts).mean()
    surprise = lambda odds, truth: functional.binary_cross_entropy_with_logits(
        odds * 4, truth.float(), reduction="none"
    )
    floor, guess = (0, 0) if is_noisy else (least, (features[:, GUESSES] + 1) / 2)
    # Alpha is clamped in use, so overshooting an end that is right costs nothing.
    excess = guess + share - alpha
    miss = excess.relu() * (alpha < 0.99) + (-excess).relu() * (alpha > floor + 0.004)
    if is_noisy:
        # Where few pixels go wrong, each counts for more: on hard edges, most of all at full chroma.
        has_full_chroma = (features[:, [CELL_SIZE]] < 0) * (features[:, [LUMA_STEP]] > -1)
        stakes = 1 + is_hard * (1 + (features[:, [STYLE]] < 0) * (1 + 8 * has_full_chroma))
        tint = (guessed_offsets - offsets) * alpha.repeat(1, 3, 1, 1)
        return {
            "mask": mean(surprise(first_odds, alpha >= 0.5) * stakes),
            "opaque": 0.1 * mean(surprise(opaque_odds, alpha > 0.95)),
            "alpha": 0.6 * mean(miss),
            # A miss toward the key's hue shows as a stain, and one away from it does not.
            "color": 0.4 * mean(tint.abs()) + 0.03 * mean(tint[:, 4:8].relu()),
            "style": 0.06 * mean(surprise(hard_odds, is_hard.expand_as(hard_odds))),
        }
    unknown = (least > 0) * (1 + 2 * is_hard)
    return {
        "guess": 0.1 * mean(surprise(first_odds, (guess - alpha).abs() < 0.03) * unknown),
        "alpha": 4 * mean(miss * unknown),
        "opaque": 0.1 * mean(surprise(opaque_odds, alpha > 0.97) * unknown),
    }


def orthogonalized(gradient):
    """The Muon optimizer's step: the gradient with all its singular values brought near 1."""
    matrix = gradient.flatten(1) / (gradient.norm() + 1e-12)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix.view(gradient.shape)


def train(is_noisy, steps, path):
    torch.manual_seed(1)
    torch.set_num_threads(1)
    network = Network()
    bias_optimizer = torch.optim.Adam(network.biases)
    momenta = [torch.zeros_like(kernel) for kernel in network.kernels]
    totals = {}
    for step in range(1, steps + 1):
        rate = RATE * min(step / 100, 1 - (step - 1) / steps)
        parts = losses(network, is_noisy)
        sum(parts.values()).backward()
        bias_optimizer.param_groups[0]["lr"] = rate / 4
        bias_optimizer.step()
        bias_optimizer.zero_grad()
        with torch.no_grad():
            for kernel, momentum in zip(network.kernels, momenta):
                momentum.lerp_(kernel.grad, 0.05)
                kernel -= rate * (orthogonalized(kernel.grad.lerp(momentum, 0.95)) + 0.01 * kernel)
                kernel.grad = None
        for name, value in parts.items():
            totals[name] = totals.get(name, 0) + value.item() * 10 / steps
        if step % (steps // 10) == 0:
            print(path, step, *(f"{name} {value:.5f}" for name, value in totals.items()), flush=True)
            totals = {}
            network.save(path)


if __name__ == "__main__":
    train(sys.argv[1] == "noisy", int(sys.argv[2]), sys.argv[3])
