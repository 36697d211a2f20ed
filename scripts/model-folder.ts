import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromVersion1 } from '../src/migrations/model-version-1/index.ts';
import { needsMigration } from '../src/migrations/models.ts';
import {
  MODEL_FORMAT_VERSION,
  stagesOf,
  type Manifest,
  type Model,
  type ModelFile,
} from '../src/network/manifest.ts';

export const hasModel = (folder: string): boolean => existsSync(join(folder, 'manifest.json'));

/** Reads the networks of an exported model, from the quickest to the best, in the current format. */
export function readStages<Settings>(folder: string): Model<Settings>[] {
  const whole = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8')) as Manifest<Settings>;
  return stagesOf(whole).map((manifest) => {
    const files = Object.entries(manifest.files).map(
      ([key, { path }]) => [key, new Uint8Array(readFileSync(join(folder, path)))] as const,
    );
    const model = { manifest, files: Object.fromEntries(files) };
    if (!needsMigration(manifest)) return model;
    const migrated = fromVersion1(model);
    // The files are named afresh, since the model may be written out again.
    return assembleModel(migrated.manifest as Manifest<Settings>, migrated.files);
  });
}

/** The best network of an exported model. */
export function readModel<Settings>(folder: string): Model<Settings> {
  const stages = readStages<Settings>(folder);
  return stages[stages.length - 1];
}

/** The draft of an exported model, or its only network. */
export function readQuickest<Settings>(folder: string): Model<Settings> {
  return readStages<Settings>(folder)[0];
}

/** The draft of an exported model, if it has one. */
export function readDraft<Settings>(folder: string): Model<Settings> | undefined {
  return readStages<Settings>(folder).at(-2);
}

/** Names and hashes a model's files. */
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
      },
    ];
  });
  return {
    manifest: { formatVersion: MODEL_FORMAT_VERSION, ...description, files: Object.fromEntries(listed) },
    files,
  };
}

/** Writes a model and perhaps its draft, then removes the files of the one it replaces. */
export function writeModel(folder: string, model: Model, draft?: Model): void {
  mkdirSync(folder, { recursive: true });
  const current = new Set<string>();
  for (const { manifest, files } of draft ? [draft, model] : [model]) {
    for (const [key, { path }] of Object.entries(manifest.files)) {
      writeFileSync(join(folder, path), files[key]);
      current.add(path);
    }
  }
  const manifest = { ...model.manifest, draft: draft?.manifest };
  writeFileSync(join(folder, 'manifest.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  for (const name of readdirSync(folder)) {
    if (/\.[0-9a-f]{12}\.bin$/.test(name) && !current.has(name)) rmSync(join(folder, name));
  }
}
