import type { Parameters } from '../../../src/network/weights.ts';

/** The shares of a run's own weights that are tried. */
export const BLEND_SHARES = [0.8, 0.65, 0.5, 0.35];

/**
 * Weight by weight, `share` of `trained` and the rest of `origin`. A run and the model that it started from lie in one
 * valley and err in different places, so a blend often beats both.
 */
export function blend(origin: Parameters, trained: Parameters, share: number): Parameters {
  return Object.fromEntries(
    Object.entries(trained).map(([name, values]) => {
      const old = origin[name];
      return [name, values.map((value, at) => share * value + (1 - share) * old[at])];
    }),
  );
}
