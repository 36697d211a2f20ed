import { type Content, EMPTY_CONTENT } from '../desk/content/content.ts';
import { DecisionIndex } from '../desk/content/decision-index.ts';

/** A document's content as it is stored. */
export interface DocumentContent extends Content {
  /** Where the person was working, as an offset into the source. */
  readonly position: number;
}

export interface SavedDocument {
  readonly id: string;
  /** Empty until the person or a file gives one; the text's opening words stand in for it. */
  readonly title: string;
  /** Milliseconds since 1970. */
  readonly modified: number;
  readonly content: DocumentContent;
}

/** What a list of documents shows. */
export interface Summary extends Omit<SavedDocument, 'content'> {
  readonly opening: string;
  readonly length: number;
  readonly decisions: number;
  /** The share of the text that is confirmed. Version 1 has none. */
  readonly read?: number;
  /** When it was deleted. It can be brought back for `DAYS_KEPT` days. */
  readonly deleted?: number;
}

export const DAYS_KEPT = 30;

/** The text's first words, passing over any header in another script. */
export function openingOf(source: string): string {
  const head = source.slice(0, 20_000);
  const words = /\p{Script=Han}{1,12}|\p{Script=Arabic}[^\n<]{0,30}/u.exec(head) ?? /\S.{0,30}/u.exec(head);
  return words?.[0].trim() ?? '';
}

export function summarise({ content, ...rest }: SavedDocument): Summary {
  const { source, decisions } = content;
  const read = new DecisionIndex(decisions).shareRead(source);
  return { ...rest, opening: openingOf(source), length: source.length, decisions: decisions.length, read };
}

/** `crypto.randomUUID` would do, but pages served over HTTP lack it. */
export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** Notes on the same words are in the order of their ids, which the time makes the order of writing. */
export const newNoteId = (): string => Date.now().toString(36) + newId();

export function newDocument(content: Partial<DocumentContent> = {}, title = ''): SavedDocument {
  return { id: newId(), title, modified: Date.now(), content: { ...EMPTY_CONTENT, position: 0, ...content } };
}

export type Field = keyof DocumentContent;

/** Equality of plain data, whatever the order of an object's keys. A key set to `undefined` counts as absent. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) || a instanceof Uint8Array) {
    const other = b as ArrayLike<unknown>;
    if (a.length !== other.length) return false;
    for (let index = 0; index < a.length; index++)
      if (a[index] !== other[index] && !isSame(a[index], other[index])) return false;
    return true;
  }
  return Object.keys({ ...a, ...b }).every((key) => isSame(Reflect.get(a, key), Reflect.get(b, key)));
}

export function changedFields(before: DocumentContent, after: DocumentContent): Field[] {
  const fields = Object.keys({ ...before, ...after }) as Field[];
  return fields.filter((field) => !isSame(before[field], after[field]));
}

/** Whether two contents differ in anything that a person would miss. */
export const differ = (a: DocumentContent, b: DocumentContent): boolean =>
  changedFields(a, b).some((field) => field !== 'position');

export function withoutPosition(content: Content): Content {
  const rest: Content & { position?: number } = { ...content };
  delete rest.position;
  return rest;
}
