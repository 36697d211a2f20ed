import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseGlossary, TERM_KINDS, writeGlossary } from './glossary.ts';

test.each([
  ['\uFEFF王安石\r\n\r\n司馬光 \r\n', { 王安石: undefined, 司馬光: undefined }],
  ['# 人物\n1. 王安石\n- 王　維', { 王安石: undefined, 王維: undefined }],
  ['name,kind,count\n"王安石","person","3"\n臨川,地名,1', { 王安石: 'person', 臨川: 'place' }],
  ['王安石\t字介甫，臨川人\n王介甫（人名）', { 王安石: undefined, 王介甫: 'person' }],
  ['人名：王安石、司馬光\n《周官新義》', { 王安石: 'person', 司馬光: 'person', 周官新義: 'title' }],
  ['般若\tterm\n般若\n𠀀\u{E0100}山', { 般若: 'term', '𠀀\u{E0100}山': undefined }],
  ['Wang Anshi\n12', {}],
])('%j is read as people mean it', (text, entries) => {
  expect(Object.fromEntries(parseGlossary(text))).toStrictEqual(entries);
});

test('what is written is read back', () => {
  const entry = fc.string({ unit: fc.constantFrom(...'人名地王安𠀀'), minLength: 1 });
  const kind = fc.option(fc.constantFrom(...TERM_KINDS), { nil: undefined });
  fc.assert(
    fc.property(fc.array(fc.tuple(entry, kind)), (entries) => {
      const glossary = new Map(entries);
      expect(parseGlossary(writeGlossary(glossary))).toEqual(glossary);
    }),
  );
});
