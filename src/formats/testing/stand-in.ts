// Stands in for the engine, so that tests of formats do not hang on what a model predicts.
import { characterEnd } from '../../text/character.ts';
import type { Decision } from '../../text/decision.ts';
import type { Language } from '../../text/language.ts';
import type { Gap, Pair } from '../../text/mark.ts';
import { readPassage } from '../../text/passage.ts';
import type { ReadingOptions } from '../layout.ts';
import type { Marked } from '../marked.ts';
import { readSource } from '../read/read.ts';
import { restructure } from '../read/restructure.ts';

const MARKS_AFTER: Record<string, string> = { 之: '，', 也: '。', 乎: '？', 曰: '：' };
const SURE = { confidence: 0.9, markConfidence: 0.8, origin: 'model' } as const;

/** Each passage as `role text`, or as its text alone if it is prose. */
export function passagesOf(source: string, reading?: ReadingOptions, language: Language = 'lzh'): string[] {
  return readSource(source, language, reading).passages.map(
    (passage) => (passage.role === 'prose' ? '' : `${passage.role} `) + readPassage(source, passage).text,
  );
}

/** Marks after 之, 也, 乎 and 曰 and at the end of each passage, with quotation marks from a late 曰 to the end. */
export function markByRule(
  source: string,
  options?: ReadingOptions,
  decisions?: readonly Decision[],
): Marked {
  const { passages, reading } = restructure(source, readSource(source, 'lzh', options), decisions);
  const breaks: Gap[] = [];
  const pairs: Pair[] = [];
  for (const passage of passages.filter(({ role }) => role !== 'heading')) {
    const { text, starts, ends } = readPassage(source, passage);
    for (let from = 0, to: number; from < text.length; from = to) {
      to = characterEnd(text, from);
      if (ends[to - 1] === ends[to] || /\p{P}/u.test(text.slice(from, to + 1))) continue;
      const mark = to === text.length ? '。' : MARKS_AFTER[text[from]];
      if (mark) breaks.push({ ...SURE, offset: ends[to - 1], mark });
      if (mark === '：' && text.length - to < 200)
        pairs.push({
          ...SURE,
          kind: 'quote',
          from: starts[to],
          to: ends[text.length - 1],
          depth: 0,
          holdsMark: true,
        });
    }
  }
  breaks.sort((a, b) => a.offset - b.offset);
  return {
    source,
    language: 'lzh',
    reading,
    decisions,
    segmentation: { breaks, declined: [], pairs, findings: [] },
  };
}
