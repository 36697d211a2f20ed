import { type Content, EMPTY_CONTENT } from '../../desk/content/content.ts';
import { EngineError } from '../../engine/error.ts';
import { Refusal, type OpenedFile, type OpenOptions } from '../../formats/index.ts';
import type { Language } from '../../text/language.ts';
import { isReaderFile } from '../../documents/reader-file-kind.ts';
import { attempt } from '../session/attempt.ts';
import { useDesk } from '../session/store.ts';
import { inFileWorker } from '../file-worker/index.ts';
import { translate } from '../ui/translate.ts';
import { restoreBackup } from '../document-list/backups.ts';
import { openNewDocument } from '../session/documents.ts';
import { notify, notifyWhile } from '../ui/toasts.tsx';
import { useChoices } from './store.ts';

/** A file, how the person has said to read it, and what came of that. */
export interface Choice {
  readonly file: File;
  readonly options: OpenOptions;
  readonly opened?: OpenedFile;
  /** The opening words, by which a person sees at a glance whether the encoding is right. */
  readonly preview?: { readonly text: string; readonly language?: Language };
  readonly error?: unknown;
}

/** Refusals that another encoding or format may lift. */
const DEPENDS_ON_OPTIONS = [
  'binary',
  'unknown-encoding',
  'wrong-encoding',
  'damaged-xml',
  'table',
  'json',
  'subtitles',
  'gettext',
  'code',
];

export function hasOptions({ opened, error }: Choice): boolean {
  return opened
    ? opened.format !== 'word'
    : error instanceof Refusal && DEPENDS_ON_OPTIONS.includes(error.code);
}

export function failureText({ file: { name }, error }: Choice): string {
  const failure = error instanceof EngineError && error.code === 'worker-failed' ? 'stopped' : 'unreadable';
  const reason = translate(error instanceof Refusal ? `files.refusal.${error.code}` : `files.${failure}`);
  const detail = error instanceof Refusal && error.detail ? ` (${error.detail})` : '';
  return translate('files.cannotOpen', { name, reason }) + detail;
}

async function read(file: File, options: OpenOptions): Promise<Choice> {
  try {
    return { file, options, ...(await inFileWorker((files) => files.open(file, options))) };
  } catch (error) {
    return { file, options, error };
  }
}

export async function reread(file: File, options: OpenOptions): Promise<void> {
  const update = (change: (choice: Choice) => Choice): void =>
    useChoices.setState(
      (choices) => choices.map((choice) => (choice.file === file ? change(choice) : choice)),
      true,
    );
  update(() => ({ file, options }));
  const result = await read(file, options);
  // A later choice may have overtaken this one.
  update((choice) => (choice.options === options ? result : choice));
}

export function closeDialog(): void {
  useChoices.setState([], true);
}

/** A file as a new document, in the style of the open one. */
export function contentOf({ source, reading, file }: OpenedFile): Content {
  return { ...EMPTY_CONTENT, source, reading, file, style: useDesk.getState().content.style };
}

/** Adds each file to the documents, and leaves the first on the desk. */
export function openAsDocuments(files: readonly OpenedFile[]): void {
  for (const opened of files.toReversed())
    openNewDocument(contentOf(opened), opened.file.title ?? opened.file.name);
  if (files.length > 1) notify({ text: translate('files.added', { count: files.length }) });
}

/** A lone file opens at once unless its encoding is a guess, which a person should see before working on it. */
export async function offer(files: readonly File[]): Promise<void> {
  const choices: Choice[] = [];
  for (const file of files) {
    if (await isReaderFile(file)) {
      await (await import('../second-reader/receive.ts').catch(() => undefined))?.openReaderFile(file);
      continue;
    }
    const text = translate('files.reading', { name: file.name });
    choices.push(await notifyWhile(read(file, {}), text));
  }
  if (choices.length === 0) return;
  const [first] = choices;
  const { opened } = first;
  const isCertain = opened && (opened.file.byteOrderMark || (opened.encoding ?? 'utf-8') === 'utf-8');
  if (choices.length > 1 || useChoices.getState().length > 0 || (!isCertain && hasOptions(first))) {
    useChoices.setState((waiting) => [...waiting, ...choices], true);
  } else if (opened) {
    openAsDocuments([opened]);
  } else {
    const isBackup = first.error instanceof Refusal && (first.error.code as string) === 'backup';
    const restore = {
      label: translate('documents.restore'),
      run: () => void attempt(() => restoreBackup(first.file)),
    };
    notify({ text: failureText(first), tone: 'error', action: isBackup ? restore : undefined });
  }
}
