import type { Span } from '../../text/span.ts';

/** Whichever view of the text is on screen. */
export interface TextView {
  focus(): void;
  /** Scrolls the selection into sight. */
  reveal(): void;
  /** The part of the source on screen, which is punctuated first. */
  visible(): Span | undefined;
}

let page: TextView | undefined;

/** Returns the function that unregisters it. */
export function registerPage(shown: TextView): () => void {
  page = shown;
  return () => {
    if (page === shown) page = undefined;
  };
}

export const focusPage = (): void => page?.focus();

export const revealSelection = (): void => page?.reveal();

/** The span that `bringIntoSight` last scrolled to. */
let broughtIn: Span | undefined;

/** Scrolls to the selection unless `span`, which holds it, can be seen. Tells whether it had to. */
export function bringIntoSight(span: Span): boolean {
  if (!page) return false;
  const { from, to } = page.visible() ?? { from: 0, to: 0 };
  const seen = Math.min(to, span.to) - Math.max(from, span.from);
  // One that is longer than the screen can never be seen whole.
  const enough = span === broughtIn ? 1 : Math.min(span.to - span.from, (to - from) / 2);
  if (seen > 0 && seen >= enough) return false;
  broughtIn = span;
  page.reveal();
  return true;
}

export const visibleSpan = (): Span | undefined => page?.visible();
