// The variants as a table for a spreadsheet.
import { spreadsheetOf } from '../../../formats/write/csv.ts';
import { firstIndex } from '../../../text/span.ts';
import type { Copy, WitnessVariant } from './types.ts';
import { textIn, wordingOf } from './wording.ts';

type Listed = Pick<WitnessVariant, 'from' | 'to' | 'reads' | 'kind' | 'moved' | 'lost'>;

/** A juan or a document, with what each witness has. */
export interface CollatedJuan {
  readonly name: string;
  readonly base: Copy;
  readonly witnesses: readonly { readonly siglum: string; readonly variants: readonly Listed[] }[];
}

const HEADER = ['file', 'from', 'to', 'before', 'base', 'after', 'siglum', 'reads', 'kind', 'remark'];
const CONTEXT = 10;

function rowsOf({ name, base, witnesses }: CollatedJuan): (string | number)[][] {
  const wording = wordingOf(base);
  const indexAt = (offset: number): number =>
    firstIndex(wording.starts.length, (index) => wording.starts[index] >= offset);
  return witnesses
    .flatMap(({ siglum, variants }) =>
      variants.filter(({ kind }) => kind !== 'form').map((each) => ({ ...each, siglum })),
    )
    .sort((a, b) => a.from - b.from)
    .map(({ from, to, siglum, reads, kind, moved, lost }) => {
      const [first, end] = [indexAt(from), indexAt(to)];
      const words = [
        textIn(wording, first - CONTEXT, first),
        textIn(wording, first, end),
        textIn(wording, end, end + CONTEXT),
      ];
      return [name, from, to, ...words, siglum, reads, kind, moved ? 'moved' : lost ? 'lost' : ''];
    });
}

/** CSV with a row for each variant that is more than a form, in the order of the text. */
export function apparatusCsv(juan: readonly CollatedJuan[]): string {
  return spreadsheetOf([HEADER, ...juan.flatMap(rowsOf)]);
}
