"""A BiGRU layer for autograd. A whole window of kernels is replayed as one CUDA graph."""

from collections.abc import Callable
from typing import Protocol

import torch
from torch import Tensor

from kernels import advance, back_reset, back_state, open_gates


def recorded(run: Callable[[], None]) -> torch.cuda.CUDAGraph:
    # The kernels must be compiled before they are captured.
    run()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph, capture_error_mode="thread_local"):
        run()
    return graph


class Workspace:
    """One layer's buffers and graphs, for T steps of B lanes of H units."""

    def __init__(self, T: int, B: int, H: int) -> None:
        def zeros(*shape: int, dtype: torch.dtype = torch.bfloat16) -> Tensor:
            return torch.zeros(*shape, dtype=dtype, device="cuda")

        self.recurrent = zeros(2, 3 * H, H)
        # The input's part of each sum, which the forward pass replaces with z, r and c.
        self.gates = zeros(T, B, 2, 3 * H)
        self.d_gates = zeros(T, B, 2, 3 * H)
        # The state that a step starts from, and that times r.
        self.previous = zeros(T, B, 2, H)
        self.gated = zeros(T, B, 2, H)
        self.outputs = zeros(T, B, 2, H)
        self.d_outputs = zeros(T, B, 2, H)
        self.carries = zeros(T, B, dtype=torch.float32)
        # The running state in full precision, and on the way back its gradient.
        self.states = zeros(B, 2, H, dtype=torch.float32)

        BM, BN, BK = (64, 64 if B >= 512 else 32, 128) if H % 128 == 0 else (32, 32, 32)
        if B % BM or H % BN:
            raise ValueError(f"The lanes must be a multiple of {BM}, and the units of {BN}.")
        grid = (B // BM, H // BN, 2)
        sizes = {"T": T, "B": B, "H": H, "BM": BM, "BN": BN, "BK": BK, "num_warps": 4, "num_stages": 3}

        def forward() -> None:
            buffers = (self.gates, self.recurrent, self.previous, self.gated, self.states)
            self.states.zero_()
            for step in range(T):
                open_gates[grid](*buffers, step, **sizes)
                advance[grid](*buffers, self.outputs, self.carries, step, **sizes)

        def backward() -> None:
            buffers = (self.gates, self.recurrent, self.previous, self.d_gates, self.states)
            for step in reversed(range(T)):
                back_state[grid](*buffers, self.d_outputs, self.carries, step, **sizes, IS_LAST=step == T - 1)
                back_reset[grid](*buffers, step, **sizes)

        self.forward = recorded(forward)
        self.backward = recorded(backward)


class Context(Protocol):
    """What `Layer` keeps between its two passes."""

    space: Workspace
    saved_tensors: tuple[Tensor, ...]

    def save_for_backward(self, *tensors: Tensor) -> None: ...


class Layer(torch.autograd.Function):
    """Gives [T·B, 2H] from x [T·B, I], W [2, 3H, I], U [2, 3H, H] and b [2, 3H].

    `carries` [T, B] is 0 where a text starts, and otherwise 1.
    """

    @staticmethod
    def forward(
        ctx: Context, x: Tensor, W: Tensor, U: Tensor, b: Tensor, carries: Tensor, space: Workspace
    ) -> Tensor:
        W = W.flatten(0, 1).bfloat16()
        torch.addmm(b.flatten().bfloat16(), x, W.T, out=space.gates.view(len(x), -1))
        space.recurrent.copy_(U)
        space.carries.copy_(carries)
        space.forward.replay()
        ctx.save_for_backward(x, W)
        ctx.space = space
        return space.outputs.view(len(x), -1).clone()

    @staticmethod
    def backward(ctx: Context, *d_outputs: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor, None, None]:
        (x, W), space = ctx.saved_tensors, ctx.space
        H = space.recurrent.shape[2]
        space.d_outputs.view(len(x), -1).copy_(d_outputs[0])
        space.backward.replay()
        d_gates, previous, gated = (
            each.flatten(0, 1) for each in (space.d_gates, space.previous, space.gated)
        )
        d_z_and_r, d_c = d_gates.split([2 * H, H], 2)
        dU = torch.stack(
            [torch.cat([d_z_and_r[:, d].T @ previous[:, d], d_c[:, d].T @ gated[:, d]]) for d in range(2)]
        )
        flat = d_gates.flatten(1)
        dW = (flat.T @ x).float().view(2, 3 * H, -1)
        return flat @ W, dW, dU.float(), d_gates.sum(0, dtype=torch.float32), None, None
