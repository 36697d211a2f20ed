// Which arguments of a Wikisource template are the book's text.
import type { Span } from '../../../text/span.ts';
import { kindsByName, type ElementKind } from './elements.ts';

/** Those that show their first argument, or stand for a character. Further arguments are variants or descriptions. */
const SHOWS_FIRST = kindsByName({
  note: '* 注 註 夾注 夹注 雙行註文 双行注文 sk_notes annotate',
  name: 'propernoun 專 专 專名 专名 ul wavybookmark 書 书 書名 书名 yl ! ruby 僻字 生僻字',
  unit: '另 另2 校 參 参 別 别 u nq nastaliq 異體字 异体字 tooltip',
  character: '? ？ skchar skchar2 pua 缺字',
});
/** Those that set their text apart. Within a line they do not end its sentence. */
const SETS_APART = /^(?:[bc]?quot(?:e|ation)|blockquote|引文|引用|center|c|right|居中|置中|اقتباس)$/;
/** Headers, navigation, licences, citations, notices to the wiki's editors, and its own functions. */
const ABOUT_THE_PAGE =
  /header|footer|infobox|navbox|licen[cs]e|quality|disambig|redirect|reflist|^(?:#|pd\b|pd[-_]|cc-|cite|citation|sfn|efn|refn?$|novel|album|anchor$|toc|wiki|sister|commons|see_?also|main$|about$|similar|versions|other_?versions|author|edition|fact$|r$|[a-z]+:)|[標标][題题]$|[導导]航|[檢检]索|版[權权]|作品$|消歧|[維维]基|[參参][見见]|未校|[來来]源/;
/** The named arguments that hold text. Any other does if it is as long as a sentence. */
const TEXT_NAME = /^(?:\d+|text|content|quote|body|正文|[內内]容|文字?|引文)$/i;
/** Those that a quotation prints after its text. */
const CREDIT_NAME = /^(?:author|sign|cite|source|title|作者|出[處处]|[來来]源)$/i;
const SENTENCE = /(?:\p{sc=Han}\p{P}*){10}/u;
/** How much of an argument is looked at, which keeps nested templates linear. */
const GLIMPSE = 400;

export interface Shown {
  readonly kind: ElementKind;
  /** The stretches that are read, in order. */
  readonly contents: readonly Span[];
}

interface Argument extends Span {
  readonly name?: string;
  readonly glimpse: string;
}

function argumentAt(source: string, { from, to }: Span): Argument {
  const start = source.slice(from, Math.min(to, from + GLIMPSE));
  const named = /^\s*([\w -]{1,30}?|\p{sc=Han}{1,4})\s*=/u.exec(start);
  const skipped = named?.[0].length ?? 0;
  return { from: from + skipped, to, name: named?.[1], glimpse: start.slice(skipped) };
}

/** The Chinese of a template that is not known is kept, since most only give it a colour, a size or a place. */
export function shownBy(source: string, from: number, name: string, spans: readonly Span[]): Shown {
  const kind = SHOWS_FIRST.get(name);
  const given = spans.map((span) => argumentAt(source, span));
  if (kind) return { kind, contents: kind === 'character' ? [] : given.slice(0, 1) };
  if (ABOUT_THE_PAGE.test(name)) return { kind: 'skipped', contents: [] };
  const setsApart = SETS_APART.test(name);
  const script = setsApart ? /[\p{sc=Han}\p{sc=Arabic}]/u : /\p{sc=Han}/u;
  const evident = given.filter(({ name: key, glimpse }) =>
    (key === undefined || TEXT_NAME.test(key) || (setsApart && CREDIT_NAME.test(key))
      ? script
      : SENTENCE
    ).test(glimpse),
  );
  // Amid a sentence, a template with no other text must hold the sentence's next words.
  const isAmidSentence = /\p{sc=Han}[，、：]?$/u.test(source.slice(Math.max(0, from - 3), from));
  const contents =
    evident.length === 0 && isAmidSentence ? given.filter(({ glimpse }) => script.test(glimpse)) : evident;
  const beginsLine = from === 0 || /[\r\n]/.test(source[from - 1]);
  return { kind: setsApart && beginsLine ? 'block' : 'unit', contents };
}
