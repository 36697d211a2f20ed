import { useEffect, useMemo, useState } from 'react';
import type { DecisionType } from '../../text/decision.ts';
import { shelf, useDesk } from '../session/store.ts';

/** The kinds of decision that the open document has, or with `isBook` that any juan of its book has. */
export function useKindsOfDecision(isBook: boolean): ReadonlySet<DecisionType> {
  const own = useDesk(({ content }) => content.decisions);
  const [ofBook, setOfBook] = useState<readonly DecisionType[]>([]);
  useEffect(() => {
    if (!isBook) return;
    const closing = new AbortController();
    async function look(): Promise<void> {
      const kinds = new Set<DecisionType>();
      for await (const { desk } of shelf.browse({ signal: closing.signal })) {
        const known = kinds.size;
        for (const { type } of desk.content.decisions) kinds.add(type);
        if (kinds.size > known) setOfBook([...kinds]);
      }
    }
    // A juan that cannot be read is reported when the book is downloaded.
    look().catch(() => undefined);
    return () => closing.abort();
  }, [isBook]);
  return useMemo(
    () => new Set([...own.map(({ type }) => type), ...(isBook ? ofBook : [])]),
    [own, isBook, ofBook],
  );
}
