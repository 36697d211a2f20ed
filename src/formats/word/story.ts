import type { Span } from '../../text/span.ts';
import { unescapeXml } from '../xml/entities.ts';
import { attribute, CDATA, forEachToken, localName, type XmlToken } from '../xml/tokens.ts';
import { noteProperty, type Look } from './styles.ts';

/** A run's element, with its properties as written. */
export interface WordRun {
  readonly from: number;
  to: number;
  readonly startTag: XmlToken;
  properties?: Span;
  readonly look: Look;
  /** The start tags between the paragraph and the run: a hyperlink, someone's tracked insertion. */
  readonly wrappers: readonly XmlToken[];
}

/** A child of a run that shows in the text. A `reference` to a footnote is shown, but cannot be edited. */
export interface WordItem extends Span {
  readonly kind: 'text' | 'character' | 'reference';
  readonly text: string;
  readonly run: WordRun;
}

export interface WordParagraph {
  readonly startTag: XmlToken;
  /** The same as `startTag` if the element is empty. */
  endTag: XmlToken;
  properties?: Span;
  readonly look: Look;
  readonly items: WordItem[];
  /** The number of the footnote that it begins. */
  readonly label?: string;
  readonly inTable: boolean;
}

/** Struck-out text, ruby readings, the former state of a property, and drawings with their text boxes. */
const UNREAD = new Set(
  'del moveFrom rt rPrChange pPrChange sectPr drawing pict object AlternateContent oMath'.split(' '),
);
const CHARACTERS = new Map(Object.entries({ tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));

const labelOf = (name: string, id = ''): string => `[^${name.startsWith('endnote') ? 'e' : ''}${id}]`;

function textWithin(xml: string, open: XmlToken, close: XmlToken): string {
  const content = xml.slice(open.to, close.from);
  let text = '';
  forEachToken(content, ({ type, from, to }) => {
    if (type === 'text') text += unescapeXml(content.slice(from, to));
    else if (type === 'cdata') text += content.slice(from + CDATA[0].length, to - CDATA[1].length);
  });
  return text.replace(/\r\n|[\r\n]/g, ' ');
}

/** The paragraphs of a document, or of its footnotes or endnotes. The XML must be well-formed. */
export function readStory(xml: string): WordParagraph[] {
  const paragraphs: WordParagraph[] = [];
  const open: XmlToken[] = [];
  const runs: WordRun[] = [];
  let paragraph: WordParagraph | undefined;
  let paragraphDepth = 0;
  let unreadDepth = Infinity;
  let label: string | undefined;

  function start(token: XmlToken): void {
    const name = localName(token.name);
    const parent = localName(open.at(-1)?.name ?? '');
    const value = (key: string): string | undefined => attribute(xml, token, key);
    const isNote = name === 'footnote' || name === 'endnote';
    const isSeparator = isNote && (value('type') ?? 'normal') !== 'normal';
    if (UNREAD.has(name) || isSeparator || (name === 'p' && paragraph)) {
      unreadDepth = open.length;
    } else if (isNote) {
      label = labelOf(name, value('id'));
    } else if (name === 'p') {
      paragraph = { startTag: token, endTag: token, look: {}, items: [], label, inTable: parent === 'tc' };
      paragraphs.push(paragraph);
      paragraphDepth = open.length;
      label = undefined;
    } else if (name === 'r' && paragraph) {
      runs.push({
        from: token.from,
        to: token.to,
        startTag: token,
        look: {},
        wrappers: open.slice(paragraphDepth + 1),
      });
    } else if (parent === 'pPr' && paragraph) {
      noteProperty(paragraph.look, name, value);
    } else if (parent === 'rPr' && runs.length > 0) {
      noteProperty(runs[runs.length - 1].look, name, value);
    }
  }

  function end(startTag: XmlToken, endTag: XmlToken): void {
    if (!paragraph) return;
    const name = localName(startTag.name);
    const span = { from: startTag.from, to: endTag.to };
    const run = runs.at(-1);
    if (name === 'p') {
      paragraph.endTag = endTag;
      paragraph = undefined;
    } else if (name === 'pPr' && xml.slice(paragraph.startTag.to, startTag.from).trim() === '') {
      paragraph.properties = span;
    } else if (run?.startTag === startTag) {
      run.to = endTag.to;
      runs.pop();
    } else if (run && run.startTag === open.at(-1)) {
      const character = CHARACTERS.get(name);
      if (name === 'rPr') run.properties = span;
      else if (name === 't')
        paragraph.items.push({ ...span, run, kind: 'text', text: textWithin(xml, startTag, endTag) });
      else if (character) paragraph.items.push({ ...span, run, kind: 'character', text: character });
      else if (name === 'footnoteReference' || name === 'endnoteReference') {
        paragraph.items.push({
          ...span,
          run,
          kind: 'reference',
          text: labelOf(name, attribute(xml, startTag, 'id')),
        });
      }
    }
  }

  forEachToken(xml, (token) => {
    if (token.type === 'open' || token.type === 'empty') {
      if (open.length < unreadDepth) start(token);
      open.push(token);
    }
    if (token.type === 'close' || token.type === 'empty') {
      const startTag = open.pop() ?? token;
      if (open.length < unreadDepth) end(startTag, token);
      else if (open.length === unreadDepth) unreadDepth = Infinity;
    }
  });
  return paragraphs;
}
