import type { Content } from '../../desk/content/content.ts';
import type { ReadingOptions } from '../../formats/layout.ts';

/** How ctext.org marks commentary, which its plain text runs together with the main text. */
const COMMENTARY = 'span.inlinecomment';
const BLOCKS = 'br, p, div, tr, li, h1, h2, h3, h4, h5, h6';
/** Noncharacters, which no text holds, stand for the brackets until they are chosen. */
const [OPEN, CLOSE] = ['\uFDD0', '\uFDD1'];
const BRACKET = new RegExp(`[${OPEN}${CLOSE}]`, 'g');

/** The page's text with its commentary bracketed. The parsed page is inert, and only its text is taken. */
function bracketedText(html: string): string {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const unread of body.querySelectorAll('script, style')) unread.remove();
  for (const note of body.querySelectorAll(`${COMMENTARY}:not(${COMMENTARY} *)`)) {
    if (/^\s*(?:[〈（(].*[〉）)])?\s*$/s.test(note.textContent)) continue;
    note.prepend(OPEN);
    note.append(CLOSE);
  }
  for (const block of body.querySelectorAll(BLOCKS)) block.after('\u2029');
  return body.textContent
    .replace(/[ \t\r\n]+/g, (space) => (space.includes('\n') ? '' : ' '))
    .replace(/[ \u2029]+/g, (space) => (space.includes('\u2029') ? '\n' : space))
    .trim();
}

/** Puts the brackets of `bracketed` into `plain`, which keeps its own spacing, if the two say the same. */
function transplant(bracketed: string, plain: string): string | undefined {
  const squeezed = bracketed.replace(/\s/g, '');
  if (squeezed.replace(BRACKET, '') !== plain.replace(/\s/g, '')) return undefined;
  let next = 0;
  const take = (character: string): string => (squeezed[next] === character ? squeezed[next++] : '');
  return plain.replace(/\S/g, (character) => take(OPEN) + take(character) + take(CLOSE));
}

/** The text to paste, with any commentary that the clipboard's HTML marks in brackets, and how those are to be read. */
export function withCommentary(
  plain: string,
  html: string,
  { source, reading }: Pick<Content, 'source' | 'reading'>,
): { text: string; reading?: ReadingOptions } {
  const bracketed = html.includes('inlinecomment') ? bracketedText(html) : '';
  if (!bracketed.includes(OPEN)) return { text: plain };
  const text = transplant(bracketed, plain) ?? bracketed;

  // 〈 〉 are the custom, unless the text may be using them for titles.
  const anglesAreFree = reading.angleBrackets === 'notes' || !(source.includes('〈') || text.includes('〈'));
  const [opening, closing] = anglesAreFree ? '〈〉' : '｟｠';
  return {
    text: text.replace(BRACKET, (bracket) => (bracket === OPEN ? opening : closing)),
    reading: anglesAreFree ? { ...reading, angleBrackets: 'notes' } : undefined,
  };
}
