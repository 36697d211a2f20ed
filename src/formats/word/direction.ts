// ECMA-376 forbids `w:rtl` on left-to-right text, so English within Urdu needs a run of its own.

const RIGHT_TO_LEFT = String.raw`\p{scx=Arabic}\p{sc=Hebrew}`;
const LETTER = String.raw`(?![${RIGHT_TO_LEFT}])\p{L}\p{M}*`;
/** From a word to the last word or number before any Urdu. */
const LEFT_TO_RIGHT = new RegExp(
  String.raw`\d{0,20}${LETTER}(?:[^${RIGHT_TO_LEFT}]*(?:${LETTER}|\d))?([\p{Pe}]?)`,
  'gu',
);
const HAS_RIGHT_TO_LEFT = new RegExp(String.raw`(?!\p{sc=Inherited})[${RIGHT_TO_LEFT}]`, 'u');
const SWITCH = /<(?:\w+:)?rtl(?:\s[^<>]*)?\/>/;

/** Whether a text has letters, and none of them Urdu. */
export const isLeftToRight = (text: string): boolean => /\p{L}/u.test(text) && !HAS_RIGHT_TO_LEFT.test(text);

export const withoutDirection = (look: string): string => look.replace(SWITCH, '');

/** A text in stretches of one direction, each with a run's properties changed to suit it. `w` is their prefix. */
export function byDirection(text: string, look: string, w: string): { text: string; look: string }[] {
  const isOn = !/^$|["'](?:0|false|off)["']/.test(SWITCH.exec(look)?.[0] ?? '');
  if (!isOn && !HAS_RIGHT_TO_LEFT.test(text)) return [{ text, look }];
  const off = withoutDirection(look);
  // The schema fixes the order of properties.
  const on = isOn
    ? look
    : (off.includes('</') ? off : `<${w}rPr></${w}rPr>`).replace(
        /<(?:\w+:)?(?:cs|em|lang|eastAsianLayout|specVanish|oMath)[\s/]|<w14:|<\/(?:\w+:)?rPr>/,
        `<${w}rtl/>$&`,
      );
  const stretches: { text: string; look: string }[] = [];
  let reached = 0;
  for (const { index, 0: words, 1: bracket } of text.matchAll(LEFT_TO_RIGHT)) {
    // A bracket goes the way of its partner.
    const length = words.length - (/\p{Ps}\P{Pe}*.$/u.test(words.slice(-200)) ? 0 : bracket.length);
    stretches.push(
      { text: text.slice(reached, index), look: on },
      { text: words.slice(0, length), look: off },
    );
    reached = index + length;
  }
  return [...stretches, { text: text.slice(reached), look: on }].filter((each) => each.text !== '');
}
