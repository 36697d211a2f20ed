import { expect, it } from 'vitest';
import { readModel } from '../../model-folder.ts';
import { createTagger } from '../../../src/network/backend.ts';
import { taggerWeights } from '../../../src/network/manifest.ts';
import { dequantiseWeights, encodeWeights, quantiseWeights } from '../../../src/network/weights.ts';
import { createUrduSegmenter } from '../../../src/urdu/index.ts';
import { encodeJson } from '../../../src/urdu/model/json-file.ts';

/** The shipped tagger less its later heads, under a classifier that follows the tagger's belief, its first input. */
function version1() {
  const { manifest, files } = readModel('public/models/ur');
  const shape = { ...manifest.shape, heads: manifest.shape.heads.slice(0, 2) };
  const parameters = dequantiseWeights(taggerWeights({ manifest, files }));
  parameters['output.bias'] = parameters['output.bias'].slice(0, 4);
  const plain = { scale: 1, shift: 0 };
  const settings = {
    threshold: 0.48,
    findingThreshold: 0.48,
    calibration: { blind: plain, informed: plain, question: plain },
  };
  const network = { hidden: [[4, ...new Array(72).fill(0)]], output: [4, 0] };
  return {
    manifest: { ...manifest, formatVersion: 1, shape, settings },
    files: {
      weights: encodeWeights(quantiseWeights(shape, parameters)),
      vocabulary: files.vocabulary,
      paper: files.paper,
      classifier: encodeJson({ networks: [network], tags: [] }),
    },
  };
}

it('an Urdu model of format 1 judges terminators, and says nothing of what it has not learnt', async () => {
  const model = version1();
  const segmenter = createUrduSegmenter(model, await createTagger(taggerWeights(model), 'wasm'));
  const text = 'وہ کل بازار گیا تھا. ڈاکٹر اے۔ کے۔ صدیقی نے (وہاں، سے کتاب خریدی۔ ہم نے كهانا کھایا۔';
  const [{ breaks, findings }] = await segmenter.segment([{ text, role: 'prose', decisions: [] }], {});
  expect(breaks.map(({ offset }) => text.slice(offset - 4, offset - 1))).toEqual(['تھا', 'یدی', 'ایا']);
  expect(findings.map(({ kind }) => kind)).toEqual(['latin-mark']);
});
