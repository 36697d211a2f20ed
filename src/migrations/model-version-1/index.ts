// From model format 1 to 2. Both formats are spelt out in this folder, so that a later format cannot change the result.
import type { Model } from '../../network/manifest.ts';
import { migrateChinese } from './chinese.ts';
import { migrateUrdu } from './urdu.ts';

/** The manifest's `files` still describes the stored files, and not those that this makes. */
export function fromVersion1(model: Model): Model {
  const { manifest, files } = 'classifier' in model.files ? migrateUrdu(model) : migrateChinese(model);
  return { manifest: { ...manifest, formatVersion: 2 }, files };
}
