import type { Marked } from '../marked.ts';
import { fixed, layoutOf } from '../write/edits.ts';
import { withApparatus } from './apparatus/place-signs.ts';
import { assemble } from './assemble.ts';
import type { Edition } from './edition.ts';
import { runsOf } from './runs.ts';

/** Reads a source afresh, and gives its edition. */
export function editionOf(unfixed: Marked): Edition {
  const marked = fixed(unfixed);
  const layout = layoutOf(marked);
  return withApparatus(assemble(marked, runsOf(marked.source, layout), layout.landmarks), marked);
}
