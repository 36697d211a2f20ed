import type { Random } from '../../../src/network/random.ts';
import { Composer, END } from './composer.ts';
import * as fiction from './fiction-phrases.ts';
import { withEnds, type GoldText, type Sentence } from './labelled-text.ts';
import * as phrases from './phrases.ts';

/** A real sentence of more words than this does not sound like speech or a story. */
const LONGEST_BORROWED = 14;

/**
 * Composes scenes of narration and dialogue, since the corpus has next to no fiction. Real sentences are mixed
 * in, so that the pattern of a scene is learnt and not only its stock.
 */
class Scenes extends Composer {
  private readonly borrowed: readonly Sentence[];
  /** How this scene's writer sets off speech. Some use no quotation marks. */
  private quotes: readonly string[] = [];

  constructor(random: Random, sentences: readonly Sentence[]) {
    super(random);
    this.borrowed = sentences.filter(({ body }) => body.split(' ').length <= LONGEST_BORROWED);
  }

  compose(): GoldText {
    this.quotes = this.chance(0.75) ? this.pick(phrases.QUOTES) : ['', ''];
    const speechShare = this.pick([0.2, 0.5, 0.8]);
    const parts = this.some(3, 9, () => (this.chance(speechShare) ? this.turn() : this.narration()));
    return withEnds(parts.join(' '), END);
  }

  private some(least: number, most: number, write: () => string): string[] {
    return Array.from({ length: least + Math.floor(this.random() * (most - least + 1)) }, write);
  }

  private perhaps(share: number, words: string): string {
    return this.chance(share) ? words : '';
  }

  private worded(stock: readonly string[], choose: (forms: string[]) => string): string {
    return this.pick(stock).replace(/\S+\/\S+/g, (forms) => choose(forms.split('/')));
  }

  private event(): string {
    if (this.chance(0.25)) return this.pick(fiction.SETTINGS);
    if (this.chance(0.55)) return `${this.pick(fiction.AGENTS)} نے ${this.pick(fiction.DEEDS)}`;
    const gender = Number(this.chance(0.5));
    const subject = this.pick([fiction.MEN, fiction.WOMEN][gender]);
    return `${subject} ${this.worded(fiction.MOVES, (forms) => forms[gender])}`;
  }

  private narration(): string {
    if (this.chance(0.25)) {
      const { body, mark } = this.pick(this.borrowed);
      return body + mark + END;
    }
    const opening = this.perhaps(0.15, `${this.pick(fiction.OPENINGS)} `);
    // Without these, every finished clause in a scene would end a sentence.
    const sequel = this.perhaps(0.2, ` ${this.pick(['اور', 'اور', 'تو', 'مگر', 'لیکن'])} ${this.event()}`);
    return `${opening}${this.event()}${sequel}۔${END}`;
  }

  private line(): string {
    if (this.chance(0.25)) {
      const { body, mark } = this.pick(this.borrowed);
      return body + mark;
    }
    const [stock, marks] = this.pick([
      [fiction.REMARKS, '۔۔۔۔۔۔۔!'],
      [fiction.REMARKS, '۔'],
      [fiction.REQUESTS, '۔۔۔!'],
      [fiction.ENQUIRIES, '؟'],
      [this.pick([fiction.ENQUIRIES, phrases.QUESTIONS]), '؟'],
    ] as const);
    const body = this.worded(stock, (forms) => this.pick(forms));
    const cry = this.pick(this.chance(0.5) ? fiction.ADDRESSES : phrases.CRIES);
    const before = this.perhaps(0.2, `${cry}${this.pick(['!', '!', '،', '،', '', '۔۔۔'])} `);
    const after = this.perhaps(0.15, `${this.pick(['', '', '،'])} ${this.pick(fiction.ADDRESSES)}`);
    return before + body + after + this.pick([...marks]);
  }

  /** One speaker's lines. The last ends a sentence unless a reporting clause carries it on. */
  private turn(): string {
    const [open, close] = this.quotes;
    const speech = open + this.some(1, this.pick([1, 2, 3]), () => this.line()).join(`${END} `) + close;
    if (this.chance(0.2))
      return `${this.report(fiction.AGENTS)}${this.pick([':', '،', '،', `۔${END}`])} ${speech}${END}`;
    if (open && this.chance(0.3)) return `${speech} ${this.report(fiction.AGENTS)}۔${END}`;
    return speech + END;
  }
}

/** Scenes that borrow from the given sentences. */
export function composeScenes(count: number, sentences: readonly Sentence[], random: Random): GoldText[] {
  const scenes = new Scenes(random, sentences);
  return Array.from({ length: count }, () => scenes.compose());
}
