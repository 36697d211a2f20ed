import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import { cpus } from 'node:os';
import { dirname, join } from 'node:path';
import type { Kernels } from '../../../src/network/fitting/kernels.ts';

const require = createRequire(import.meta.url);
const SOURCES = ['addon.c', 'gru.h', 'multiply.h'].map((name) => join(import.meta.dirname, name));

const FLAGS = [
  ...[
    '-O3',
    '-shared',
    '-fPIC',
    '-ffp-contract=fast',
    '-fno-trapping-math',
    '-ffinite-math-only',
    '-fno-signed-zeros',
  ],
  ...(process.arch === 'x64' ? ['-march=native', '-mprefer-vector-width=512'] : []),
  ...(process.platform === 'darwin' ? ['-undefined', 'dynamic_lookup'] : []),
];

/** Compiles the addon for this processor, unless that is already done, and returns its path. */
export function buildNativeKernels(extraFlags: readonly string[] = []): string {
  const flags = [...FLAGS, ...extraFlags];
  const recipe = [cpus()[0].model, ...flags, ...SOURCES.map((path) => readFileSync(path, 'utf8'))].join('\n');
  const hash = createHash('sha256').update(recipe).digest('hex').slice(0, 12);
  const path = join(import.meta.dirname, `../../../build/trainer/kernels.${hash}.node`);
  if (existsSync(path)) return path;

  mkdirSync(dirname(path), { recursive: true });
  const headers = (require('node-api-headers') as { include_dir: string }).include_dir;
  const partial = `${path}.${process.pid}`;
  try {
    execFileSync(process.env.CC ?? 'cc', [...flags, '-I', headers, SOURCES[0], '-o', partial], {
      stdio: 'inherit',
    });
  } catch (cause) {
    throw new Error('The native engine did not compile. It needs GCC or Clang, as cc or named in CC.', {
      cause,
    });
  }
  renameSync(partial, path);
  return path;
}

export function loadNativeKernels(extraFlags?: readonly string[]): Kernels {
  return require(buildNativeKernels(extraFlags)) as Kernels;
}
