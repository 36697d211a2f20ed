// The customary words of a collation note (校勘記).
import { isLoss } from '../../formats/lacunae.ts';
import { chineseNumber } from '../../formats/numerals.ts';
import type { MarkStyle } from '../../text/insertion.ts';

/** A longer reading is cited by its first and last words. */
const CITED = { whole: 12, ends: 4 };

/** The words of the formulae that a simplified text writes otherwise. */
const SIMPLIFIED: Readonly<Record<string, string>> = {
  據: '据',
  補: '补',
  無: '无',
  處: '处',
  錯: '错',
  闕: '阙',
  誤: '误',
};

/** What is known of a place, apart from the witnesses. */
export interface Lemma {
  readonly base: string;
  /** The character before it, by which an addition is placed. */
  readonly after: string;
  readonly isInNote?: boolean;
  /** The witnesses that `base` was taken from, if it is not the base text's own. */
  readonly lenders?: readonly string[];
  readonly quotes: MarkStyle['quotes'];
  readonly isSimplified: boolean;
}

/** What witnesses read or, with no sigla, what the scholar does. */
export interface Cited {
  readonly reads: string;
  readonly sigla: readonly string[];
  /** Whether the words stand far away, or only in another order. */
  readonly isMoved?: boolean;
  readonly isTransposed?: boolean;
}

/** A note for adopting one reading, or for keeping the base. It ends with what the other witnesses have. */
export function draftNote(lemma: Lemma, adopted: Cited | undefined, others: readonly Cited[]): string {
  const { base, after } = lemma;
  // Only the formula changes its script, and never the words that it cites.
  const say = (words: TemplateStringsArray, ...cited: string[]): string =>
    String.raw(
      {
        raw: words.map((part) =>
          lemma.isSimplified ? part.replace(/./g, (each) => SIMPLIFIED[each] ?? each) : part,
        ),
      },
      ...cited,
    );
  const quoted = (words: string): string => (lemma.quotes === 'curly' ? `“${words}”` : `「${words}」`);
  function cite(words: string): string {
    const all = [...words];
    if (all.length <= CITED.whole) return quoted(words);
    return `${quoted(all.slice(0, CITED.ends).join(''))}至${quoted(all.slice(-CITED.ends).join(''))}`;
  }
  function counted(words: string): string {
    const { length } = [...words];
    return `${cite(words)}${length > 1 ? chineseNumber(length) : ''}字`;
  }
  const below = after ? `${quoted(after)}下` : '篇首';

  function change({ reads, sigla, isMoved, isTransposed }: Cited): string {
    const by = sigla.join('、') || '文意';
    if (isMoved) return say`${counted(reads)}原錯在他處，據${by}移正。`;
    if (isTransposed) return say`${cite(reads)}原誤倒作${cite(base)}，據${by}乙正。`;
    if (isLoss(base) && reads) return say`${counted(reads)}原闕，據${by}補。`;
    if (base === '') return say`${counted(reads)}原脱，據${by}補。`;
    if (reads === '') return say`${below}原衍${counted(base)}，據${by}删。`;
    return say`${cite(reads)}原作${quoted(base)}，據${by}改。`;
  }
  function report({ reads, sigla, isMoved }: Cited): string {
    const who = sigla.join('、');
    if (isMoved) return say`${who}在他處`;
    return reads === ''
      ? say`${who}無`
      : base === ''
        ? `${who}有${counted(reads)}`
        : `${who}作${quoted(reads)}`;
  }
  const reports = others.map(report).join('，');
  const where = `${lemma.lenders?.join('、') ?? ''}${lemma.isInNote ? '注' : ''}`;
  if (adopted) return where + change(adopted) + (reports && `${reports}。`);
  return `${where}${base === '' ? below : others.every(({ reads }) => reads === '') ? counted(base) : cite(base)}，${reports}。`;
}
