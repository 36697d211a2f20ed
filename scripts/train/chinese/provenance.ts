import { basename, isAbsolute } from 'node:path';
import type { Manifest } from '../../../src/network/manifest.ts';

type Training = Manifest['training'];

/** A manifest is published, so a path that leads out of the project keeps only its last part. */
function withoutPrivatePath(word: string): string {
  const [option = ''] = /^--[^=]+=/.exec(word) ?? [];
  const value = word.slice(option.length);
  return option + (isAbsolute(value) || value.startsWith('..') ? basename(value) : value);
}

/** A manifest's `training`: what was done `before`, and then this run. */
export function recordRun(
  before: Training | undefined,
  argv: readonly string[],
  { positions, cpuHours }: Omit<Training, 'command'>,
): Training {
  const command = `npm run train:lzh -- ${argv.map(withoutPrivatePath).join(' ')}`;
  return {
    command: before ? `${before.command} && ${command}` : command,
    positions: (before?.positions ?? 0) + positions,
    cpuHours: Number(((before?.cpuHours ?? 0) + cpuHours).toFixed(2)),
  };
}
