import type { BookDetails } from '../../text/book.ts';
import { applyEdits } from '../../text/finding.ts';
import type { Insertion } from '../../text/insertion.ts';
import type { MarkedSpan, NameKind } from '../../text/mark.ts';
import { agentOf, declaration, declare, type Agent } from '../write/marked-tei.ts';
import { escapeAttribute, escapeXml } from '../xml/entities.ts';
import type { Lemma, Sign } from './apparatus/apparatus.ts';
import { holdsEnd, type TeiApparatus } from './apparatus/tei.ts';
import type { EditionBlock, Edition, Enclosure, Inline, Text } from './edition.ts';

const NAME_ELEMENTS: Record<NameKind, string> = { person: 'persName', place: 'placeName', other: 'name' };

const BLOCK_ELEMENTS = {
  heading: 'head',
  byline: 'byline',
  label: 'label',
  entry: 'ab',
  paragraph: 'p',
  commentary: 'p',
};

export type AgentIds = Record<Agent, string>;

function textTei({ text, glyph, lacuna }: Text): string {
  if (!lacuna) return glyph ? `<g n="${glyph}">${escapeXml(text)}</g>` : escapeXml(text);
  const size = lacuna.quantity === undefined ? 'extent="unknown"' : `quantity="${lacuna.quantity}"`;
  return `<gap ${size} unit="${lacuna.unit}s"><desc>${text}</desc></gap>`;
}

/** In a book: what makes a part's ids its own, the book's apparatus, and the id of each of its blocks. */
interface Naming {
  readonly prefix: string;
  readonly apparatus: TeiApparatus;
  idOf(block: number): string;
}

class TeiWriter {
  private readonly begun = new Set<MarkedSpan>();
  /** The lemmas that have begun and not ended, and those of them whose `lem` is being written. */
  private readonly open = new Set<Lemma>();
  private readonly within = new Set<Lemma>();

  constructor(
    private readonly ids: AgentIds,
    private readonly naming?: Naming,
  ) {}

  /** Who added a mark or a span, and how surely. What the source had says neither. */
  private provenance(added: Pick<Insertion, 'origin' | 'confidence'>): string {
    const { origin, confidence } = added;
    if (origin === 'source') return '';
    return ` resp="#${this.ids[agentOf(added)]}" cert="${origin === 'person' ? 1 : confidence.toFixed(2)}"`;
  }

  inlines(inlines: readonly Inline[]): string {
    let xml = '';
    for (let at = 0; at < inlines.length;) {
      const lemma = this.open.size > 0 && [...this.open].find((each) => !this.within.has(each));
      let end = at;
      while (lemma && end < inlines.length && !holdsEnd(inlines[end], lemma)) end++;
      xml += lemma && end > at ? this.app(lemma, inlines.slice(at, end)) : this.inline(inlines[at]);
      at = Math.max(end, at + 1);
    }
    return xml;
  }

  private app(lemma: Lemma, inlines: readonly Inline[]): string {
    this.within.add(lemma);
    const content = this.inlines(inlines);
    this.within.delete(lemma);
    return this.naming?.apparatus.app(lemma, content, this.ids.editor) ?? content;
  }

  private sign(sign: Sign): string {
    const apparatus = this.naming?.apparatus;
    if (!apparatus || sign.role === 'deleted') return '';
    if (sign.role === 'reference') return apparatus.note(sign.note, this.ids.editor);
    if (sign.role === 'opens') this.open.add(sign.lemma);
    else this.open.delete(sign.lemma);
    return sign.role === 'closes' && !apparatus.hasBegun(sign.lemma) ? this.app(sign.lemma, []) : '';
  }

  private inline(inline: Inline): string {
    switch (inline.type) {
      case 'text':
        return textTei(inline);
      case 'mark':
        return `<pc${this.provenance(inline.added)}>${escapeXml(inline.added.mark)}</pc>`;
      case 'page':
        return `<pb n="${escapeAttribute(inline.label)}"/>`;
      case 'note':
        return `<note place="inline">${this.inlines(inline.content)}</note>`;
      case 'sign':
        return this.sign(inline);
      default:
        return this.enclosure(inline);
    }
  }

