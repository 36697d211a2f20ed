// Changes to what lies outside the text: the table of characters and a book's details. Each entry is judged by itself.
import type { BookDetails, FrontMatter } from '../../text/book.ts';
import type { FormPair } from '../content/witness.ts';
import type { DetailsKnown, Entries } from './exchange.ts';

/** A document by itself has only `characters`, `normalise` and `forms`. */
export interface Details extends Partial<BookDetails> {
  readonly glossary?: string;
  readonly characters?: Readonly<Record<string, string>>;
  readonly normalise?: boolean;
  readonly forms?: readonly FormPair[];
}

const LINES = ['title', 'author', 'editor'] as const;
const TABLES = ['characters', 'aliases', 'readings'] as const;
export type Field = keyof Details;

export interface IncomingDetails {
  /** The reader's id. */
  readonly reader: string;
  readonly theirs: Details;
  /** Our entries as the file's author last saw them. */
  readonly heard?: Entries;
}

/** A side that has no such entry has an empty string. */
export interface DetailChange {
  readonly field: Field;
  /** Which of the field's entries it is. */
  readonly name: string;
  readonly ours: string;
  readonly theirs: string;
  readonly isContested: boolean;
}

const keyOf = (field: Field, name = ''): string => `${field} ${name}`;
const linesOf = (glossary = ''): string[] => glossary.split(/\r?\n/).filter(Boolean);
const nameOfPair = (pair: FormPair): string => pair.join(' ');

/** A part goes by its heading, and by how many before it have the same one. */
const namesOf = (front: readonly FrontMatter[] = []): string[] =>
  front.map(
    ({ heading }, index) =>
      `${front.slice(0, index).filter((part) => part.heading === heading).length} ${heading}`,
  );

export function entriesOf(details: Details): Entries {
  const { front = [], forms = [], glossary, normalise } = details;
  const entries = [
    ...LINES.map((field) => [keyOf(field), details[field] ?? '']),
    ...namesOf(front).map((name, at) => [keyOf('front', name), `${front[at].heading}\n${front[at].text}`]),
    ...TABLES.flatMap((field) =>
      Object.entries(details[field] ?? {}).map(([name, value]) => [keyOf(field, name), value]),
    ),
    [keyOf('normalise'), normalise ? '✓' : ''],
    ...linesOf(glossary).map((line) => [keyOf('glossary', line), line]),
    ...forms.map(nameOfPair).map((name) => [keyOf('forms', name), name]),
  ];
  return Object.fromEntries(entries.filter(([, value]) => value !== '')) as Entries;
}

const verdictsOn = (known: DetailsKnown | undefined, reader?: string): NonNullable<DetailsKnown['judged']> =>
  known?.judged?.filter((each) => each.reader === reader) ?? [];

/** The other side's entries as this side last saw them. */
export const heardOf = (known: DetailsKnown | undefined, reader?: string): Entries => ({
  ...known?.received,
  ...Object.fromEntries(verdictsOn(known, reader).map(({ key, value }) => [key, value])),
});

/** What they have changed, and we have neither taken up nor refused. */
export function detailChanges(
  details: Details,
  known: DetailsKnown | undefined,
  incoming: IncomingDetails,
): DetailChange[] {
  const [own, other] = [entriesOf(details), entriesOf(incoming.theirs)];
  const bases = { ...heardOf(known, incoming.reader), ...incoming.heard };
  // A verdict is the later word, until they have seen something newer of ours.
  for (const { key, value, against } of verdictsOn(known, incoming.reader))
    if (against === incoming.heard?.[key]) bases[key] = value;
  return Object.keys({ ...other, ...bases }).flatMap((key) => {
    const [base, ours, theirs] = [bases, own, other].map((entries) => entries[key] ?? '');
    if (theirs === base || theirs === ours) return [];
    const field = key.slice(0, key.indexOf(' ')) as Field;
    return [{ field, name: key.slice(field.length + 1), ours, theirs, isContested: ours !== base }];
  });
}

/** Notes a verdict, whichever it is, so that the change is not offered again. */
export function withJudged(
  known: DetailsKnown | undefined,
  { reader, heard }: IncomingDetails,
  { field, name, theirs }: DetailChange,
): DetailsKnown {
  const key = keyOf(field, name);
  const others = known?.judged?.filter((each) => each.reader !== reader || each.key !== key) ?? [];
  return { ...known, judged: [...others, { reader, key, value: theirs, against: heard?.[key] }] };
}

/** The one field that accepting a change alters. */
export function acceptingDetail(ours: Details, theirs: Details, change: DetailChange): Details {
  const { field, name, theirs: value } = change;
  switch (field) {
    case 'title':
    case 'author':
    case 'editor':
      return { [field]: value };
    case 'normalise':
      return { normalise: theirs.normalise };
    case 'characters':
    case 'aliases':
    case 'readings': {
      const entries = Object.entries({ ...ours[field], [name]: value });
      return { [field]: Object.fromEntries(entries.filter(([key]) => value || key !== name)) };
    }
    case 'glossary': {
      const lines = [...linesOf(ours.glossary).filter((line) => line !== name), ...linesOf(value)];
      return { glossary: lines.map((line) => `${line}\n`).join('') };
    }
    case 'forms': {
      const isIt = (pair: FormPair): boolean => nameOfPair(pair) === name;
      return {
        forms: [...(ours.forms ?? []).filter((pair) => !isIt(pair)), ...(theirs.forms ?? []).filter(isIt)],
      };
    }
    case 'front': {
      const [here, there] = [ours, theirs].map(({ front }) => namesOf(front).indexOf(name));
      const parts = there < 0 ? [] : (theirs.front ?? []).slice(there, there + 1);
      return { front: (ours.front ?? []).toSpliced(here < 0 ? there : here, here < 0 ? 0 : 1, ...parts) };
    }
  }
}
