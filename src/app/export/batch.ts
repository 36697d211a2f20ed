import { sameKindAs, type OpenedFile, type Output } from '../../formats/index.ts';
import { useDesk } from '../desk/store.ts';
import { translator } from '../i18n/messages.ts';
import { engine } from '../recovery/engine.ts';
import { download } from '../ui/download.ts';
import { notify } from '../ui/toasts.tsx';
import { markedFrom, reasonFor } from './actions.ts';
import english from './messages/en.ts';
import { writeFile } from './write-file.ts';

/** Files from different folders may share a name. */
function unusedName(name: string, used: ReadonlyMap<string, unknown>): string {
  let unused = name;
  for (let copy = 2; used.has(unused); copy++) unused = name.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
  return unused;
}

/**
 * Marks each file and downloads them as one zip, in `output` or else each in its own kind.
 * One that fails is reported, and the others go on.
 */
export async function downloadBatch(
  files: readonly OpenedFile[],
  output: Output | undefined,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<void> {
  const { style } = useDesk.getState().content;
  const written = new Map<string, Uint8Array>();
  for (const [index, { source, reading, file }] of files.entries()) {
    try {
      const analysis = await engine.analyse(
        { source, reading },
        { signal, onUpdate: ({ progress }) => onProgress((index + progress) / files.length) },
      );
      const { name, bytes } = await writeFile(
        output ?? sameKindAs(file),
        markedFrom(analysis, { source, reading, style, decisions: [], settings: {} }),
        file,
      );
      written.set(unusedName(name, written), bytes);
    } catch (error) {
      if (signal.aborted) return;
      notify({
        text: translator(english)('export.failed', { name: file.name, reason: reasonFor(error) }),
        tone: 'error',
      });
    }
  }
  if (written.size === 0 || signal.aborted) return;
  const { zipSync } = await import('fflate');
  download(
    new Blob([zipSync(Object.fromEntries(written), { level: 1 })], { type: 'application/zip' }),
    'caesura.zip',
  );
}
