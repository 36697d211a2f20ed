import './print.css';
import { outlineOf, segmentationOf } from '../../engine/analysis.ts';
import { assemble } from '../../formats/edition/assemble.ts';
import type { Edition } from '../../formats/edition/edition.ts';
import { pageStyle, TEXT_STYLE } from '../../formats/edition/html-style.ts';
import { editionArticle } from '../../formats/edition/html.ts';
import type { Run } from '../../formats/edition/runs.ts';
import { stemOf } from '../../formats/marked.ts';
import { useDocuments } from '../session/documents.ts';
import { usePreferences } from '../session/preferences.ts';
import type { SessionState } from '../session/state.ts';
import { languageOf, session, useDesk } from '../session/store.ts';
import { drawable } from '../marks/long-runs.ts';
import { areGlyphsLoaded, loadGlyphs, rareCharactersOf } from '../marks/rare-glyphs.ts';
import { translate } from '../ui/translate.ts';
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

/** The page's policy allows no style element. */
let styles: CSSStyleSheet | undefined;

/** The analysis that a person has chosen to print without waiting for the closer reading. */
let accepted: SessionState['analysis'];

/** The views draw only what is on screen, so the whole edition is set afresh for the printer. */
function setSheet(): void {
  const desk = useDesk.getState();
  const edition = editionOnDesk(desk);
  const { typesetting } = usePreferences.getState();
  const sheet = Object.assign(document.createElement('div'), { className: 'sheet' });
  sheet.innerHTML = drawable(editionArticle(edition, typesetting));
  // The browser's own menu prints at once, and cannot be made to wait.
  if (desk.status !== 'empty' && !finishedAnalysis(desk) && (!accepted || accepted !== desk.analysis))
    sheet.prepend(`[${translate('export.unfinished')}]`);
  document.body.append(sheet);
  if (!styles)
    document.adoptedStyleSheets = [
      ...document.adoptedStyleSheets,
      (styles = new CSSStyleSheet({ media: 'print' })),
    ];
  styles.replaceSync(TEXT_STYLE + pageStyle(edition, typesetting));
}

const removeSheet = (): void => document.querySelector('.sheet')?.remove();

let isWaiting = false;

/** Prints once the whole text has its final marks, unless that is cancelled or another document is opened meanwhile. */
export async function printWhenFinished(): Promise<void> {
  if (isWaiting) return;
  isWaiting = true;
  await waiting(async (wait) => {
    const desk = await settledDesk(wait).catch(() => undefined);
    if (desk) await loadGlyphs(rareCharactersOf(desk));
    isWaiting = false;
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
    setSheet();
  });
  addEventListener('afterprint', removeSheet);
}
