import { jobOf } from '../../desk/content/content.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import { asCopied } from '../../desk/second-reader/copy.ts';
import { planWithTables } from '../../engine/planning/plan.ts';
import { Refusal } from '../../formats/refusal.ts';
import { inFileWorker } from '../file-worker/index.ts';
import { documentStore } from '../session/documents.ts';
import { session } from '../session/store.ts';
import { notify, notifyWhile } from '../ui/toasts.tsx';
import { translate } from '../ui/translate.ts';
import { isReaderFile } from '../../documents/reader-file-kind.ts';
import { openReaderFile } from './receive.ts';
import { useSecondReader } from './store.ts';

/** Goes through what differs between the open document and a copy of it in any format. */
export async function openCopy(file: File): Promise<void> {
  if (await isReaderFile(file)) return openReaderFile(file);
  const { name, size, lastModified } = file;
  const { id } = documentStore.opened;
  const refuse = (text: string): void => notify({ tone: 'error', text });
  try {
    const reading = inFileWorker((files) => files.open(file, {}));
    const { opened } = await notifyWhile(reading, translate('files.reading', { name }));
    const { content, shared } = session.state;
    const { language, addsMarks } = rulesOf(session.state);
    const { source } = opened;
    const { characters, normalise } = content.reading;
    const read = {
      ...content,
      source,
      language,
      decisions: [],
      reading: { ...opened.reading, characters, normalise },
    };
    const { layout } = await planWithTables(jobOf(read, shared));
    if (documentStore.opened.id !== id) return;
    if (addsMarks && !/[，。、]/.test(source)) return refuse(translate('references.unpunctuated', { name }));
    const copy = { source, layout, stamp: `${size} ${lastModified}` };
    if (!asCopied(session.state, copy)) return refuse(translate('reader.unlike', { name }));
    useSecondReader.setState({ visit: { opened: Date.now(), name, juan: new Map([[id, copy]]) } });
  } catch (error) {
    const reason = translate(error instanceof Refusal ? `files.refusal.${error.code}` : 'files.unreadable');
    refuse(translate('files.cannotOpen', { name, reason }));
  }
}
