import './print.css';
import { RULES } from '../../desk/rules/index.ts';
import { analyse } from '../session/analyse.ts';
import { usePreferences } from '../session/preferences.ts';
import { languageOf, useDesk } from '../session/store.ts';
import { finishedAnalysis, settledDesk } from '../export/actions.ts';
import { translate } from '../ui/translate.ts';
import { annotate } from '../marks/annotations.ts';
import { drawText } from '../marks/draw-text.ts';
import { engine } from '../session/engine.ts';

/** The views draw only what is on screen, so the whole text is set afresh for the printer. */
function setSheet(): void {
  const desk = useDesk.getState();
  const { source } = desk.content;
  const whole = { from: 0, to: source.length };
  const { marks, tints } = annotate(desk, { ...usePreferences.getState(), heatMap: false }, whole);
  const language = languageOf(desk);
  const sheet = Object.assign(document.createElement('article'), {
    className: 'reading sheet',
    lang: language ?? '',
    dir: language ? RULES[language].direction : 'auto',
  });
  // The browser's own menu prints at once, and cannot be made to wait.
  if (desk.status !== 'empty' && !finishedAnalysis(desk))
    sheet.append(`[${translate('export.unfinished')}]\n\n`);
  sheet.dataset.view = desk.view;
  sheet.append(
    drawText(source, whole, {
      marks: marks.filter(({ text }) => text !== ''),
      tints: tints.filter(({ className }) => className === 'markup' || className === 'note'),
    }),
  );
  document.body.append(sheet);
}

const removeSheet = (): void => document.querySelector('.sheet')?.remove();

let isWaiting = false;

/** Prints once the whole model has marked the whole text, unless another document is opened meanwhile. */
export async function printWhenFinished(): Promise<void> {
  if (isWaiting) return;
  isWaiting = true;
  const { opened, status } = useDesk.getState();
  if (status === 'cancelled') analyse();
  const { content, analysis } = await settledDesk();
  if (analysis?.provisional) {
    // This waits for the rest of the model, whose coming sets the desk to work again.
    await engine.analyse(content).catch(() => undefined);
    await settledDesk();
  }
  isWaiting = false;
  const desk = useDesk.getState();
  if (desk.opened === opened && desk.status !== 'cancelled') print();
}

export function listenForPrinting(): void {
  addEventListener('keydown', (event) => {
    const isPlain = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
    // Under an Urdu or Chinese layout the key has another letter.
    const isP = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === 'p' : event.code === 'KeyP';
    if (!isPlain || !isP || event.defaultPrevented || finishedAnalysis(useDesk.getState())) return;
    event.preventDefault();
    void printWhenFinished();
  });
  addEventListener('beforeprint', () => {
    removeSheet();
    setSheet();
  });
  addEventListener('afterprint', removeSheet);
}
