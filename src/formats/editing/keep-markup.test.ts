import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyEdits } from '../../text/finding.ts';
import { keepingMarkup } from './keep-markup.ts';
import { checkXml } from '../xml/check.ts';

/** Types over what lies between two `|`, or at one. */
function typed(shown, ...keys) {
  let source = shown.replaceAll('|', '');
  let from = shown.indexOf('|');
  let to = Math.max(from, shown.lastIndexOf('|') - 1);
  for (const replacement of keys) {
    const edits = keepingMarkup(source, 'tei', [{ from, to, replacement }]);
    source = applyEdits(source, edits);
    from = to = edits[0]?.from + edits[0]?.replacement.length;
  }
  return source;
}

it.each([
  ['<p>山|水</p>', ['&'], '<p>山&amp;水</p>'],
  ['<p>山|水</p>', ['a<b'], '<p>山a&lt;b水</p>'],
  ['<p>山|水<lb/>木|金</p>', ['火'], '<p>山火<lb/>金</p>'],
  ['<p>山|水</p>\n<p>木|金</p>', [''], '<p>山</p><p>金</p>'],
  ['<p>山|<lb/>|水</p>', [''], '<p>山水</p>'],
  ['<p>山|<lb/>|水</p>', ['火'], '<p>山火<lb/>水</p>'],
  ['<p>山<lb/|>|水</p>', [''], '<p>山<lb/>水</p>'],
  ['<p>山&amp|;|水</p>', [''], '<p>山水</p>'],
  ['<p n="1|">山</p>', ['2'], '<p n="12">山</p>'],
  ['<p n="1|">山</p>', ['"'], '<p n="1">山</p>'],
  ['<p>山|水</p>', ['<hi>木</hi>'], '<p>山<hi>木</hi>水</p>'],
  ['<p>山|水</p>', [...'<lb n="2"/>'], '<p>山<lb n="2"/>水</p>'],
  ['<p>山|水</p>', [...'<hi>木</hi>'], '<p>山<hi>木</hi>水</p>'],
  ['<p>山|水</p>', [...'&#26408;'], '<p>山&#26408;水</p>'],
])('in %s, typing %j gives %s', (shown, keys, result) => {
  expect(typed(shown, ...keys)).toBe(result);
});

const HEAD = 'T01n0001_p0001a02║';

it.each([
  [
    'kanripo',
    '天地|玄黃¶\n<pb:KR1_001-1b>¶\n宇宙|洪荒¶\n',
    '甲乙丙丁',
    '天地甲乙¶\n<pb:KR1_001-1b>¶\n丙丁洪荒¶\n',
  ],
  ['kanripo', '天地|玄黃¶\r\n\u3000宇宙|洪荒¶\r\n', '甲', '天地甲¶\r\n\u3000洪荒¶\r\n'],
  ['kanripo', '天(地/|玄)¶\n(黃|/宇)宙¶\n', '甲乙', '天(地/甲)¶\n(乙/宇)宙¶\n'],
  ['kanripo', '天|地¶\n<pb:KR1_|001-1b>¶\n宇¶\n', '', '天¶\n<pb:KR1_001-1b>¶\n宇¶\n'],
  ['kanripo', '天¶\n<pb:KR1_001-|1|b>¶\n宇¶\n', '2', '天¶\n<pb:KR1_001-2b>¶\n宇¶\n'],
  ['kanripo', '天¶\n|<pb:KR1_001-1b>¶\n宇¶\n|宙¶\n', '', '天¶\n宙¶\n'],
  ['cbeta', `天地|玄\n${HEAD}黃|宇宙`, '甲乙丙', `天地甲\n${HEAD}乙丙宇宙`],
  ['cbeta', `天地|玄\n${HEAD}黃|宇宙`, '', `天地\n${HEAD}宇宙`],
])('in %s, replacing within %j keeps the places of the print', (format, shown, replacement, result) => {
  const source = shown.replaceAll('|', '');
  const edit = { from: shown.indexOf('|'), to: shown.lastIndexOf('|') - 1, replacement };
  expect(applyEdits(source, keepingMarkup(source, format, [edit]))).toBe(result);
});

it('leaves other formats alone', () => {
  const edits = [{ from: 1, to: 5, replacement: '&' }];
  expect(keepingMarkup('山<lb/>水', 'plain', edits)).toBe(edits);
});

it('keeps XML well-formed through any edits', () => {
  const start =
    '<?xml version="1.0"?>\n<TEI><p n="1" a="b">山&amp;水<lb/>木]]<!-- <a> --></p>\n<p><hi>金</hi><![CDATA[<玉]]></p></TEI>\n';
  const key = fc.constantFrom('', '', ...'山&<>;"/]- \0', '<lb/>', '</p>', '<p>', '&#0;', ' n="2"', '<!--');
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(130), fc.oneof(fc.nat(1), fc.nat(40)), key)), (steps) => {
      let source = start;
      for (const [at, length, replacement] of steps) {
        const from = Math.min(at + 1, source.length);
        const edit = { from, to: Math.min(from + length, source.length), replacement };
        source = applyEdits(source, keepingMarkup(source, 'xml', [edit]));
        checkXml(source);
      }
    }),
    { numRuns: 1000 },
  );
});
