// What a language's survey concludes, once a format has read the text and a person has ruled on it.
import { expect, test } from 'vitest';
import type { Decision } from '../../text/decision.ts';
import type { Surroundings } from '../../text/survey.ts';
import { planJob } from './plan.ts';

/** The texts of which the survey says this. */
const textsThat = (flag: keyof Surroundings, source: string, decisions: Decision[] = []): string[] =>
  planJob({ source, language: 'lzh', decisions })
    .blocks.flatMap(({ stretches }) => stretches)
    .flatMap((stretch) => (stretch[flag] ? [stretch.text] : []));

const FINISHED = '東山多木（山名），其下有水。水中多魚，居人取以為食，歲終則獻於官，官給其直而遣歸。';
const EDITION = `${FINISHED}\n西山多石\n${FINISHED}`;

test('a caption is left alone, as are short bare notes, titles and a dhāraṇī in finished text', () => {
  expect(textsThat('isLeftAlone', '【主治】東山多木（山名）其下有水')).toEqual(['主治']);
  expect(textsThat('isLeftAlone', EDITION)).toEqual(['山名', '西山多石', '山名']);
  const dharani = '唵(一)阿那隸毘舍提(二)鞞囉跋闍囉(二合)陀唎(三)';
  expect(textsThat('isLeftAlone', `${FINISHED}\n${dharani}`)).toEqual(['山名', dharani]);
});

test('the survey sees through elements', () => {
  const xml = `<doc>${EDITION.replace(/.+/g, '<p>$&</p>')}</doc>`;
  expect(textsThat('isLeftAlone', xml)).toEqual(['山名', '西山多石', '山名']);
});

test('what a person rules to be prose is not left alone', () => {
  const from = EDITION.indexOf('西山');
  const ruling: Decision = { type: 'structure', kind: 'prose', from, to: from + 4 };
  expect(textsThat('isLeftAlone', EDITION, [ruling])).toEqual(['山名', '山名']);
});

test('only a book without paragraphs wants them', () => {
  const [long, middling, short] = [450, 300, 200].map((length) => '山'.repeat(length));
  expect(textsThat('wantsParagraphs', `${long}\n\n${short}`)).toEqual([long]);
  expect(textsThat('wantsParagraphs', `${long}\n\n${middling}\n\n${short}`)).toEqual([]);
});
