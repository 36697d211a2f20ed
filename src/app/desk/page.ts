import type { Span } from '../../text/span.ts';
import { useDesk } from './store.ts';

/** Whichever view of the text is on screen. */
export interface Page {
  focus(): void;
  /** Scrolls the selection into sight. */
  reveal(): void;
  /** The part of the source on screen, which is punctuated first. */
  visible(): Span;
}

let page: Page | undefined;

/** Returns the function that unregisters it. */
export function registerPage(shown: Page): () => void {
  page = shown;
  return () => {
    if (page === shown) page = undefined;
  };
}

export const focusPage = (): void => page?.focus();

export const revealSelection = (): void => page?.reveal();

export const visibleSpan = (): Span => page?.visible() ?? { from: 0, to: 0 };

/** Selects a span, or with an empty one a gap, and scrolls to it. */
export function goTo({ from, to }: Span): void {
  useDesk.setState({ selection: { anchor: from, head: to } });
  revealSelection();
}
