/** Less text than this would teach only its own accidents. */
export const FEWEST_CHARACTERS = 1000;
/** One pass over this many characters takes as long as a person should wait. */
export const MOST_CHARACTERS = 50_000;

/** As much of a text's end as could be learnt from. */
export function endOf(text: string): string {
  const from = text.length - 3 * MOST_CHARACTERS;
  return from <= 0 ? text : text.slice(from).replace(/^[^。\n]*[。\n][」』”’]*/, '');
}
