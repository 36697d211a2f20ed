"""Where the networks of a run come from and go to. raw-model.ts writes and reads these files."""

import copy
import json
from dataclasses import dataclass
from pathlib import Path

import torch

from tagger import Shape, Tagger


@dataclass(frozen=True)
class Origin:
    """The earlier model that a run starts from."""

    network: Tagger
    # The id of a character that could not be read.
    lost_character: int
    head_weights: list[float]


@torch.no_grad()
def read_origin(data: Path) -> Origin:
    description = json.loads((data / "origin.json").read_text())
    network = Tagger(description["shape"])
    floats = torch.frombuffer(bytearray((data / "origin.bin").read_bytes()), dtype=torch.float32).cuda()
    parts = network.stored()
    for part, values in zip(parts, floats.split([each.numel() for each in parts]), strict=True):
        part.copy_(values.view(part.shape))
    return Origin(network, description["lostCharacter"], description["headWeights"])


def with_commonest_ngrams(shape: Shape, bigrams: int, trigrams: int) -> Shape:
    smaller = copy.deepcopy(shape)
    for table, rows in zip(smaller["tables"][1:3], (bigrams, trigrams), strict=True):
        table["rows"] = min(rows, table["rows"])
    return smaller


@torch.no_grad()
def start_large(origin: Tagger, layers: int, hidden: int) -> Tagger:
    """Random layers over the origin's tables. The characters' table is wider, and its new columns random."""
    shape = with_commonest_ngrams(origin.shape, 160_000, 50_000)
    shape["tables"][0]["width"] = 256
    shape["layers"], shape["hidden"] = layers, hidden
    large = Tagger(shape)
    for table, values in zip(large.tables, origin.tables, strict=True):
        table[:, : values.shape[1]] = values[: len(table)]
    return large


@torch.no_grad()
def start_draft(origin: Tagger) -> Tagger:
    """The origin without its rarer n-grams."""
    draft = Tagger(with_commonest_ngrams(origin.shape, 80_000, 25_000))
    for part, values in zip(draft.stored(), origin.stored(), strict=True):
        part.copy_(values[: len(part)])
    return draft


def save(network: Tagger, name: Path, command: str, positions: int) -> None:
    floats = torch.cat([each.detach().flatten() for each in network.stored()])
    floats.cpu().numpy().tofile(name.with_suffix(".bin"))
    description = {"shape": network.shape, "command": command, "positions": positions}
    name.with_suffix(".json").write_text(json.dumps(description))
