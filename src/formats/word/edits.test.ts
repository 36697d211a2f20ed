import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exportFile, openFile } from '../index.ts';
import { markByRule } from '../testing/stand-in.ts';
import { paragraph, partOf, run, wordFile, wordText } from '../testing/word-file.ts';
import { readParagraphs } from '../testing/word-reading.ts';
import { wordReport } from '../testing/word-report.ts';

const NOTHING = { breaks: [], declined: [], pairs: [], findings: [] };
const REPORTS = { lzh: wordReport('lzh'), ur: wordReport('ur') };

const linesOf = (file, verdict?) =>
  readParagraphs(file, verdict).map(({ container, style, text }) =>
    [container === 'body' ? '' : container, style, text].filter(Boolean).join(' '),
  );

/** Writes an edit both ways. They must agree, and rejecting the tracked one must give what was received. */
async function written(edit, language = 'lzh', original = REPORTS[language]) {
  const { source, reading, file } = await openFile('a.docx', original);
  const marked = { source: edit(source), reading, language, segmentation: NOTHING };
  const plain = (await exportFile('docx', marked, file)).bytes;
  const tracked = (await exportFile('docx-tracked', marked, file)).bytes;
  expect(linesOf(tracked, 'reject')).toEqual(linesOf(original));
  // Moved under tracking, a reviewer's insertion becomes the Editor's.
  const unowned = (bytes) => linesOf(bytes).map((line) => line.replace(/[{}]/g, '').replace(/\*\*|__/g, ''));
  expect(unowned(tracked)).toEqual(unowned(plain));
  return { plain, tracked, lines: linesOf(plain), shown: marked.source };
}

const moving = (text, before) => (source) => source.replace(text, '').replace(before, () => text + before);
const between = (source, from, to) => source.slice(source.indexOf(from), source.indexOf(to));
const changesIn = (file) =>
  Array.from(
    partOf(file).matchAll(/<w:(ins|del) [^>]*"(?:Editor|Caesura)"[^>]*[^/]>(.*?)<\/w:\1>/g),
    ([, kind, xml]) => `${kind} ${xml.replace(/<[^>]*>/g, '')}`,
  );

describe('a new paragraph', () => {
  it.each([
    ['a heading', '居民皆汲之。', 2],
    ['a list', '歲以為常。', 4],
    ['a table', '桑麻', 6],
    ['the text after a table', '三百', 10],
    ['the footnotes', '婚喪從簡。', 12],
    ['the text under a heading', '山川志', 1],
  ])('is body text before %s', async (_, after, index) => {
    const { lines } = await written((source) => source.replace(after, `${after}\n新增一段`));
    expect(lines).toEqual(linesOf(REPORTS.lzh).toSpliced(index, 0, '新增一段'));
  });

  it.each([
    ['# ', '歲以為常。', 'Heading2 新增'],
    ['• ', '桑麻', 'List 新增'],
    ['| ', '戶數', '0.1 新增'],
    ['| ', '居民皆汲之。', '0.0 新增'],
  ])('is what its prefix "%s" says', async (prefix, after, line) => {
    expect((await written((source) => source.replace(after, `${after}\n${prefix}新增`))).lines).toContain(
      line,
    );
  });

  it('goes before a table that opens the file', async () => {
    const original = wordFile(`<w:tbl><w:tr><w:tc>${paragraph(run('甲'))}</w:tc></w:tr></w:tbl>`);
    expect((await written((source) => `前\n${source}\n後`, 'lzh', original)).lines).toEqual([
      '前',
      '0.0 甲',
      '後',
    ]);
  });

  it.each([
    ['lzh', '# 物產', '\n• ', '物多秋收，人以為樂。'],
    ['ur', '# اخراجات', '\n• ', 'اس معاملے کا فیصلہ دس دن بعد آئے گا۔'],
  ])(
    'takes nothing from a heading and a paragraph that were deleted (%s)',
    async (language, from, to, typed) => {
      const { lines, tracked } = await written(
        (source) => source.replace(between(source, from, to), typed),
        language,
      );
      expect(lines).toEqual(linesOf(REPORTS[language]).toSpliced(2, 2, typed));
      expect(changesIn(tracked).filter((change) => change.startsWith('ins'))).toEqual([`ins ${typed}`]);
    },
  );

  it('can be a new footnote', async () => {
    const { lines } = await written((source) => `${source.replace('稻粱', '稻粱[^3]')}\n[^3]: 新注`);
    expect(lines).toContain('List 稻粱[^新注]');
  });
});

