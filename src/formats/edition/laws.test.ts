// Whatever the format, the rulings and the typesetting, every writer holds each character and each mark once, in order.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { insertionsOf } from '../../text/insertion.ts';
import { readPassage, STRUCTURES } from '../../text/passage.ts';
import { exportFile } from '../write/export.ts';
import { layoutOf } from '../write/edits.ts';
import { DRESSES, paragraphs } from '../testing/dress.ts';
import { markByRule } from '../testing/stand-in.ts';
import { partOf } from '../testing/word-file.ts';
import { checkXml } from '../xml/check.ts';
import { TYPESETTINGS } from './typesetting.ts';

const share = fc.nat(999).map((thousandths) => thousandths / 1000);
const rulings = fc.array(
  fc.record({
    at: share,
    length: fc.nat(80),
    kind: fc.constantFrom(...STRUCTURES, 'split', 'join'),
  }),
  { maxLength: 5 },
);
const typesettings = fc.record({
  ...Object.fromEntries(
    Object.entries(TYPESETTINGS).map(([name, values]) => [name, fc.constantFrom(...values)]),
  ),
  names: fc.boolean(),
  pages: fc.boolean(),
  // These add words of their own. The book's tests cover them.
  index: fc.constant('none'),
});

function decisionsOf(source, drawn) {
  return drawn.map(({ at, length, kind }) => {
    const from = Math.floor(at * source.length);
    if (kind === 'split' || kind === 'join')
      return { type: 'paragraph', offset: from, present: kind === 'split' };
    return { type: 'structure', kind, from, to: Math.min(source.length, from + length) };
  });
}

/** Names and titles that abut, nest and run around notes, and a proposed paragraph at each full stop. */
function withSpans(marked) {
  const matches = (pattern) =>
    layoutOf(marked)
      .passages.flatMap((passage) => {
        const { text, starts, ends } = readPassage(marked.source, passage);
        return Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({
          from: starts[index],
          to: ends[index + found.length - 1],
          confidence: 0.5,
        }));
      })
      .sort((a, b) => a.from - b.from);
  const { breaks, pairs } = marked.segmentation;
  const titles = matches(/[草鳥][山水木金玉東南西北]+/g).map((span) => ({
    ...span,
    kind: 'title',
    depth: 0,
    origin: 'model',
  }));
  const segmentation = {
    ...marked.segmentation,
    pairs: [...pairs, ...titles],
    names: matches(/[山水金玉東南][山水金玉東南三百里]?/g).map((span) => ({ ...span, kind: 'place' })),
    paragraphEnds: breaks.filter(({ mark }) => mark === '。'),
  };
  return { ...marked, segmentation };
}

const untagged = (xml) => xml.replace(/<[^>]*>/g, '');
const decoded = (bytes) => new TextDecoder().decode(bytes);
const wellFormed = (xml) => (checkXml(xml), xml);
const READERS = {
  text: decoded,
  html: (bytes) => untagged(wellFormed(/<article.*<\/article>/s.exec(decoded(bytes))[0])),
  tei: (bytes) => untagged(/<body>.*/s.exec(wellFormed(decoded(bytes)))[0]),
  docx: (bytes) => untagged(wellFormed(partOf(bytes)).replace(/"(?:GlyphName|SourcePage)".*?<\/w:r>/g, '>')),
};
const MARKS = /[，。？：「」《》]/g;

test.each(Object.keys(DRESSES))(
  'the edition of %s loses nothing and repeats nothing',
  { timeout: 60_000 },
  async (name) => {
    const { format, lines } = DRESSES[name];
    await fc.assert(
      fc.asyncProperty(
        paragraphs,
        fc.integer({ min: 16, max: 24 }),
        rulings,
        typesettings,
        async (text, width, drawn, typesetting) => {
          const source = lines(text, width).join('\n');
          const marked = {
            ...withSpans(markByRule(source, { format }, decisionsOf(source, drawn))),
            isClean: true,
            typesetting,
          };
          const marks = insertionsOf(marked.segmentation)
            .map(({ mark }) => mark)
            .join('');
          for (const [output, read] of Object.entries(READERS)) {
            const written = read((await exportFile(output, marked, { name: 'a' })).bytes);
            const characters = written
              .replaceAll('[金*鬱]', '□')
              .replace(MARKS, '')
              .replace(/[（）\s]/g, '');
            expect(characters).toBe(text.flat(2).join(''));
            const isWavy = typesetting.titles === 'wavy' && ['html', 'docx'].includes(output);
            expect(written.match(MARKS)?.join('') ?? '').toBe(isWavy ? marks.replace(/[《》]/g, '') : marks);
          }
        },
      ),
      { numRuns: 25 },
    );
  },
);
