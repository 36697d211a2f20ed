import { readFileSync } from 'node:fs';
import { InvalidArgumentError } from 'commander';
import { type CharacterTable, parseCharacterTable } from '../formats/read/characters/codes.ts';
import { reasonFor } from './streams.ts';

/** Reads a file that `--characters` names. A later file's entries outrank an earlier one's. */
export function readCharacters(path: string, earlier: CharacterTable = {}): CharacterTable {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
    return { ...earlier, ...parseCharacterTable(text) };
  } catch (error) {
    throw new InvalidArgumentError(reasonFor(error));
  }
}
