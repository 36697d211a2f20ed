export const LOCALES = ['en', 'zh-Hant', 'zh-Hans', 'ur'] as const;
export type Locale = (typeof LOCALES)[number];

/** Each language's name for itself. */
export const LOCALE_NAMES: Record<Locale, string> = {
  en: 'English',
  'zh-Hant': '繁體中文',
  'zh-Hans': '简体中文',
  ur: 'اردو',
};

/** The first of the browser's languages that Caesura speaks, or English. */
export function matchLocale(languages: readonly string[]): Locale {
  for (const tag of languages) {
    const { language, script } = new Intl.Locale(tag.split('@')[0]).maximize();
    if (language === 'en' || language === 'ur') return language;
    if (language === 'zh' || language === 'yue') return script === 'Hant' ? 'zh-Hant' : 'zh-Hans';
  }
  return 'en';
}
