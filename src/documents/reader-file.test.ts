import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import type { Content } from '../desk/content/content.ts';
import { revise } from '../desk/content/revision.ts';
import type { Reader } from '../desk/second-reader/exchange.ts';
import { accept, refuse, reviewOf } from '../desk/second-reader/review.ts';
import { acceptingDetail, detailChanges, withJudged } from '../desk/second-reader/details.ts';
import type { Book } from './book.ts';
import { newDocument, withoutPosition } from './document.ts';
import {
  copyFor,
  detailsOf,
  incomingDetails,
  incomingOf,
  knownFrom,
  knownOf,
  type ReaderFile,
  readerFileOf,
  readReaderFile,
  writeReaderFile,
} from './reader-file.ts';

const FROZEN = readFileSync(new URL('fixtures/second-reader-3.caesura', import.meta.url), 'utf8');
const li = { id: 'li', name: '李' };
const FIRST = withoutPosition(newDocument({ source: '王維居輞川詩曰空山不見人但聞人語響' }).content);

let clock = 0;
const posted = async (content: Content, to?: Reader) =>
  readReaderFile(
    await writeReaderFile(readerFileOf([{ ...newDocument(content), id: 'own' }], undefined, to, ++clock)),
  );
const marked = (content: Content, offset: number, mark: string) =>
  revise(content, { make: [{ type: 'gap', offset, mark }] }).content;
const marksOf = ({ decisions }: Content) =>
  decisions.map((each) => each.type === 'gap' && `${each.offset}${each.mark}`).join(' ');
const offered = (content: Content, file: ReaderFile) =>
  reviewOf(content, incomingOf(file, file.juan[0], content)).left;

/** Goes through a file, opening it afresh for each verdict as after a reload. */
function judged(content: Content, file: ReaderFile, ...verdicts: (typeof accept)[]): Content {
  return verdicts.reduce((before, verdict) => {
    const review = reviewOf(before, incomingOf(file, file.juan[0], before));
    return revise(before, verdict(review, [review.left[0]])).content;
  }, content);
}

async function firstTrip() {
  const out = await posted(FIRST);
  const theirs = marked(marked(copyFor(li, out, out.juan[0]), 5, '。'), 7, '！');
  const back = await posted(theirs);
  return { theirs, back, ours: judged(FIRST, back, accept, refuse) };
}

describe('a second reader’s file', () => {
  it('opens whole as version 3 wrote it', async () => {
    const file = await readReaderFile(new Blob([gzipSync(FROZEN)]));
    expect(file).toMatchObject({ reader: li, book: { title: '山居雜記', glossary: '輞川\n' } });
    expect(file.heard).toEqual({ 'title ': '山居雜記', 'editor ': '某某點校' });
    expect(file.juan[0].content.file?.original).toEqual(Uint8Array.of(80, 75));
    expect(offered({ ...FIRST, source: '王維居輞川詩曰空山不現人' }, file).map(({ keys }) => keys)).toEqual([
      ['pair 0 2 name'],
      ['gap 5 5 '],
      ['text 10 11'],
    ]);
  });

  it.each([
    ['newer', FROZEN.replace('"version":3', '"version":999')],
    ['damaged', FROZEN.slice(0, -20)],
    ['damaged', gzipSync(FROZEN).subarray(0, -20)],
    ['damaged', FROZEN.replace('"offset":7', '"offset":70')],
    ['damaged', FROZEN.replace('"decisions":[],', '"decisions":[{"type":"gap","offset":70,"mark":null}],')],
    ['damaged', FROZEN.replace(',"reader":{"id":"li","name":"李"}', '')],
    ['damaged', FROZEN.replace('"base":', '"other":').replace('"round":2', '"round":"2"')],
  ])('is refused as %s', async (fault, json) => {
    await expect(readReaderFile(new Blob([json]))).rejects.toMatchObject({ fault });
  });

  it('offers nothing twice', async () => {
    const { ours, back } = await firstTrip();
    expect(marksOf(ours)).toBe('5。');
    expect(offered(ours, back)).toEqual([]);
  });

  it('brings only what is new when the reader returns it again, even a change of mind', async () => {
    const { ours, theirs, back } = await firstTrip();
    const again = await posted(marked(revise(theirs, { drop: [theirs.decisions[0]] }).content, 12, '，'));
    expect(offered(ours, again)).toHaveLength(2);
    const later = judged(ours, again, accept, accept);
    expect(marksOf(later)).toBe('12，');
    expect(offered(later, back)).toEqual([]);
  });

  it('makes a second round trip, in which the reader sees what was refused', async () => {
    const { ours, theirs } = await firstTrip();
    const sent = marked(ours, 17, '。');
    const out = await posted(sent, li);
    const read = judged(marked(theirs, 12, '，'), out, accept, accept);
    expect(marksOf(read)).toBe('5。 12， 17。');
    const back = await posted(read);
    const meanwhile = marked(sent, 17, '！');
    expect(offered(meanwhile, back)).toHaveLength(1);
    expect(marksOf(judged(meanwhile, back, accept))).toBe('5。 12， 17！');
  });

  it('tells a new reader nothing of another', async () => {
    const { ours } = await firstTrip();
    expect(JSON.stringify(await posted(ours))).not.toMatch(/李|！/);
  });
});

