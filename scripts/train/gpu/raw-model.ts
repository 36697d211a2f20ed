// A network as Python reads and writes it: NAME.json describes it, and NAME.bin has its parameters as 32-bit floats.
import { readFileSync, writeFileSync } from 'node:fs';
import { UNKNOWN } from '../../../src/chinese/input/characters.ts';
import { HEAD_WEIGHTS } from '../../../src/chinese/model/targets.ts';
import type { ChineseTuning } from '../../../src/chinese/model/tuning.ts';
import { vocabularyOf } from '../../../src/chinese/input/vocabulary.ts';
import { taggerWeights, type Model } from '../../../src/network/manifest.ts';
import { parameterSpecs, type TaggerShape } from '../../../src/network/tagger.ts';
import { dequantiseWeights } from '../../../src/network/weights.ts';
import { packModel, shippedWeights } from '../chinese/export.ts';

/** What `train.py` says of a network that it has trained. */
interface Trained {
  readonly shape: TaggerShape;
  readonly command: string;
  readonly positions: number;
}

export function writeRaw(name: string, model: Model): void {
  const { shape } = model.manifest;
  const parameters = dequantiseWeights(taggerWeights(model));
  const lostCharacter = vocabularyOf(model)[0].row(UNKNOWN);
  writeFileSync(`${name}.json`, JSON.stringify({ shape, lostCharacter, headWeights: HEAD_WEIGHTS }));
  const parts = parameterSpecs(shape).map((spec) => new Uint8Array(parameters[spec.name].slice().buffer));
  writeFileSync(`${name}.bin`, Buffer.concat(parts));
}

/** Its vocabulary is the commonest part of the origin's, and its settings are the origin's until they are tuned. */
export function readRaw(name: string, origin: Model<ChineseTuning>): Model<ChineseTuning> {
  const { shape, command, positions } = JSON.parse(readFileSync(`${name}.json`, 'utf8')) as Trained;
  const floats = new Float32Array(new Uint8Array(readFileSync(`${name}.bin`)).buffer);
  let at = 0;
  const parameters = Object.fromEntries(
    parameterSpecs(shape).map((spec) => [spec.name, floats.subarray(at, (at += spec.rows * spec.columns))]),
  );
  if (at !== floats.length) throw new Error(`${name}.bin is not of the size that ${name}.json describes.`);
  // Row 0 has no key.
  const vocabulary = vocabularyOf(origin).map(({ keys }, table) => ({
    keys: keys.subarray(0, shape.tables[table].rows - 1),
  }));
  return packModel(shippedWeights(shape, parameters), vocabulary, {
    settings: origin.manifest.settings,
    training: { command, positions, cpuHours: 0 },
  });
}
