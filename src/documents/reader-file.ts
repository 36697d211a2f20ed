// The one file in which a document or a book goes to a second reader, and comes back. `docs/reference/storage.md` describes it.
import * as z from 'zod/mini';
import type { Content } from '../desk/content/content.ts';
import { sortDecisions } from '../desk/content/decisions.ts';
import type { Incoming } from '../desk/second-reader/review.ts';
import { type Details, entriesOf, heardOf, type IncomingDetails } from '../desk/second-reader/details.ts';
import {
  commonVersion,
  type DetailsKnown,
  type Entries,
  type Reader,
  seenWith,
  type Version,
} from '../desk/second-reader/exchange.ts';
import { toJson } from './backup.ts';
import type { Book } from './book.ts';
import { type SavedDocument, withoutPosition } from './document.ts';
import { StorageError } from './error.ts';
import { FORMAT_VERSION, migrate } from './migrations.ts';
import { READER_FILE_KIND, unpacked } from './reader-file-kind.ts';
import { BOOK, checkContent, ENTRIES, READER, VERSION } from './read-backup.ts';

export interface SentJuan {
  /** That of the sender's document, in either direction. */
  readonly id: string;
  readonly title: string;
  readonly content: Content;
  readonly round: number;
  /** The other side's last version that the file's author had gone through. */
  readonly base?: Version;
}

export interface ReaderFile {
  readonly direction: 'out' | 'back';
  readonly saved: number;
  /** Left out on the way to a new reader. */
  readonly reader?: Reader;
  readonly book?: Book;
  /** The other side's details, as the file's author last saw them. */
  readonly heard?: Entries;
  readonly juan: readonly SentJuan[];
}

export const detailsOf = ({ reading: { characters, normalise }, forms }: Content, book?: Book): Details =>
  book ?? { characters, normalise, forms };

export const knownOf = ({ exchange }: Content, book?: Book): DetailsKnown | undefined =>
  book?.exchange ?? exchange?.details;

const detailsIn = ({ book, juan }: ReaderFile): Details => detailsOf(juan[0].content, book);

/** What a reader's new copy knows of the sender's details. */
export const knownFrom = (file: ReaderFile): DetailsKnown => ({ received: entriesOf(detailsIn(file)) });

export const incomingDetails = (file: ReaderFile, reader = file.reader): IncomingDetails => ({
  reader: reader?.id ?? '',
  theirs: detailsIn(file),
  heard: file.heard,
});

/** The file for these documents: back to their sender if they are a reader's copies, or else out, perhaps to a `known` reader. */
export function readerFileOf(
  documents: readonly SavedDocument[],
  book?: Book,
  known?: Reader,
  saved = Date.now(),
): ReaderFile {
  const own = documents.find(({ content }) => content.exchange?.copy)?.content.exchange?.copy?.reader;
  const reader = own ?? known;
  const juan = documents.map(({ id, title, content: { exchange, ...content } }): SentJuan => {
    const base = seenWith(exchange, exchange?.copy?.reader ?? reader);
    return {
      id: exchange?.copy?.of ?? id,
      title,
      content: withoutPosition(content),
      round: (base?.round ?? 0) + 1,
      base,
    };
  });
  return {
    direction: own ? 'back' : 'out',
    saved,
    reader,
    book: book && { ...book, exchange: undefined, juan: juan.map(({ id }) => id) },
    heard: reader && heardOf(knownOf(documents[0].content, book), reader.id),
    juan,
  };
}

/** JSON in gzip, since a confirmed book would otherwise be too large to post. */
export function writeReaderFile({ juan, ...rest }: ReaderFile): Promise<Blob> {
  const head = toJson({ kind: READER_FILE_KIND, version: FORMAT_VERSION, ...rest }).slice(0, -1);
  const lines = juan.map((each, index) => `${index > 0 ? ',' : ''}\n${toJson(each)}`);
  const packed = new Blob([head, ',"juan":[', ...lines, '\n]}\n'])
    .stream()
    .pipeThrough(new CompressionStream('gzip'));
  // With a type of its own, a browser would change the file's extension.
  return new Response(packed, { headers: { 'Content-Type': 'application/octet-stream' } }).blob();
}

const ENVELOPE = z.looseObject({ kind: z.literal(READER_FILE_KIND), version: z.int().check(z.gte(3)) });

const BODY = z.object({
  direction: z.enum(['out', 'back']),
  saved: z.number(),
  reader: z.optional(READER),
  book: z.optional(BOOK),
  heard: ENTRIES,
  juan: z
    .array(
      z.object({
        id: z.string(),
        title: z.string(),
        content: z.looseObject({}),
        round: z.int(),
        base: z.optional(z.looseObject({})),
      }),
    )
    .check(z.minLength(1)),
});

/** It throws a `StorageError` rather than give only a part. */
export async function readReaderFile(file: Blob): Promise<ReaderFile> {
  try {
    const envelope = ENVELOPE.parse(await new Response(await unpacked(file)).json());
    const { version } = envelope;
    if (version > FORMAT_VERSION) throw new StorageError('newer');
    const body = BODY.parse(envelope);
    const isNamed = body.direction === 'out' || body.reader !== undefined;
    if (!isNamed || new Set(body.juan.map(({ id }) => id)).size < body.juan.length)
      throw new StorageError('damaged');
    const checked = (stored: object): Content => {
      const { content } = migrate({ version, id: '', title: '', modified: 0, content: stored });
      const whole = checkContent({ ...content, exchange: undefined, position: 0 });
      return { ...withoutPosition(whole), decisions: sortDecisions(whole.decisions) };
    };
    const juan = body.juan.map(({ content, base, ...rest }) => ({
      ...rest,
      content: checked(content),
      base: base && VERSION.parse(checked({ ...content, source: undefined, decisions: undefined, ...base })),
    }));
    return { ...body, juan };
  } catch (error) {
    throw error instanceof StorageError ? error : new StorageError('damaged', { cause: error });
  }
}

export const versionOf = (
  { saved }: ReaderFile,
  { content: { source, decisions }, round }: SentJuan,
): Version => ({ source, decisions, round, saved });

/** A juan as its reader keeps it. */
export const copyFor = (reader: Reader, file: ReaderFile, juan: SentJuan): Content => ({
  ...juan.content,
  exchange: {
    ...(!file.book && { details: knownFrom(file) }),
    copy: { of: juan.id, reader },
    seen: [{ reader, version: versionOf(file, juan) }],
  },
});

/** What a file's juan brings to the document that it belongs to. */
export function incomingOf(file: ReaderFile, juan: SentJuan, content: Content): Incoming {
  const reader = content.exchange?.copy?.reader ?? file.reader;
  const version = versionOf(file, juan);
  const base = commonVersion(
    seenWith(content.exchange, reader),
    reader?.id === file.reader?.id ? juan.base : undefined,
  );
  return {
    stamp: `${reader?.id} ${file.saved}`,
    base: base ?? content,
    theirs: version,
    seen: reader && { reader, version },
  };
}