describe('changes outside the text', () => {
  const front = (text: string) => [{ heading: '前言', text }];
  const BOOK: Book = {
    id: 'b',
    juan: ['own'],
    title: '雜記',
    characters: { a: '甲', b: '乙' },
    front: front('舊'),
    glossary: '輞川\n',
  };
  const send = async (content: Content, book: Book, to?: Reader) =>
    readReaderFile(await writeReaderFile(readerFileOf([{ ...newDocument(content), id: 'own' }], book, to)));
  const left = (book: Book, file: ReaderFile) => detailChanges(book, book.exchange, incomingDetails(file));
  const through = (book: Book, file: ReaderFile, refused?: string) =>
    left(book, file).reduce<Book>(
      (own, change) => ({
        ...own,
        ...(change.name !== refused && acceptingDetail(own, file.book ?? {}, change)),
        exchange: withJudged(own.exchange, incomingDetails(file), change),
      }),
      book,
    );

  it('come back three-way from a book, once, and go round again', async () => {
    const out = await send(FIRST, BOOK);
    const copy = copyFor(li, out, out.juan[0]);
    const edits = {
      author: '王',
      front: front('新'),
      glossary: '空山\n',
      aliases: { 摩詰: '王維' },
      readings: { 單于: 'chan yu' },
      forms: [['峯', '峰']],
    } as const;
    const theirs = { ...BOOK, ...edits, characters: { a: '丙', b: '乙', c: '丁' }, exchange: knownFrom(out) };
    const back = await send(copy, theirs);
    const ours = { ...BOOK, title: '山居', characters: { a: '戊', b: '己' } };
    expect(left(ours, back)).toHaveLength(9);
    expect(left(ours, back).filter((each) => each.isContested)).toMatchObject([
      { name: 'a', ours: '戊', theirs: '丙' },
    ]);
    const after = through(ours, back, 'a');
    expect(after).toMatchObject({ ...edits, title: '山居', characters: { a: '戊', b: '己', c: '丁' } });
    expect(left(after, back)).toEqual([]);
    expect(left(after, await send(copy, { ...theirs, front: BOOK.front }))).toMatchObject([
      { field: 'front' },
    ]);
    const again = await send(FIRST, after, li);
    expect(left(theirs, again).map((each) => each.theirs)).toEqual(['山居', '戊', '己']);
    expect(left(after, await send(copy, through(theirs, again)))).toEqual([]);
    expect(JSON.stringify(await send(FIRST, after))).not.toContain('丙');
  });

  it('come back from a document by itself', async () => {
    const sent = { ...FIRST, reading: { characters: { a: '甲' } } };
    const out = await posted(sent);
    const back = await posted({ ...copyFor(li, out, out.juan[0]), reading: { characters: { b: '乙' } } });
    expect(detailChanges(detailsOf(sent), knownOf(sent), incomingDetails(back))).toMatchObject([
      { name: 'b', ours: '', theirs: '乙', isContested: false },
      { name: 'a', ours: '甲', theirs: '', isContested: false },
    ]);
  });
});
