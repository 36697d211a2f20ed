import { expect, test } from 'vitest';
import { applyEdits } from '../text/finding.ts';
import { EngineError, Refusal, segment, typeset } from './index.ts';

const CHINESE = '子曰學而時習之不亦說乎有朋自遠方來不亦樂乎';

test('it marks a text, and reports progress up to 1', async () => {
  const shares = [];
  const { language, text, insertions } = await segment(CHINESE, {
    marks: 'judou',
    onProgress: (share) => shares.push(share),
  });
  expect([language, text.replaceAll('。', ''), shares.at(-1)]).toEqual(['lzh', CHINESE, 1]);
  expect(insertions).toHaveLength(text.length - CHINESE.length);
  expect(insertions.length).toBeGreaterThan(2);
});

test('it gives the edition, as a result or as a file', async () => {
  const source = `<pb:KR0_1a>¶\n${CHINESE}(學之/言效)¶\n`;
  const { text } = await segment(source, { clean: true, marks: 'judou' });
  expect(text.replaceAll('。', '')).toBe(`${CHINESE}（學之言效）\n`);
  expect(await typeset(source, 'text', { marks: 'judou' })).toBe(text);
  expect(await typeset(source, 'html', { direction: 'columns' })).toMatch(/^<!doctype.*vertical-rl.*<small/s);
  expect((await typeset(source, 'docx')).slice(0, 2)).toEqual(Uint8Array.of(0x50, 0x4b));
  await expect(typeset(source, 'pdf')).rejects.toBeInstanceOf(TypeError);
});

test('fixing twice is fixing once', async () => {
  const once = await segment('ہم صبح گھر سے نکلے . کیا تم بھی چلو گے?', { fix: true });
  expect(once).toMatchObject({ text: 'ہم صبح گھر سے نکلے۔ کیا تم بھی چلو گے؟', unfixed: [] });
  expect(
    applyEdits(
      'ہم صبح گھر سے نکلے . کیا تم بھی چلو گے?',
      once.fixed.map(({ range, replacement }) => ({ ...range, replacement })),
    ),
  ).toBe(once.text);
  expect((await segment(once.text, { fix: true })).text).toBe(once.text);
});

test.each([
  [[Buffer.from(CHINESE)], TypeError],
  [[CHINESE, { language: 'zh' }], TypeError],
  [[CHINESE, { modernize: true }], TypeError],
  [[CHINESE, { beta: NaN }], TypeError],
  [['Hello there.'], EngineError],
  [[CHINESE, { models: 'nowhere' }], EngineError],
  [[`<TEI><text><p>${CHINESE}</text></TEI>`], Refusal],
  [[CHINESE, { signal: AbortSignal.abort(new RangeError()) }], RangeError],
])('a bad call is rejected: %#', async (values, kind) => {
  await expect(segment(...values)).rejects.toBeInstanceOf(kind);
});

test.each([0, 1])('an onProgress that throws from %d on rejects the call with its error', async (from) => {
  const fault = new RangeError('full');
  const onProgress = (share) => {
    if (share >= from) throw fault;
  };
  // Another name for the folder makes another engine, whose model is still loading when progress is first told.
  const options = { onProgress, quick: true, models: `public/${'./'.repeat(from)}models` };
  await expect(segment(CHINESE.repeat(200), options)).rejects.toBe(fault);
  await expect(typeset(CHINESE, 'text', options)).rejects.toBe(fault);
});
