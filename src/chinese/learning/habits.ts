// Phrases that a person has twice punctuated against the model. Fitting is too gentle to be sure of these.
import { ANY_BREAK, UNSAID, type Precedent } from '../../text/references.ts';
import { PAUSE_MARKS } from '../../text/mark.ts';
import { NO_MARK, readCharacters, UNKNOWN, type Characters } from '../input/characters.ts';
import type { ChineseStage } from '../index.ts';
import { gapAt } from '../decoding/known-gaps.ts';
import { Phrases } from '../references/phrases.ts';
import { linesOf, type Lesson, type Ruling } from './lesson.ts';
import { opinionsOf, type Opinion, type Rereader } from './opinions.ts';

/** In a phrase of folded characters, the gap that has `before` of them before it. */
export interface Habit {
  readonly phrase: readonly number[];
  readonly before: number;
  readonly said: number;
  /** How many corrections it was learnt from. */
  readonly corrections: number;
}

/** How many characters on each side of a gap may make a phrase. */
const SHAPES = [
  [1, 1],
  [2, 0],
  [0, 2],
  [2, 1],
  [1, 2],
  [3, 0],
  [0, 3],
  [2, 2],
];
/** How often a phrase must have been corrected. In running text, two characters recur by chance unless they are a word. */
const TIMES = { phrase: 2, pairInText: 5 };
/** In a long text three characters do too, so they need one more time for every so many characters of it. */
const CHANCE_SPACING = 10_000;
/** A gap was corrected if the model gave the truth less than this chance. A lone ruling was made on a doubt at least. */
const CORRECTED_BELOW = { supplied: 0.4, confirmed: 0.4, ruling: 0.7 };
/** A habit may have been broken this often for each time that it was kept. */
const MOST_EXCEPTIONS = 0.2;
/** The chance that the model must give a short phrase that was corrected twice, for it to be followed. Chosen on dev. */
const LEAST_CHANCE = { closeCall: 0.42, pair: 0.2, triple: 0.02 };
/** Each further correction multiplies that chance by this. */
const EASING = 0.9;

interface Sample {
  readonly characters: Characters;
  readonly said: Int8Array;
  /** What the model is asked. */
  readonly text: string;
  readonly kind: 'supplied' | 'confirmed' | 'ruling';
}

function sampleOf({ text, offset, mark }: Ruling): Sample {
  const characters = readCharacters(text);
  const said = new Int8Array(characters.count).fill(UNSAID);
  const index = gapAt(characters, offset);
  const known = PAUSE_MARKS.findIndex((each) => each === mark);
  if (index !== undefined) said[index] = mark === null ? NO_MARK : known < 0 ? ANY_BREAK : known;
  return { characters, said, text, kind: 'ruling' };
}

/** Each character stays one, which two runs of another script with nothing between them would not. */
const bareText = ({ codes }: Characters): string =>
  Array.from(codes, (code) => String.fromCodePoint(code)).join('');

const agrees = (habit: number, said: number): boolean =>
  habit === said || (Math.min(habit, said) >= 0 && Math.max(habit, said) === ANY_BREAK);

function indexOf(habits: readonly Habit[]): Phrases<Habit[]> {
  const phrases = new Phrases<Habit[]>(habits.reduce((sum, { phrase }) => sum + phrase.length, 0));
  for (const habit of habits) phrases.update(habit.phrase, (others = []) => [...others, habit]);
  return phrases;
}

/**
 * The draft reads the whole lesson, which a later stage has no time for. But a person's own corrections were mostly
 * made to the later stage's marks, so `rereader` has that one read those too.
 */
async function opinionsOn(
  samples: readonly Sample[],
  draft: ChineseStage,
  rereader?: Rereader,
): Promise<Opinion[][]> {
  const textsOf = (some: readonly Sample[]): string[] => some.map(({ text }) => text);
  const drafts = await opinionsOf(draft, textsOf(samples));
  const opinions = new Map(samples.map((sample, index) => [sample, [drafts[index]]]));
  for (const kind of ['ruling', 'confirmed']) {
    const own = samples.filter((sample) => sample.kind === kind);
    (await rereader?.read(textsOf(own)))?.forEach((later, index) => opinions.get(own[index])?.push(later));
  }
  return [...opinions.values()];
}

/** Until a lone ruling has been reread it counts, since a person seldom rules on a mark that was plainly right. */
const wasCorrected = ({ kind }: Sample, chance: number | undefined): boolean =>
  chance === undefined ? kind === 'ruling' : chance < CORRECTED_BELOW[kind];

