// Small pieces of WordprocessingML. `w` is always the part's namespace prefix: `w:` in all but a few files.
import { escapeXml } from '../xml/entities.ts';
import { JOINER } from './notation.ts';

export const prefixOfPart = (xml: string): string =>
  /<(\w+:)?(?:document|footnotes|endnotes)[\s>]/.exec(xml)?.[1] ?? '';

export function textElements(text: string, w: string, name = 't'): string {
  return text
    .split('\t')
    .map((part) => part.replaceAll(JOINER, ''))
    .map((part) => part && `<${w}${name} xml:space="preserve">${escapeXml(part)}</${w}${name}>`)
    .join(`<${w}tab/>`);
}

/** A run's properties without the record of someone's tracked change to them. */
export const withoutFormerLook = (look: string): string =>
  look.replace(/<((?:\w+:)?rPrChange)\b(?:[^<>]*\/>|[^]*<\/\1>)/, '');

/** A run's properties without what makes text look like a link or a placeholder. */
export const withoutLinkLook = (look: string): string =>
  look.replace(/<(?:\w+:)?(?:rStyle|color|u|shd|webHidden)\s[^<>]*\/>/g, '');

/** A run's font, size, language and direction alone. */
export const withoutEmphasis = (look: string): string =>
  withoutLinkLook(withoutFormerLook(look)).replace(
    /<(?:\w+:)?(?:[bi](?:Cs)?|d?strike|(?:smallC|c)aps|highlight|vertAlign|em)(?:\s[^<>]*)?\/>/g,
    '',
  );

/** A paragraph's properties in the order that the schema fixes: its style, and then what belongs to its end. */
export interface ParagraphProperties {
  readonly style: string;
  /** What is within the `rPr` of its end, which is where a tracked end is marked. */
  readonly end: string;
  readonly section: string;
  /** The record of someone's tracked change to the style. */
  readonly former: string;
}

export function parseProperties(xml: string): ParagraphProperties {
  let rest = xml.replace(/^<[^>]*>/, '').replace(/<[^>]*>$/, '');
  const takeFrom = (name: string): string => {
    const at = rest.search(new RegExp(`<(?:\\w+:)?${name}\\b|$`));
    const taken = rest.slice(at);
    rest = rest.slice(0, at);
    return taken;
  };
  const [former, section, end] = ['pPrChange', 'sectPr', 'rPr'].map(takeFrom);
  return { style: rest, end: end.replace(/^<[^>]*>/, '').replace(/<[^>]*>\s*$/, ''), section, former };
}

export function writeProperties({ style, end, section, former }: ParagraphProperties, w: string): string {
  const content = style + (end && `<${w}rPr>${end}</${w}rPr>`) + section + former;
  return content && `<${w}pPr>${content}</${w}pPr>`;
}

/** Adds a tracked insertion or deletion to the properties of each table row that starts in `xml`. */
export function withRowsTracked(xml: string, w: string, mark: () => string): string {
  const start = `(<${w}tr(?:\\s[^<>]*)?>\\s*(?:<${w}tblPrEx\\b(?:/>|[^]*?</${w}tblPrEx>))?)\\s*`;
  const properties = `(?:<${w}trPr/>|<${w}trPr>([^]*?)(<${w}trPrChange\\b[^]*?</${w}trPrChange>)?</${w}trPr>)?`;
  return xml.replace(
    new RegExp(start + properties, 'g'),
    (_, head: string, own = '', former = '') => `${head}<${w}trPr>${own}${mark()}${former}</${w}trPr>`,
  );
}
