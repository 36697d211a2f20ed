import { expect, it } from 'vitest';
import { cut, paste } from '../commands/clipboard.ts';
import { type } from '../commands/text.ts';
import { caretAt, EMPTY_DESK, selecting } from '../state.ts';
import { apply, openDesk } from '../transaction.ts';

const TEXT = 'وہ کل آیا۔ ہم ملے۔';

const pasting = (desk, text) => apply(desk, paste(desk, text));
const typing = (desk, from, to, replacement) =>
  apply(desk, type(desk, [{ from, to, replacement }], caretAt(from + replacement.length), 0));
const atEnd = (desk, text) => typing(desk, desk.content.source.length, desk.content.source.length, text);
const pasted = pasting(EMPTY_DESK, TEXT);

it('keeps a pasted text whose end is deleted, cut, retyped or continued, until that is undone', () => {
  const selected = apply(pasted, { selection: selecting({ from: 10, to: TEXT.length }) });
  for (const desk of [
    typing(pasted, 10, TEXT.length, ''),
    apply(selected, cut(selected)),
    pasting(selected, ' بس۔'),
    atEnd(atEnd(pasted, '\n'), 'اور'),
  ]) {
    expect(desk.content.received).toBe(TEXT);
    expect(apply(desk, { travel: 'undo' }).content).toEqual(pasted.content);
  }
});

it('keeps a Chinese file, even if all of it is retyped', () => {
  const desk = openDesk({ ...EMPTY_DESK.content, source: '山水¶', language: 'lzh', file: { name: 'a.txt' } });
  for (const to of [1, 3]) expect(typing(desk, 0, to, '木').content.received).toBe('山水¶');
});

it('keeps nothing of a text that is being written, or brought in by parts', () => {
  expect(typing(atEnd(atEnd(EMPTY_DESK, 'وہ'), ' آیا'), 5, 6, '').content.received).toBeUndefined();
  expect(pasting(atEnd(pasted, '\n'), TEXT).content.received).toBeUndefined();
});
