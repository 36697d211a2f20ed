"""Rough scores on dev, with no decoder, to follow a run by. `npm run evaluate` gives the real ones."""

import torch
from torch import Tensor

from feeds import ENDS_CLAUSE, GOES_ON, MARK, NAME, TAG, TITLE, Batch
from losses import break_chance, surprise
from tagger import Tagger


def f1_terms(found: Tensor, true: Tensor, is_same: Tensor | bool = True) -> Tensor:
    """F1 is twice the first over the second."""
    return torch.stack([(found & true & is_same).sum(), found.sum() + true.sum()])


def tally(network: Tagger, batch: Batch) -> Tensor:
    """Pairs of terms: for F1 on breaks, marks, title tags and name tags, and for the loss on clause tags."""
    heads = network.predict(batch)
    tags = batch.column(TAG)
    is_inner = batch.column(GOES_ON) == 1
    found, true = is_inner & (break_chance(heads) > 0.5), is_inner & (tags >= ENDS_CLAUSE)

    def span_terms(head: int) -> Tensor:
        guessed, targets = heads[head].argmax(1), batch.column(head)
        return f1_terms((targets >= 0) & (guessed > 0), targets > 0, guessed == targets)

    marks = f1_terms(found, true, heads[MARK].argmax(1) == batch.column(MARK))
    loss = torch.stack([surprise(heads[TAG], tags).sum(), (tags >= 0).sum()])
    return torch.stack([f1_terms(found, true), marks, span_terms(TITLE), span_terms(NAME), loss])


@torch.no_grad()
def describe_scores(network: Tagger, dev: dict[str, list[Batch]]) -> str:
    reports = []
    for name, batches in dev.items():
        terms = torch.stack([tally(network, batch) for batch in batches]).sum(0)
        *halves, loss = (terms[:, 0] / terms[:, 1].clamp(min=1)).tolist()
        breaks, marks, titles, names = (200 * half for half in halves)
        punctuation = f"{name} {breaks:.2f}/{marks:.2f} title tags {titles:.1f} nll {loss:.4f}"
        reports.append(f"name tags {names:.1f}" if "names" in name else punctuation)
    return " | ".join(reports)
