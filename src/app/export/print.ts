import { outlineOf, segmentationOf } from '../../engine/analysis.ts';
import { assemble } from '../../formats/edition/assemble.ts';
import type { BookEdition } from '../../formats/edition/book/book.ts';
import type { printedAsBook } from '../../formats/edition/book/press.ts';
import type { Printed } from '../../formats/edition/book/printed.ts';
import { loadNameOrder, type NameOrder } from '../../formats/edition/index/index-kinds.ts';
import { asksForBook, typesettingOf, type Typesetting } from '../../formats/edition/typesetting.ts';
import type { Edition } from '../../formats/edition/edition.ts';
import { pageStyle, TEXT_STYLE } from '../../formats/edition/html-style.ts';
import { editionArticle } from '../../formats/edition/html.ts';
import type { Run } from '../../formats/edition/runs.ts';
import { stemOf } from '../../formats/marked.ts';
import { isApparatus } from '../../text/decision.ts';
import { useDocuments } from '../session/documents.ts';
import { usePreferences } from '../session/preferences.ts';
import type { SessionState } from '../session/state.ts';
import { languageOf, session, useDesk } from '../session/store.ts';
import { areGlyphsLoaded, loadGlyphs, rareCharactersOf } from '../marks/rare-glyphs.ts';
import { translate } from '../ui/translate.ts';
import { loadFontsFor, removeSheet, setSheet } from './sheet.ts';
import { finishedAnalysis, settledDesk, waiting } from './waiting.ts';

/** For a text that has not been read as it now is. */
const linesOf = (source: string): Run[] =>
  Array.from(source.matchAll(/\S.*/g), ({ index, 0: line }) => ({
    from: index,
    to: index + line.length,
    block: 'paragraph',
    opens: 'block',
  }));

function editionOnDesk(desk: SessionState): Edition {
  const { content, blocks, analysis } = desk;
  const { source, style } = content;
  const { runs, landmarks } = outlineOf(blocks);
  const title = stemOf({ name: useDocuments.getState().title });
  const marked = {
    source,
    style,
    title,
    language: languageOf(desk) ?? 'lzh',
    segmentation: segmentationOf(blocks),
  };
  return assemble(marked, analysis?.source === source ? runs : linesOf(source), landmarks);
}

/** The analysis that a person has chosen to print without waiting for the closer reading. */
let accepted: SessionState['analysis'];

/** A book that is being printed, in place of the document on the desk. */
let book: Printed | undefined;

const chosenTypesetting = (): Typesetting => typesettingOf(usePreferences.getState().typesetting);

/** What sets a document as a book. The browser's own menu cannot wait for it, so it is loaded once it is chosen, or once there are notes or emendations. */
let press: { printedAsBook: typeof printedAsBook; order?: NameOrder } | undefined;

const hasApparatus = ({ content }: SessionState): boolean => content.decisions.some(isApparatus);

async function loadPress(): Promise<void> {
  const typesetting = chosenTypesetting();
  if (!asksForBook(typesetting, 'html') && !hasApparatus(useDesk.getState())) return;
  const order = typesetting.index === 'none' ? press?.order : await loadNameOrder();
  press = { ...(await import('../../formats/edition/book/press.ts')), order };
}

function printedDesk(desk: SessionState): Printed {
  const [edition, typesetting] = [editionOnDesk(desk), chosenTypesetting()];
  return (
    press?.printedAsBook(edition, desk.content, typesetting, press.order) ?? {
      html: editionArticle(edition, typesetting),
      style: TEXT_STYLE + pageStyle(edition, typesetting),
    }
  );
}

/** The views draw only what is on screen, so the whole edition is set afresh for the printer. */
function setDesk(): void {
  const desk = useDesk.getState();
  // The browser's own menu prints at once, and cannot be made to wait.
  const isUnfinished =
    desk.status !== 'empty' && !finishedAnalysis(desk) && (!accepted || accepted !== desk.analysis);
  setSheet(printedDesk(desk), isUnfinished ? `[${translate('export.unfinished')}]` : undefined);
}

/** Prints a whole book, as `bookEdition` gives it. */
export async function printEdition(edition: BookEdition): Promise<void> {
  const printed = (await import('../../formats/edition/book/printed.ts')).printedBook(edition);
  await loadFontsFor(printed.html);
  book = printed;
  print();
}

let isWaiting = false;

/** Prints once the whole text has its final marks, unless that is cancelled or another document is opened meanwhile. */
export async function printWhenFinished(): Promise<void> {
  if (isWaiting) return;
  isWaiting = true;
  await waiting(async (wait) => {
    const desk = await settledDesk(wait).catch(() => undefined);
    if (desk) await loadGlyphs(rareCharactersOf(desk));
    isWaiting = false;
    await loadPress();
    if (desk?.opened !== useDesk.getState().opened) return;
    accepted = desk.status === 'done' ? desk.analysis : undefined;
    print();
  });
}

export function listenForPrinting(): void {
  addEventListener('keydown', (event) => {
    const isPlain = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
    // Under an Urdu or Chinese layout the key has another letter.
    const isP = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === 'p' : event.code === 'KeyP';
    if (!isPlain || !isP || event.defaultPrevented) return;
    const desk = useDesk.getState();
    if (finishedAnalysis(desk) && areGlyphsLoaded(rareCharactersOf(desk))) return;
    event.preventDefault();
    void printWhenFinished();
  });
  addEventListener('beforeprint', () => {
    session.releaseHeld();
    removeSheet();
    if (book) setSheet(book);
    else setDesk();
  });
  addEventListener('afterprint', () => {
    book = undefined;
    removeSheet();
  });
  // Offline before it was ever fetched, it is tried again when printing is asked for.
  const prepare = (): void => void loadPress().catch(() => undefined);
  usePreferences.subscribe(prepare);
  useDesk.subscribe(({ content }, before) => {
    if (!press && content.decisions !== before.content.decisions) prepare();
  });
  prepare();
}