describe('moved text', () => {
  it.each([
    ['東嶺多松柏。[^1]', '婚喪', '<俗尚儉樸，>不事華靡。[^據採訪冊。]東嶺多松柏。[^見舊志卷二。]婚喪從簡。'],
    ['其泉甘而冽。', '春採', '*其泉甘而冽。*春採茶，_秋收栗，_{歲以為常。}'],
    ['其泉甘而冽。', '東嶺', '*其泉甘而冽。*東嶺多松柏。[^見舊志卷二。]居民皆汲之。'],
    ['俗尚儉樸，', '桑麻', 'List <俗尚儉樸，>桑麻'],
    ['[^1]', '\n# 物產', '東嶺多松柏。*其泉甘而冽。*居民皆汲之。[^見舊志卷二。]'],
  ])('keeps what %s has', async (text, before, line) => {
    const { lines } = await written(moving(text, before));
    expect(lines).toContain(line);
    expect(lines.join().split('見舊志')).toHaveLength(2);
  });

  it.each([
    ['# 山川志', '# 物產', '# 風俗', [2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 10, 11]],
    // Word needs a paragraph after a table that ends the file.
    ['# 風俗', '[^1]: ', '# 山川志', [10, 11, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 12]],
    ['| 縣名', '# 風俗', '# 山川志', [6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 10, 11]],
    ['| 縣名', '# 風俗', '# 物產', [0, 1, 6, 7, 8, 9, 2, 3, 4, 5, 10, 11]],
  ])('is a whole section, from %s to %s', async (from, to, before, order) => {
    const { lines } = await written((source) => moving(between(source, from, to), before)(source));
    expect(lines).toEqual(order.map((index) => linesOf(REPORTS.lzh)[index] ?? ''));
  });

  it('takes along a table, a picture and a field', async () => {
    const field = ['begin', 'separate', 'end'].map(
      (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`,
    );
    const cells = ['甲', '', '乙'].map((text) => `<w:tc>${paragraph(run(text))}</w:tc>`).join('');
    const section =
      paragraph(
        `${run('見圖')}${field[0]}<w:r><w:instrText>SEQ a</w:instrText></w:r>${field[1]}${run('一')}${field[2]}`,
      ) +
      paragraph('<w:r><w:drawing/></w:r>') +
      `<w:tbl><w:tr>${cells}</w:tr></w:tbl>`;
    const others = [...'子丑寅卯辰巳午未'].map((text) => paragraph(run(text))).join('');
    const original = wordFile(section + others);
    const { lines, plain } = await written(
      (source) => moving(between(source, '見圖', '子'), '未')(source),
      'lzh',
      original,
    );
    expect(lines.slice(6)).toEqual(['午', '見圖一', '▣', '0.0 甲', '0.1', '0.2 乙', '未']);
    expect(partOf(plain)).toMatch(/午.*見圖.*begin.*SEQ a.*separate.*一.*"end"/);
  });

  it('keeps the shape of a table whose rows change places', async () => {
    const { lines } = await written(moving('| 安平\n| 三百\n', '| 縣名'));
    expect(lines.slice(6, 10)).toEqual(['0.0 安平', '0.1 三百', '1.0 縣名', '1.1 戶數']);
  });
});

describe('deleting', () => {
  it('takes a row with its last line, and a note with its number', async () => {
    const { lines, plain, tracked, shown } = await written((source) =>
      source
        .replace('| 安平\n| 三百\n', '')
        .replace('[^1]', '')
        .replace(/\[\^1\]: .*\n/, ''),
    );
    expect([lines.length, lines[1]]).toEqual([10, '東嶺多松柏。*其泉甘而冽。*居民皆汲之。']);
    for (const file of [plain, tracked]) expect((await openFile('a.docx', file)).source).toBe(shown);
  });
});

describe('Urdu', () => {
  it('is compared by words', async () => {
    const { tracked } = await written((source) => source.replace('حکومت', 'وزارت'), 'ur');
    expect(changesIn(tracked)).toEqual(['del حکومت', 'ins وزارت']);
  });

  it.each([
    ['كتاب', 'کتاب', ['del كتاب', 'ins کتاب']],
    ['مدرسة', 'مدرسۃ', ['del مدرسة', 'ins مدرسۃ']],
    ['بهيجا', 'بھیجا', ['del بهيجا', 'ins بھیجا']],
    ['آیا', 'آیا۔', ['ins ۔']],
    ['آیا.', 'آیا۔', ['del .', 'ins ۔']],
    ['آیا ۔', 'آیا۔', ['del  ']],
  ])('has a fix of %s to %s tracked by words and marks', async (typed, replacement, changes) => {
    const original = wordFile(paragraph(run('وہ ') + run(typed, '<w:b/>') + run(' تھا')));
    const { source, reading, file } = await openFile('a.docx', original);
    const fixes = [{ kind: 'letter', from: 3, to: 3 + typed.length, replacement, confidence: 1 }];
    const marked = { source, reading, language: 'ur', segmentation: NOTHING, fixes };
    const { bytes } = await exportFile('docx-tracked', marked, file);
    expect(changesIn(bytes)).toEqual(changes);
    expect(linesOf(bytes)).toEqual([`وہ *${replacement}* تھا`]);
    expect(linesOf(bytes, 'reject')).toEqual(linesOf(original));
  });

  const runsOf = (file) =>
    partOf(file)
      .match(/<w:r>.*?<\/w:r>/g)
      .map((xml) => (xml.includes('<w:rtl/>') ? '←' : '→') + xml.replace(/<[^>]*>/g, ''));

  it('gives English a run of its own, in a new file and when it is typed', async () => {
    const source = 'یہ Windows 11 (Pro) ہے۔\nAll English.';
    const { bytes } = await exportFile(
      'docx',
      { source, language: 'ur', segmentation: NOTHING },
      { name: 'a' },
    );
    expect(runsOf(bytes)).toEqual(['←یہ ', '→Windows 11 (Pro)', '← ہے۔', '→All English.']);
    const { plain, tracked } = await written((text) => text.replace('نیا', 'نیا BRT'), 'ur');
    for (const file of [plain, tracked]) expect(runsOf(file)).toContain('→BRT');
  });
});

it('writes a typed # or [^1] as text where there is no Word file', async () => {
  const marked = {
    source: '# 山[^1]\n• 水｟注｠',
    received: '山\n水',
    language: 'lzh',
    segmentation: NOTHING,
  };
  expect(wordText((await exportFile('docx-tracked', marked, { name: 'a.md' })).bytes)).toBe(marked.source);
});

describe('the law', () => {
  const TYPED = { lzh: ['新', '增補數語。', '之'], ur: ['نیا ', 'مزید بات ہے۔', 'ی'] };
  const PREFIX = /^[#•|] /;
  const edit = fc.record({
    kind: fc.constantFrom('type', 'delete', 'split', 'join', 'add', 'remove', 'move', 'moveLines', 'prefix'),
    line: fc.nat(99),
    other: fc.nat(99),
    from: fc.nat(99),
    length: fc.nat(12),
    choice: fc.nat(2),
  });

  /** Edits the body's lines as a person would: between characters and notes' numbers, and not within a prefix. */
  function applied(lines, { kind, line, other, from, length, choice }, typed) {
    const parts = (index) => [
      PREFIX.exec(lines[index])?.[0] ?? '',
      lines[index].replace(PREFIX, '').match(/\[\^\d\]|./gu) ?? [],
    ];
    const isCell = (index) => lines[index]?.startsWith('| ') ?? false;
    const [at, to] = [line % lines.length, other % lines.length];
    const [prefix, units] = parts(at);
    const start = from % (units.length + 1);
    const [head, cut, tail] = [
      units.slice(0, start),
      units.slice(start, start + length),
      units.slice(start + length),
    ].map((each) => each.join(''));
    const canGoAfter = (index) => !(isCell(index) && isCell(index + 1));
    if (kind === 'type') return lines.with(at, prefix + head + typed[choice] + (choice ? cut : '') + tail);
    if (kind === 'add' && canGoAfter(at))
      return lines.toSpliced(at + 1, 0, ['', '# ', '• '][choice] + typed[1]);
    if (isCell(at)) return lines;
    if (kind === 'delete') return lines.with(at, prefix + head + tail);
    if (kind === 'split') return lines.toSpliced(at, 1, prefix + head, cut + tail);
    if (kind === 'prefix') return lines.with(at, ['', '# ', '• '][choice] + units.join(''));
    if (kind === 'join' && at + 1 < lines.length && !isCell(at + 1))
      return lines.toSpliced(at, 2, lines[at] + parts(at + 1)[1].join(''));
    if (kind === 'remove' && at + 1 < lines.length) return lines.toSpliced(at, 1);
    if (kind === 'moveLines' && canGoAfter(to) && at + 1 < lines.length)
      return lines.flatMap((each, index) => [
        ...(index === at ? [] : [each]),
        ...(index === to ? [lines[at]] : []),
      ]);
    if (kind !== 'move') return lines;
    const rest = lines.with(at, prefix + head + tail);
    return rest.with(to, rest[to] + cut);
  }

  /** A paragraph as the screen would show it, with the text of its notes in place of their numbers. */
  const asShown = ({ text, style, container }) =>
    (style.startsWith('Heading') ? '# ' : style === 'List' ? '• ' : container === 'body' ? '' : '| ') +
    text.replace(/[*_{}<>]/g, '');
  // A blank paragraph shows no prefix when a file is opened, so it may have any style.
  const unlessBlank = (line) => line.replace(/^[#•] (?=\s*$)/, '');

  it.each(['lzh', 'ur'])(
    'gives each paragraph of %s what the screen showed, and rejects to what was received',
    async (language) => {
      const { source, reading, file } = await openFile('a.docx', REPORTS[language]);
      const [body, notes] = [source.split('\n').slice(0, -2), source.split('\n').slice(-2)];
      await fc.assert(
        fc.asyncProperty(
          fc.array(edit, { minLength: 1, maxLength: 4 }),
          fc.boolean(),
          async (edits, isMarked) => {
            const lines = edits.reduce((each, next) => applied(each, next, TYPED[language]), body);
            const text = [...lines, ...notes].join('\n');
            const marked =
              isMarked && language === 'lzh'
                ? markByRule(text, reading)
                : { source: text, reading, language, segmentation: NOTHING };
            const screen = new TextDecoder()
              .decode((await exportFile('text', marked, { name: 'a' })).bytes)
              .split('\n');
            const noteOf = (_, id) => `[^${screen.at(id - 3).slice(6)}]`;
            const expected = screen
              .slice(0, -2)
              .map((line) => unlessBlank(line.replace(/\[\^(\d)\]/g, noteOf)));
            for (const output of ['docx', 'docx-tracked']) {
              const { bytes } = await exportFile(output, marked, file);
              expect(readParagraphs(bytes).map(asShown).map(unlessBlank)).toEqual(expected);
              if (output === 'docx-tracked')
                expect(linesOf(bytes, 'reject')).toEqual(linesOf(REPORTS[language]));
            }
          },
        ),
        { numRuns: Number(process.env.WORD_RUNS ?? 100) },
      );
    },
    120_000,
  );
});
