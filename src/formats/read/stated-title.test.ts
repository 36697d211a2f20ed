import { expect, test } from 'vitest';
import { statedTitle } from './stated-title.ts';

const kanripo = (...juans) =>
  `#+TITLE: 渡口記\r\n${juans.map((juan) => `#+PROPERTY: JUAN ${juan}\r\n`).join('')}`;
const tei = (titles, body = '') =>
  `<TEI><teiHeader><titleStmt>${titles}</titleStmt></teiHeader>${body}</TEI>`;

test.each([
  ['kanripo', kanripo(1), '渡口記 卷一'],
  ['kanripo', kanripo(0), '渡口記 卷首'],
  ['kanripo', kanripo(12), '渡口記 卷十二'],
  ['kanripo', kanripo(210), '渡口記 卷二百一十'],
  ['kanripo', kanripo('卷三上'), '渡口記 卷三上'],
  ['kanripo', kanripo(1, 2), '渡口記'],
  ['kanripo', '#+TITLE:\n#+PROPERTY: JUAN 1', undefined],
  ['cbeta', 'X01n0001_p0001a01_##<mj 002>\nX01n0001_p0001a02J##渡口記\n', '渡口記 卷二'],
  ['cbeta', 'X01n0001_p0001a01_##<mj 002>\nX01n0001_p0001a02J##渡口記卷第二\n', '渡口記卷第二'],
  ['tei', tei('<title>A series, No. 0920 渡口記</title>', '<milestone n="3" unit="juan"/>'), '渡口記 卷三'],
  [
    'tei',
    tei('<title level="s">A series</title><title level="m">Fords &amp; ferries</title>'),
    'Fords & ferries',
  ],
  ['tei', tei(''), undefined],
  ['plain', kanripo(1), undefined],
])('a %s file %j is listed as %s', (format, source, title) => {
  expect(statedTitle(source, format)).toBe(title);
});
