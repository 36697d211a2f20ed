import fc from 'fast-check';
import { expect, it } from 'vitest';
import { STRUCTURES } from '../text/passage.ts';
import { LANGUAGES } from '../text/language.ts';
import { textOf } from '../text/passage.ts';
import { exportFile, FORMATS, openFile, readSource, Refusal, sampleText, writeText } from './index.ts';
import { markByRule } from './testing/stand-in.ts';
import { paragraph, run, wordFile, wordText } from './testing/word-file.ts';
import { checkXml } from './xml/check.ts';

const FRAGMENTS = [
  ...'山之也曰聖𩔖⿰〈〉《》()（）｟｠/¶[]<>&;#*="　 \t\n\n\r\uFEFF\u200BＰ。۔7',
  ...[
    '\uD800',
    '\u{E0100}',
    'وہ آیا',
    '学而時習',
    '\r\n',
    '# ',
    '** ',
    '== ',
    '[^1]',
    '[^1]: ',
    '- ',
    '卷一',
  ],
  ...[
    '&KR1393;',
    '<pb:KR_1-1a>',
    '\nT01n0001_p0001a01║',
    '\nX65n1289_p0424b10P##',
    '[05]',
    '[金*本]',
    '[山>',
    '[山>水]',
  ],
  ...[
    '<p>',
    '</p>',
    '<body>',
    '</body>',
    '<note>',
    '</note>',
    '<g>',
    '</g>',
    '<g/>',
    '<lb/>',
    '<lb break="no"/>',
    '<l>',
    '<item>',
    '</item>',
  ],
  ...[
    '<app>',
    '</app>',
    '<lem>',
    '</lem>',
    '<rdg>',
    '</rdg>',
    '<name>',
    '</name>',
    '<name>山</name>',
    '<![CDATA[',
    ']]>',
    '<!--',
    '-->',
  ],
  ...[
    '**',
    '_',
    '`',
    '](a)',
    '> ',
    '  \n',
    '<br>',
    '<b>',
    '</b>',
    '[山]: a',
    '\\',
    '|',
    '{{*|',
    '{{專|',
    '}}',
    '[[',
    ']]',
    "''",
    '{|',
  ],
  ...['<?', '<!DOCTYPE x [', '&#x110000;', '&#32;', '&amp;', '<NN>', '<SM>'],
];
const soup = fc
  .array(fc.constantFrom(...FRAGMENTS), { maxLength: 60, size: 'max' })
  .map((parts) => parts.join(''));

function isOrdered(spans, length) {
  return spans.every(
    ({ from, to }, index) => from >= (spans[index - 1]?.to ?? 0) && from < to && to <= length,
  );
}

it.each(FORMATS)('reads anything as %s into spans that are ordered and do not overlap', (format) => {
  fc.assert(
    fc.property(
      soup,
      fc.constantFrom(...LANGUAGES),
      fc.option(fc.boolean(), { nil: undefined }),
      (source, language, hardWrap) => {
        const { passages, markup, notes } = readSource(source, language, { format, hardWrap });
        const pieces = passages.flatMap((passage) => passage.pieces).sort((a, b) => a.from - b.from);
        for (const spans of [markup, notes, pieces, ...passages.map((passage) => passage.pieces)]) {
          expect(isOrdered(spans, source.length)).toBe(true);
        }
        expect(sampleText(source, { format })).toBeTypeOf('string');
      },
    ),
    { numRuns: 600 },
  );
});

