"""Fits the rim network from random weights. Usage: train.py WEIGHTS [STEPS]

It needs PyTorch 2, and takes about 40 minutes on one core, and 10 GB of memory. The layout of the weights is in
core/spritemask/key/edges/convolve.h.
"""

import sys

import torch
from torch.nn import functional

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
        return values[:, :20].float().split([4, 4, 12], 1)

    def save(self, path):
        with open(path, "wb") as file:
            for kernel, bias in zip(self.kernels + self.identity, self.biases):
                paired = kernel.view(WIDTH, -1, 2, len(TAPS)).permute(3, 1, 0, 2)
                for numbers in (bias * UNIT, paired * WEIGHT_UNIT):
                    assert numbers.abs().max() < 32767
                    file.write(numbers.detach().round().cpu().numpy().astype("<i2").tobytes())


def losses(network, features, doubts, alpha, offsets):
    odds, share, guessed_offsets = network(features, doubts)
    mean = lambda values: (values * doubts).mean((1, 2, 3))
    # Halving a picture's errors is worth about the same whether it has few or many.
    evenly = lambda values, floor: (mean(values) + floor).log().mean()
    surprise = functional.binary_cross_entropy_with_logits(odds * 4, (alpha >= 0.5).float(), reduction="none")
    # Alpha is clamped in use, so overshooting an end that is right costs nothing.
    miss = (share - alpha).relu() * (alpha < 0.99) + (alpha - share).relu() * (alpha > 0.01)
    tint = (guessed_offsets - offsets) * alpha.repeat(1, 3, 1, 1)
    # A miss toward the key's hue shows as a stain, and one away from it does not.
    stain = tint.abs().mean(1, keepdim=True) + 0.12 * tint[:, 4:8].relu().mean(1, keepdim=True)
    return torch.stack([evenly(surprise, 0.003), 0.8 * evenly(miss, 0.004), 1.2 * evenly(stain, 0.01)])


def orthogonalized(gradients):
    """The Muon optimizer's step: each layer's gradient with all its singular values near 1."""
    matrix = gradients.flatten(2)
    matrix = matrix / (matrix.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(5):
        square = matrix @ matrix.mT
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix.view(gradients.shape)


def batches(steps):
    """Each lesson is used many times, since drawing it takes longer than learning from it."""
    count = max(1, steps * LESSONS_PER_STEP // USES_OF_A_LESSON // BATCH)
    drawn = [[part.bfloat16().permute(0, 2, 3, 1).contiguous() for part in make_lessons()] for _ in range(count)]
    lessons = [torch.cat(parts) for parts in zip(*drawn)]
    del drawn
    while True:
        for chosen in torch.randperm(count * BATCH).split(LESSONS_PER_STEP):
            yield [part[chosen].permute(0, 3, 1, 2) for part in lessons]


def train(path, steps):
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(SEED)
    network = Network()
    bias_optimizer = torch.optim.Adam([network.biases])
    momentum = torch.zeros_like(network.kernels)
    total = 0
    for step, batch in zip(range(1, steps + 1), batches(steps)):
        rate = TOP_RATE * min(step / 100, 1 - (step - 1) / steps)
        parts = losses(network, *batch)
        parts.sum().backward()
        bias_optimizer.param_groups[0]["lr"] = rate / 4
        bias_optimizer.step()
        bias_optimizer.zero_grad()
        with torch.no_grad():
            kernels = network.kernels
            momentum.lerp_(kernels.grad, 0.05)
            kernels -= rate * (orthogonalized(kernels.grad.lerp(momentum, 0.95)) + 0.01 * kernels)
            kernels.grad = None
            total += parts / (steps // 10)
        if step % (steps // 10) == 0:
            print(step, "mask {:.3f} alpha {:.3f} color {:.3f}".format(*total.tolist()), flush=True)
            total = 0
            network.save(path)


if __name__ == "__main__":
    train(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else STEPS)
