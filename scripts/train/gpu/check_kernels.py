"""Holds the Triton layer to the same layer in ordinary operations. Run it first on a new GPU."""

import sys

import torch
from torch import Tensor

from bigru import Layer, Workspace

STEPS, INPUT_WIDTH = 12, 96
# bfloat16 keeps 8 bits, and may tip a gate over the hard sigmoid's corner.
TOLERANCE = 0.1


def plain_layer(x: Tensor, W: Tensor, U: Tensor, b: Tensor, carries: Tensor) -> Tensor:
    (T, B), H = carries.shape, U.shape[2]
    sides = []
    for d in range(2):
        sums = (x @ W[d].T + b[d]).view(T, B, -1)
        h = x.new_zeros(B, H)
        states: dict[int, Tensor] = {}
        for t in reversed(range(T)) if d else range(T):
            if states:
                h = h * carries[t + d, :, None]
            z, r = (0.2 * (sums[t, :, : 2 * H] + h @ U[d, : 2 * H].T) + 0.5).clamp(0, 1).chunk(2, 1)
            states[t] = h = z * h + (1 - z) * torch.tanh(sums[t, :, 2 * H :] + (r * h) @ U[d, 2 * H :].T)
        sides.append(torch.stack([states[t] for t in range(T)]))
    return torch.cat(sides, 2).flatten(0, 1)


def relative_errors(H: int, B: int) -> list[float]:
    """Of the output, and of the gradients of x, W, U and b."""

    def random(*shape: int, scale: float) -> Tensor:
        return (torch.randn(*shape, device="cuda") * scale).bfloat16().float().requires_grad_()

    x = random(STEPS * B, INPUT_WIDTH, scale=1)
    W = random(2, 3 * H, INPUT_WIDTH, scale=0.1)
    U = random(2, 3 * H, H, scale=0.05)
    b = random(2, 3 * H, scale=0.5)
    carries = (torch.rand(STEPS, B, device="cuda") > 0.15).float()
    d_outputs = torch.randn(STEPS * B, 2 * H, device="cuda")

    def with_gradients(y: Tensor) -> list[Tensor]:
        return [y, *torch.autograd.grad(y, (x, W, U, b), d_outputs)]

    fast = with_gradients(Layer.apply(x.bfloat16(), W, U, b, carries, Workspace(STEPS, B, H)).float())
    plain = with_gradients(plain_layer(x, W, U, b, carries))
    return [((ours - true).norm() / true.norm()).item() for ours, true in zip(fast, plain, strict=True)]


def main() -> None:
    # One size for each tiling that `Workspace` chooses.
    for H, B in ((512, 512), (512, 256), (160, 256)):
        errors = relative_errors(H, B)
        print(f"{H} units, {B} lanes: errors of y, dx, dW, dU, db:", *(f"{each:.4f}" for each in errors))
        if not all(each < TOLERANCE for each in errors):
            sys.exit("The kernels are wrong on this GPU.")


if __name__ == "__main__":
    main()
