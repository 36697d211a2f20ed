// What TEI's `<g>` and `<gap>` stand for.
import { characterEnd } from '../../../text/character.ts';
import type { Lacuna } from '../../../text/passage.ts';
import { unescapeXml } from '../../xml/entities.ts';
import { attribute, forEachToken, localName } from '../../xml/tokens.ts';

export type Attributes = (name: string) => string | undefined;

/** Kinds of mapping and of property, the best first: the character itself, its usual form, and its parts. */
const PREFERRED = [/^unicode$/i, /unicode|standard|exact/i, /^norm/i, /^(?!composition|ids)/i, /./];

/** One character, written as itself or as `U+737C`. A private-use code is none. */
function characterIn(written: string): string | undefined {
  const text = unescapeXml(written.trim().replace(/(?:U\+|0x)([\dA-F]{4,6})\s*/gi, '&#x$1;'));
  return text !== '' && characterEnd(text, 0) === text.length && !/^[\p{Co}\w]/u.test(text)
    ? text
    : undefined;
}

/** The character that the header's `charDecl` gives for each id. */
export function declaredCharacters(source: string): Map<string, string> {
  const declared = new Map<string, string>();
  if (!source.includes('charDecl')) return declared;
  const ranks = new Map<string, number>();
  let [id, element, type] = ['', '', ''];
  function offer(written: string): void {
    const character = characterIn(written);
    const rank = PREFERRED.findIndex((kind) => kind.test(type));
    if (!character || rank >= (ranks.get(id) ?? Infinity)) return;
    declared.set(id, character);
    ranks.set(id, rank);
  }
  forEachToken(source, (token) => {
    const value: Attributes = (key) => attribute(source, token, key);
    if (token.type !== 'text') element = token.type === 'close' ? '' : localName(token.name);
    if (/^(?:char|glyph)$/.test(localName(token.name))) id = (token.type === 'open' && value('id')) || '';
    if (id === '') return;
    if (token.type === 'text') {
      const text = source.slice(token.from, token.to);
      if (element === 'localName') type = text.trim();
      else if (element === 'mapping' || (element === 'value' && /^(?:norm|composition)/.test(type)))
        offer(text);
    } else if (element === 'mapping') type = value('type') ?? '';
    else if (element === 'localProp') {
      type = value('name') ?? '';
      if (/^(?:norm|composition)/.test(type)) offer(value('value') ?? '');
    }
  });
  return declared;
}

/** The size of a `<gap>`, if it states one: by `quantity` and `unit`, or as in `extent="3 lines"`. */
export function lacunaOf(value: Attributes): Lacuna | undefined {
  const size = value('quantity') ?? value('extent') ?? value('atLeast') ?? '';
  const measure = value('unit') ?? size;
  const unit = /line|col|行/i.test(measure)
    ? 'line'
    : /page|lea[fv]|fol|[頁葉]/i.test(measure)
      ? 'page'
      : 'char';
  const isCounted = unit !== 'char' || /char|letter|word|字|^[\d\s]*$/i.test(measure);
  const quantity = (isCounted && Number(/^\s*(\d{1,6})(?![\d.])/.exec(size)?.[1])) || undefined;
  return unit === 'char' && (quantity ?? 1) === 1 ? undefined : { quantity, unit };
}
