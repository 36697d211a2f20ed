import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MODEL_FORMAT_VERSION, type Manifest, type Model, type ModelFile } from '../src/network/manifest.ts';

/** Reads an exported model for training or evaluation. */
export function readModel<Settings>(folder: string): Model<Settings> {
  const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8')) as Manifest<Settings>;
  const files = Object.entries(manifest.files).map(
    ([key, { path }]) => [key, new Uint8Array(readFileSync(join(folder, path)))] as const,
  );
  return { manifest, files: Object.fromEntries(files) };
}

/** Names and hashes a model's files. Those whose key starts with `later` are marked so. */
export function assembleModel<Settings>(
  description: Omit<Manifest<Settings>, 'formatVersion' | 'files'>,
  files: Record<string, Uint8Array>,
): Model<Settings> {
  const listed = Object.entries(files).map(([key, bytes]): [string, ModelFile] => {
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    return [
      key,
      {
        path: `${key}.${sha256.slice(0, 12)}.bin`,
        bytes: bytes.length,
        sha256,
        ...(key.startsWith('later') && { later: true }),
      },
    ];
  });
  return {
    manifest: { formatVersion: MODEL_FORMAT_VERSION, ...description, files: Object.fromEntries(listed) },
    files,
  };
}

/** Writes a model, then removes the files of the one it replaces. */
export function writeModel(folder: string, { manifest, files }: Model): void {
  mkdirSync(folder, { recursive: true });
  for (const [key, { path }] of Object.entries(manifest.files)) writeFileSync(join(folder, path), files[key]);
  writeFileSync(join(folder, 'manifest.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  const current = Object.values(manifest.files).map(({ path }) => path);
  for (const name of readdirSync(folder)) {
    if (/\.[0-9a-f]{12}\.bin$/.test(name) && !current.includes(name)) rmSync(join(folder, name));
  }
}
