import { describe, expect, it } from 'vitest';
import { FULL, kanripo, tei, written } from './editions.test-support.ts';

describe('what is lost', () => {
  it('shows a lost page, and ends no sentence at it', async () => {
    const source = kanripo(FULL, '其後數年大軍進至').concat('# page missing\n', '郡治在水之陽也¶\n');
    expect(await written(source)).toMatch(/進至\n〔闕一頁〕\n郡/);
    expect(await written(source, 'tei')).toContain('<gap quantity="1" unit="pages">');
  });

  it('shows blank squares, and takes a single one for no comma', async () => {
    const edition = await written(
      kanripo(FULL, '則獻於官太守\u3000\u3000\u3000遣使者至其地而問之', FULL, '子曰學而時\u3000之不亦說乎'),
    );
    expect(edition).toContain('□□□');
    expect(edition).toContain('時\u3000之');
  });

  it.each([
    ['quantity="4" unit="chars"', '□□□□'],
    ['extent="2 characters"', '□□'],
    ['quantity="12" unit="lines"', '〔闕十二行〕'],
    ['quantity="217" unit="chars"', '〔闕二百一十七字〕'],
    ['quantity="4" unit="cm"', '□'],
  ])('shows a gap of %s', async (size, shown) => {
    expect((await written(tei(`<p>其銘曰維<gap ${size}/>永保用之</p>`))).replace(/[，。：「」]/g, '')).toBe(
      `其銘曰維${shown}永保用之\n`,
    );
  });
});

describe('blanks that are no loss', () => {
  const withBlanks = (column, ...others) =>
    written(kanripo(FULL, column.replaceAll('_', '\u3000'), ...others));

  it.each([
    '有司以其事具聞__上嘉之遣使者至其地而問',
    '其地多魚故名也__東有大山居人取木以為屋',
    '廣山縣__有閣道三十里至險居人取木以為屋',
  ])('invents no lost text in %s', async (column) => expect(await withBlanks(column)).not.toContain('□'));

  it('shows the blanks of a short last column, and of a badly damaged one', async () => {
    expect(await withBlanks('獵___之屬皆出')).toContain('□□□');
    expect((await withBlanks('碑云君諱__字伯__南陽人少孝__聞於州郡', FULL)).match(/□/g)).toHaveLength(6);
  });

  it('takes two blanks for a division only in a book that divides with one', async () => {
    const column = '將軍引兵至城下斬其首__魏王復引兵而西征';
    const divided = Array(3).fill('東山多木其下有水水中多魚\u3000居人取以為食歲');
    expect(await withBlanks(column)).toContain('□□');
    expect(await withBlanks(column, ...divided)).not.toContain('□');
  });
});
