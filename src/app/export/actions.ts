import { StorageError } from '../../documents/error.ts';
import { EngineError } from '../../engine/error.ts';
import type { ExportedFile, Marked, SourceFile } from '../../formats/index.ts';
import { Refusal } from '../../formats/refusal.ts';
import { REASONS, type Reasons } from '../../text/reasons.ts';
import { useDesk } from '../session/store.ts';
import { inFileWorker } from '../file-worker/index.ts';
import { type MarkedBlocks, markedBlocksOf, sendAhead } from '../file-worker/marked-blocks.ts';
import { translate, useCurrentIntl } from '../ui/translate.ts';
import { useDocuments } from '../session/documents.ts';
import { download } from '../ui/download.ts';
import { notify } from '../ui/toasts.tsx';
import { type Download, nameOf, outputOf, wishesFor } from './downloads.ts';
import { fileFor } from './file-name.ts';
import { finishedDesk, isCancellation, settledDesk, type Wait, waiting } from './waiting.ts';

/** Comments are written in the language of the page. */
function localReasons(): Reasons {
  const { messages } = useCurrentIntl.getState();
  return Object.fromEntries(Object.keys(REASONS).map((id) => [id, messages[id]])) as Reasons;
}

export const writeFile = (
  output: Download,
  marked: Marked | MarkedBlocks,
  file: SourceFile,
): Promise<ExportedFile> =>
  inFileWorker(async (files) => {
    const wishes = { ...wishesFor(output), reasons: localReasons() };
    const sent = 'blocks' in marked ? await sendAhead(files, marked) : marked;
    return files.write(outputOf(output), { ...sent, ...wishes }, file);
  }).then((written) => ({ ...written, name: nameOf(output, written.name) }));

export function reasonFor(error: unknown): string {
  if (error instanceof Refusal) return translate(`files.refusal.${error.code}`);
  if (error instanceof StorageError) return translate(`documents.failed.${error.fault}`);
  return error instanceof EngineError ? translate(`recovery.${error.code}`) : translate('export.unwritable');
}

/**
 * The open document with all its marks, never with only those found so far. If none can be found,
 * a person can still take out the text, and is told that it is bare.
 */
async function markedDocument(wait: Wait): Promise<MarkedBlocks> {
  const desk = await settledDesk(wait);
  const { content, analysis } = desk;
  try {
    return markedBlocksOf(content, (await finishedDesk(desk, wait)).analysis);
  } catch (error) {
    wait.cancel.signal.throwIfAborted();
    notify({ text: translate('export.unmarked', { reason: reasonFor(error) }), tone: 'error' });
    const { source, language = analysis?.language ?? 'lzh', reading } = content;
    return { source, language, reading, blocks: [], decisions: content.decisions };
  }
}

export async function copyDocument(output: Download): Promise<void> {
  const name = useDocuments.getState().title;
  let isCancelled = false;
  try {
    const text = waiting(markedDocument)
      .then((marked) => writeFile(output, marked, { name }))
      .then(({ bytes }) => new Blob([bytes], { type: 'text/plain' }));
    text.catch((error: unknown) => (isCancelled = isCancellation(error)));
    // Handing over a promise keeps the click's permission alive while a long text is finished.
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
    notify({ text: translate('export.copied') });
  } catch {
    if (!isCancelled) notify({ text: translate('export.notCopied'), tone: 'error' });
  }
}

export async function downloadDocument(output: Download): Promise<void> {
  const { title } = useDocuments.getState();
  const { content } = useDesk.getState();
  try {
    const marked = await waiting(markedDocument);
    const file = fileFor(title, content.file, marked.reading?.format);
    const { name, type, bytes } = await writeFile(output, marked, file);
    download(new Blob([bytes], { type }), name);
  } catch (error) {
    if (isCancellation(error)) return;
    notify({
      text: translate('export.failed', { name: fileFor(title, content.file).name, reason: reasonFor(error) }),
      tone: 'error',
    });
  }
}
