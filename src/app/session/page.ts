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

export const visibleSpan = (): Span | undefined => page?.visible();