  /** The later parts of a name that a note interrupts point back at its first. */
  private enclosure({ type, span, content }: Enclosure<Insertion>): string {
    const element = type === 'title' ? 'title' : NAME_ELEMENTS[span.nameKind ?? 'other'];
    const id = `${this.naming?.prefix ?? ''}${type}-${span.from}`;
    const last = content.findLast((inline) => inline.type === 'text');
    const link = this.begun.has(span) ? ` prev="#${id}"` : last?.to === span.to ? '' : ` xml:id="${id}"`;
    if (link) this.begun.add(span);
    return `<${element}${link}${this.provenance(span)}>${this.inlines(content)}</${element}>`;
  }

  block({ kind, lines }: EditionBlock, index: number): string {
    const id = this.naming ? ` xml:id="${this.naming.idOf(index)}"` : '';
    const drawn = lines.map((line) => this.inlines(line));
    if (kind === 'verse') return `<lg${id}>\n${drawn.map((line) => `<l>${line}</l>\n`).join('')}</lg>`;
    const element = BLOCK_ELEMENTS[kind];
    return `<${element}${id}>${drawn[0]}</${element}>`;
  }
}

/** The schema allows a heading or a byline only at the top of a division, so each opens one where it must. */
export function divisionsOf(blocks: readonly EditionBlock[], ids: AgentIds, naming?: Naming): string {
  const writer = new TeiWriter(ids, naming);
  const lines: string[] = [];
  const levels: number[] = [];
  let isAtTop = false;
  const closeDownTo = (level: number): void => {
    for (; levels[levels.length - 1] >= level; levels.pop()) lines.push('</div>');
  };
  for (const [index, block] of blocks.entries()) {
    const { kind, level = Infinity } = block;
    if (kind === 'heading' || levels.length === 0 || (kind === 'byline' && !isAtTop)) {
      closeDownTo(level);
      levels.push(level);
      lines.push('<div>');
    }
    isAtTop = kind === 'heading' || kind === 'byline';
    lines.push(writer.block(block, index));
  }
  closeDownTo(0);
  return lines.join('\n') || '<p/>';
}

type Described = Omit<Edition, 'blocks'> & Pick<BookDetails, 'author' | 'editor'>;

const credit = (role: string, name?: string): string =>
  name ? `<${role}>${escapeXml(name)}</${role}>\n` : '';

const newHeader = ({ title, header, author, editor }: Described): string => `<teiHeader>
<fileDesc>
<titleStmt>
<title>${escapeXml(title)}</title>
${credit('author', author)}${credit('editor', editor)}</titleStmt>
<publicationStmt><p>${escapeXml(header?.terms || 'Unpublished')}</p></publicationStmt>
<sourceDesc><p>A transcription, punctuated in Caesura</p></sourceDesc>
</fileDesc>
</teiHeader>`;

/** A whole TEI document, valid against TEI P5's `tei_all` if the header that it keeps was. */
export function teiDocument(
  edition: Described,
  textOf: (ids: AgentIds) => string,
  apparatus?: TeiApparatus,
): string {
  const { tag, header: kept } = edition;
  const [header, prefix] = kept?.xml ? [kept.xml, kept.prefix] : [newHeader(edition), ''];
  const [caesura, editor] = [declare(header, prefix, 'caesura'), declare(header, prefix, 'editor')];
  const agents = declaration(header, prefix, caesura.statement + editor.statement);
  const declared = applyEdits(header, agents ? [agents] : []);
  return `<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
${apparatus?.declaredIn(declared, prefix) ?? declared}
<text xml:lang="${tag.replace('zh', 'lzh')}">
${textOf({ caesura: caesura.id, editor: editor.id })}
</text>
</TEI>
`;
}

export const editionTei = (edition: Edition): string =>
  teiDocument(edition, (ids) => `<body>\n${divisionsOf(edition.blocks, ids)}\n</body>`);
