import { dequantiseWeights, type Parameters, type TaggerWeights } from '../../../src/network/weights.ts';

/** All but the tables, which every contender leaves quantised and reads through `embed`. */
export function floatParameters(weights: TaggerWeights): Parameters {
  const matrices = Object.entries(weights.matrices).filter(([name]) => !name.startsWith('table.'));
  return dequantiseWeights({ ...weights, matrices: Object.fromEntries(matrices) });
}
