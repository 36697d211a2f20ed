import { expect, it } from 'vitest';
import { createUrduSegmenter } from './index.ts';
import { A, B, model, tagger } from './urdu.test-support.ts';

const excerptOf = (text) => ({ text, role: 'prose', decisions: [] });

it('does not ask the network again about words that were only respaced, and answers as it would have', async () => {
  let asked = 0;
  const counting = { run: (windows) => ((asked += windows.length), tagger.run(windows)) };
  const segmenter = createUrduSegmenter(model, counting);
  await segmenter.segment([excerptOf(`${A} ۔${B}.`)], {});
  const [before, fixed] = [asked, [excerptOf(`${A}۔ ${B}۔`)]];
  expect(await segmenter.segment(fixed, {})).toEqual(
    await createUrduSegmenter(model, tagger).segment(fixed, {}),
  );
  expect([before > 0, asked]).toEqual([true, before]);
});
