// Collating for the library and the command. Its tables are loaded only when there is a witness.
import type { Copy } from '../chinese/collation/variants/index.ts';
import { checkSource } from '../formats/read/open.ts';
import type { ResultWitness } from '../formats/write/json.ts';
import type { Witness } from './options.ts';

/** A witness whose files have been read. */
export interface ReadWitness {
  readonly siglum: string;
  readonly copies: readonly Copy[];
}

export const hasChinese = ({ source }: Copy): boolean => /\p{Script=Han}/u.test(source);

/** Editors name witnesses that have no name of their own 甲本, 乙本 and so on. */
const siglumAt = (index: number): string => `${'甲乙丙丁戊己庚辛壬癸'[index] ?? index + 1}本`;

export async function readWitnesses(witnesses: readonly Witness[]): Promise<ReadWitness[]> {
  const fault = new TypeError(
    'witnesses must be a list of { siglum, text }, where text is a string or a list of them.',
  );
  if (!Array.isArray(witnesses)) throw fault;
  const read: ReadWitness[] = [];
  for (const witness of witnesses) {
    const { siglum = siglumAt(read.length), text } = { ...witness };
    const texts: string[] = [text].flat();
    if (![siglum, ...texts].every((each) => typeof each === 'string')) throw fault;
    if (read.some((other) => other.siglum === siglum))
      throw new TypeError(`Two witnesses are named ${siglum}.`);
    const copies = await Promise.all(
      texts.map(async (source) => ({ source, format: await checkSource(source) })),
    );
    if (!copies.some(hasChinese)) throw new TypeError(`The witness ${siglum} must be Chinese text.`);
    read.push({ siglum, copies });
  }
  return read;
}

/** For each juan of the base, what each witness has. */
export async function collateAll(
  base: readonly Copy[],
  witnesses: readonly ReadWitness[],
): Promise<ResultWitness[][]> {
  const { collateCopies } = await import('../chinese/collation/variants/index.ts');
  const found = witnesses.map(({ copies }) => collateCopies(base, copies));
  return base.map((_, juan) =>
    witnesses.map(({ siglum }, index) => ({
      siglum,
      variants: found[index][juan].map(({ from, to, reads, kind, moved, lost }) => ({
        from,
        to,
        reads,
        kind,
        ...(moved && { moved }),
        ...(lost && { lost }),
      })),
    })),
  );
}

export async function collate(
  juan: readonly string[],
  witnesses: readonly Witness[],
): Promise<ResultWitness[][]> {
  if (!Array.isArray(juan) || !juan.every((each) => typeof each === 'string'))
    throw new TypeError('The juan must be a list of strings.');
  const base = await Promise.all(juan.map(async (source) => ({ source, format: await checkSource(source) })));
  return collateAll(base, await readWitnesses(witnesses));
}
