"""A second task for the large network: to guess hidden characters. Its head is not shipped."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from feeds import Batch
from tagger import Shape, parameter

WIDTH = 256
# Places in `SLOT` of src/chinese/input/features.ts.
CHARACTER, LEFT_BIGRAM, RIGHT_BIGRAM, TRIGRAM = range(4)


@dataclass(frozen=True)
class Puzzle:
    """A batch with some characters hidden, their places among its positions, and their ids."""

    shown: Batch
    places: Tensor
    answers: Tensor


def hide(batch: Batch, share: float, lost_character: int) -> Puzzle:
    """Turns some characters into lost ones, and makes unknown the n-grams that hold them."""
    count = int(share * batch.positions) // 128 * 128
    places = torch.randperm(batch.positions, device="cuda")[:count]
    hidden = torch.zeros(batch.positions, dtype=torch.bool, device="cuda").index_fill_(0, places, True)
    hidden = hidden.view(batch.ids.shape[:2])
    follows, precedes = hidden.roll(1, 0), hidden.roll(-1, 0)
    ids = batch.ids.clone()
    ids[..., CHARACTER].masked_fill_(hidden, lost_character)
    ids[..., LEFT_BIGRAM].masked_fill_(hidden | follows, 0)
    ids[..., RIGHT_BIGRAM].masked_fill_(hidden | precedes, 0)
    ids[..., TRIGRAM].masked_fill_(hidden | follows | precedes, 0)
    answers = batch.ids[..., CHARACTER].flatten()[places]
    unanswerable = (answers == 0) | (answers == lost_character)
    return Puzzle(Batch(ids, batch.labels), places, answers.masked_fill(unanswerable, -1))


class Guesser:
    def __init__(self, shape: Shape) -> None:
        rows = shape["tables"][CHARACTER]["rows"]
        # Tensor cores are fastest on a multiple of 64.
        classes = rows + -rows % 64
        self.parameters = [
            parameter(WIDTH, 2 * shape["hidden"], scale=0.02),
            parameter(classes, WIDTH, scale=0.02),
            parameter(classes, scale=0),
        ]

    def loss(self, states: Tensor, puzzle: Puzzle) -> Tensor:
        """The mean over the hidden characters."""
        narrowing, weight, bias = (each.bfloat16() for each in self.parameters)
        logits = functional.linear(states[puzzle.places] @ narrowing.T, weight, bias)
        return functional.cross_entropy(logits.float(), puzzle.answers, ignore_index=-1)
