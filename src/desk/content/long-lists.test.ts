// A book's decisions are read only where they have changed. That must give what reading them all gives.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gapRuling } from './decisions.ts';
import { DecisionIndex } from './decision-index.ts';
import { layDecisions } from '../shown/overlay.ts';
import { revise } from './revision.ts';
import { EMPTY_DESK } from '../state.ts';

const [LENGTH, BLOCK] = [24_000, 2000];
const confirmation = (from, to) => ({ type: 'confirmation', from, to });
const book = {
  ...EMPTY_DESK.content,
  source: '天地玄黃'.repeat(LENGTH / 4),
  decisions: Array.from({ length: LENGTH / 8 }, (_, index) => [
    index % 3 ? confirmation(8 * index, 8 * index + 8) : gapRuling(8 * index + 1, null),
    gapRuling(8 * index + 4, '，'),
  ]).flat(),
};

// Places gather at the blocks' edges, where a slip would be.
const place = fc
  .tuple(fc.nat(LENGTH / BLOCK - 2), fc.integer({ min: -9, max: 9 }))
  .map(([block, by]) => BLOCK * (block + 1) + by);
const changes = fc.array(fc.tuple(fc.constantFrom('rule', 'quote', 'drop', 'type'), place), { maxLength: 6 });

function changed(content, [kind, at]) {
  const revisions = {
    rule: { make: [gapRuling(at, '！')] },
    quote: { make: [{ type: 'pair', kind: 'quote', from: at - 900, to: at + 40, present: true }] },
    drop: {
      drop: content.decisions.filter(
        ({ from, to, offset = to }) => Math.abs(offset - at) < 9 || from === at - 900,
      ),
    },
    type: { edits: [{ from: at, to: at + 3, replacement: '宇宙洪' }] },
  };
  return revise(content, revisions[kind]).content;
}

test('laying them over predictions', () => {
  const gap = (offset) => ({ offset, mark: '。', confidence: 0.9, markConfidence: 0.9, origin: 'model' });
  const quote = {
    kind: 'quote',
    from: BLOCK - 2,
    to: BLOCK + 6,
    depth: 0,
    holdsMark: true,
    confidence: 0.9,
    origin: 'model',
  };
  const newBlocks = () =>
    Array.from({ length: LENGTH / BLOCK }, (_, index) => ({
      from: BLOCK * index,
      to: BLOCK * (index + 1),
      pending: true,
      outline: { markup: [], notes: [], ends: [] },
      segmentation: { breaks: [2, 6, BLOCK - 2, BLOCK].map(gap), declined: [], pairs: [quote], findings: [] },
    }));
  const pageOf = (predictions, content, before) => {
    const decided = new DecisionIndex(content.decisions);
    return {
      content,
      decided,
      blocks: layDecisions({ predictions, content, decided, language: 'lzh' }, before),
    };
  };
  const shown = ({ blocks }) => JSON.stringify(blocks.map(({ segmentation }) => segmentation));
  fc.assert(
    fc.property(changes, (all) => {
      const blocks = newBlocks();
      let page = pageOf(blocks, book);
      for (const change of all) {
        page = pageOf(blocks, changed(page.content, change), page);
        expect(shown(page) === shown(pageOf(newBlocks(), page.content))).toBe(true);
      }
    }),
    { numRuns: 15 },
  );
});
