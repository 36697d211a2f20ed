// Kanripo's and CBETA's own tables. Each is loaded only for a text that has one of its codes.
import { DESCRIBED_CHARACTER, type CharacterTable } from './codes.ts';

type LookUp = (code: string) => string | undefined;

interface PublishedTable {
  /** The keys that a source has for this table. */
  readonly codesIn: (source: string) => string[];
  readonly load: () => Promise<LookUp>;
}

const numbered =
  (prefix: string) =>
  (source: string): string[] =>
    Array.from(source.matchAll(new RegExp(`[&#"](${prefix}\\d{1,6})[;"]`, 'g')), ([, name]) => `&${name};`);

export function byNumber({ characters }: { characters: string }): LookUp {
  const list = characters.split(',');
  return (code) => list[Number(code.slice(3, -1))];
}

export function byComposition({ entries }: { entries: string }): LookUp {
  const characters = new Map(
    entries.split(' ').map((entry) => entry.split(/(?<=\])(?=.$)/u) as [string, string]),
  );
  return (code) => characters.get(code);
}

const TABLES: readonly PublishedTable[] = [
  { codesIn: numbered('KR'), load: async () => byNumber((await import('./kanripo.json')).default) },
  { codesIn: numbered('CB'), load: async () => byNumber((await import('./cbeta-codes.json')).default) },
  {
    codesIn: (source) => source.match(new RegExp(`(?=\\[)(?:${DESCRIBED_CHARACTER})`, 'g')) ?? [],
    load: async () => byComposition((await import('./cbeta-compositions.json')).default),
  },
];

const loaded = new Map<PublishedTable, LookUp>();

/** What the published tables give for this source's codes and, on request, for old forms; or nothing if they give none. */
export async function publishedCharacters(
  source: string,
  normalise = false,
): Promise<CharacterTable | undefined> {
  const oldForms = normalise ? (await import('./old-forms.ts')).usualFormsFor(source) : [];
  const found: Record<string, string> = Object.fromEntries(oldForms);
  for (const table of TABLES) {
    const codes = new Set(table.codesIn(source));
    if (codes.size === 0) continue;
    const lookUp = loaded.get(table) ?? (await table.load());
    loaded.set(table, lookUp);
    for (const code of codes) {
      const character = lookUp(code);
      if (character) found[code] = character;
    }
  }
  return Object.keys(found).length > 0 ? found : undefined;
}
