import { checkSize, openFile, Refusal, type OpenedFile, type OpenOptions } from '../../formats/index.ts';
import { useDesk } from '../desk/store.ts';
import { translator } from '../i18n/messages.ts';
import { openNewDocument } from '../library/index.ts';
import { notify } from '../ui/toasts.tsx';
import english from './messages/en.ts';
import { useChoices } from './store.ts';

/** A file, how the person has said to read it, and what came of that. */
export interface Choice {
  readonly file: File;
  readonly options: OpenOptions;
  readonly opened?: OpenedFile;
  readonly error?: unknown;
}

/** Refusals that another encoding or format may lift. */
const DEPENDS_ON_OPTIONS = ['binary', 'unknown-encoding', 'wrong-encoding', 'damaged-xml'];

export function hasOptions({ opened, error }: Choice): boolean {
  return opened
    ? opened.format !== 'word'
    : error instanceof Refusal && DEPENDS_ON_OPTIONS.includes(error.code);
}

export function failureText({ file: { name }, error }: Choice): string {
  const t = translator(english);
  const reason = t(error instanceof Refusal ? `files.refusal.${error.code}` : 'files.unreadable');
  const detail = error instanceof Refusal && error.detail ? ` (${error.detail})` : '';
  return t('files.cannotOpen', { name, reason }) + detail;
}

async function read(file: File, options: OpenOptions): Promise<Choice> {
  try {
    checkSize(file.size);
    return {
      file,
      options,
      opened: await openFile(file.name, new Uint8Array(await file.arrayBuffer()), options),
    };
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

/** Adds each file to the library, and leaves the first on the desk. */
export function openAsDocuments(files: readonly OpenedFile[]): void {
  const { style } = useDesk.getState().content;
  for (const { source, reading, file } of files.toReversed())
    openNewDocument({ source, reading, file, style }, file.name);
  if (files.length > 1) notify({ text: translator(english)('files.added', { count: files.length }) });
}

/** A lone file opens at once unless its encoding is a guess, which a person should see before working on it. */
export async function offer(files: readonly File[]): Promise<void> {
  const choices: Choice[] = [];
  for (const file of files) choices.push(await read(file, {}));
  const [first] = choices;
  const { opened } = first;
  const isCertain = opened && (opened.file.byteOrderMark || (opened.encoding ?? 'utf-8') === 'utf-8');
  if (choices.length > 1 || useChoices.getState().length > 0 || (!isCertain && hasOptions(first))) {
    useChoices.setState((waiting) => [...waiting, ...choices], true);
  } else if (opened) {
    openAsDocuments([opened]);
  } else {
    notify({ text: failureText(first), tone: 'error' });
  }
}
