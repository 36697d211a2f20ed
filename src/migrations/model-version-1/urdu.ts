// An Urdu model of version 1 knows terminators alone. It gains heads that always say no, and no lists of spellings or pairs.
import { taggerWeights, type Model } from '../../network/manifest.ts';
import type { TaggerWeights } from '../../network/weights.ts';
import { decodeJson, encodeJson } from '../../urdu/model/json-file.ts';
import { migrateClassifier } from './urdu-classifier.ts';
import { migrateSettings, type Version1Settings } from './urdu-settings.ts';
import { enlarged, withHeads, withWeights } from './weights.ts';

const NEW_HEADS = ['comma', 'close'].map((name) => ({ name, classes: 2 }));
const ALWAYS_NO = [0, -20, 0, -20];

/** Rows of the `pause` table. */
const [NO_PAUSE, HIDDEN_PAUSE] = [0, 5];

/** Version 2 tells the tagger when a text may have lost all its commas. Version 1 read that text as having none. */
function withoutHiddenPauses(weights: TaggerWeights): TaggerWeights {
  const table = enlarged(weights.matrices['table.pause'], {});
  const { scales, values, columns } = table;
  scales[HIDDEN_PAUSE] = scales[NO_PAUSE];
  values.copyWithin(HIDDEN_PAUSE * columns, NO_PAUSE * columns, (NO_PAUSE + 1) * columns);
  return { ...weights, matrices: { ...weights.matrices, 'table.pause': table } };
}

export function migrateUrdu(model: Model): Model {
  const weights = withHeads(taggerWeights(model), NEW_HEADS, ALWAYS_NO);
  // Only its tagger is old, and the rest was fitted to that tagger as version 2 reads it.
  if (model.manifest.formatVersion === 2) return withWeights(model, weights);
  const { manifest, files } = withWeights(model, withoutHiddenPauses(weights));
  return {
    manifest: { ...manifest, settings: migrateSettings(manifest.settings as Version1Settings) },
    files: { ...files, classifier: encodeJson(migrateClassifier(decodeJson(files.classifier))) },
  };
}
