import { describe, expect, it } from 'vitest';
import { readSource } from '../../formats/read/read.ts';
import { after, applied, opened, press, settled, shown } from '../desk.test-support.ts';
import { rulesOf } from '../rules/index.ts';
import type { Desk } from '../state.ts';
import { asCopied } from './copy.ts';
import { previewOf } from './preview.ts';
import { accept, acceptUncontested, refuse, reviewOf, takeAsRead } from './review.ts';

const MARKED =
  '江南有渡，曰白沙，水闊而流急。余問曰：「子何以知其不可也？」對曰：「吾少時讀《水經》，先人但令坐岸上觀水。」如是者三年，然後知水之有喜怒也。';
const BARE = MARKED.replace(/\p{P}/gu, '');

function compared(desk: Desk, source: string) {
  const theirs = asCopied(desk, { source, layout: readSource(source, rulesOf(desk).language) });
  if (!theirs) throw new Error('It is of another text.');
  return reviewOf(desk.content, { stamp: 'copy', base: desk.content, theirs });
}
const takingAll = (desk: Desk, source: string) =>
  settled(applied(desk, acceptUncontested(compared(desk, source))));
const previews = (desk: Desk, review: ReturnType<typeof compared>) =>
  review.left.map((change) => {
    const { ours, theirs } = previewOf(desk, review.comparison, change);
    return [ours, theirs].map(({ runs }) => runs.filter((_, index) => index % 2).join('')).join('→');
  });

describe('comparing with a punctuated copy', () => {
  it('finds nothing in a copy of what is shown', async () => {
    const desk = await opened(BARE);
    expect(compared(desk, shown(desk)).left).toEqual([]);
  });

  it.each([
    MARKED,
    MARKED.replace('白沙，', '白砂；').replace('三年', '三十年').replace('少時', '少'),
    MARKED.replace('觀水。」', '觀水」。').replace('，曰', '曰，'),
  ])('shows the copy once all is accepted: %s', async (copy) => {
    const desk = await takingAll(await opened(BARE), copy);
    expect(shown(desk)).toBe(copy);
    expect(compared(desk, copy).left).toEqual([]);
  });

  it('edits the marks of a text that has its own', async () => {
    const copy = MARKED.replace('白沙，', '白沙。').replace('《水經》', '水經').replace('三年，', '三年');
    expect((await takingAll(await opened(MARKED), copy)).content.source).toBe(copy);
  });

  it('keeps markup, and passes over what only one of the two covers', async () => {
    const source = `<TEI><text><body><p>${BARE.replace('白沙', '白<lb/>沙')}</p></body></text></TEI>`;
    const copy = `某某先生文集卷一\n${MARKED.replace('白沙', '黃河〔一〕')}\n校勘記\n${'天地玄黃，宇宙洪荒。'.repeat(30)}`;
    const desk = await takingAll(await opened(source), copy);
    expect(desk.content.source).toBe(source.replace('白<lb/>沙', '黃<lb/>河'));
    expect(compared(desk, copy).left).toEqual([]);
  });

  it('remembers a refusal while other changes are accepted', async () => {
    let desk = await takingAll(await opened(BARE), MARKED);
    const copy = MARKED.replace('江南', '江之南').replace('三年，', '三年；');
    let review = compared(desk, copy);
    expect(previews(desk, review)).toEqual(['→之', '，→；']);
    desk = applied(desk, refuse(review, [review.left[1]]));
    review = compared(desk, copy);
    desk = await settled(applied(desk, accept(review, review.left)));
    expect(compared(desk, copy).left).toEqual([]);
    expect(shown(desk)).toBe(MARKED.replace('江南', '江之南'));
  });

  it('takes an edition’s words for a lost page as no change', async () => {
    const desk = await takingAll(
      await opened(
        `<TEI><text><body><p>${BARE.replace('如是', '<gap unit="page" quantity="1"/>如是')}</p></body></text></TEI>`,
      ),
      MARKED.replace('如是', '〔闕一頁〕如是'),
    );
    expect(desk.content.source).not.toContain('闕');
  });

  it('refuses another text', async () => {
    const desk = await opened(BARE);
    expect(() => compared(desk, '子曰：學而時習之，不亦說乎？有朋自遠方來，不亦樂乎？')).toThrow(
      'another text',
    );
  });

  it('compares Urdu a word or a mark at a time', async () => {
    const source = 'وہ کل بازار گیا تھا. اس نے وہاں سے کتاب خریدی۔\n\nپھر وہ گھر آیا اور سو گیا۔';
    const copy = source.replace('.', '۔').replace('کتاب', 'کتابیں').replace('آیا', 'آیا،');
    const desk = await opened(source);
    expect(previews(desk, compared(desk, copy))).toEqual(['.→۔', 'کتاب→کتابیں', '→،']);
    expect((await takingAll(desk, copy)).content.source).toBe(copy);
  });
});

describe('a reader at the desk', () => {
  const against = (ours: Desk, base: Desk, theirs: Desk) =>
    reviewOf(ours.content, { stamp: '', base: base.content, theirs: theirs.content });

  it('has changed nothing by confirming, though their sentences can be counted as read', async () => {
    const base = await opened(BARE);
    const theirs = await press(
      applied(base, { reviewing: true, readsThrough: true, selection: { anchor: 1, head: 1 } }),
      'Enter',
      'Enter',
    );
    const review = against(base, base, theirs);
    expect(review.left).toEqual([]);
    const { revision, count } = takeAsRead(review);
    expect(count).toBe(2);
    expect(applied(base, revision).content.decisions).toEqual(theirs.content.decisions);
  });

  it('and we, having changed one mark, are shown both', async () => {
    const base = await opened(BARE);
    const [ours, theirs] = [await press(after(base, '流急'), '!'), await press(after(base, '流急'), '?')];
    const review = against(ours, base, theirs);
    expect(previews(ours, review)).toEqual(['！→？']);
    expect(review.left[0].isContested).toBe(true);
    expect(acceptUncontested(review)).toBeUndefined();
  });
});
