import type { ReactNode } from 'react';
import { useBook } from '../session/books.ts';
import type { Scope } from '../session/juan.ts';
import { Checkbox } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { useMessages } from '../ui/translate.ts';

/** In a book, whether something covers all of it. Elsewhere it shows nothing. */
export function WholeBookChoice(props: {
  value: boolean;
  onChange: (isWholeBook: boolean) => void;
}): ReactNode {
  const t = useMessages();
  return useBook() && <Checkbox label={t('book.whole')} {...props} />;
}

/** Says how far the reading of a book's juan has got. */
export function ScopeProgress({ scope: { progress, hasFailed } }: { scope: Scope }): ReactNode {
  const t = useMessages();
  if (hasFailed) return <Notice tone="error">{t('book.unread')}</Notice>;
  const label = progress && t('book.reading', { current: progress.done + 1, total: progress.total });
  return (
    progress && (
      <p className="row muted" role="status">
        <progress aria-label={label} value={progress.done} max={progress.total} />{' '}
        {progress.total > 1 && label}
      </p>
    )
  );
}
