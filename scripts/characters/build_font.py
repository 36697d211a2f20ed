"""Cuts the font for rare characters from Hanazono Mincho, and says how much of held-out text it covers.

It needs fonttools and brotli, and is run from the project's root, after build-tables.ts:
    python3 scripts/characters/build_font.py HANAZONO_FOLDER CORPUS_FOLDER [FOLDER_OF_MORE_TEXTS]
"""

import hashlib
import io
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import brotli
from fontTools import subset
from fontTools.ttLib import TTFont

MAIN_FONT = Path("node_modules/@fontsource/noto-serif-tc")
TABLES = Path("src/formats/read/characters")
INDEX = Path("src/formats/glyphs/slices.json")
OUT = Path("public/fonts")
FAMILY = "Caesura Rare"
MOST_BYTES = 2_900_000
SLICE_SIZE = 96

# Ideographs, radicals, strokes and the signs that describe a character by its parts.
HAN = re.compile("[\u2e80-\u2fff\u31c0-\u31ef\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")


def is_in_every_font(character: str) -> bool:
    return "\u4e00" <= character <= "\u9fa5"


def main_font_characters() -> set[str]:
    """A slice's stated range promises more than its file holds, so the files are read."""
    files = re.findall(r"url\(\./(files/[^)]+\.woff2)\)", (MAIN_FONT / "400.css").read_text())
    return {chr(code) for file in files for code in TTFont(MAIN_FONT / file).getBestCmap()}


def counts_in(paths: Iterable[Path], main: set[str]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for path in paths:
        data = path.read_bytes()
        text = (brotli.decompress(data) if path.suffix == ".br" else data).decode()
        if ".jsonl" in path.suffixes:
            text = "".join(json.loads(line)["text"] for line in text.split("\n") if line)
        counts.update(text)
    return Counter({each: times for each, times in counts.items() if each not in main and HAN.match(each)})


def cut(font_file: bytes, characters: Iterable[str], flavor: str | None) -> bytes:
    font = TTFont(io.BytesIO(font_file), recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=[0, 1, 2, 4, 6]))
    cutter.populate(unicodes=map(ord, characters))
    cutter.subset(font)
    # The original's names are reserved.
    for name in font["name"].names:
        if name.nameID in (1, 4, 6):
            name.string = FAMILY.replace(" ", "") if name.nameID == 6 else FAMILY
    font.flavor = flavor
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def slices_of(wanted: list[str], sources: list[bytes]) -> Iterator[tuple[str, bytes]]:
    """The most wanted first. Characters that a device is likely to have are kept apart from those that it lacks."""
    rank = {character: place for place, character in enumerate(wanted)}
    groups: list[tuple[list[str], bytes]] = []
    for source in sources:
        drawn = TTFont(io.BytesIO(source)).getBestCmap()
        held = [each for each in wanted if ord(each) in drawn]
        wanted = [each for each in wanted if ord(each) not in drawn]
        for is_common in (True, False):
            own = [each for each in held if is_in_every_font(each) == is_common]
            # Cutting from a small font is many times quicker.
            for start in range(0, len(own), 12 * SLICE_SIZE):
                part = own[start : start + 12 * SLICE_SIZE]
                smaller = cut(source, part, None)
                groups += [(part[at : at + SLICE_SIZE], smaller) for at in range(0, len(part), SLICE_SIZE)]
    for characters, source in sorted(groups, key=lambda group: rank[group[0][0]]):
        yield "".join(sorted(characters)), cut(source, characters, "woff2")


def build(hanazono: Path, corpus: Path, more: Path | None = None) -> None:
    main = main_font_characters()
    # A downloaded edition goes without the main font, so that font's own rare characters are wanted too.
    common = set(filter(is_in_every_font, main))
    counts = counts_in([*sorted(corpus.glob("train/*.br")), corpus / "canon.jsonl.br"], common)
    in_training = Counter({each: times for each, times in counts.items() if each not in main})
    # Woodblock forms are scarce in punctuated text, and common in what is brought to be punctuated.
    woodblock = [TABLES / "kanripo.json", TABLES / "old-forms.json"]
    woodblock += sorted(path for path in more.rglob("*") if path.suffix in (".txt", ".xml")) if more else []
    counts.update({each: 20 * times for each, times in counts_in(woodblock, common).items()})
    wanted = sorted(counts, key=lambda each: (-counts[each], each))
    # Any room that is left goes to CBETA's characters, whose early numbers were met first.
    wanted += [each for each in counts_in([TABLES / "cbeta-codes.json"], main) if each not in counts][:4000]

    for old in OUT.glob("*.woff2"):
        old.unlink()
    slices: dict[str, str] = {}
    size = 0
    for characters, file in slices_of(wanted, [(hanazono / f"HanaMin{part}.ttf").read_bytes() for part in "AB"]):
        if size + len(file) > MOST_BYTES:
            break
        size += len(file)
        name = f"rare.{hashlib.sha256(file).hexdigest()[:12]}.woff2"
        (OUT / name).write_bytes(file)
        slices[name] = characters
    in_main_font = "".join(sorted(each for each in main if HAN.match(each) and not is_in_every_font(each)))
    INDEX.write_text(json.dumps({"inMainFont": in_main_font, "slices": slices}, ensure_ascii=False) + "\n")

    shipped = set("".join(slices.values()))
    print(f"{len(shipped)} characters in {len(slices)} slices, {size} bytes.")
    held_out = counts_in([corpus / "dev.jsonl", corpus / "dev-genres.jsonl", corpus / "names-dev.jsonl"], main)
    for label, seen in (("Training text", in_training), ("Held out", held_out)):
        for kind, own in (("all", seen), ("rare", {e: n for e, n in seen.items() if not is_in_every_font(e)})):
            missed = {each: times for each, times in own.items() if each not in shipped}
            total = sum(own.values())
            print(f"{label}, {kind}: {total - sum(missed.values())} of {total}; lacks {''.join(missed)[:20]}")


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))
