import { startTransition, useEffect, useState } from 'react';
import { isTyping } from '../../desk/state.ts';
import type { SessionState } from './state.ts';
import { useDesk } from './store.ts';

/** Within a burst of typing, until the marks have caught up. */
const isAwaited = (desk: SessionState): boolean =>
  isTyping(desk) && desk.status === 'working' && desk.analysis?.source !== desk.content.source;

/**
 * A part of the desk, a beat behind, so that drawing it never delays a key. `useDeferredValue` would still draw the
 * component at once, with the old value. `select` must be the same function at every call.
 */
export function useDeskLater<Value>(select: (desk: SessionState) => Value): Value {
  const [held, setHeld] = useState(() => ({ value: select(useDesk.getState()) }));
  useEffect(() => {
    let last: { value: Value } | undefined;
    function follow(): void {
      // An earlier listener may have changed it again.
      const desk = useDesk.getState();
      if (last && isAwaited(desk)) return;
      const value = select(desk);
      if (last?.value === value) return;
      const next = (last = { value });
      startTransition(() => setHeld((shown) => (shown.value === value ? shown : next)));
    }
    follow();
    return useDesk.subscribe(follow);
  }, [select]);
  return held.value;
}

const blocksOf = ({ blocks }: SessionState): SessionState['blocks'] => blocks;
const contentOf = ({ content }: SessionState): SessionState['content'] => content;
const decidedOf = ({ decided }: SessionState): SessionState['decided'] => decided;

export const useDecidedLater = (): SessionState['decided'] => useDeskLater(decidedOf);
export const useBlocksLater = (): SessionState['blocks'] => useDeskLater(blocksOf);
export const useContentLater = (): SessionState['content'] => useDeskLater(contentOf);
