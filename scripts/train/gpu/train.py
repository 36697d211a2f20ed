"""Trains the large Chinese network on one GPU, and in the last phase distils it into the draft.

docs/reference/training.md says what goes in and how the result is exported.
"""

import argparse
import time
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path

import torch
from torch import Tensor

from feeds import Batch, TrainingFeeds, dev_batches
from guessing import Guesser, hide
from losses import MarkingLoss, distillation_loss, model_labelled_loss
from networks import Origin, read_origin, save, start_draft, start_large
from optimiser import Optimiser
from progress import describe_scores

# The last phase's batches are known by their window: see feed.ts.
LAST_WINDOW = 512
# The last phase hides less, so that the network ends on text like the text that it will be given.
LAST_HIDING = 0.35
MODEL_LABELLED_WEIGHT, MODEL_LABELLED_EVERY = 0.3, 3
WARM_UP_STEPS, COOLDOWN = 150, 0.7
DRAFT_RATE, DRAFT_WARM_UP_STEPS, DRAFT_COOLDOWN = 0.001, 50, 0.8


@dataclass(frozen=True)
class Recipe:
    seconds: float = field(
        default=1560.0, metadata={"help": "the length of the run, which sets its schedule"}
    )
    rate: float = field(default=1.5e-3, metadata={"help": "the large network's learning rate"})
    decay: float = field(default=0.1, metadata={"help": "of the matrices, as a multiple of the rate"})
    dropout: float = field(default=0.1, metadata={"help": "of the embeddings and of each layer's output"})
    hide: float = field(default=0.12, metadata={"help": "the share of characters that are to be guessed"})
    guess: float = field(default=0.4, metadata={"help": "the weight of one guess in the loss"})
    last: float = field(default=0.24, metadata={"help": "the share of the run that is its last phase"})
    every: float = field(default=60.0, metadata={"help": "seconds between scores on dev"})
    layers: int = field(default=4, metadata={"help": "of the large network"})
    hidden: int = field(default=512, metadata={"help": "its units in each direction, a multiple of 32"})
    shards: int = field(default=10, metadata={"help": "how many tenths of the corpus to read"})


class Trainer:
    """Both networks, and one step of each."""

    def __init__(self, origin: Origin, recipe: Recipe) -> None:
        self.origin = origin
        self.recipe = recipe
        self.large = start_large(origin.network, recipe.layers, recipe.hidden)
        self.draft = start_draft(origin.network)
        self.guesser = Guesser(self.large.shape)
        self.marking = MarkingLoss(self.large.shape, origin.head_weights)
        extra_heads = [*self.guesser.parameters, self.marking.conventions]
        self.large_optimiser = Optimiser(self.large, extra_heads, recipe.rate, recipe.decay)
        self.draft_optimiser = Optimiser(self.draft, [], DRAFT_RATE, recipe.decay)
        self.steps = 0
        self.draft_steps = 0

    def step(self, batch: Batch, time_left: float) -> Tensor:
        """`time_left` is a share of the run. Returns the two losses, the gradient's length and the fill."""
        recipe = self.recipe
        is_last = len(batch.ids) == LAST_WINDOW
        puzzle = hide(batch, recipe.hide * (LAST_HIDING if is_last else 1), self.origin.lost_character)
        states = self.large.states(puzzle.shown, recipe.dropout)
        heads, convention_sums = self.large.logits(states, self.marking.conventions)
        differences = self.marking.by_source(convention_sums)
        marking = self.marking.on_text(heads, differences, batch)
        guessing = self.guesser.loss(states, puzzle)
        loss = marking + recipe.guess * len(puzzle.places) / batch.positions * guessing
        if not is_last and self.steps % MODEL_LABELLED_EVERY == 0:
            with torch.no_grad():
                labeller = self.origin.network.predict(batch)
            loss = loss + MODEL_LABELLED_WEIGHT * model_labelled_loss(heads, differences, labeller, batch)
        loss.backward()
        self.steps += 1
        norm = self.large_optimiser.step(min(1, self.steps / WARM_UP_STEPS, time_left / COOLDOWN))
        if is_last:
            self.teach_draft(puzzle.shown, heads, time_left)
        return torch.stack([marking.detach(), guessing.detach(), norm, batch.is_text.float().mean()])

    def teach_draft(self, batch: Batch, teacher: list[Tensor], time_left: float) -> None:
        distillation_loss(self.draft.predict(batch), teacher, self.origin.head_weights, batch).backward()
        self.draft_steps += 1
        cooling = time_left / (DRAFT_COOLDOWN * self.recipe.last)
        self.draft_optimiser.step(min(1, self.draft_steps / DRAFT_WARM_UP_STEPS, cooling))


def train(data: Path, out: Path, recipe: Recipe) -> None:
    torch.manual_seed(1)
    torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction = False
    out.mkdir(parents=True, exist_ok=True)
    feeds = TrainingFeeds(data, out, recipe.shards)
    dev = {name: dev_batches(data, name) for name in ("dev", "dev-genres", "names-dev")}
    trainer = Trainer(read_origin(data), recipe)
    print("origin:", describe_scores(trainer.origin.network, dev), flush=True)
    # The manifest is published, so the command that it records names no folder.
    options = " ".join(f"--{name} {value}" for name, value in asdict(recipe).items())
    command = f"python scripts/train/gpu/train.py DATA OUT {options}"

    # The first step compiles the kernels, and is not timed.
    batch = feeds.batch(0)
    measures = [trainer.step(batch, 1)]
    began, next_report = time.time(), recipe.every
    while (done := (time.time() - began) / recipe.seconds) < 1:
        if done > 1 - recipe.last:
            feeds.begin_last_phase()
        measures.append(trainer.step(feeds.batch(trainer.steps), 1 - done))
        if (seconds := time.time() - began) > next_report:
            means = "loss {:.3f} guess {:.3f} norm {:.3f} fill {:.3f}".format(*torch.stack(measures).mean(0))
            print(
                f"{seconds:.0f}s step {trainer.steps} {means} |",
                describe_scores(trainer.large, dev),
                flush=True,
            )
            save(trainer.large, out / "large", command, trainer.steps * batch.positions)
            measures.clear()
            next_report += recipe.every

    for name, network, steps in (
        ("large", trainer.large, trainer.steps),
        ("draft", trainer.draft, trainer.draft_steps),
    ):
        print(f"{name} after {steps} steps:", describe_scores(network, dev), flush=True)
        save(network, out / name, command, steps * batch.positions)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("data", type=Path, help="the folder with the text and the unpacked origin")
    parser.add_argument("out", type=Path, help="where the two networks go")
    for option in fields(Recipe):
        parser.add_argument(
            f"--{option.name}",
            type=type(option.default),
            default=option.default,
            help=option.metadata["help"],
        )
    arguments = vars(parser.parse_args())
    train(arguments.pop("data"), arguments.pop("out"), Recipe(**arguments))


if __name__ == "__main__":
    main()
