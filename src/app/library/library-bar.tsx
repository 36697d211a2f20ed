import './library.css';
import { Suspense, useState, type ReactNode } from 'react';
import { shareRead } from '../../desk/confirmed.ts';
import { openingOf } from '../../documents/document.ts';
import { useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { lazyPart } from '../ui/lazy.ts';
import { attempt } from './backups.ts';
import { library, useLibrary } from '../session/library.ts';
import { TitleField } from './title-field.tsx';

const LibraryDialog = lazyPart(() => import('./library-dialog.tsx'));

const STATUS_ICONS = { saving: 'edit', saved: 'check', failed: 'warning' } as const;

/** The way to the library, the open document's title, and whether it is saved. */
export function LibraryBar(): ReactNode {
  const t = useMessages();
  const { id, title, status } = useLibrary();
  const opening = useDesk(({ content }) => openingOf(content.source));
  const read = useDesk(({ content }) => shareRead(content));
  const [browsing, setBrowsing] = useState(false);
  return (
    <div className="library-bar">
      <Button variant="quiet" icon="documents" iconOnly="on-phone" onPress={() => setBrowsing(true)}>
        {t('library.documents')}
      </Button>
      <Button
        variant="quiet"
        icon="add"
        iconOnly
        className="library-new"
        isDisabled={status === 'blank'}
        onPress={() => library.create()}
      >
        {t('library.new')}
      </Button>
      <TitleField
        key={id}
        label={t('library.title')}
        title={title}
        placeholder={opening || t('library.untitled')}
        onChange={(typed) => void attempt(() => library.rename(id, typed))}
      />
      {read > 0 && <span className="library-read muted">{t('library.read', { read })}</span>}
      <span className="library-status muted" data-saved={status}>
        {status !== 'blank' && (
          <>
            <Icon name={STATUS_ICONS[status]} />
            <span className="hidden-on-phone">{t(`library.${status}`)}</span>
          </>
        )}
      </span>
      <Suspense>{browsing && <LibraryDialog onClose={() => setBrowsing(false)} />}</Suspense>
    </div>
  );
}
