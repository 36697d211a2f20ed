import * as z from 'zod/mini';
import { FORMATS } from '../formats/layout.ts';
import { DECISION_KINDS } from '../text/decision-kinds.ts';
import { type Decision, endOf, startOf } from '../text/decision.ts';
import { LANGUAGES } from '../text/language.ts';
import { BACKUP_KIND, type Backup } from './backup.ts';
import type { Book } from './book.ts';
import type { DocumentContent, SavedDocument } from './document.ts';
import { StorageError } from './error.ts';
import { FORMAT_VERSION, migrate } from './migrations.ts';

const offset = z.int().check(z.gte(0));
const version = z.int().check(z.gte(1));
const [number, flag] = [z.optional(z.number()), z.optional(z.boolean())];

const bytes = z.pipe(
  z.string(),
  z.transform((base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))),
);

const supplied = z.optional(z.looseObject({ name: z.string(), text: z.string() }));

const forms = z.optional(z.array(z.tuple([z.string(), z.string()])));
const copies = z.array(z.looseObject({ source: z.string(), format: z.enum(FORMATS) }));
const [FIRST_KIND, ...OTHER_KINDS] = Object.values(DECISION_KINDS).map(({ schema }) => schema);

const decisions = z.array(z.discriminatedUnion('type', [FIRST_KIND, ...OTHER_KINDS]));

export const READER = z.object({ id: z.string(), name: z.string() });
export const VERSION = z.object({ source: z.string(), decisions, round: z.int(), saved: z.number() });
export const ENTRIES = z.optional(z.record(z.string(), z.string()));
const verdict = z.object({
  reader: z.string(),
  key: z.string(),
  value: z.string(),
  against: z.optional(z.string()),
});
const detailsKnown = z.optional(z.object({ received: ENTRIES, judged: z.optional(z.array(verdict)) }));
const EXCHANGE = z.object({
  details: detailsKnown,
  copy: z.optional(z.object({ of: z.string(), reader: READER })),
  seen: z.optional(z.array(z.object({ reader: READER, version: VERSION }))),
  refused: z.optional(z.array(z.string())),
});

const CONTENT = z.looseObject({
  source: z.string(),
  decisions,
  language: z.optional(z.enum(LANGUAGES)),
  reading: z.looseObject({
    format: z.optional(z.enum(FORMATS)),
    hardWrap: flag,
    angleBrackets: z.optional(z.enum(['notes', 'titles'])),
    characters: z.optional(z.record(z.string(), z.string())),
    normalise: flag,
  }),
  settings: z.looseObject({
    lzh: z.optional(
      z.looseObject({ alpha: number, beta: number, beamWidth: number, proofread: flag, modernise: flag }),
    ),
    ur: z.optional(
      z.looseObject({
        classifier: z.optional(z.enum(['default', 'paper'])),
        threshold: number,
        findingThreshold: number,
        listCommas: flag,
      }),
    ),
  }),
  style: z.looseObject({ marks: z.enum(['modern', 'judou']), quotes: z.enum(['corner', 'curly']) }),
  file: z.optional(
    z.looseObject({
      name: z.string(),
      title: z.optional(z.string()),
      byteOrderMark: flag,
      original: z.optional(bytes),
    }),
  ),
  received: z.optional(z.string()),
  witnesses: z.optional(z.array(z.object({ siglum: z.string(), copies }))),
  forms,
  exchange: z.optional(EXCHANGE),
  like: supplied,
  lesson: supplied,
  withoutGlossary: flag,
  withoutLearning: flag,
  position: offset,
} satisfies Record<keyof DocumentContent, z.ZodMiniType>);

/** All that every release's backups must have in common. */
const ENVELOPE = z.looseObject({ kind: z.literal(BACKUP_KIND), version });

const text = z.optional(z.string());
const table = z.optional(z.record(z.string(), z.string()));

export const BOOK = z.looseObject({
  id: z.string(),
  title: z.string(),
  juan: z.array(z.string()),
  author: text,
  editor: text,
  front: z.optional(z.array(z.object({ heading: z.string(), text: z.string() }))),
  aliases: table,
  readings: table,
  glossary: text,
  characters: table,
  normalise: flag,
  forms,
  exchange: detailsKnown,
} satisfies Record<keyof Book, z.ZodMiniType>);

const BODY = z.object({
  books: z.optional(z.array(BOOK)),
  documents: z.array(
    z.object({ version, id: z.string(), title: z.string(), modified: offset, content: z.looseObject({}) }),
  ),
  glossary: z.optional(z.string()),
  preferences: z.optional(z.looseObject({})),
  models: z.optional(z.partialRecord(z.enum(LANGUAGES), z.record(z.string(), bytes))),
});

export function checkContent(content: object): DocumentContent {
  const checked = CONTENT.parse(content);
  const { length } = checked.source;
  const isInside = (decision: Decision): boolean =>
    startOf(decision) <= endOf(decision) && endOf(decision) <= length;
  if (!checked.decisions.every(isInside)) throw new StorageError('damaged');
  return { ...checked, position: Math.min(checked.position, length) };
}

/** A backup, with its documents brought up to date. It throws a `StorageError` rather than give only a part. */
export function readBackup(json: string): Backup<SavedDocument> {
  try {
    const envelope = ENVELOPE.parse(JSON.parse(json));
    if (envelope.version > FORMAT_VERSION) throw new StorageError('newer');
    const body = BODY.parse(envelope);
    const documents = body.documents
      .map((stored) => migrate(stored))
      .map((saved) => ({ ...saved, content: checkContent(saved.content) }));
    return { ...body, documents };
  } catch (error) {
    throw error instanceof StorageError ? error : new StorageError('damaged', { cause: error });
  }
}
