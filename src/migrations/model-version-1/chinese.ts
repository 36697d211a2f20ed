// Version 2 reads one more input and has three more heads. The network gains them with no weight, so it computes what it did.
import { taggerWeights, type Model } from '../../network/manifest.ts';
import { seededRandom } from '../../network/random.ts';
import { DIRECTIONS, embeddingWidth, gruName, tableName } from '../../network/tagger.ts';
import { quantise, type TaggerWeights } from '../../network/weights.ts';
import { enlarged, withHeads, withWeights } from './weights.ts';

const PLACES = { name: 'places', rows: 8257, width: 16 };

/** The settings have no `names` or `paragraphEnds`, so nothing is proposed from these. */
const NEW_HEADS = [
  { name: 'name', classes: 5 },
  { name: 'nameKind', classes: 3 },
  { name: 'paragraphEnd', classes: 2 },
];

/** Were a table and the weights that read it both zero, neither could ever be trained. */
const STARTING_NOISE = 0.03;

function withPlaces({ shape: old, matrices: kept, biases }: TaggerWeights): TaggerWeights {
  const shape = { ...old, tables: [...old.tables, PLACES], slots: [...old.slots, old.tables.length] };
  const { name, rows, width: columns } = PLACES;
  const random = seededRandom(0);
  const noise = Float32Array.from({ length: rows * columns }, () => STARTING_NOISE * (2 * random() - 1));
  const matrices = { ...kept, [tableName(name)]: quantise(noise, { rows, columns }, 8) };
  for (const direction of DIRECTIONS) {
    const input = gruName(0, direction, 'input');
    matrices[input] = enlarged(kept[input], { columns: embeddingWidth(shape) });
  }
  return { shape, matrices, biases };
}

export const migrateChinese = (model: Model): Model =>
  withWeights(model, withHeads(withPlaces(taggerWeights(model)), NEW_HEADS));
