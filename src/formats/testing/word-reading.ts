// What a word processor would show of a file once our tracked changes are accepted or rejected. It shares no code
// with the product's reader.
import { SaxesParser } from 'saxes';
import { partOf } from './word-file.ts';

interface Element {
  readonly name: string;
  readonly attributes: Record<string, string | undefined>;
  readonly children: Element[];
  text: string;
}

export interface ReadParagraph {
  /** With `*` around bold, `_` around italic, `{ }` around a reviewer's insertion and a note's text in `[^ ]`. */
  text: string;
  readonly style: string;
  /** `body`, or a cell as `row.column`. */
  readonly container: string;
}

export type Verdict = 'accept' | 'reject';

function parse(xml: string): Element {
  const open: Element[] = [{ name: '', attributes: {}, children: [], text: '' }];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name: name.replace('w:', ''), attributes: { ...attributes }, children: [], text: '' };
    open[open.length - 1].children.push(element);
    open.push(element);
  });
  parser.on('text', (text) => (open[open.length - 1].text += text));
  parser.on('closetag', () => open.pop());
  parser.write(xml).close();
  return open[0].children[0];
}

const child = (element: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((parent, name) => parent?.children.find((each) => each.name === name), element);
const isOurs = ({ attributes }: Element): boolean =>
  ['Editor', 'Caesura'].includes(attributes['w:author'] ?? '');

export function readParagraphs(file: Uint8Array, verdict: Verdict = 'accept'): ReadParagraph[] {
  const isGone = (each: Element): boolean =>
    each.name === 'del'
      ? verdict === 'accept' || !isOurs(each)
      : each.name === 'ins' && verdict === 'reject' && isOurs(each);
  const hasGone = (properties: Element | undefined): boolean => properties?.children.some(isGone) ?? false;

  function noteText(id: string | undefined): string {
    const note = parse(partOf(file, 'footnotes')).children.find(
      ({ attributes }) => attributes['w:id'] === id,
    );
    if (!note) throw new Error(`There is no footnote ${id}.`);
    return blocks(note, 'note')
      .map(({ text }) => text)
      .join('¶');
  }

  function inline(element: Element): string {
    const { name, children, attributes } = element;
    if (isGone(element) || name === 'pPr') return '';
    if (name === 't' || name === 'delText') return element.text;
    if (name === 'footnoteReference') return `[^${noteText(attributes['w:id'])}]`;
    if (name === 'drawing') return '▣';
    if (name === 'br') return '\n';
    const text = children.map(inline).join('');
    if (text === '') return '';
    if (name === 'ins' && !isOurs(element)) return `{${text}}`;
    if (name === 'hyperlink') return `<${text}>`;
    const sign = child(element, 'rPr', 'b') ? '*' : child(element, 'rPr', 'i') ? '_' : '';
    return sign + text + sign;
  }

  function blocks(parent: Element, container: string): ReadParagraph[] {
    const read: ReadParagraph[] = [];
    let carried = '';
    for (const element of parent.children) {
      if (element.name === 'tbl') {
        const rows = element.children.filter((row) => row.name === 'tr' && !hasGone(child(row, 'trPr')));
        rows.forEach((row, y) => {
          const cells = row.children.filter(({ name }) => name === 'tc');
          if (cells.some((cell) => cell.children.at(-1)?.name !== 'p'))
            throw new Error('A cell must end in a paragraph.');
          read.push(...cells.flatMap((cell, x) => blocks(cell, `${y}.${x}`)));
        });
      } else if (element.name === 'p') {
        carried += inline(element);
        if (hasGone(child(element, 'pPr', 'rPr'))) continue;
        const properties =
          (verdict === 'reject' && child(element, 'pPr', 'pPrChange', 'pPr')) || child(element, 'pPr');
        const named = child(properties, 'pStyle')?.attributes['w:val'] ?? '';
        const style = child(properties, 'numPr') ? 'List' : named;
        read.push({ text: carried.replace(/\*\*|__|\}\{|></g, ''), style, container });
        carried = '';
      }
    }
    if (carried !== '') throw new Error(`No paragraph holds "${carried}".`);
    return read;
  }

  return blocks(parse(partOf(file)).children[0], 'body');
}
