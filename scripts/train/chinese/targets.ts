import type { Characters } from '../../../src/chinese/input/characters.ts';
import { headTargets } from '../../../src/chinese/model/targets.ts';
import type { Sample } from './mix.ts';
import { writtenNames } from './written-names.ts';

/** Each head's class for each character [T, heads] of a corpus's text, which may have its names in brackets. */
export function targetsOf(characters: Characters, { edition, isRunOn }: Omit<Sample, 'text'>): Int32Array {
  const { style, quotes, titles } = edition;
  const names = edition.names ? writtenNames(characters, edition.kinds) : undefined;
  return headTargets(characters, { style, quotes, titles, names, isRunOn });
}
