import './document-list.css';
import { Suspense, useState, type ReactNode } from 'react';
import { shareRead } from '../../desk/state.ts';
import { openingOf } from '../../documents/document.ts';
import { attempt } from '../session/attempt.ts';
import { useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { lazyPart } from '../ui/lazy.ts';
import { documentStore, useDocuments } from '../session/documents.ts';
import { TitleField } from './title-field.tsx';

const DocumentsDialog = lazyPart(() => import('./documents-dialog.tsx'));

const STATUS_ICONS = { saving: 'edit', saved: 'check', failed: 'warning' } as const;

/** The way to the list of documents, the open document's title, and whether it is saved. */
export function DocumentsBar(): ReactNode {
  const t = useMessages();
  const { id, title, status } = useDocuments();
  const opening = useDesk(({ content }) => openingOf(content.source));
  const read = useDesk(shareRead);
  const [browsing, setBrowsing] = useState(false);
  return (
    <div className="documents-bar">
      <Button variant="quiet" icon="documents" iconOnly="on-phone" onPress={() => setBrowsing(true)}>
        {t('documents.documents')}
      </Button>
      <Button
        variant="quiet"
        icon="add"
        iconOnly
        className="documents-new"
        isDisabled={status === 'blank'}
        onPress={() => documentStore.create()}
      >
        {t('documents.new')}
      </Button>
      <TitleField
        key={id}
        label={t('documents.title')}
        title={title}
        placeholder={opening || t('documents.untitled')}
        onChange={(typed) => void attempt(() => documentStore.rename(id, typed))}
      />
      {read > 0 && <span className="documents-read muted">{t('documents.read', { read })}</span>}
      <span className="documents-status muted" data-saved={status}>
        {status !== 'blank' && (
          <>
            <Icon name={STATUS_ICONS[status]} />
            <span className="hidden-on-phone">{t(`documents.${status}`)}</span>
          </>
        )}
      </span>
      <Suspense>{browsing && <DocumentsDialog onClose={() => setBrowsing(false)} />}</Suspense>
    </div>
  );
}
