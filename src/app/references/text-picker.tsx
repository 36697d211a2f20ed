import { useEffect, useState, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { type Content, jobOf } from '../../desk/content/content.ts';
import type { Summary } from '../../documents/document.ts';
import type { Job } from '../../engine/job.ts';
import { inBookOrder } from '../../formats/edition/book/of-files.ts';
import { checkSource, Refusal, type OpenedFile, type OpenOptions } from '../../formats/index.ts';
import type { SuppliedText } from '../../text/references.ts';
import { textsOfFolder } from '../file-worker/folders.ts';
import { inFileWorker } from '../file-worker/index.ts';
import { openBook, useBooks } from '../session/books.ts';
import { engine } from '../session/engine.ts';
import { documentStore } from '../session/documents.ts';
import { useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { notify, notifyWhile } from '../ui/toasts.tsx';
import { translate, useMessages } from '../ui/translate.ts';

export const openInWorker = async (file: File, options: OpenOptions = {}): Promise<OpenedFile> =>
  (await inFileWorker((files) => files.open(file, options))).opened;

/** Gives what `reading` does, or else tells the person why there is nothing. */
export async function tryReading<Value>(name: string, reading: Promise<Value>): Promise<Value | undefined> {
  try {
    return await notifyWhile(reading, translate('references.reading', { name }));
  } catch (error) {
    const reason = translate(error instanceof Refusal ? `files.refusal.${error.code}` : 'files.unreadable');
    notify({ tone: 'error', text: translate('references.unread', { name, reason }) });
    return undefined;
  }
}

export type Supply = Job & Partial<Pick<Content, 'style'>>;

async function ofFiles(files: readonly File[]): Promise<Supply[]> {
  const opened: Supply[] = [];
  for (const file of files) {
    const { source, reading } = await openInWorker(file);
    opened.push({ source, reading });
  }
  return opened;
}

const ofPaste = async (source: string): Promise<Supply[]> => [
  { source, reading: { format: await checkSource(source) } },
];

const ofDocument = async (id: string): Promise<Supply> => {
  const { content } = await documentStore.read(id);
  return { ...jobOf(content), style: content.style };
};

/** What is punctuated or confirmed in them. */
export async function punctuatedIn(supplies: readonly Supply[]): Promise<string> {
  const texts = supplies.map((supply) => engine.punctuatedText(supply, supply.style?.marks === 'judou'));
  return (await Promise.all(texts)).join('');
}

interface SupplyPickerProps {
  /** It is not called if another document has been opened meanwhile. What it throws is shown. */
  onPick: (name: string, supplies: readonly Supply[]) => Promise<void>;
  withFolder?: boolean;
}

/** The three ways to supply a text: files, the clipboard, and the stored documents. */
export function SupplyPicker({ onPick, withFolder }: SupplyPickerProps): ReactNode {
  const t = useMessages();
  const books = useBooks();
  const [stored, setStored] = useState<Summary[]>([]);
  useEffect(
    () => void documentStore.list().then((all) => setStored(all.filter(({ deleted }) => !deleted))),
    [],
  );
  async function take(name: string, reading: Promise<Supply[]>): Promise<void> {
    const { opened } = useDesk.getState();
    const pick = (supplies: Supply[]) =>
      useDesk.getState().opened === opened ? onPick(name, supplies) : undefined;
    await tryReading(name, reading.then(pick));
  }
  const takeFiles = (files: readonly File[]): void => {
    const name = files.length > 2 ? `${files[0].name}…` : files.map((file) => file.name).join(', ');
    if (files.length > 0) void take(name, ofFiles(inBookOrder(files, (file) => file.name)));
  };
  const { id: openId } = documentStore.opened;
  const options = [
    ...books
      .filter(({ juan }) => withFolder && !juan.includes(openId))
      .map(({ id, title, juan }) => ({
        value: id,
        label: title,
        ids: juan.filter((each) => stored.some((one) => one.id === each)),
      })),
    ...stored
      .filter(({ id }) => id !== openId)
      .map(({ id, title, opening }) => ({ value: id, label: title || opening, ids: [id] })),
  ];
  function takeStored(chosen: string): void {
    const { label = '', ids = [] } = options.find(({ value }) => value === chosen) ?? {};
    void take(label, Promise.all(ids.map(ofDocument)));
  }
  return (
    <div className="picker">
      <FileTrigger allowsMultiple onSelect={(files) => takeFiles([...(files ?? [])])}>
        <Button icon="open">{t('references.open')}</Button>
      </FileTrigger>
      {withFolder && openBook() && (
        <FileTrigger acceptDirectory onSelect={(files) => takeFiles(textsOfFolder([...(files ?? [])]))}>
          <Button icon="book">{t('variants.folder')}</Button>
        </FileTrigger>
      )}
      <textarea
        rows={1}
        value=""
        aria-label={t('references.paste')}
        placeholder={t('references.paste')}
        // A phone's keyboard may put in the clipboard's text as if it were typed.
        onChange={({ target: { value } }) =>
          value.length > 3 && void take(t('references.pasted'), ofPaste(value))
        }
        onPaste={(event) => {
          event.preventDefault();
          void take(t('references.pasted'), ofPaste(event.clipboardData.getData('text/plain')));
        }}
      />
      {options.length > 0 && (
        <Select
          label={t('references.fromDocuments')}
          hideLabel
          value=""
          options={[{ value: '', label: t('references.fromDocuments'), disabled: true }, ...options]}
          onChange={takeStored}
        />
      )}
    </div>
  );
}

/** Takes a punctuated text. */
export function TextPicker({ onPick }: { onPick: (text: SuppliedText) => void }): ReactNode {
  async function take(name: string, supplies: readonly Supply[]): Promise<void> {
    const { opened } = useDesk.getState();
    const text = await punctuatedIn(supplies);
    if (text === '') notify({ tone: 'error', text: translate('references.unpunctuated', { name }) });
    else if (useDesk.getState().opened === opened) onPick({ name, text });
  }
  return <SupplyPicker onPick={take} />;
}

export function Supplied({ text, onRemove }: { text: SuppliedText; onRemove: () => void }): ReactNode {
  const t = useMessages();
  return (
    <div className="field">
      <bdi className="supplied">{text.name}</bdi>
      <Button onPress={onRemove}>{t('references.remove')}</Button>
    </div>
  );
}
