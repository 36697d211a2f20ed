"""Muon on each gate's matrix, scaled as the Node trainer's is, and AdamW on the rest."""

import torch
from torch import Tensor

from tagger import Tagger

MOMENTUM = 0.95
MAX_GRADIENT_NORM = 0.5
# Two directions of three gates.
GATES = 6


def orthogonalised(matrices: Tensor) -> Tensor:
    """Five Newton-Schulz steps, which bring each matrix's singular values near 1."""
    is_tall = matrices.shape[1] > matrices.shape[2]
    x = (matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)).bfloat16()
    x = x.mT if is_tall else x
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.mT if is_tall else x


class Optimiser:
    def __init__(self, network: Tagger, extra_heads: list[Tensor], rate: float, decay: float) -> None:
        self.rate = rate
        self.decay = decay
        self.matrices = [part for layer in network.layers for part in layer[:2]]
        self.means = [torch.zeros_like(each) for each in self.matrices]
        biases = [layer[2] for layer in network.layers] + [network.output_bias]
        outputs = [network.output_weight, *extra_heads]
        groups = [
            {"params": network.tables, "rate_factor": 1.5, "weight_decay": 0.08},
            {"params": biases, "rate_factor": 1, "weight_decay": 0},
            {"params": outputs, "rate_factor": 0.5, "weight_decay": 0.1},
        ]
        self.adam = torch.optim.AdamW(groups, betas=(0.9, 0.99), eps=1e-10, fused=True)
        self.parameters = [*self.matrices, *network.tables, *biases, *outputs]

    @torch.no_grad()
    def step(self, pace: float) -> Tensor:
        """Applies and clears the gradients, at `pace` times the rate. Returns their length before capping."""
        for each in self.parameters:
            if each.grad is not None:
                each.grad.nan_to_num_(0, 0, 0)
        norm = torch.nn.utils.clip_grad_norm_(self.parameters, MAX_GRADIENT_NORM)
        rate = self.rate * pace
        for group in self.adam.param_groups:
            group["lr"] = rate * group["rate_factor"]
        self.adam.step()
        for matrix, mean in zip(self.matrices, self.means, strict=True):
            assert matrix.grad is not None
            mean.mul_(MOMENTUM).add_(matrix.grad)
            update = orthogonalised(matrix.grad.add(mean, alpha=MOMENTUM).view(GATES, -1, matrix.shape[2]))
            size = rate * 0.2 * max(update.shape[1:]) ** 0.5
            matrix.mul_(1 - rate * self.decay).add_(update.reshape(matrix.shape), alpha=-size)
        for each in self.parameters:
            each.grad = None
        return norm
