const SELECTOR = /[\p{Variation_Selector}\p{M}]/uy;
const COMPONENT = /[\p{Script=Han}\p{Co}\u2E80-\u2FFF\u31C0-\u31EF□？]/uy;

/** How many parts follow an ideographic description character such as ⿰, or 0 for any other character. */
function operandCount(code: number): number {
  if (code === 0x2ff2 || code === 0x2ff3) return 3;
  if (code === 0x2ffe || code === 0x2fff) return 1;
  return (code >= 0x2ff0 && code <= 0x2ffd) || code === 0x31ef ? 2 : 0;
}

export function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

const PART = String.raw`[\p{Script=Han}\p{Co}\u2E80-\u2FFF\u31C0-\u31EF□()]`;
/** Parts joined by signs, as in 氵＋此, or placed by words, as in 上合下廾. */
const RECIPE = String.raw`${PART}{1,8}(?:[\-+*/@＋＊／－×]${PART}{1,8}){1,6}`;
const PLACED = String.raw`(?:上${PART}{1,3}下|左${PART}{1,3}右|外${PART}{1,3}[內内])${PART}{1,3}`;
/** A radical that is no word by itself, and then the other part. */
const WITH_RADICAL = String.raw`[亻冫忄扌氵犭礻衤糹釒飠訁艹宀疒辶阝]${PART}`;
const SPELT = String.raw`[\u2FF0-\u2FFB]${PART}{2}(?:[\u2FF0-\u2FFB]?${PART}){0,2}|${WITH_RADICAL}`;
const SUM = String.raw`${PART}{1,3}(?:[+*＋＊]${PART}{1,3}){1,3}`;
/** In brackets that hold notes and titles, a slash parts two columns and 上…下… is often prose, so more is asked. */
const SURE_RECIPE = String.raw`${SUM}|上.下.|左.右.|${SPELT}`;
const COMPOSED = new RegExp(
  [
    String.raw`[{｛](?:${RECIPE}|${PLACED}|${PART}{2,4})[}｝]`,
    String.raw`[\[［〔【〖<＜](?:${RECIPE}|${PLACED}|${SPELT})[\]］〕】〗>＞]`,
    String.raw`[(（〈\u2329⟨](?:${SURE_RECIPE})[)）〉\u232A⟩]`,
    // Around anything that reads by itself, such as 上行下效 or ⿰木目, these are a quotation or a title.
    String.raw`[《「『](?:${SUM}|${WITH_RADICAL})[》」』]`,
  ].join('|'),
  'uy',
);

/** The end of a character spelt from its parts in brackets, such as {罒/離}, if one starts at `offset`. */
export function composedEnd(text: string, offset: number): number | undefined {
  return '{｛[［〔【〖<＜(（〈\u2329⟨《「『'.includes(text[offset]) && matchesAt(COMPOSED, text, offset)
    ? COMPOSED.lastIndex
    : undefined;
}

/**
 * The end of the character that starts at `offset`. A surrogate pair, a base with its variation selectors,
 * a description sequence (⿰木目) and a composed character are each one; `Intl.Segmenter` would split the last two.
 */
export function characterEnd(text: string, offset: number): number {
  const composed = isCommonIdeograph(text.charCodeAt(offset)) ? undefined : composedEnd(text, offset);
  if (composed !== undefined) return composed;
  let end = offset;
  let missing = 1;
  do {
    const code = text.codePointAt(end) ?? 0;
    end += code > 0xffff ? 2 : 1;
    missing += operandCount(code) - 1;
    while (!isCommonIdeograph(text.charCodeAt(end)) && matchesAt(SELECTOR, text, end))
      end = SELECTOR.lastIndex;
  } while (missing > 0 && matchesAt(COMPONENT, text, end));
  return end;
}

/** A shortcut past the regular expressions for nearly every character of a book. */
export function isCommonIdeograph(code: number): boolean {
  return code >= 0x3400 && code <= 0x9fff;
}
