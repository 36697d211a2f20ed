import { useEffect, useMemo, useState } from 'react';
import type { Sought } from '../../desk/places/search.ts';
import type { Desk } from '../../desk/state.ts';
import type { Span } from '../../text/span.ts';
import { useDocuments } from '../session/documents.ts';
import type { Juan } from '../session/shelf.ts';
import { useDesk } from '../session/store.ts';

export interface FoundIn {
  readonly juan: Juan;
  readonly matches: readonly Span[];
}

/** The juan that have what is sought, in order. The open one's are those that are lit. */
export function useFoundIn(
  scope: readonly Juan[],
  { query, isExact, isWholeWords }: Sought,
): readonly FoundIn[] {
  const lit = useDesk((desk) => desk.matches);
  const openId = useDocuments(({ id }) => id);
  const [find, setFind] = useState<(desk: Desk, sought: Sought) => Span[]>();
  useEffect(
    () => void import('../../desk/places/search.ts').then((search) => setFind(() => search.find)),
    [],
  );
  return useMemo(() => {
    const sought = { query, isExact, isWholeWords };
    const matchesIn = ({ id, desk }: Juan): readonly Span[] =>
      id === openId
        ? lit
        : desk.memo.keep(
            useFoundIn,
            [desk.content.source, desk.blocks, find, query, isExact, isWholeWords],
            () => find?.(desk, sought) ?? [],
          );
    return query === ''
      ? []
      : scope.map((juan) => ({ juan, matches: matchesIn(juan) })).filter(({ matches }) => matches.length > 0);
  }, [scope, lit, openId, find, query, isExact, isWholeWords]);
}
