import type { Random } from '../../../src/network/random.ts';
import { FINITE_VERBS, LETTER_NAMES, LINKING_WORDS } from '../../../src/urdu/input/word-lists.ts';
import { foldWord } from '../../../src/urdu/input/fold.ts';
import { withEnds, type GoldText, type Sentence } from './labelled-text.ts';
import * as phrases from './phrases.ts';

/** Stands for a sentence's end while a passage is composed. */
const END = '\u0000';

const RUNS = ['۔۔', '۔۔', '۔۔۔', '۔۔۔', '۔۔۔۔', '...', '..', '.....', '…', ' ۔ ۔ ۔'];

const isUnfinished = (before: string): boolean => !FINITE_VERBS.has(foldWord(before));

/** Rewrites real sentences so that they hold marks of known meaning. Labelled ones are too few to learn from. */
export class HardCases {
  /** Each kind of sentence, with how often it is drawn. */
  private readonly kinds: [weight: number, write: (sentence: Sentence) => string][] = [
    [46, ({ body, mark }) => body + this.terminator(mark) + END],
    [8, (s) => this.withInside(s, this.shortening())],
    [3, (s) => `${this.name()} نے کہا کہ ${this.whole(s)}`],
    [4, (s) => this.whole({ ...s, body: this.dotAcronyms(s.body) })],
    [4, (s) => this.withInside(s, this.figures())],
    [
      1.5,
      (s) =>
        this.withInside(s, this.pick(phrases.PLACES) + this.pick(['۔', '۔ ']) + this.pick(phrases.PLACES)),
    ],
    [1, (s) => this.whole({ ...s, body: `${s.body} (${this.citation()}۔ ${this.citation()})` })],
    [4, (s) => this.paused(s)],
    [1, (s) => this.listed(s)],
    [1, () => `${this.pick(phrases.THINGS)} ${this.number(999)}۔${END}`],
    [0.5, ({ body, mark }) => `”${body}${this.pick([mark, '...'])}“ (${this.citation()})۔${END}`],
    [
      3,
      ({ body, mark }) =>
        body + (mark === '؟' ? this.pick(['؟؟', '؟؟؟', '۔۔؟', '؟!']) : this.pick(RUNS)) + END,
    ],
    [2, ({ body, mark }) => body + (mark === '۔' ? this.pick(['-', '-', ' -', '.']) : '?') + END],
    [4, (s) => this.called(s)],
    [3, (s) => this.endingInQuote(s)],
    [2, (s) => this.inverted(s)],
    [3, ({ body }) => body + this.pick(['!', '!', '!', ' !', '!!', '۔۔۔!']) + END],
    [6, (s) => this.whole(this.brief() ?? s)],
    [1, () => `${this.pick(phrases.LETTER_LIKE)}۔${END}`],
    [9, (s) => this.quoted(this.brief(0.4) ?? s)],
    [0.5, (s) => `(${s.body}${s.mark})${END}`],
    [2, (s) => this.withInside(s, this.title())],
    [0.5, () => `${this.pick(phrases.QUESTIONS)}؟ ${this.pick(phrases.SPEAKERS)} نے پوچھا۔${END}`],
    [0.5, () => `${this.pick(phrases.ENGLISH)}.${END} ${this.pick(phrases.ENGLISH)}.${END}`],
    [
      3,
      (s) => this.whole({ ...s, body: this.breakInto(s.body, this.pick(['-', ' - ', '- ']), isUnfinished) }),
    ],
    [1.5, (s) => this.whole({ ...s, body: this.breakInto(s.body, this.chance(0.85) ? '۔ ' : '؟ ') })],
  ];
  /** What this passage's writer types for ۔. */
  private stop = '۔';

  constructor(private readonly random: Random) {}

