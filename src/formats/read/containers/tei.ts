import type { NameKind } from '../../../text/mark.ts';
import type { Span } from '../../../text/span.ts';
import { lacunaReading } from '../../lacunae.ts';
import type { Landmark, Layout } from '../../layout.ts';
import { unescapeXml } from '../../xml/entities.ts';
import { attribute, forEachToken, localName, type XmlToken } from '../../xml/tokens.ts';
import { HTML_KINDS, kindsByName, type ElementKind } from './elements.ts';
import { ProseReader, type Element } from './prose-reader.ts';
import { declaredCharacters, lacunaOf, type Attributes } from './tei-characters.ts';
import type { LayoutBuilder } from '../layout-builder.ts';

/** The body's start tag, with its namespace prefix. */
export const BODY = /<(\w{1,20}:)?body[\s>]/;

const KINDS = kindsByName({
  name: 'name persName placeName orgName geogName surname forename w m c ruby yin',
  title: 'title',
  note: 'sg',
  unit: 'rs term ref hi unclear supplied add num date foreign tt',
  alternatives: 'app choice subst',
  character: 'g gap',
  skipped:
    'teiHeader facsimile standOff index listApp listWit listPerson listPlace listBibl wit witDetail del surplus mulu fw figDesc desc rt',
  block:
    'text front body back div div1 div2 div3 div4 div5 div6 div7 p ab lg list table row sp entry def figure opener closer epigraph argument line',
  entry: 'item cell castItem',
  label: 'speaker form stage',
  heading: 'head byline juan jhead docNumber docAuthor titlePage trailer dateline signed',
  verse: 'l',
});

/** Of a `<choice>`, the editor's reading is read. */
const REJECTED = new Set(['sic', 'orig', 'abbr', 'am']);
/** A note at the foot is an editor's, not the book's commentary. */
const FOOT = /^(?:foot|end|bottom)/;
/** CBETA's notes of these types list variant readings. */
const APPARATUS_TYPE = /^(?:orig|mod|add|rest|star|equivalent|cf)/;
/** CBETA keeps its apparatus in divisions of the back matter. */
const APPARATUS_DIVISION = /^(?:apparatus|tt|[\w-]+-notes)$/;
const BEGINS_WORD = /^(?:<[^<>]*>)*[\p{L}\p{N}\p{Ps}\p{Pi}]/u;

/** The first rival that is acceptable is read: a `<lem>`, which the schema puts first, or else an `<rdg>`. */
function kindOfRival(name: string, parent: Element): ElementKind | undefined {
  if (name === 'note' || REJECTED.has(name) || parent.hasChosen) return 'skipped';
  if (KINDS.get(name) === 'skipped' || localName(parent.name) === 'subst') return undefined;
  parent.hasChosen = true;
  return name === 'rdgGrp' ? 'alternatives' : undefined;
}

function kindOf(name: string, isEmpty: boolean, parent: Element, value: Attributes): ElementKind {
  const rival = parent.kind === 'alternatives' && kindOfRival(name, parent);
  if (rival) return rival;
  if (name === 'note') {
    if (APPARATUS_TYPE.test(value('type') ?? '')) return 'skipped';
    return FOOT.test(value('place') ?? '') || FOOT.test(value('type') ?? '') ? 'footnote' : 'note';
  }
  if (name === 'head' && /^(?:list|table|figure|castList)$/.test(localName(parent.name))) return 'label';
  if (name === 'label' && localName(parent.name) === 'list') return 'label';
  // Within a speech, a stage direction is an aside that the sentence runs across.
  if (name === 'stage' && /^(?:p|l|ab)$/.test(localName(parent.name))) return 'footnote';
  if (name === 'div' && APPARATUS_DIVISION.test(value('type') ?? '')) return 'skipped';
  // An entry that points at the text, and so repeats it.
  if (name === 'app' && (value('from') ?? value('loc')) !== undefined && parent.flow.block === undefined)
    return 'skipped';
  if (name === 'unclear' && isEmpty) return 'character';
  // CBETA sets a Sanskrit or Pali form beside the Chinese.
  if (name === 't' && localName(parent.name) === 'tt')
    return /^(?:zh|lzh)/.test(value('lang') ?? 'zh') ? 'inline' : 'skipped';
  return KINDS.get(name) ?? HTML_KINDS.get(name) ?? 'inline';
}

