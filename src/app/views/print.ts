import './print.css';
import { usePreferences } from '../desk/preferences.ts';
import { languageOf, useDesk } from '../desk/store.ts';
import { annotate } from '../marks/annotations.ts';
import { drawText } from '../marks/draw-text.ts';

/** The views draw only what is on screen, so the whole text is set afresh for the printer. */
function setSheet(): void {
  const desk = useDesk.getState();
  const { source } = desk.content;
  const whole = { from: 0, to: source.length };
  const { marks, tints } = annotate(desk, { ...usePreferences.getState(), heatMap: false }, whole);
  const sheet = Object.assign(document.createElement('article'), {
    className: 'reading sheet',
    lang: languageOf(desk) ?? '',
  });
  sheet.dir = languageOf(desk) === 'ur' ? 'rtl' : 'ltr';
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

export function listenForPrinting(): void {
  addEventListener('beforeprint', () => {
    removeSheet();
    setSheet();
  });
  addEventListener('afterprint', removeSheet);
}
