import { readSource, type Marked } from '../formats/index.ts';
import type { PassedOver } from '../formats/marked.ts';
import type { Language } from '../text/language.ts';
import { readPassage } from '../text/passage.ts';
import { detectLanguage } from './detect-language.ts';

/** More of each language than a name or a term. */
const RUNNING_TEXT: Record<Language, RegExp> = {
  lzh: /\p{Script=Han}{5}|\p{Script=Han}\p{P}\p{Script=Han}/u,
  ur: /\p{Script=Arabic}\p{M}{0,3} \p{Script=Arabic}/u,
};

/** What a user must be told was not handled, in a source that was read as `language`. */
export function passedOver({
  source,
  language,
  reading,
}: Pick<Marked, 'source' | 'language' | 'reading'>): PassedOver | undefined {
  const other = language === 'lzh' ? 'ur' : 'lzh';
  if (!RUNNING_TEXT[other].test(source)) return undefined;
  const missed = readSource(source, language, reading).passages.filter((passage) => {
    const { text } = readPassage(source, passage);
    return RUNNING_TEXT[other].test(text) && detectLanguage(text) === other;
  });
  if (missed.length === 0) return undefined;
  return { language: other, paragraphs: missed.length, offset: missed[0].pieces[0].from };
}
