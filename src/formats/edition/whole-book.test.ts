// Every Han character of a source is in its edition once, unless it stands where docs/reference/edition.md leaves it out.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markByRule } from '../testing/stand-in.ts';
import { writeText } from '../write/write.ts';

// In each form § stands for words of the book, and ¤ for words that are left out.
const SOURCES = {
  plain: {
    inline: ['〈§〉', '（§）', '〔§〕', '，〔§〕。', '【§】', '《§》', '　§', '<b title="¤">§</b>'],
    lines: ['# %', '• %', '| %', '　　　%', '◎%'],
  },
  kanripo: {
    inline: ['(§/§)', '(§/)', '§　　§', '[[file:¤][¤]]', '<pb:KR1_001-1a>', '§¶'],
    lines: [
      '%¶',
      '　　%¶',
      '** § :¤:',
      '  * %',
      '§¶\t¤(¤',
      ':zhu:\n¤)\n¤\n:END:',
      '# ¤',
      '#+TITLE: ¤',
      '@fw ¤',
    ],
  },
  cbeta: { inline: ['(§)', '[¤>§]', '[05]'], lines: ['T01n0001_p0001a01║%', 'T01n0001_p0001a02P##%', '#¤'] },
  markdown: {
    inline: ['**§**', '[§](¤ "¤")', '![¤](a.png)', '`§`', '§<!-- ¤ -->', '§<ruby>§<rt>¤</rt></ruby>'],
    lines: ['# %\n', '- %\n', '> %\n', '```\n¤\n```\n', '| § |\n|-|\n| § |\n'],
  },
  wikitext: {
    inline: [
      ...[
        '{{quote|§|§}}',
        '{{quote|text=§|author=§|source=§}}',
        '{{color|red|§}}',
        '{{small|{{unheard of|text=§}}}}',
        '{{-|§}}',
        '{{*|§}}',
        '{{*s}}§{{*e}}',
      ],
      ...[
        '{{僻字|§|¤}}',
        '{{另|§|¤}}',
        '-{R|§}-',
        '-{H|¤}-',
        '-{zh-hant:§;zh-hans:¤}-',
        '<nowiki>{{§}}</nowiki>',
      ],
      ...['[[¤|§]]', '[[§]]', '[[Category:¤]]', '<ref>¤</ref>', '<!-- ¤ -->'],
    ],
    lines: [
      '== § ==',
      '* %',
      ':%',
      '{{header|title=¤|¤}}',
      '§<ref>§\n',
      '{{quote|%\n\n§}}',
      ':{{*s}}§\n:§{{*e}}§',
      '<poem>\n%\n</poem>',
    ],
  },
  tei: {
    inline: [
      ...['<title>§</title>', '<note>§</note>', '<note place="foot">§</note>', '<note type="orig">¤</note>'],
      ...[
        '<cb:yin><cb:zi>§</cb:zi><cb:sg>§</cb:sg></cb:yin>',
        '<app><lem>§</lem><rdg>¤</rdg></app>',
        '<del>¤</del>',
      ],
      ...[
        '<choice><sic>¤</sic><corr>§</corr></choice>',
        '<unheardOf n="¤">§</unheardOf>',
        '<fw>¤</fw>',
        '<gap quantity="2"/>',
      ],
    ],
    lines: [
      '<p>%</p>',
      '<head>%</head>',
      '<list><item>%</item></list>',
      '<sp><speaker>§</speaker><l>%</l></sp>',
      '<cb:mulu>¤</cb:mulu>',
    ],
  },
};

/** Lines in which % is a run of inline forms. */
const patternsOf = ({ inline, lines }) =>
  fc
    .array(
      fc.tuple(fc.constantFrom('%', ...lines), fc.array(fc.constantFrom('§', ...inline), { maxLength: 4 })),
      { minLength: 1, maxLength: 8 },
    )
    .map((drawn) => drawn.map(([line, forms]) => line.replace('%', `§${forms.join('§')}`)).join('\n'));

const bodyOf = (written) => written.replace(/^[^]*<body>|<[^>]*>/g, '');

test.each(Object.keys(SOURCES))('the edition of %s has all of the book and nothing else', (format) => {
  fc.assert(
    fc.property(patternsOf(SOURCES[format]), fc.integer({ min: 1, max: 9 }), (pattern, length) => {
      // No character is used twice, so none can stand in for another.
      let [next, book] = [0x3500, ''];
      const source = pattern.replace(/[§¤]/g, (slot) => {
        const words = Array.from({ length }, () => String.fromCodePoint(next++)).join('');
        if (slot === '§') book += words;
        return words;
      });
      const marked = { ...markByRule(source, { format }), isClean: true };
      for (const output of ['text', 'html', 'tei'])
        expect(bodyOf(writeText(output, marked)).replace(/\P{sc=Han}/gu, '')).toBe(book);
    }),
    { numRuns: 100 },
  );
});
