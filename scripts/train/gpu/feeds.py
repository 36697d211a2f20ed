"""Reads batches from feed.ts, which makes them with the Node trainer's own code."""

import fcntl
import queue
import struct
import subprocess
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

FOLDER = Path(__file__).resolve().parent
SIZES = struct.Struct("<4i")
LONGEST_WAIT_SECONDS = 120
# The last three columns of labels. Those before them are the heads' targets.
START, NAME_SOURCE, GOES_ON = -3, -2, -1
# Places in `HEADS` of src/chinese/model/heads.ts.
TAG, MARK, TITLE, NAME, NAME_KIND, PARAGRAPH_END = 0, 1, 5, 6, 7, 8
# The tags from this one on, E and S, end a clause.
ENDS_CLAUSE = 4


@dataclass(frozen=True)
class Batch:
    """Ids [T, B, slots] and labels [T, B, columns], as batch.ts describes them. Padding has labels of -1."""

    ids: Tensor
    labels: Tensor

    def column(self, index: int) -> Tensor:
        """One label for each of the T·B positions."""
        return self.labels.flatten(0, 1)[:, index]

    @property
    def is_text(self) -> Tensor:
        return self.column(START) >= 0

    @property
    def positions(self) -> int:
        return self.ids.shape[0] * self.ids.shape[1]


def read_feed(*words: str | Path) -> Iterator[tuple[Tensor, Tensor]]:
    """Each batch's ids and labels, still lane by lane."""
    command: list[str | Path] = ["node", "--max-old-space-size=6000", "--import", "tsx", "feed.ts", *words]
    feed = subprocess.Popen(command, stdout=subprocess.PIPE, cwd=FOLDER)
    pipe = feed.stdout
    assert pipe is not None
    fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, 1 << 20)

    def read(*shape: int, dtype: torch.dtype) -> Tensor:
        data = bytearray(pipe.read(torch.Size(shape).numel() * dtype.itemsize))
        return torch.frombuffer(data, dtype=dtype).view(shape).pin_memory()

    while header := pipe.read(SIZES.size):
        lanes, window, slots, columns = SIZES.unpack(header)
        yield read(lanes, window, slots, dtype=torch.int32), read(lanes, window, columns, dtype=torch.int8)
    if feed.wait() != 0:
        raise RuntimeError("feed.ts failed: see its message above.")


def on_gpu(parts: tuple[Tensor, Tensor]) -> Batch:
    return Batch(*(each.cuda(non_blocking=True).transpose(0, 1).long().contiguous() for each in parts))


def dev_batches(data: Path, name: str) -> list[Batch]:
    return [on_gpu(parts) for parts in read_feed("dev", data.resolve(), f"{name}.jsonl")]


class TrainingFeeds:
    """A process for each shard of the corpus, each two batches ahead of the GPU."""

    def __init__(self, data: Path, out: Path, shards: int) -> None:
        self.data = data.resolve()
        self.phase_file = out.resolve() / "last-phase"
        self.phase_file.unlink(missing_ok=True)
        self.queues: list[queue.Queue[tuple[Tensor, Tensor]]] = [queue.Queue(2) for _ in range(shards)]
        for shard in range(shards):
            threading.Thread(target=self.fill, args=(shard,), daemon=True).start()

    def fill(self, shard: int) -> None:
        for parts in read_feed("train", self.data, str(shard), self.phase_file):
            self.queues[shard].put(parts)

    def batch(self, step: int) -> Batch:
        return on_gpu(self.queues[step % len(self.queues)].get(timeout=LONGEST_WAIT_SECONDS))

    def begin_last_phase(self) -> None:
        """The batches that are already waiting still come first."""
        self.phase_file.touch()
