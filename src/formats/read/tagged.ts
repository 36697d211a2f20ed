import type { Edit } from '../../text/finding.ts';
import type { Gap } from '../../text/mark.ts';
import type { Segmentation } from '../../text/segmentation.ts';
import type { LayoutBuilder } from './layout-builder.ts';
import type { Layout } from '../layout.ts';

const TAG = /<[A-Z][A-Z\d_]{0,9}>/g;

export function isTagged(start: string): boolean {
  const tags = start.match(TAG)?.length ?? 0;
  const words = start.match(/[\u0621-\u06D3\uFB50-\uFEFC]+/g)?.length ?? 0;
  return tags >= 2 && words > 0 && tags >= words / 3 && !start.includes('</');
}

/** Urdu written as `word<TAG>`. The tags stay in the passages, since the Urdu tokeniser uses them. */
export function readTagged(layout: LayoutBuilder): Layout {
  const { source } = layout;
  // Lines run on, because the paper's network needs the word after each mark.
  let from = 0;
  for (const { index, 0: blank } of source.matchAll(/\n[ \t\r]*\n|$/g)) {
    if (from < index) layout.passage('prose').pieces.push({ from, to: index });
    from = index + blank.length;
  }
  for (const { index, 0: tag } of source.matchAll(TAG)) layout.markup(index, index + tag.length);
  return layout.finish({ format: 'tagged' });
}

const TAG_AFTER = new RegExp(`^([ \\u200C]{0,4})(${TAG.source})`);

/** Corpora sometimes have `<SM>۔` for `۔<SM>`. */
const TAG_BEFORE = /(?<=[\s>\u200C])<[SP]M>(?=[ \u200C]*\p{P}+$)/u;

/** Gives the candidate that ends at `offset` this tag, in place of the one it has, if any. */
function retag(source: string, offset: number, replacement: string): Edit {
  const [, space = '', tag = ''] = TAG_AFTER.exec(source.slice(offset, offset + 16)) ?? [];
  const start = Math.max(0, offset - 24);
  const reversed = tag === '' && TAG_BEFORE.exec(source.slice(start, offset));
  if (reversed)
    return { from: start + reversed.index, to: start + reversed.index + reversed[0].length, replacement };
  const from = offset + space.length;
  return { from, to: from + tag.length, replacement };
}

/** Tags each candidate mark `<SM>`, a sentence marker, or `<PM>`, a phrase marker. */
export function verdictTags(source: string, { breaks, declined }: Segmentation): Edit[] {
  const tag = (gaps: readonly Gap[], verdict: string): Edit[] =>
    gaps.filter(({ origin }) => origin === 'source').map(({ offset }) => retag(source, offset, verdict));
  return [...tag(breaks, '<SM>'), ...tag(declined, '<PM>')].sort((a, b) => a.from - b.from);
}
