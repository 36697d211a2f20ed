import { expect, test } from 'vitest';
import { writeText } from '../formats/index.ts';
import { listFindings } from '../formats/write/findings.ts';
import { markSource } from './mark.ts';

/** It is sure that a Latin full stop is wrong, and only fairly sure that the question mark is. */
const engine = {
  async analyse({ source }) {
    const findings = [...source.matchAll(/[.؟]/g)].map(({ index: from, 0: mark }) => ({
      ...(mark === '.'
        ? { kind: 'latin-mark', isRoutine: true, confidence: 1 }
        : { kind: 'wrong-terminator', confidence: 0.8 }),
      from,
      to: from + 1,
      replacement: '۔',
    }));
    const segmentation = { breaks: [], declined: [], pairs: [], findings };
    return { source, language: 'ur', reading: { format: 'plain' }, blocks: [{ from: 0, segmentation }] };
  },
};

test('a fix that takes judgement is not made, and is the only one listed', async () => {
  const marked = await markSource(engine, 'وہ آیا.\nوہ گیا؟', { fix: true });
  expect(listFindings('a.txt', marked)).toBe(
    'a.txt:2:7: wrong-terminator (80%): "؟" -> "۔" after "وہ گیا"\n',
  );
  expect(JSON.parse(writeText('json', marked))).toMatchObject({
    text: 'وہ آیا۔\nوہ گیا؟',
    findings: [{ kind: 'latin-mark' }, { kind: 'wrong-terminator' }],
    unfixed: [{ range: { from: 14, to: 15 } }],
  });
});
