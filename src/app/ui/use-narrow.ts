import { useSyncExternalStore } from 'react';

/** The width below which the style sheets lay the page out for a phone. */
const narrow = matchMedia('(width < 50rem)');

function subscribe(onChange: () => void): () => void {
  narrow.addEventListener('change', onChange);
  return () => narrow.removeEventListener('change', onChange);
}

export const useIsNarrow = (): boolean => useSyncExternalStore(subscribe, () => narrow.matches);
