import { expect, it } from 'vitest';
import { segmentationOf } from '../../engine/analysis.ts';
import { gapRuling } from '../content/decisions.ts';
import { EMPTY_DESK } from '../state.ts';
import { apply, openDesk, receive } from '../transaction.ts';

const gap = (offset) => ({ offset, mark: '，', confidence: 0.7, markConfidence: 0.8, origin: 'model' });

/** Blocks of ten characters, each with the same predictions. */
function deskOf(count, decisions = []) {
  const source = '天地玄黃宇宙洪荒日月'.repeat(count);
  const blocks = Array.from({ length: count }, (_, index) => ({
    from: 10 * index,
    to: 10 * index + 10,
    pending: false,
    outline: { markup: [], notes: [], atoms: [], landmarks: [], runs: [], ends: [] },
    segmentation: {
      breaks: [1, 4, 10].map(gap),
      declined: [gap(7)],
      pairs: [],
      findings: [{ kind: 'spacing', from: 5, to: 6, replacement: '', confidence: 1 }],
    },
  }));
  return receive(openDesk({ ...EMPTY_DESK.content, source, decisions }), { source, language: 'lzh', blocks });
}

it('shows a decision before the engine has answered', () => {
  const make = [
    gapRuling(10, null),
    gapRuling(18, '。'),
    { type: 'dismissal', kind: 'spacing', from: 25, to: 26 },
  ];
  const { breaks, declined, findings } = segmentationOf(apply(deskOf(3), { make }).blocks);
  expect(breaks.filter(({ origin }) => origin === 'person')).toMatchObject([{ offset: 18, mark: '。' }]);
  expect(declined.map(({ offset }) => offset)).toEqual([7, 10, 17, 27]);
  expect(findings.map(({ from }) => from)).toEqual([5, 15]);
});

it('leaves out a decision that the engine has seen and passed over, as it does one in markup', () => {
  expect(segmentationOf(deskOf(1, [gapRuling(2, '。')]).blocks).breaks).toEqual([1, 4, 10].map(gap));
});

it('lays only the block that a decision is in afresh, and none that an edit merely moves', () => {
  function relaid(transaction) {
    const desk = deskOf(
      300,
      Array.from({ length: 300 }, (_, index) => gapRuling(10 * index + 4, '。')),
    );
    return apply(desk, transaction).blocks.filter(
      (block, index) => block.segmentation !== desk.blocks[index].segmentation,
    );
  }
  expect(relaid({ make: [gapRuling(1502, '，')] })).toHaveLength(1);
  expect(relaid({ edits: [{ from: 2, to: 2, replacement: '之' }] })).toHaveLength(1);
});
