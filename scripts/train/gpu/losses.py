"""What the two networks learn about marks and names."""

import torch
from torch import Tensor

from feeds import ENDS_CLAUSE, MARK, NAME, NAME_KIND, NAME_SOURCE, PARAGRAPH_END, TAG, Batch
from tagger import Shape, parameter

# In the order of `NAME_SOURCES` in batch.ts.
NAME_SOURCE_WEIGHTS = (1, 3, 0.5, 1, 1.5, 1)
# The source whose convention is shipped, and the place after the last source.
GLNER, MODEL_LABELLED = 1, len(NAME_SOURCE_WEIGHTS)


def surprise(logits: Tensor, targets: Tensor) -> Tensor:
    """Each position's negative log-likelihood, or 0 where the target is -1."""
    return -logits.log_softmax(1).gather(1, targets.clamp(min=0)[:, None])[:, 0] * (targets >= 0)


def imitation(logits: Tensor, teacher_logits: Tensor) -> Tensor:
    return -(teacher_logits.softmax(1) * logits.log_softmax(1)).sum(1)


def break_chance(heads: list[Tensor]) -> Tensor:
    return heads[TAG].softmax(1)[:, ENDS_CLAUSE:].sum(1)


class MarkingLoss:
    """The large network's loss on the text's own marks and names.

    The sets of names disagree over what a name is. So each set has rows of weights, `conventions`, that give
    its difference from GLNER's logits. Those are used only in training.
    """

    def __init__(self, shape: Shape, head_weights: list[float]) -> None:
        self.head_weights = head_weights
        self.name_classes = shape["heads"][NAME]["classes"]
        self.conventions = parameter(self.name_classes * (MODEL_LABELLED + 1), 2 * shape["hidden"], scale=0)
        self.source_weights = torch.tensor(NAME_SOURCE_WEIGHTS, device="cuda")

    def by_source(self, convention_sums: Tensor) -> Tensor:
        """Each convention's difference in logits [positions, sources, classes]."""
        return convention_sums.reshape(-1, MODEL_LABELLED + 1, self.name_classes)

    def on_text(self, heads: list[Tensor], differences: Tensor, batch: Batch) -> Tensor:
        source = batch.column(NAME_SOURCE).clamp(min=0)
        own = differences.gather(1, source[:, None, None].expand(-1, 1, self.name_classes))[:, 0]
        names = heads[NAME] + own * (source != GLNER)[:, None]
        losses = [
            surprise(names, batch.column(NAME)) * self.source_weights[source]
            if head == NAME
            else surprise(logits, batch.column(head))
            for head, logits in enumerate(heads)
        ]
        return weighted_sum(self.head_weights, [each.sum() for each in losses]) / batch.positions


def model_labelled_loss(
    heads: list[Tensor], differences: Tensor, labeller: list[Tensor], batch: Batch
) -> Tensor:
    """Another model's names, as one more set, in the text that has none of its own."""
    unlabelled = batch.is_text & (batch.column(NAME) < 0)
    return (imitation(heads[NAME] + differences[:, MODEL_LABELLED], labeller[NAME]) * unlabelled).mean()


def distillation_loss(
    pupil: list[Tensor], teacher: list[Tensor], head_weights: list[float], batch: Batch
) -> Tensor:
    teacher = [each.detach() for each in teacher]
    # Marks, kinds and paragraph ends mean something only where there is a break, a name or a run-on text.
    relevance = {
        MARK: break_chance(teacher),
        NAME_KIND: 1 - teacher[NAME].softmax(1)[:, 0],
        PARAGRAPH_END: batch.column(PARAGRAPH_END) >= 0,
    }
    is_text = batch.is_text
    losses = [
        (imitation(logits, teacher[head]) * is_text * relevance.get(head, 1)).mean()
        for head, logits in enumerate(pupil)
    ]
    return weighted_sum(head_weights, losses)


def weighted_sum(weights: list[float], losses: list[Tensor]) -> Tensor:
    first, *rest = (weight * loss for weight, loss in zip(weights, losses, strict=True))
    return sum(rest, first)
