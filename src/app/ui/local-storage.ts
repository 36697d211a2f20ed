import type { PersistStorage } from 'zustand/middleware';

/**
 * `localStorage` for zustand's `persist`. It also reads a state that was stored bare, and where storage is barred or
 * full it does not throw: a choice then holds until the page closes.
 */
export function localState<State>(): PersistStorage<State> {
  return {
    getItem(name) {
      const stored = JSON.parse(localStorage.getItem(name) ?? '{}');
      return 'state' in stored ? stored : { state: stored };
    },
    setItem(name, value) {
      try {
        localStorage.setItem(name, JSON.stringify(value));
      } catch {
        // The state in memory has changed all the same.
      }
    },
    removeItem: (name) => localStorage.removeItem(name),
  };
}
