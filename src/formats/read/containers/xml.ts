import { forEachToken, localName, type XmlToken } from '../../xml/tokens.ts';
import { HTML_KINDS, kindsByName, type ElementKind } from './elements.ts';
import type { ProseReader } from './prose-reader.ts';

/** Names that mean the same in most vocabularies. */
const KINDS = kindsByName({
  block: 'para paragraph',
  heading: 'head heading header byline author',
  note: 'note footnote',
  label: 'speaker',
  verse: 'l verse',
});

/** The starts of the elements that hold text of their own, and so have their children within a sentence. */
function elementsWithText(source: string): Set<number> {
  const found = new Set<number>();
  const open: number[] = [];
  forEachToken(source, ({ type, from, to }) => {
    if (type === 'open') open.push(from);
    else if (type === 'close') open.pop();
    else if (type === 'text' && /\S/.test(source.slice(from, to))) found.add(open.at(-1) ?? -1);
  });
  return found;
}

/** XML of any vocabulary. An element among text belongs to its sentence, and any other stands alone. */
export function readXml(reader: ProseReader): void {
  const withText = elementsWithText(reader.source);
  function kindOf(token: XmlToken): ElementKind {
    const name = localName(token.name).toLowerCase();
    const parent = reader.top;
    const known = KINDS.get(name) ?? HTML_KINDS.get(name);
    const isInText = withText.has(parent.start.from) || ['unit', 'name'].includes(parent.kind);
    if (isInText || localName(parent.name) === 'p')
      return known ?? (/name$|^(?:person|place)$/.test(name) ? 'name' : 'unit');
    if (token.type === 'empty') return 'inline';
    if (/title$/.test(name)) return 'heading';
    return known === undefined || known === 'note' ? 'entry' : known;
  }
  forEachToken(reader.source, (token) => reader.xml(token, kindOf));
}
