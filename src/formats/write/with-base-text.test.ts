import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exportFile, openFile, writeText } from '../index.ts';
import { emended, emendedTexts, NOTE_TEXT, picks } from '../testing/emended.ts';
import { markByRule } from '../testing/stand-in.ts';
import { paragraph, partOf, run, wordFile } from '../testing/word-file.ts';
import { readParagraphs } from '../testing/word-reading.ts';
import { checkXml } from '../xml/check.ts';

const bare = (text) => text.replace(/[，。：？「」]/g, '');
const written = async (output, marked) =>
  new TextDecoder().decode((await exportFile(output, marked, { name: 'a.txt' })).bytes);
const emendation = (from, to, was, more = {}) => ({ type: 'emendation', from, to, was, ...more });
const own = (source, ...decisions) => writeText('text', markByRule(source, { format: 'plain' }, decisions));

describe("a person's own file", () => {
  it('holds the base text, however it was emended', () =>
    fc.assert(
      fc.asyncProperty(emendedTexts, async ({ base, marked }) => {
        const unemended = markByRule(base, marked.reading);
        const text = await written('text', marked);
        expect(bare(text)).toBe(base);
        expect(text).not.toMatch(/[，。：？]{2}|^[，。：？」]|「」/m);
        expect(JSON.parse(await written('json', marked)).text).toBe(text);
        const words = async (output, each) =>
          (await written(output, each)).replace(/^#.*/gm, '').replace(/\P{sc=Han}/gu, '');
        // A note's sentences follow the sentence that it interrupts, so their order goes by the marks.
        for (const output of ['sentences', 'conllu'])
          expect([...(await words(output, marked))].sort()).toEqual(
            [...(await words(output, unemended))].sort(),
          );
        if (marked.reading.format !== 'tei') return;
        const tei = await written('tei', marked);
        checkXml(tei);
        expect(tei.replace(/<pc .*?<\/pc>/g, '').split('<text>')[1]).toBe(base.split('<text>')[1]);
      }),
      { seed: 29, numRuns: 40 },
    ));

  it('is their own Word file, in which only marks are tracked', async () => {
    const lines = ['東山之上多木也其下有水水中多魚居人取以為食', '王曰可乎對曰南山之鳥不可得也遂止不行而歸'];
    const body = lines.map((line) => paragraph(run(line.slice(0, 8), '<w:b/>') + run(line.slice(8))));
    const { source, reading, file } = await openFile('a.docx', wordFile(body.join('')));
    await fc.assert(
      fc.asyncProperty(picks, fc.constantFrom('docx', 'docx-tracked'), async (chosen, output) => {
        const { bytes } = await exportFile(output, emended(source, reading, chosen), file);
        expect(readParagraphs(bytes).map(({ text }) => bare(text).replaceAll('*', ''))).toEqual(lines);
        expect(partOf(bytes)).not.toMatch(new RegExp(`<w:del |${NOTE_TEXT}`));
      }),
      { seed: 29, numRuns: 25 },
    );
  });

  it('has the marks of the emended text', () => {
    expect(own('山之木也水', emendation(1, 2, '乃'))).toBe('山乃，木也。水。');
    expect(own('山木甲之乙也水', emendation(2, 6, ''))).toBe('山木。水。');
    expect(own('山之甲也水', emendation(2, 4, ''))).toBe('山之，水。');
    expect(own('山之水', emendation(2, 2, '其'))).toBe('山之，其水。');
    expect(own('山之水', emendation(3, 3, '矣'))).toBe('山之，水矣。');
    expect(own('甲也山水', emendation(0, 2, ''))).toBe('山水。');
  });

  it('gets its codes and line ends back, with no mark among them', () => {
    const marked = markByRule('山水之木¶\n', { format: 'kanripo' }, [
      emendation(1, 3, '□', { written: '&KR0001;¶\n' }),
    ]);
    expect(writeText('text', marked)).toBe('山&KR0001;，¶\n木。¶\n');
  });
});
