/** What an element means for reading. */
export type ElementKind =
  /** Changes nothing. */
  | 'inline'
  /** A name, a title or the like: a mark at its edge belongs outside it. */
  | 'unit'
  /** A unit whose children are rival readings. */
  | 'alternatives'
  /** Stands for one character. */
  | 'character'
  | 'note'
  /** Not reading text. */
  | 'skipped'
  | 'block'
  /** A list item or table cell: prose, unless it is a mere label. */
  | 'entry'
  | 'heading'
  | 'verse';

const NAMES: Partial<Record<ElementKind, string>> = {
  unit: 'name persName placeName orgName geogName rs title term ref hi unclear supplied add w c num date foreign tt ruby',
  alternatives: 'app choice subst',
  character: 'g gap',
  skipped:
    'teiHeader front back facsimile standOff rdg wit witDetail del surplus mulu fw figDesc desc rt sg script style',
  block:
    'body div div1 div2 div3 div4 div5 div6 div7 p ab lg list table row sp entry def figure opener closer epigraph',
  entry: 'item cell li td',
  heading:
    'head byline juan jhead docNumber docAuthor trailer speaker form dateline signed h1 h2 h3 h4 h5 h6',
  verse: 'l',
};
const KINDS = new Map(
  Object.entries(NAMES).flatMap(([kind, names]) =>
    names.split(' ').map((name) => [name, kind as ElementKind]),
  ),
);

/** Of a `<choice>`, the editor's reading is read. */
const REJECTED = new Set(['sic', 'orig', 'abbr']);
/** A note at the foot or of one of these types is an editor's apparatus, not the book's commentary. */
const APPARATUS_PLACE = /^(?:foot|end|bottom)/;
const APPARATUS_TYPE = /^(?:orig|mod|add|rest|star|equivalent|cf)/;

export function kindOf(
  name: string,
  parent: string,
  attribute: (name: string) => string | undefined,
): ElementKind {
  if (name === 'note') {
    const isApparatus =
      parent === 'app' ||
      APPARATUS_PLACE.test(attribute('place') ?? '') ||
      APPARATUS_TYPE.test(attribute('type') ?? '');
    return isApparatus ? 'skipped' : 'note';
  }
  // CBETA sets a Sanskrit or Pali form beside the Chinese.
  if (name === 't' && parent === 'tt')
    return /^(?:zh|lzh)/.test(attribute('lang') ?? 'zh') ? 'inline' : 'skipped';
  if (parent === 'choice' && REJECTED.has(name)) return 'skipped';
  return KINDS.get(name) ?? 'inline';
}
