import { useEffect, useMemo, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { shareRead } from '../../desk/state.ts';
import type { Summary } from '../../documents/document.ts';
import { juanSummaries, useBook } from '../session/books.ts';
import { useDocuments } from '../session/documents.ts';
import { useDesk } from '../session/store.ts';

/** Saving is frequent, and listing a long book is not free. */
const RELIST_MS = 1500;

/** The open book's juan, in order, with how much of each has been read. */
export function useJuan(): readonly Summary[] {
  const order = useBook()?.juan;
  const { id, title } = useDocuments(useShallow((state) => ({ id: state.id, title: state.title })));
  const read = useDesk(shareRead);
  const [summaries, setSummaries] = useState<readonly Summary[]>([]);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isCurrent = true;
    const list = (): void => {
      timer = undefined;
      void juanSummaries().then((all) => isCurrent && setSummaries(all));
    };
    list();
    const unsubscribe = useDocuments.subscribe(({ writes }, before) => {
      if (writes !== before.writes) timer ??= setTimeout(list, RELIST_MS);
    });
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      unsubscribe();
    };
  }, [order, id]);
  return useMemo(() => {
    const byId = new Map(
      summaries.map((summary) => [summary.id, summary.id === id ? { ...summary, title, read } : summary]),
    );
    return order?.flatMap((each) => byId.get(each) ?? []) ?? [];
  }, [summaries, order, id, title, read]);
}