export async function findHabits(draft: ChineseStage, lesson: Lesson, rereader?: Rereader): Promise<Habit[]> {
  const lines = linesOf(lesson).map(({ characters, said, isConfirmed }): Sample => ({
    characters,
    said,
    text: bareText(characters),
    kind: isConfirmed ? 'confirmed' : 'supplied',
  }));
  const samples = [
    ...lines,
    ...lesson.rulings.map(sampleOf).filter(({ characters }) => characters.count > 0),
  ];
  const opinions = await opinionsOn(samples, draft, rereader);
  const length = lines.reduce((sum, { characters }) => sum + characters.count, 0);
  const byChance = Math.floor(length / CHANCE_SPACING);
  const corrected = new Map<string, { habit: Habit; evidence: number }>();
  samples.forEach((sample, place) => {
    const { characters, said: all, kind } = sample;
    const { codes, count } = characters;
    for (let index = 0; index < count - 1; index++) {
      for (const said of all[index] === UNSAID
        ? []
        : new Set([all[index], all[index] < 0 ? NO_MARK : ANY_BREAK])) {
        if (!opinions[place].some((opinion) => wasCorrected(sample, opinion(index, said)))) continue;
        for (const [before, after] of SHAPES) {
          const phrase = [...codes.subarray(Math.max(0, index + 1 - before), index + 1 + after)];
          if (phrase.length < before + after || phrase.includes(UNKNOWN)) continue;
          // From a long text that nobody corrected here, fitting learns the short phrases better.
          if (kind === 'supplied' && byChance > 0 && phrase.length < 4) continue;
          const isWord = before === 1 && said === NO_MARK;
          const isCommonplace = kind !== 'ruling' && phrase.length < 4 && !isWord;
          const least = phrase.length === 2 ? TIMES.pairInText : TIMES.phrase;
          const times = isCommonplace ? least + byChance : TIMES.phrase;
          const key = [before, said, ...phrase].join();
          const earlier = corrected.get(key);
          corrected.set(key, {
            habit: { phrase, before, said, corrections: (earlier?.habit.corrections ?? 0) + 1 },
            evidence: (earlier?.evidence ?? 0) + 1 / times,
          });
        }
      }
    }
  });

  // Fractions that should add up to one may fall just short of it.
  const repeated = [...corrected.values()]
    .filter(({ evidence }) => evidence > 0.999)
    .map(({ habit }) => habit);
  const balances = new Map<Habit, number>();
  const phrases = indexOf(repeated);
  for (const { characters, said: all } of samples) {
    phrases.find(characters.codes, (first, _, habits) => {
      for (const habit of habits) {
        const said = all[first + habit.before - 1] ?? UNSAID;
        if (said !== UNSAID)
          balances.set(habit, (balances.get(habit) ?? 0) + (agrees(habit.said, said) ? MOST_EXCEPTIONS : -1));
      }
    });
  }
  return repeated.filter((habit) => (balances.get(habit) ?? 0) >= 0);
}

function leastChanceOf({ phrase: { length }, before, said, corrections }: Habit): number {
  if (length > 3) return 0;
  // A phrase on one side of its gap is blind to the other, and the choice of mark hangs on the whole sentence.
  const seesTooLittle = before === 0 || before === length || (said !== NO_MARK && said !== ANY_BREAK);
  const atFirst = LEAST_CHANCE[seesTooLittle ? 'closeCall' : length === 2 ? 'pair' : 'triple'];
  return atFirst * EASING ** (corrections - TIMES.phrase);
}

/** A function that finds the gaps of a text to which habits apply. A longer phrase comes first, and then a stated mark. */
export function precedentFinder(habits: readonly Habit[]): (characters: Characters) => Precedent[] {
  const phrases = indexOf(habits);
  const rankOf = ({ phrase, said }: Habit): number => 2 * phrase.length + Number(said !== ANY_BREAK);
  return ({ codes }) => {
    const found: { index: number; habit: Habit }[] = [];
    phrases.find(codes, (first, _, own) => {
      for (const habit of own) found.push({ index: first + habit.before - 1, habit });
    });
    return found
      .filter(({ index }) => index >= 0 && index < codes.length - 1)
      .sort((a, b) => a.index - b.index || rankOf(b.habit) - rankOf(a.habit))
      .map(({ index, habit }) => ({ index, said: habit.said, leastChance: leastChanceOf(habit) }));
  };
}
