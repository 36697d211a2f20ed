import { zipSync } from 'fflate';
import { type Content, jobOf, type Shared } from '../../desk/content/content.ts';
import { markedOf } from '../../desk/shown/overlay.ts';
import type { Analysis } from '../../engine/analysis.ts';
import { type AnyEngine, fixJob } from '../../api/mark.ts';
import { sameKindAs, type ExportedFile } from '../../formats/index.ts';
import { listFindings, listFixes } from '../../formats/write/findings.ts';
import { isApparatus } from '../../text/decision.ts';
import { inFileWorker } from '../file-worker/index.ts';
import { hasDraftMarks } from '../session/state.ts';
import { session } from '../session/store.ts';
import { translate } from '../ui/translate.ts';
import { download } from '../ui/download.ts';
import { notify } from '../ui/toasts.tsx';
import { reasonFor, writeFile } from './actions.ts';
import type { Download } from './downloads.ts';
import { fileFor, nameGiver } from './file-name.ts';
import { analyseToEnd } from './waiting.ts';

const REPORT_NAME = 'caesura-findings.txt';

/** It is read only when its turn comes, since there may be many. */
export interface BatchDocument {
  readonly name: string;
  readonly read: () => Promise<Content>;
  /** What it is read with besides the glossary and the house style. */
  readonly own?: () => Promise<Pick<Shared, 'learnt' | 'book'>>;
}

export interface BatchOptions {
  /** Left out for each document's own kind of file. */
  readonly output?: Download;
  /** Whether to make the fixes that are safe with nobody looking, as `--fix` does. */
  readonly unattended?: boolean;
  readonly signal: AbortSignal;
  /** From when it is aborted, text that the closer reading has not reached takes the draft's marks. */
  readonly hurry: AbortSignal;
  readonly onProgress: (share: number) => void;
  /** Called when a document is met that the closer reading is still to finish. */
  readonly onDraft: () => void;
}

interface Written extends ExportedFile {
  readonly fixed: number;
  readonly left: number;
  /** Lines that say what was changed, what is left to judge and what was not checked, under the name that the file is given. */
  readonly report: (label: string) => string;
}

async function writeDocument({ name, read, own }: BatchDocument, options: BatchOptions): Promise<Written> {
  const { output, unattended, signal, hurry, onProgress, onDraft } = options;
  const content = await read();
  const job = jobOf(content, {
    ...session.state.shared,
    learnt: undefined,
    book: undefined,
    ...(await own?.()),
  });
  const engine: AnyEngine = {
    analyse(next, given = {}) {
      const onUpdate = (analysis: Analysis): void => {
        if (hasDraftMarks(analysis)) onDraft();
        given.onUpdate?.(analysis);
      };
      return analyseToEnd(next, { ...given, onUpdate }, hurry);
    },
  };
  const onUpdate = ({ progress }: Analysis): void => onProgress(progress);
  const marked = unattended
    ? {
        ...(await fixJob(engine, job, { signal, onProgress })),
        style: content.style,
        decisions: content.decisions.filter(isApparatus),
      }
    : markedOf(content, await engine.analyse(job, { signal, onUpdate }));
  const { source, language, reading, segmentation, fixes = [], unfixed = segmentation.findings } = marked;
  const file = fileFor(name, content.file, reading?.format);
  const missed = await inFileWorker((files) => files.passedOver({ source, language, reading }));
  const notice = missed && translate(`export.passedOver.${missed.language}`, { count: missed.paragraphs });
  return {
    ...(await writeFile(output ?? sameKindAs(file), { ...marked, received: content.received }, file)),
    fixed: fixes.length,
    left: unfixed.length + (notice ? 1 : 0),
    report: (label) =>
      listFixes(label, marked) + listFindings(label, marked) + (notice ? `${label}: ${notice}\n` : ''),
  };
}

/** Downloads documents as one zip, with a list of any findings. One that fails is reported, and the others go on. */
export async function downloadBatch(
  documents: readonly BatchDocument[],
  options: BatchOptions,
): Promise<void> {
  const giveName = nameGiver();
  const reportName = giveName(REPORT_NAME);
  const files = new Map<string, Uint8Array>();
  let [fixed, left, report] = [0, 0, ''];
  for (const [index, document] of documents.entries()) {
    try {
      const onProgress = (share: number): void => options.onProgress((index + share) / documents.length);
      const written = await writeDocument(document, { ...options, onProgress });
      const name = giveName(written.name);
      files.set(name, written.bytes);
      fixed += written.fixed;
      left += written.left;
      report += written.report(name);
    } catch (error) {
      if (options.signal.aborted) return;
      notify({
        text: translate('export.failed', { name: document.name, reason: reasonFor(error) }),
        tone: 'error',
      });
    }
  }
  if (files.size === 0 || options.signal.aborted) return;
  if (report) files.set(reportName, new TextEncoder().encode(report));
  download(
    new Blob([zipSync(Object.fromEntries(files), { level: 1 })], { type: 'application/zip' }),
    'caesura.zip',
  );
  if (fixed + left > 0)
    notify({ text: translate('export.summary', { fixed, left, name: reportName }).trim(), lasting: true });
}
