export const LOCALES = ['en', 'zh-Hant', 'zh-Hans', 'ur'] as const;
export type Locale = (typeof LOCALES)[number];

/** Each language's name for itself. */
export const LOCALE_NAMES: Record<Locale, string> = {
  en: 'English',
  'zh-Hant': '繁體中文',
  'zh-Hans': '简体中文',
  ur: 'اردو',
};

/** Read by pattern, since `Intl.Locale` throws on tags that browsers do give, such as `C` and `zh_TW.UTF-8`. */
const TAGS: readonly (readonly [RegExp, Locale])[] = [
  [/^en\b/, 'en'],
  [/^ur\b/, 'ur'],
  [/^(zh|yue)\b.*-hans\b|^yue-cn\b/, 'zh-Hans'],
  [/^zh\b.*-(hant|tw|hk|mo)\b|^yue\b/, 'zh-Hant'],
  [/^zh\b/, 'zh-Hans'],
];

/** The first of the browser's languages that Caesura speaks, or English. */
export function matchLocale(languages: readonly string[]): Locale {
  for (const tag of languages) {
    const match = TAGS.find(([pattern]) => pattern.test(tag.toLowerCase().replaceAll('_', '-')));
    if (match) return match[1];
  }
  return 'en';
}
