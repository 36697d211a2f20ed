// Untouched prose that the tagger has never read. A document belongs to dev or to test as a whole.
import { hashOf } from '../../../src/urdu/model/hash.ts';
import { readGold, type ProseDocument } from '../../train/urdu/corpus.ts';

export type Split = 'dev' | 'test';

export interface UnseenDocument extends ProseDocument {
  readonly source: string;
}

/** The half to which a document of the held-out prose belongs. It goes by the name alone. */
export const splitOf = (source = ''): Split => ((hashOf(source) >>> 16) % 2 === 0 ? 'dev' : 'test');

/** Half of the `heldOut` prose, and the paragraphs of the split's own sets, gathered by their source. */
export function unseenDocuments(
  folder: string,
  heldOut: readonly ProseDocument[],
  split: Split,
): UnseenDocument[] {
  const gathered = new Map<string, string[]>();
  for (const { source = '', text } of ['prose', 'fiction'].flatMap((set) =>
    readGold(folder, `${split}-${set}`),
  ))
    gathered.set(source, [...(gathered.get(source) ?? []), text]);
  return [
    ...heldOut.flatMap(({ source = '', ...rest }) => (splitOf(source) === split ? { ...rest, source } : [])),
    ...Array.from(gathered, ([source, paragraphs]) => ({ source, paragraphs })),
  ];
}
