import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { insertionsOf } from '../text/insertion.ts';
import { detectFormat, openFile, writeText } from './index.ts';
import { DRESSES, expectedPassages, paragraphs } from './testing/dress.ts';
import { markByRule, passagesOf } from './testing/stand-in.ts';
import { checkXml } from './xml/check.ts';

const ADDED = /[，。？：「」]/g;
const width = fc.integer({ min: 12, max: 24 });
const lineEnd = fc.constantFrom('\n', '\r\n', '\r');

describe.each(Object.entries(DRESSES))('%s', (_, { format, lines }) => {
  const forEverySource = (law) =>
    fc.assert(
      fc.property(
        paragraphs,
        width,
        lineEnd,
        (text, size, end) => void law(lines(text, size).join(end), text),
      ),
      { numRuns: 40 },
    );

  it('is recognised from its content', () => {
    forEverySource((source) => expect(detectFormat(source)).toBe(format));
  });

  it('shows the model the same passages as the bare text', () => {
    forEverySource((source, text) => expect(passagesOf(source)).toEqual(expectedPassages(text)));
  });

  it('gives the same sentences as the bare text', () => {
    const sentences = (source) =>
      writeText('sentences', markByRule(source)).replace(/&KR9999;|\[金\*鬱\]/g, '□');
    forEverySource((source, text) => {
      expect(sentences(source)).toBe(sentences(DRESSES['a paragraph a line'].lines(text).join('\n')));
    });
  });

  it('comes back exactly when the added marks are taken out', () => {
    forEverySource((source) => {
      const output = writeText('text', markByRule(source));
      expect(output).not.toBe(source);
      expect(output.replace(ADDED, '')).toBe(source);
    });
  });

  it('gets no mark inside markup or inside a character', () => {
    const whole =
      /\{\{(?!\*).*?\}\}|\]\(.*?\)|title: .*|<(g|app|ref|teiHeader|back)\b[^/>]*>.*?<\/\1>|<[^<>]*>|&[^;]*;|\[[^\]]*\]|T01n\w{15}|#\+.*|⿰..|.\u{E0100}|[^\0-\uFFFF]|\r\n/gu;
    forEverySource((source) => {
      const spans = [...source.matchAll(whole)].map(({ index, 0: text }) => [index, index + text.length]);
      for (const { offset } of insertionsOf(markByRule(source).segmentation)) {
        expect(spans.filter(([from, to]) => from < offset && offset < to)).toEqual([]);
      }
    });
  });

  it('gains nothing from a second run', () => {
    forEverySource((source) => {
      const output = writeText('text', markByRule(source));
      expect(writeText('text', markByRule(output))).toBe(output);
    });
  });

  it('reads the same from UTF-8 and UTF-16, with or without a byte order mark', async () => {
    const [text] = fc.sample(paragraphs, 1);
    const source = lines(text, 20).join('\r\n');
    const utf16 = Buffer.from(`\uFEFF${source}`, 'utf16le');
    for (const bytes of [
      Buffer.from(source),
      Buffer.from(`\uFEFF${source}`),
      utf16,
      Buffer.from(utf16).swap16(),
    ]) {
      expect(await openFile('text', bytes)).toMatchObject({ source, format });
    }
  });
});

it('writes well-formed TEI, from which the pc elements come out cleanly', () => {
  fc.assert(
    fc.property(paragraphs, width, (text, size) => {
      const source = DRESSES.TEI.lines(text, size).join('\n');
      const marked = markByRule(source);
      const output = writeText('tei', marked).replace(/<fileDesc>.*<\/fileDesc>/, '');
      checkXml(output);
      checkXml(writeText('text', marked));
      expect(output.replace(/<\/?pc[^>]*>/g, '')).toBe(writeText('text', marked));
      expect(output.replace(/<pc resp="#caesura" cert="0\.90">.<\/pc>/g, '')).toBe(source);
    }),
    { numRuns: 40 },
  );
});
