import { SENTENCE_MARKS, type Gap } from '../../text/mark.ts';
import { readPassage, VERSE_LINE_END, type Passage, type Role } from '../../text/passage.ts';
import type { Span } from '../../text/span.ts';
import { UNKNOWN_CHARACTER } from '../read/layout-builder.ts';
import type { Marked } from '../marked.ts';
import { verdictTags } from '../read/tagged.ts';
import { SCRIPTS } from '../script.ts';
import { addedMarks, edited, fixed, formatOf, layoutOf } from './edits.ts';

export interface Sentence extends Span {
  /** On one line, with its marks and without markup. */
  readonly text: string;
  readonly role: Role;
}

const OPENING = /[\p{Ps}\p{Pi}]/u;
const CLOSING = /[\p{Pe}\p{Pf}]/u;
const ENDS_CHINESE_SENTENCE = new RegExp(`[${SENTENCE_MARKS.join('')}｡．.?!]`);

/** What the marks do to the text, by source offset. */
interface Marks {
  readonly before: Map<number, string>;
  readonly after: Map<number, string>;
  readonly sentenceEnds: Set<number>;
}

function marksOf(marked: Marked): Marks {
  const [before, after] = [new Map<number, string>(), new Map<number, string>()];
  for (const { offset, mark } of addedMarks(marked)) {
    const side = OPENING.test(mark) ? before : after;
    side.set(offset, (side.get(offset) ?? '') + mark);
  }
  const ends = marked.segmentation.breaks.filter(
    ({ mark }) => !SCRIPTS[marked.language].addsMarks || ENDS_CHINESE_SENTENCE.test(mark),
  );
  return { before, after, sentenceEnds: new Set(ends.map(({ offset }) => offset)) };
}

function* sentencesIn({ source, language }: Marked, passage: Passage, marks: Marks): Generator<Sentence> {
  const { text, starts, ends } = readPassage(source, passage);
  let written = '';
  let first = 0;
  let hasEnded = false;
  for (let index = 0; index < text.length; index++) {
    const [from, to] = [starts[index], ends[index]];
    if (written === '' && /\s/.test(text[index])) continue;
    if (passage.role === 'verse' && text[index] === VERSE_LINE_END) continue;
    if (written === '') first = from;
    if (from !== starts[index - 1]) written += marks.before.get(from) ?? '';
    // The name or description of a rare character says more than a box.
    const isNamed = text[index] === UNKNOWN_CHARACTER && /^[&[][^>]*$/.test(source.slice(from, to));
    written += isNamed ? source.slice(from, to) : text[index];
    if (to === ends[index + 1]) continue;
    written += marks.after.get(to) ?? '';
    hasEnded ||= marks.sentenceEnds.has(to);
    const isLast = index + 1 === text.length;
    if (!isLast && (!hasEnded || (SCRIPTS[language].addsMarks && CLOSING.test(text[index + 1])))) continue;
    yield { from: first, to, text: written.trimEnd().replace(/[\r\n]+/g, ' '), role: passage.role };
    written = '';
    hasEnded = false;
  }
}

/** Tagged Urdu with its verdicts written in, so that each sentence ends past its mark's tag. */
function retagged(marked: Marked): Marked {
  const tags = verdictTags(marked.source, marked.segmentation);
  const { source, segmentation } = edited(marked, tags);
  const breaks = segmentation.breaks.map((gap) => ({
    ...gap,
    offset: gap.offset + (/^[ \u200C]*<SM>/.exec(source.slice(gap.offset, gap.offset + 8))?.[0].length ?? 0),
  }));
  return { ...marked, source, segmentation: { ...segmentation, breaks } };
}

/** A terminator that a fix adds ends a sentence, even one that only other fixes brought to light. */
function withAddedEnds(marked: Marked): Marked {
  const added = (marked.fixes ?? [])
    .filter(({ kind }) => kind === 'missing-terminator')
    .map(({ to, replacement, confidence }): Gap => {
      return { offset: to, mark: replacement, confidence, markConfidence: 1, origin: 'model' };
    });
  if (added.length === 0) return marked;
  const breaks = [...marked.segmentation.breaks, ...added].sort((a, b) => a.offset - b.offset);
  return { ...marked, segmentation: { ...marked.segmentation, breaks } };
}

/** In order of position, so a note's sentences follow the sentence that it interrupts. */
export function sentencesOf(unfixed: Marked): Sentence[] {
  let marked = fixed(withAddedEnds(unfixed));
  if (formatOf(marked) === 'tagged') marked = retagged(marked);
  const marks = marksOf(marked);
  return layoutOf(marked)
    .passages.flatMap((passage) => [...sentencesIn(marked, passage, marks)])
    .sort((a, b) => a.from - b.from);
}
