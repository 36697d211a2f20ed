"""The network of src/network/tagger.ts, with its parameters on the GPU."""

from typing import TypedDict

import torch
from torch import Tensor
from torch.nn import functional

from bigru import Layer, Workspace
from feeds import START, Batch


class Table(TypedDict):
    name: str
    rows: int
    width: int


class Head(TypedDict):
    name: str
    classes: int


class Shape(TypedDict):
    tables: list[Table]
    slots: list[int]
    layers: int
    hidden: int
    heads: list[Head]


def parameter(*shape: int, scale: float) -> Tensor:
    return (torch.randn(*shape, device="cuda") * scale).requires_grad_()


class Tagger:
    def __init__(self, shape: Shape) -> None:
        H = shape["hidden"]
        self.shape = shape
        self.classes = [head["classes"] for head in shape["heads"]]
        self.tables = [parameter(table["rows"], table["width"], scale=0.2) for table in shape["tables"]]
        embedding_width = sum(shape["tables"][table]["width"] for table in shape["slots"])
        # Each layer's input matrix, recurrent matrix and bias, with both directions in each.
        self.layers = [
            (
                parameter(2, 3 * H, width, scale=width**-0.5),
                parameter(2, 3 * H, H, scale=0.7 * H**-0.5),
                parameter(2, 3 * H, scale=0),
            )
            for width in [embedding_width] + [2 * H] * (shape["layers"] - 1)
        ]
        self.output_weight = parameter(sum(self.classes), 2 * H, scale=0.005)
        self.output_bias = parameter(sum(self.classes), scale=0)
        self.spaces_by_window: dict[int, list[Workspace]] = {}

    def stored(self) -> list[Tensor]:
        """The parameters in the order of `parameterSpecs`."""
        layers = [part[direction] for layer in self.layers for direction in range(2) for part in layer]
        return [*self.tables, *layers, self.output_weight, self.output_bias]

    def states(self, batch: Batch, dropout: float = 0.0) -> Tensor:
        """The top layer's output [T·B, 2H]."""
        T, B, _ = batch.ids.shape
        if T not in self.spaces_by_window:
            self.spaces_by_window[T] = [Workspace(T, B, self.shape["hidden"]) for _ in self.layers]
        carries = (batch.labels[..., START] == 0).float()
        columns = []
        for ids, table in zip(batch.ids.flatten(0, 1).unbind(1), self.shape["slots"], strict=True):
            # The ids are the origin's, and a shorter table reads its rarer ones as unknown.
            rows = self.tables[table]
            columns.append(functional.embedding(torch.where(ids < len(rows), ids, 0), rows).bfloat16())
        x = functional.dropout(torch.cat(columns, 1), dropout)
        for depth, (layer, space) in enumerate(zip(self.layers, self.spaces_by_window[T], strict=True)):
            y = functional.dropout(Layer.apply(x, *layer, carries, space), dropout)
            x = x + y if depth else y
        return x

    def logits(self, states: Tensor, extra: Tensor | None = None) -> tuple[list[Tensor], Tensor]:
        """Each head's logits, and from the same product the sums of any `extra` rows of weights."""
        weight = self.output_weight if extra is None else torch.cat([self.output_weight, extra])
        # Tensor cores want a multiple of 8 rows.
        padded = functional.pad(weight, (0, 0, 0, -len(weight) % 8))
        sums = (states @ padded.bfloat16().T).float()
        own = len(self.output_bias)
        return list((sums[:, :own] + self.output_bias).split(self.classes, 1)), sums[:, own : len(weight)]

    def predict(self, batch: Batch) -> list[Tensor]:
        return self.logits(self.states(batch))[0]
