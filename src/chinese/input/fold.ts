import table from './fold-table.json' with { type: 'json' };

/** The table lists each standard character followed by the forms that fold to it. */
const STANDARD_FORMS = new Map<number, number>();
for (const family of table.families) {
  const [standard, ...variants] = Array.from(family, (character) => character.codePointAt(0) ?? 0);
  for (const variant of variants) STANDARD_FORMS.set(variant, standard);
}

/** The one form that the model knows for a traditional, simplified, compatibility or woodblock character. */
export function foldCodePoint(code: number): number {
  return STANDARD_FORMS.get(code) ?? code;
}

/** Folds code point by code point, so the length in code units can change. */
export function foldText(text: string): string {
  return Array.from(text, (character) =>
    String.fromCodePoint(foldCodePoint(character.codePointAt(0) ?? 0)),
  ).join('');
}