  private chance(share: number): boolean {
    return this.random() < share;
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)];
  }

  /** A reporting clause. */
  private report(): string {
    const [subject, verb] = this.chance(0.7)
      ? [`${this.pick(phrases.SPEAKERS)} نے`, this.pick(phrases.SAYINGS)]
      : [this.pick(['وہ', ...phrases.NAMES]), this.pick(phrases.OUTBURSTS)];
    return [subject, this.pick(phrases.MANNERS), verb].filter(Boolean).join(' ');
  }

  /** A passage made from consecutive sentences. */
  compose(sentences: readonly Sentence[]): GoldText {
    this.stop = this.chance(0.75) ? '۔' : this.pick(['.', '.', '-', '-', ' ۔', ' -', ...RUNS.slice(0, 7)]);
    const space = this.chance(0.85) ? ' ' : '';
    const dateline = this.chance(0.04) ? this.pick(phrases.PLACES) + this.pick(RUNS) + space : '';
    const isDialogue = this.chance(0.1);
    const written = sentences.map((sentence) => {
      if (isDialogue && this.chance(0.7)) {
        const line = this.brief(0.8) ?? sentence;
        return this.chance(0.6) ? this.quoted(line) : this.whole(line);
      }
      let draw = this.random() * this.kinds.reduce((sum, [weight]) => sum + weight, 0);
      const [, write] = this.kinds.find(([weight]) => (draw -= weight) < 0) ?? this.kinds[0];
      return write(sentence);
    });
    if (written.length > 1 && this.chance(0.06)) {
      // An aside of two sentences. Otherwise a stop within brackets would only ever be a citation's.
      const at = Math.floor(this.random() * (written.length - 1));
      written[at] = `(${written[at]}`;
      written[at + 1] = `${written[at + 1].slice(0, -END.length)})${END}`;
    }
    // Even a writer who spaces sentences forgets to now and then.
    const joined = written.reduce((text, next) => text + (this.chance(0.04) ? '' : space) + next);
    return withEnds(dateline + joined, END);
  }

  private terminator(mark: string): string {
    return mark === '۔' && this.chance(0.9) ? this.stop : mark;
  }

  private whole({ body, mark }: Sentence): string {
    return body + this.terminator(mark) + END;
  }

  private number(below: number): string {
    return String(1 + Math.floor(this.random() * below));
  }

  /** Puts `joint` in place of one space, chosen among those that `suits` or else among all. */
  private breakInto(body: string, joint: string, suits?: (before: string, after: string) => boolean): string {
    const words = body.split(' ');
    const all = [...words.keys()].slice(1);
    const suited = all.filter((index) => suits?.(words[index - 1], words[index]));
    const at = this.pick(suited.length > 0 ? suited : all);
    return words.slice(0, at).join(' ').replace(/،$/, '') + joint + words.slice(at).join(' ');
  }

  /** Puts a phrase where a noun could start. */
  private withInside({ body, mark }: Sentence, phrase: string): string {
    const suits = (before: string): boolean => /^(?:کے|کی|کا|نے|میں|کو|سے|اور|کہ)$/.test(before);
    const joint = ` ${phrase}${this.pick([' ', ' ', ' کے ', ' میں ', ' کی '])}`;
    return this.whole({ body: this.breakInto(body, joint, suits), mark });
  }

  private dotted(letters: readonly string[], endsInDot: boolean): string {
    const dot = this.pick(['۔', '۔', '۔', '.']);
    return letters.join(dot + this.pick(['', ' '])) + (endsInDot ? dot : '');
  }

  private letters(least: number): string[] {
    return Array.from({ length: least + Math.floor(this.random() * 2.4) }, () => this.pick(phrases.LETTERS));
  }

  private name(): string {
    const opening = this.chance(0.3) ? `${this.pick(phrases.TITLES)}۔` : this.dotted(this.letters(1), true);
    const first = this.chance(0.3) ? `${this.pick(phrases.FIRST_NAMES)} ` : '';
    return `${first}${opening} ${this.pick(this.chance(0.3) ? phrases.FOREIGN_SURNAMES : phrases.SURNAMES)}`;
  }

  private shortening(): string {
    if (this.chance(0.2)) return this.pick(phrases.LATIN_SHORTENINGS);
    return this.chance(0.5) ? this.name() : this.dotted(this.letters(2), this.chance(0.5));
  }

  /** Gives dots to the acronyms that the sentence already has. */
  private dotAcronyms(body: string): string {
    const runs: string[][] = [];
    const isLetter = (word = ''): boolean => LETTER_NAMES.has(foldWord(word)) && word !== 'کے';
    for (const word of body.split(' ')) {
      if (isLetter(word) && isLetter(runs.at(-1)?.[0])) runs[runs.length - 1].push(word);
      else runs.push([word]);
    }
    const isLast = (index: number): boolean => index === runs.length - 1;
    return runs
      .map((run, index) => this.dotted(run, run.length > 1 && !isLast(index) && this.chance(0.5)))
      .join(' ');
  }

  private figures(): string {
    const [small, large] = [this.number(30), this.number(99)];
    return this.pick([
      `${large}. ${small} فیصد`,
      `${this.number(9)}. ${this.number(9)}`,
      `${small}۔ ${large} روپے`,
      `${small} ۔ ${large}`,
      `${small}۔ ${this.pick(phrases.MONTHS)} 19${large}ء`,
      `19${large}ء۔ 20${small}ء`,
      `${small} - ${large}`,
      `${this.pick(phrases.SERIES)}${this.pick(['۔', '۔', '۔ '])}${small}`,
      this.pick(phrases.RANGES).replace(' ', this.pick(['۔', '۔ ', ' ۔ ', ' - '])),
    ]);
  }

  private citation(): string {
    return `${this.pick(phrases.BOOKS)} ${this.number(9)}${this.pick([':', '/'])} ${this.number(300)}`;
  }

  /** A question or a cry that is quoted as the name of something. */
  private title(): string {
    const [open, close] = this.pick(phrases.QUOTES);
    const [bodies, mark] = this.chance(0.7) ? [phrases.QUESTIONS, '؟'] : [phrases.EXCLAMATIONS, '!'];
    return open + this.pick(bodies) + mark + close;
  }

  /** A pause where a comma stood, before a linking word, or anywhere. */
  private paused({ body, mark }: Sentence): string {
    const suits = (before: string, after: string): boolean =>
      before.endsWith('،') || LINKING_WORDS.has(foldWord(after));
    const joint = this.pick(RUNS) + this.pick([' ', '']);
    return this.whole({ body: this.breakInto(body, joint, this.chance(0.4) ? suits : undefined), mark });
  }

  /** Things named one by one, with a pause after each. */
  private listed(sentence: Sentence): string {
    const pause = this.pick(RUNS) + this.pick([' ', '']);
    const things = Array.from({ length: 1 + Math.floor(4 * this.random()) }, () => this.pick(phrases.THINGS));
    return things.join(pause) + pause + this.whole(sentence);
  }

  private called(sentence: Sentence): string {
    const opening = this.chance(0.3) ? `${sentence.body} اور ` : '';
    const lead = this.chance(0.3)
      ? `${opening}${this.pick(phrases.SPEAKERS)} نے ${this.pick(phrases.SAYINGS)}${this.pick([':', '،', ' کہ', ''])} `
      : '';
    const cry = this.pick(this.chance(0.8) ? phrases.CRIES : phrases.NAMES);
    return `${lead}${cry}${this.pick(['!', '!', '!', '!', ' !', '!!', '۔۔۔', '۔۔'])} ${this.whole(sentence)}`;
  }

  /** With the chance `share`, a sentence of a word or a few. */
  private brief(share = 1): Sentence | undefined {
    const [bodies, mark] = this.pick([
      [phrases.EXCLAMATIONS, '!'],
      [phrases.REPLIES, '۔'],
      [phrases.QUESTIONS, '؟'],
    ] as const);
    return this.chance(share) ? { body: this.pick(bodies), mark } : undefined;
  }

  /** A sentence whose last words are quoted, with its mark inside the quotation. */
  private endingInQuote({ body, mark }: Sentence): string {
    const [open, close] = this.pick(phrases.QUOTES);
    return this.breakInto(body, ` ${open}`) + mark + close + END;
  }

  /** A sentence with its opening phrase moved to the end, as in speech and in translations. */
  private inverted({ body, mark }: Sentence): string {
    const moved = body.replace(
      /^(.{3,40}? (?:میں|سے|پر|تک|لیے|ساتھ|بعد)|تاہم|شاید|اب|پھر) (.+)$/,
      `$2${this.pick([' ', '، '])}$1`,
    );
    return this.whole({ body: moved, mark });
  }

  private quoted({ body, mark }: Sentence): string {
    const [open, close] = this.pick(phrases.QUOTES);
    const first = this.brief(0.2);
    const quotation = `${open}${first ? `${first.body}${first.mark}${END} ` : ''}${body}${mark}${close}`;
    const introduced = `${this.report()}${this.pick([':', ':', '،', ' کہ'])} ${quotation}${END}`;
    const reported = `${quotation} ${this.report()}۔${END}`;
    const continued = `${quotation} ${this.pick(phrases.CONTINUATIONS)}۔${END}`;
    const alone = quotation + END;
    return this.pick([
      introduced,
      introduced,
      introduced,
      // A quotation has one reporting clause, so a second is a sentence of its own.
      `${introduced} ${this.pick(phrases.SPEAKERS)} نے ${this.pick(phrases.AFTERWORDS)}۔${END}`,
      reported,
      reported,
      reported,
      alone,
      alone,
      continued,
      `اور پھر ${continued}`,
    ]);
  }
}
