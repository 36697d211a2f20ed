const SELECTOR = /[\p{Variation_Selector}\p{M}]/uy;
const COMPONENT = /[\p{Script=Han}\p{Co}\u2E80-\u2FFF\u31C0-\u31EF□？]/uy;

/** How many parts follow an ideographic description character such as ⿰, or 0 for any other character. */
function operandCount(code: number): number {
  if (code === 0x2ff2 || code === 0x2ff3) return 3;
  if (code === 0x2ffe || code === 0x2fff) return 1;
  return (code >= 0x2ff0 && code <= 0x2ffd) || code === 0x31ef ? 2 : 0;
}

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

/**
 * The end of the character that starts at `offset`. A surrogate pair, a base with its variation selectors,
 * and a description sequence (⿰木目) are each one character; `Intl.Segmenter` would split the last.
 */
export function characterEnd(text: string, offset: number): number {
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
