import { blocksToWrite } from '../../desk/overlay.ts';
import type { Content } from '../../desk/state.ts';
import type { Analysis } from '../../engine/analysis.ts';
import { EngineError } from '../../engine/error.ts';
import type { Output, TextOutput } from '../../formats/index.ts';
import { useDesk, type Session } from '../desk/store.ts';
import { translator } from '../i18n/messages.ts';
import { useLibrary } from '../library/store.ts';
import { engine } from '../recovery/engine.ts';
import recoveryMessages from '../recovery/messages/en.ts';
import { download } from '../ui/download.ts';
import { notify } from '../ui/toasts.tsx';
import english from './messages/en.ts';
import { type MarkedBlocks, writeFile } from './write-file.ts';

const t = translator({ ...english, ...recoveryMessages });

export function markedFrom(analysis: Analysis, content: Content): MarkedBlocks {
  const { source, language, reading } = analysis;
  return { source, language, reading, blocks: blocksToWrite(content, analysis), style: content.style };
}

export function reasonFor(error: unknown): string {
  return error instanceof EngineError ? t(`recovery.${error.code}`) : t('export.unwritable');
}

/** The desk once the engine has stopped, or as it last was if another document takes its place. */
function settledDesk(): Promise<Session> {
  const desk = useDesk.getState();
  if (desk.status !== 'working') return Promise.resolve(desk);
  notify({ text: t('export.waiting') });
  return new Promise((resolve) => {
    const unsubscribe = useDesk.subscribe((now, before) => {
      if (now.opened === desk.opened && now.status === 'working') return;
      unsubscribe();
      resolve(now.opened === desk.opened ? now : before);
    });
  });
}

/**
 * The open document with all its marks, never with only those found so far. If none can be found,
 * a person can still take out the text, and is told that it is bare.
 */
async function markedDocument(): Promise<MarkedBlocks> {
  const { content, analysis, status } = await settledDesk();
  try {
    const whole =
      status === 'done' && analysis ? analysis : await engine.analyse(content, { previous: analysis });
    return markedFrom(whole, content);
  } catch (error) {
    notify({ text: t('export.unmarked', { reason: reasonFor(error) }), tone: 'error' });
    const { source, language = analysis?.language ?? 'lzh', reading } = content;
    return { source, language, reading, blocks: [] };
  }
}

export async function copyDocument(output: TextOutput): Promise<void> {
  try {
    const text = markedDocument()
      .then((marked) => writeFile(output, marked, { name: 'clipboard' }))
      .then(({ bytes }) => new Blob([bytes], { type: 'text/plain' }));
    // Handing over a promise keeps the click's permission alive while a long text is finished.
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
    notify({ text: t('export.copied') });
  } catch {
    notify({ text: t('export.notCopied'), tone: 'error' });
  }
}

export async function downloadDocument(output: Output): Promise<void> {
  const title = useLibrary.getState().title.trim() || 'caesura';
  const { content, analysis } = useDesk.getState();
  const file = content.file ?? { name: `${title}.${analysis?.reading.format === 'tei' ? 'xml' : 'txt'}` };
  try {
    const { name, type, bytes } = await writeFile(output, await markedDocument(), file);
    download(new Blob([bytes], { type }), name);
  } catch (error) {
    notify({ text: t('export.failed', { name: file.name, reason: reasonFor(error) }), tone: 'error' });
  }
}