function nameKindOf(name: string, value: Attributes): NameKind | undefined {
  const says = name === 'name' ? (value('type') ?? '') : name;
  if (/^(?:pers|surname|forename)/.test(says)) return 'person';
  if (/^(?:place|geog)/.test(says)) return 'place';
  return name === 'name' || name === 'orgName' ? 'other' : undefined;
}

function landmarkKind(name: string, value: Attributes): Landmark['kind'] | undefined {
  if (name === 'milestone') return value('unit') === 'juan' ? 'juan' : undefined;
  return name === 'lb' ? 'line' : name === 'pb' ? 'page' : undefined;
}

/** TEI, CBETA's included: the reading text of the front, body and back. */
export function readTei(builder: LayoutBuilder, options: Layout['reading']): Layout {
  const { source, script } = builder;
  const reader = new ProseReader(builder);
  const hasBody = BODY.test(source);
  /** Where the last `<lb break="no"/>` ended. */
  let joinedAt = -1;
  let isSpaced = false;
  const declared = declaredCharacters(source);

  // The file's own line ends and indents are nothing in Chinese, and one space in Urdu.
  function partWords(space: Span): void {
    const last = reader.lastPiece;
    if (!script.spacesWords || !last || last.to < joinedAt || source[last.to - 1] === ' ') return;
    reader.lineEnd(space, ' ');
  }

  function start(token: XmlToken): ElementKind {
    const name = localName(token.name);
    const value: Attributes = (key) => attribute(source, token, key);
    if (!reader.top.isRead || (name === 'sourceDoc' && hasBody)) return 'skipped';
    const kind = landmarkKind(name, value);
    const label = kind && value('n');
    if (kind && label) reader.layout.landmark(kind, unescapeXml(label), token.from);
    if (name === 'caesura' && reader.lastPiece) reader.lineEnd(token, ' ');
    if (name === 'lb' && script.spacesWords) {
      if (value('break') === 'no') {
        joinedAt = token.to;
        reader.joinLines();
        // It reads as a space only where nothing else parts two words, so that no fix to spacing deletes it.
      } else if (!isSpaced && BEGINS_WORD.test(source.slice(token.to, token.to + 200))) partWords(token);
    }
    const isEmpty = token.type === 'empty' || source.startsWith(`</${token.name}>`, token.to);
    return kindOf(name, isEmpty, reader.top, value);
  }

  /** Adds what an element's attributes say of it. */
  function describe(element: Element, token: XmlToken): void {
    const name = localName(token.name);
    const value: Attributes = (key) => attribute(source, token, key);
    if (element.kind === 'name') element.nameKind = nameKindOf(name, value);
    if (element.kind !== 'character') return;
    const lacuna = name === 'g' || !script.isSetInSquares ? undefined : lacunaOf(value);
    const reads = lacuna ? lacunaReading(lacuna) : declared.get(value('ref')?.replace(/.*#/, '') ?? '');
    if (reads) element.standsFor = { reads, ...(lacuna && { lacuna }) };
  }

  forEachToken(source, (token) => {
    const isStart = token.type === 'open' || token.type === 'empty';
    // An empty element is described between its opening and its closing.
    reader.xml(isStart ? { ...token, type: 'open' } : token, () => start(token), partWords);
    if (isStart && reader.top.start.from === token.from) describe(reader.top, token);
    if (token.type === 'empty') reader.close(token.name, token);
    if (token.type === 'text') isSpaced = /\s/.test(source[token.to - 1]);
  });
  const layout = reader.finish({ ...options, hardWrap: false });
  return { ...layout, reading: { ...layout.reading, hardWrap: undefined } };
}
