import type { Parameters } from '../../../src/network/weights.ts';

/** The shares of a run's own weights that are tried. The first wins a tie. */
const SHARES = [1, 0.8, 0.65, 0.5];

/** Weight by weight, `share` of `trained` and the rest of `origin`. */
export function blend(origin: Parameters, trained: Parameters, share: number): Parameters {
  return Object.fromEntries(
    Object.entries(trained).map(([name, values]) => {
      const old = origin[name];
      return [name, values.map((value, at) => share * value + (1 - share) * old[at])];
    }),
  );
}

/** A run and the model that it started from lie in one valley and err in different places, so a blend often beats both. */
export async function bestBlend(
  origin: Parameters,
  trained: Parameters,
  score: (parameters: Parameters, share: number) => Promise<number>,
): Promise<Parameters> {
  let best = { parameters: trained, score: -Infinity };
  for (const share of SHARES) {
    const parameters = blend(origin, trained, share);
    const own = await score(parameters, share);
    if (own > best.score) best = { parameters, score: own };
  }
  return best.parameters;
}