it.each(FORMATS)('writes anything read as %s without losing a character', (format) => {
  const withoutMarks = (text) => text.replace(/[，。？：「」]/g, '');
  fc.assert(
    fc.property(soup, (source) => {
      const marked = markByRule(source, { format });
      expect(withoutMarks(JSON.parse(writeText('json', marked)).text)).toBe(withoutMarks(source));
      for (const line of writeText('conllu', marked).split('\n')) {
        expect(line).toMatch(/^(?:$|# |\d+(?:\t[^\t]+){9}$)/);
      }
    }),
    { numRuns: 200 },
  );
});

const WORD_FRAGMENTS = [
  ...[
    '<w:p>',
    '</w:p>',
    '<w:p/>',
    '<w:r>',
    '</w:r>',
    '<w:pPr/>',
    '<w:rPr/>',
    '<w:t>山之</w:t>',
    '<w:t/>',
    '<w:br/>',
    '<w:tab/>',
  ],
  ...[
    run('學而曰'),
    '<w:footnoteReference w:id="1"/>',
    '<w:ins w:id="1">',
    '</w:ins>',
    '<w:del>',
    '</w:del>',
    '<w:hyperlink>',
    '<w:ruby>',
    '<w:rubyBase>',
    '<w:sym/>',
    '<w:instrText>EQ a</w:instrText>',
    ...['begin', 'separate', 'end'].map((type) => `<w:fldChar w:fldCharType="${type}"/>`),
    '<w:tc>',
    '</w:tc>',
  ],
];

it('opens any arrangement of Word elements, and writes well-formed XML back', async () => {
  const balanced = fc
    .array(fc.constantFrom(...WORD_FRAGMENTS), { maxLength: 40, size: 'max' })
    .map((parts) => {
      const open = [];
      const xml = ['<w:p>', '<w:r>', ...parts].map((part) => {
        if (part.startsWith('</')) return open.pop() ?? '';
        if (!part.includes('/')) open.push(`</${/[\w:]+/.exec(part)[0]}>`);
        return part;
      });
      return xml.join('') + open.reverse().join('');
    });
  await fc.assert(
    fc.asyncProperty(
      balanced,
      fc.nat(20),
      fc.nat(4),
      fc.constantFrom('docx', 'docx-tracked'),
      async (body, at, deleted, output) => {
        const { source, file } = await openFile('a.docx', wordFile(body));
        const edited = `${source.slice(0, at)}水\n木${source.slice(at + deleted)}`;
        const { bytes } = await exportFile(output, markByRule(edited), file);
        expect(() => wordText(bytes)).not.toThrow();
      },
    ),
    { numRuns: 300 },
  );
});

it('either opens damaged bytes or refuses them with a reason', async () => {
  const files = [
    wordFile(paragraph(run('學而時習之'))),
    Buffer.from('<?xml version="1.0"?><TEI><body><p>學而</p></body></TEI>'),
  ];
  const damage = fc.array(fc.tuple(fc.nat(2000), fc.nat(255)), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), damage, fc.nat(2000), async (file, changes, length) => {
      const bytes = Uint8Array.from(file.subarray(0, length));
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      const outcome = await openFile('damaged', bytes).catch((error) => error);
      expect(outcome instanceof Refusal || typeof outcome.source === 'string').toBe(true);
    }),
    { numRuns: 300 },
  );
});

it.each(FORMATS)('makes an edition of anything read as %s, however it is ruled', (format) => {
  const rulings = fc.array(fc.tuple(fc.nat(99), fc.nat(20), fc.constantFrom(...STRUCTURES, true, false)), {
    maxLength: 4,
  });
  const letters = (text) => text.replace(/[^山之也曰聖𩔖水学而時習]/gu, '');
  fc.assert(
    fc.property(soup, rulings, (source, drawn) => {
      const decisions = drawn.map(([from, length, kind]) =>
        typeof kind === 'boolean'
          ? { type: 'paragraph', offset: from, present: kind }
          : { type: 'structure', kind, from, to: from + length },
      );
      const marked = { ...markByRule(source, { format }, decisions), isClean: true };
      const pieces = readSource(source, 'lzh', { format }).passages.flatMap((passage) => passage.pieces);
      const read = textOf(
        source,
        pieces.sort((a, b) => a.from - b.from),
      );
      // A character that is described by its parts is read as a box, and written with them.
      const described = (text) => letters(text.replace(/\[[^>\]]*[-*/@+?][^>\]]*\]/g, ''));
      const written = writeText('text', marked);
      expect([letters(written), described(written)]).toContain(letters(read));
      checkXml(writeText('tei', marked));
    }),
  );
});
