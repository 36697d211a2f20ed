/** ISO 639 codes: Classical Chinese and Urdu. */
export const LANGUAGES = ['lzh', 'ur'] as const;
export type Language = (typeof LANGUAGES)[number];
