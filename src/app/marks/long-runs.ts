// A browser takes minutes, or dies, laying out thousands of vowel signs on one letter. A paste of them is refused,
// but a file may hold them, so only the first few are drawn.
import { MOST_SIGNS } from '../../desk/commands/text.ts';
import type { Span } from '../../text/span.ts';

const DRAWN = 8;
const LONG_RUN = new RegExp(String.raw`(?<!\p{M})\p{M}{${MOST_SIGNS}}\p{M}+`, 'gu');

/** The parts of a text that are not drawn. */
export const hiddenRuns = (text: string): Span[] =>
  Array.from(text.matchAll(LONG_RUN), ({ 0: run, index }) => ({
    from: index + DRAWN,
    to: index + run.length,
  }));

export const drawable = (text: string): string => text.replace(LONG_RUN, (run) => `${run.slice(0, DRAWN)}⋯`);
