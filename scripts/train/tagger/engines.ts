import type { Kernels } from '../../../src/network/fitting/kernels.ts';
import { loadNativeKernels } from '../native/load.ts';
import type { Recipe } from './options.ts';
import { portableKernels } from './portable-kernels.ts';

export function kernelsFor(engine: Recipe['engine']): Kernels {
  return engine === 'native' ? loadNativeKernels() : portableKernels;
}
