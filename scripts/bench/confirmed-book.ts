import type { Content } from '../../src/desk/content/content.ts';
import { EMPTY_DESK } from '../../src/desk/state.ts';
import type { Decision } from '../../src/text/decision.ts';
import { inParagraphs, sampleText } from './text.ts';

const LENGTH = 700_000;
const PARAGRAPH = 200;
const SENTENCE = 20;

/** A book that is confirmed but for its last pages: over 200,000 decisions, on marks, names and sentences. */
export function confirmedBook(): Content {
  const source = inParagraphs(sampleText(LENGTH, 0), PARAGRAPH);
  const decisions: Decision[] = [];
  for (let read = 0, last = 0; read < LENGTH - 2000; read += SENTENCE) {
    const from = read + Math.floor(read / PARAGRAPH);
    decisions.push(
      { type: 'confirmation', from: last, to: (last = from + SENTENCE) },
      { type: 'pair', kind: 'name', from: from + 1, to: from + 3, present: true, nameKind: 'person' },
      ...[...'，，，。'].map((mark, clause): Decision => ({
        type: 'gap',
        offset: from + 5 * (clause + 1),
        mark,
      })),
    );
  }
  return { ...EMPTY_DESK.content, source, decisions };
}
