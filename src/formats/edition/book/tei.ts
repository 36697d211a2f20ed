import { escapeAttribute, escapeXml } from '../../xml/entities.ts';
import { TeiApparatus } from '../apparatus/tei.ts';
import type { IndexEntry, NameIndex } from '../index/gather.ts';
import { divisionsOf, teiDocument, type AgentIds } from '../tei.ts';
import { blockId, indexId, type BookEdition } from './book.ts';
import { citationsOf } from './citations.ts';
import { creditsOf, WORDING } from './wording.ts';

const element = (name: string, text: string): string => `<${name}>${escapeXml(text)}</${name}>`;
const reference = (targets: readonly string[], text: string): string =>
  `<ref target="${targets.map((id) => `#${id}`).join(' ')}">${escapeXml(text)}</ref>`;

function titlePageTei({ title, titlePage, tag }: BookEdition): string {
  if (!titlePage) return '';
  const credits = creditsOf(tag, titlePage).map((line) => element('byline', line));
  return `<titlePage><docTitle>${element('titlePart', title)}</docTitle>${credits.join('')}</titlePage>`;
}

function contentsTei({ contents, tag }: BookEdition): string {
  if (contents.length === 0) return '';
  const items = contents.map(
    ({ text, level, target }) => `<item rend="level${level}">${reference([target], text)}</item>\n`,
  );
  return `<div type="contents">${element('head', WORDING[tag].contents)}<list>\n${items.join('')}</list></div>`;
}

function entryTei(book: BookEdition, entry: IndexEntry): string {
  const { name, aliases, see } = entry;
  const others = aliases.map((alias) => `<term type="alias">${escapeXml(alias)}</term>`);
  const instead =
    see === undefined ? '' : `${WORDING[book.tag].see}<term type="see">${escapeXml(see)}</term>`;
  const places = citationsOf(book, entry).map(({ part, blocks }) => reference(blocks.map(blockId), part));
  return `<item>${[element('term', name), ...others, instead, ...places].filter(Boolean).join(' ')}</item>\n`;
}

function indexTei(book: BookEdition, index: NameIndex): string {
  const lists = index.groups.map(
    ({ heading, entries }) =>
      `<list>${element('head', heading)}\n${entries.map((entry) => entryTei(book, entry)).join('')}</list>`,
  );
  return `<div type="index" xml:id="${indexId(index)}">${element('head', index.title)}${lists.join('\n')}</div>`;
}

function partTei(
  { parts, frontParts }: BookEdition,
  part: number,
  agents: AgentIds,
  apparatus: TeiApparatus,
): string {
  const { title, blocks } = parts[part];
  const name = title && ` n="${escapeAttribute(title)}"`;
  const divisions = divisionsOf(blocks, agents, {
    prefix: `p${part + 1}-`,
    apparatus,
    idOf: (block) => blockId({ part, block }),
  });
  return `<div type="${part < frontParts ? 'preface' : 'juan'}"${name}>\n${divisions}\n</div>`;
}

function within(name: string, pieces: readonly string[]): string {
  const content = pieces.filter(Boolean).join('\n');
  return content && `<${name}>\n${content}\n</${name}>`;
}

/** The title page, the front matter and the contents are in `front`, a `div` for each juan in `body`, and the index in `back`. */
export function bookTei(book: BookEdition): string {
  const blocks = book.parts.flatMap((part) => part.blocks);
  const apparatus = new TeiApparatus(
    blocks,
    WORDING[book.tag].base,
    book.typesetting.editorNotes,
    book.header?.xml,
  );
  return teiDocument(
    { ...book, ...book.titlePage },
    (agents) => {
      const parts = book.parts.map((_, part) => partTei(book, part, agents, apparatus));
      return [
        within('front', [titlePageTei(book), ...parts.slice(0, book.frontParts), contentsTei(book)]),
        within('body', parts.slice(book.frontParts)) || '<body><p/></body>',
        within(
          'back',
          book.indexes.map((index) => indexTei(book, index)),
        ),
      ]
        .filter(Boolean)
        .join('\n');
    },
    apparatus,
  );
}
