import type { ReactNode } from 'react';
import { useMessages } from './translate.ts';

/** A few sentences on the terms beside it, folded away until they are wanted. */
export function Explained({ terms, children }: { terms: string; children: ReactNode }): ReactNode {
  const t = useMessages();
  return (
    <details className="explained muted">
      <summary>{t('ui.explain', { terms: `\u2066${terms}\u2069` })}</summary>
      <p>{children}</p>
    </details>
  );
}
