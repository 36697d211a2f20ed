// What the options say of a book, some of it in files.
import { AS_LIST, openFile } from '../formats/index.ts';
import type { BookDetails, FrontMatter } from '../text/book.ts';
import { findInputs, type Input } from './inputs.ts';
import type { Options } from './options.ts';
import { reasonFor } from './streams.ts';

/** The first line is the heading. */
function frontMatterOf(text: string): FrontMatter {
  const [heading, ...lines] = text.trim().split(/\r?\n|\r/);
  return { heading: heading.replace(/^#+ /, ''), text: lines.join('\n') };
}

/** A line for each name: the name, and then its aliases or its pinyin or both. A `-` before it leaves it out. */
export function nameListOf(text: string): Required<Pick<BookDetails, 'aliases' | 'readings'>> {
  const [aliases, readings] = [new Map<string, string>(), new Map<string, string>()];
  for (const line of text.match(/^[^#\r\n].*/gm) ?? []) {
    const words = line.match(/[^\s,，、=:：-]+/g) ?? [];
    const syllables = words.filter((word) => /^\p{sc=Latin}/u.test(word));
    const [name, ...others] = words.filter((word) => !syllables.includes(word));
    if (name === undefined) continue;
    if (line.trimStart().startsWith('-')) aliases.set(name, '');
    for (const other of others) aliases.set(other, name);
    if (syllables.length > 0) readings.set(name, syllables.join(' '));
  }
  return { aliases: Object.fromEntries(aliases), readings: Object.fromEntries(readings) };
}

const refuse = (label: string, cause: unknown): never => {
  throw new Error(`${label}: ${reasonFor(cause)}`, { cause });
};

async function textsOf(inputs: readonly Input[]): Promise<string[]> {
  const read = async ({ relativePath, read }: Input): Promise<string> =>
    (await openFile(relativePath, await read(), AS_LIST)).source;
  return Promise.all(
    inputs.map((input) => read(input).catch((error: unknown) => refuse(input.label, error))),
  );
}

/** The details, and the files that they came from, which no result may overwrite. */
export async function statedDetails(
  options: Options,
): Promise<{ stated: Partial<BookDetails>; files: Input[] }> {
  const { title, author, editor } = options;
  const [front, lists] = [options.front, options.aliases].map((paths) =>
    paths ? findInputs(paths, undefined, refuse) : [],
  );
  const stated = {
    ...(title !== undefined && { title }),
    ...(author !== undefined && { author }),
    editor,
    front: (await textsOf(front)).map(frontMatterOf),
    ...nameListOf((await textsOf(lists)).join('\n')),
  };
  return { stated, files: [...front, ...lists] };
}
