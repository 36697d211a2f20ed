import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { AS_LIST } from '../../formats/index.ts';
import type { Glossary } from '../../text/glossary.ts';
import { inFileWorker } from '../file-worker/index.ts';
import { useBook } from '../session/books.ts';
import { configure, useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/download.ts';
import { Checkbox, Segmented } from '../ui/fields.tsx';
import { notify } from '../ui/toasts.tsx';
import { translate, useMessages } from '../ui/translate.ts';
import {
  addList,
  entriesOf,
  glossaryBook,
  glossaryOf,
  putEntries,
  removeEntries,
  useIsForBook,
} from './glossary.ts';
import { openInWorker, tryReading } from './text-picker.tsx';

/** The latest are listed. Typing finds any other. */
const MOST_LISTED = 60;

/** A long list is read in a worker, where it cannot hold up the page. */
async function addText(name: string, text: Promise<string> | string): Promise<void> {
  const reading = Promise.resolve(text).then((list) => inFileWorker((files) => files.glossary(list)));
  const stored = await tryReading(name, reading);
  if (stored !== undefined) await addList(entriesOf(stored));
}

async function remove(entries: Glossary): Promise<void> {
  const bookId = glossaryBook();
  await removeEntries(entries, bookId);
  const action = { label: translate('shell.undo'), run: () => void putEntries(entries, bookId) };
  notify({ text: translate('glossary.removed', { count: entries.size }), action });
}

function Entries({ stored, sought }: { stored: string; sought: string }): ReactNode {
  const t = useMessages();
  const lines = useMemo(() => stored.trimEnd().split('\n'), [stored]);
  const listed = entriesOf(
    lines
      .filter((line) => line.includes(sought))
      .slice(-MOST_LISTED)
      .join('\n'),
  );
  return (
    <details open={sought !== '' || undefined}>
      <summary>{t('glossary.count', { count: lines.length })}</summary>
      <div className="entries">
        {[...listed].reverse().map(([entry, kind]) => (
          <Button
            key={entry}
            icon="close"
            aria-label={t('glossary.remove', { entry })}
            onPress={() => void remove(new Map([[entry, kind]]))}
          >
            <bdi lang="lzh" data-kind={kind}>
              {kind === 'title' ? `《${entry}》` : entry}
            </bdi>
          </Button>
        ))}
      </div>
      <div className="row">
        <Button
          variant="quiet"
          icon="download"
          onPress={() => download(new Blob([stored], { type: 'text/plain' }), 'caesura-glossary.txt')}
        >
          {t('glossary.download')}
        </Button>
        <Button variant="quiet" icon="trash" onPress={() => void remove(entriesOf(stored))}>
          {t('glossary.clear')}
        </Button>
      </div>
    </details>
  );
}

export function GlossarySection(): ReactNode {
  const t = useMessages();
  const [book, isForBook, common] = [useBook(), useIsForBook(), useDesk(glossaryOf)];
  const stored = book && isForBook ? (book.glossary ?? '') : common;
  const isOff = useDesk(({ content }) => content.withoutGlossary);
  const [typed, setTyped] = useState('');
  const sought = useDeferredValue(typed.trim());
  const openFiles = async (files: readonly File[]): Promise<void> => {
    for (const file of files)
      await addText(
        file.name,
        openInWorker(file, AS_LIST).then(({ source }) => source),
      );
  };
  return (
    <section className="stack" aria-label={t('glossary.title')}>
      <h3>{t('glossary.title')}</h3>
      <p className="muted">{t(book ? 'book.glossary.about' : 'glossary.about')}</p>
      {book && (
        <Segmented
          label={t('book.glossary.for')}
          value={isForBook ? 'book' : 'all'}
          onChange={(value) => useIsForBook.setState(value === 'book', true)}
          options={(['book', 'all'] as const).map((value) => ({ value, label: t(`book.glossary.${value}`) }))}
        />
      )}
      <form
        className="picker"
        onSubmit={(event) => {
          event.preventDefault();
          void addText(typed, typed);
          setTyped('');
        }}
      >
        <FileTrigger allowsMultiple onSelect={(files) => void openFiles([...(files ?? [])])}>
          <Button icon="open">{t('references.open')}</Button>
        </FileTrigger>
        <input
          type="text"
          value={typed}
          aria-label={t('glossary.entry')}
          placeholder={t('glossary.entry')}
          onChange={({ target }) => setTyped(target.value)}
          onPaste={(event) => {
            const text = event.clipboardData.getData('text/plain');
            if (!/[\r\n]/.test(text.trim())) return;
            event.preventDefault();
            void addText(t('references.pasted'), text);
          }}
        />
        <Button type="submit" isDisabled={typed.trim() === ''}>
          {t('glossary.add')}
        </Button>
      </form>
      {stored && <Entries stored={stored} sought={sought} />}
      {(common || book?.glossary) && (
        <Checkbox
          label={t('glossary.use')}
          value={!isOff}
          onChange={(isOn) => configure({ withoutGlossary: !isOn || undefined })}
        />
      )}
    </section>
  );
}
