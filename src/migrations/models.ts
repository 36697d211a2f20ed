import { MODEL_FORMAT_VERSION, type Manifest, type Model } from '../network/manifest.ts';

export const isReadable = ({ formatVersion }: Manifest): boolean =>
  formatVersion === 1 || formatVersion === MODEL_FORMAT_VERSION;

/** The last head of a version 1 network, in Chinese and in Urdu. */
const OLD_LAST_HEADS: readonly unknown[] = ['title', 'question'];

/** A trainer that kept a version 1 network, as `--keep-tagger` does, has written it into a model of version 2. */
export const needsMigration = ({ formatVersion, shape }: Manifest): boolean =>
  formatVersion === 1 || OLD_LAST_HEADS.includes(shape.heads.at(-1)?.name);

/** One stage of a model, in the current format. Only an older one fetches the migration's code. */
export async function migrateModel(model: Model): Promise<Model> {
  if (!needsMigration(model.manifest)) return model;
  return (await import('./model-version-1/index.ts')).fromVersion1(model);
}
