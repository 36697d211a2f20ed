// Where the characters of a glossary's entry may only have met by chance, across a break.
import { NO_MARK } from '../input/characters.ts';
import { FREE } from '../decoding/beam-search.ts';
import type { KnownGaps } from '../decoding/known-gaps.ts';

/** From this chance of a break inside an entry, a person is asked. */
const DOUBTED_FROM = 0.8;
/** From this, an entry of two characters is shown parted. On dev, longer ones hardly ever meet by chance. */
const PARTED_FROM = 0.95;

/** The gaps inside entries where the model is sure of a break, unless another edition bears the entry out. */
export function chanceMeetings({ glossed, borrowed }: KnownGaps, confidences: Float32Array): number[] {
  return [...glossed.keys()].filter(
    (index) => confidences[index] >= DOUBTED_FROM && borrowed?.[index] !== NO_MARK,
  );
}

/** `known`, with those of `meetings` set free that are far likelier to be breaks than entries. */
export function partingEntries(
  known: KnownGaps,
  meetings: readonly number[],
  confidences: Float32Array,
): KnownGaps {
  const bindings = known.bindings.slice();
  for (const index of meetings) {
    if (known.glossed.get(index) === 2 && confidences[index] >= PARTED_FROM) bindings[index] = FREE;
  }
  return { ...known, bindings };
}
