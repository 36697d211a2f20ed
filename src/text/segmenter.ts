import type { Inspection } from './inspection.ts';
import type { Excerpt, Segmentation } from './segmentation.ts';

/** A language's model, loaded. All offsets count code units of the excerpt's text. */
export interface Segmenter<Settings> {
  /** One result for each excerpt, which does not depend on the others. Many at once run faster. */
  segment(excerpts: readonly Excerpt[], settings: Settings): Promise<Segmentation[]>;
  /** Details of the character or candidate mark that ends at `offset` or holds it, if there is one. */
  inspect(excerpt: Excerpt, offset: number, settings: Settings): Promise<Inspection | undefined>;
}
