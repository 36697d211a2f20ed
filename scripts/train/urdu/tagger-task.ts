import type { Random } from '../../../src/network/random.ts';
import type { TaggerShape } from '../../../src/network/tagger.ts';
import { firstIndex } from '../../../src/text/span.ts';
import { GapTagger } from '../../../src/urdu/model/gap-tagger.ts';
import { sigmoid } from '../../../src/urdu/model/odds.ts';
import {
  COMMA_NOISE,
  HEADS,
  PAUSE,
  showEnds,
  SHOWN_SHARE,
  SLOT,
  SLOTS,
  taggerInput,
  withoutClosing,
} from '../../../src/urdu/input/tagger-input.ts';
import { UNKNOWN_WORD, type Vocabulary } from '../../../src/urdu/model/vocabulary.ts';
import { f1, noCounts, tally } from '../../../src/evaluation/scores.ts';
import { IGNORED, type Example, type Task } from '../tagger/task.ts';
import type { Corpus } from './corpus.ts';
import { GUESSED_WORDS, HELPER_HEADS } from './helper-heads.ts';
import { endWords, labelGold, labelProse, type LabelledText } from './labelled-text.ts';

const [END, QUESTION, COMMA, CLOSE, BLANKED, LOOSE_END, STOP_OR_COMMA] = [0, 1, 2, 3, 4, 5, 6];
const TARGETS = HEADS.length + HELPER_HEADS.length;
const WINDOW = 128;
/** A document gives one example for about this many words. */
const STRIDE = 90;

/** The share of examples, closing marks or words that get each treatment. */
const NOISE = {
  short: 0.25,
  showEnds: 0.4,
  hidePauses: 0.25,
  leaveOpen: 0.08,
  commaForStop: 0.2,
  unknownWord: 0.07,
  blankWord: 0.08,
  rareWord: 0.5,
};

/** The tagger learns its text by heart through the words that are rarer than these, so it often goes without them. */
const COMMON_WORDS = 800;

/** Sentences average more words than this only where a writer runs them together. */
const RUN_ON_LENGTH = 40;

interface EncodedDocument {
  readonly inputs: Uint16Array;
  readonly targets: Int8Array;
  /** The first word of each sentence, and last the number of words. */
  readonly starts: number[];
  readonly isLoose?: boolean;
}

/** Where an example is drawn from: the `stride` words after `near`. */
interface Place {
  readonly document: EncodedDocument;
  readonly near: number;
  readonly stride: number;
}

/** Targets [T, heads], given each word's last position. */
function targetsOf(
  { reading, verdicts, bareEnds }: LabelledText,
  positions: readonly number[],
  marksQuestions: boolean,
): Int8Array {
  const targets = new Int8Array(((positions.at(-1) ?? -1) + 1) * TARGETS).fill(IGNORED);
  for (let row = 0; row < targets.length; row += TARGETS) targets[row + END] = targets[row + COMMA] = 0;
  const at = (word: number, head: number): number => positions[word] * TARGETS + head;
  reading.gaps.forEach(({ pause }, word) => (targets[at(word, COMMA)] = Number(pause === 'comma')));
  reading.candidates.forEach(({ word, marks, isInner }, index) => {
    // A comma is not wanted beside another mark, but that says nothing of the words.
    if (!isInner) targets[at(word, COMMA)] = IGNORED;
    if (verdicts[index] === false || targets[at(word, END)] === 1) return;
    targets[at(word, END)] = verdicts[index] ? 1 : IGNORED;
    const isQuestion = /[؟?]/.test(marks);
    // Writers often end a yes-or-no question in ۔, and the tagger should not learn that from them.
    const opensAsQuestion = reading.words[(reading.candidates[index - 1]?.word ?? -1) + 1]?.key === 'کیا';
    if (verdicts[index] && marksQuestions && !marks.includes('!') && (isQuestion || !opensAsQuestion)) {
      targets[at(word, QUESTION)] = Number(isQuestion);
    }
  });
  for (const word of bareEnds) [targets[at(word, END)], targets[at(word, COMMA)]] = [1, IGNORED];
  return targets;
}

function encode(paragraphs: readonly LabelledText[], vocabulary: Vocabulary): EncodedDocument {
  // A writer who never uses ؟ says nothing of which sentences are questions.
  const marksQuestions = paragraphs.some(({ reading }) => reading.text.includes('؟'));
  const read = paragraphs.map(({ reading }) => taggerInput(reading, vocabulary));
  const length = read.reduce((sum, { ids }) => sum + ids.length / SLOTS, 0);
  const inputs = new Uint16Array(length * SLOTS);
  const targets = new Int8Array(length * TARGETS);
  let at = 0;
  read.forEach(({ ids, positions }, index) => {
    inputs.set(ids, at * SLOTS);
    targets.set(targetsOf(paragraphs[index], positions, marksQuestions), at * TARGETS);
    at += ids.length / SLOTS;
  });
  const starts = [0];
  for (let word = 1; word <= length; word++) {
    if (word === length || targets[(word - 1) * TARGETS + END] === 1) starts.push(word);
  }
  return { inputs, targets, starts };
}

/** Whole sentences from just after `near`. The trainer cuts some short, so a text's end is not always a sentence's. */
function chooseSpan(
  { document: { starts }, near, stride }: Place,
  random: Random,
): [from: number, to: number] {
  const length = starts[starts.length - 1];
  const target = Math.min(length - 1, near + random() * stride);
  const startUpTo = (word: number): number =>
    starts[firstIndex(starts.length, (index) => starts[index] > word) - 1];
  const from = startUpTo(target);
  const limit = Math.min(length, from + (random() < NOISE.short ? 8 + Math.floor(48 * random()) : WINDOW));
  return [from, startUpTo(limit) > from ? startUpTo(limit) : limit];
}

/** Hides some words, so that the tagger must go by the others. */
function hideWords({ inputs, targets }: Example, random: Random): void {
  for (let word = 0; word < inputs.length / SLOTS; word++) {
    const at = word * SLOTS;
    const id = inputs[at + SLOT.word];
    const isRare = id === UNKNOWN_WORD || id > COMMON_WORDS;
    const draw = random();
    if (draw < NOISE.blankWord) {
      targets[word * TARGETS + BLANKED] = id < GUESSED_WORDS ? id : UNKNOWN_WORD;
      inputs.fill(0, at + SLOT.word, at + SLOT.firstThree + 1);
    } else if (draw < NOISE.blankWord + NOISE.unknownWord) {
      inputs[at + SLOT.word] = UNKNOWN_WORD;
    } else if (isRare && random() < NOISE.rareWord) {
      inputs[at + SLOT.word] = UNKNOWN_WORD;
      // Its affixes would often give it away.
      if (random() < 0.5) inputs[at + SLOT.lastFour] = inputs[at + SLOT.firstThree] = 0;
    }
  }
}

/** Takes out every pause, as dictation does. An end and a comma are each learnt against a gap with neither. */
function hidePauses({ inputs, targets }: Example, random: Random): void {
  const hidesEnclosures = random() < 0.5;
  for (let word = 0; word < inputs.length / SLOTS; word++) {
    const [at, row] = [word * SLOTS, word * TARGETS];
    if (targets[row + END] === 1) targets[row + STOP_OR_COMMA] = 1;
    if (inputs[at + SLOT.pause] !== PAUSE.none && targets[row + END] === 0) {
      targets[row + COMMA] = 1;
      targets[row + STOP_OR_COMMA] = 0;
      targets[row + END] = IGNORED;
    }
    inputs[at + SLOT.pause] = PAUSE.hidden;
    if (hidesEnclosures) inputs[at + SLOT.enclosure] = 0;
  }
}

/** Makes a hasty writer's slips: a comma left out, put in or typed for a stop, and a quotation or bracket left open. */
function makeSlips({ inputs, targets }: Example, random: Random): void {
  for (let word = 0; word < inputs.length / SLOTS; word++) {
    const [at, row] = [word * SLOTS, word * TARGETS];
    const [pause, enclosure] = [inputs[at + SLOT.pause], inputs[at + SLOT.enclosure]];
    if (targets[row + COMMA] === 1 && random() < COMMA_NOISE.dropped) {
      inputs[at + SLOT.pause] = PAUSE.none;
      targets[row + END] = IGNORED;
    } else if (targets[row + END] === 1 && pause === PAUSE.none && random() < NOISE.commaForStop) {
      inputs[at + SLOT.pause] = PAUSE.comma;
    } else if (targets[row + COMMA] === 0 && pause === PAUSE.none && random() < COMMA_NOISE.added) {
      inputs[at + SLOT.pause] = PAUSE.comma;
    }
    const isLeftOpen = withoutClosing(enclosure) !== enclosure && random() < NOISE.leaveOpen;
    if (isLeftOpen) inputs[at + SLOT.enclosure] = withoutClosing(enclosure);
    targets[row + CLOSE] = Number(isLeftOpen);
  }
}

function noisyExample(place: Place, random: Random): Example {
  const { document } = place;
  const [from, to] = chooseSpan(place, random);
  const inputs = Int32Array.from(document.inputs.subarray(from * SLOTS, to * SLOTS));
  const targets = Int32Array.from(document.targets.subarray(from * TARGETS, to * TARGETS));
  hideWords({ inputs, targets }, random);
  (random() < NOISE.hidePauses ? hidePauses : makeSlips)({ inputs, targets }, random);
  for (let row = 0; document.isLoose && row < targets.length; row += TARGETS) {
    targets[row + LOOSE_END] = targets[row + END];
    targets[row + END] = targets[row + STOP_OR_COMMA] = IGNORED;
  }
  if (random() >= NOISE.showEnds) return { inputs, targets };
  const isShown = (word: number): boolean =>
    document.targets[(from + word) * TARGETS + END] === 1 &&
    inputs[word * SLOTS + SLOT.pause] !== PAUSE.comma &&
    random() < SHOWN_SHARE;
  return { inputs: showEnds(inputs, isShown), targets };
}

/** The task of finding sentence ends, questions, commas and closing marks in words whose terminators are hidden. */
export function taggerTask(
  { prose, gold }: Corpus,
  dev: Readonly<Record<string, readonly LabelledText[]>>,
  shape: TaggerShape,
  vocabulary: Vocabulary,
): Task & { readonly words: number } {
  // Checked text is scarce, and the only text here from India, so it is read twice.
  const checked = gold.map((record) => ({ ...encode([labelGold(record)], vocabulary), readings: 2 }));
  const unchecked = prose
    .map(({ paragraphs, ...manner }) => ({ ...encode(paragraphs.map(labelProse), vocabulary), ...manner }))
    .filter(({ starts }) => starts[starts.length - 1] <= RUN_ON_LENGTH * (starts.length - 1));
  const places = [...unchecked, ...checked].flatMap((document) => {
    const stride = STRIDE / (document.readings ?? 1);
    const length = Math.ceil(document.inputs.length / SLOTS / stride);
    return Array.from({ length }, (_, index) => ({ document, near: index * stride, stride }));
  });
  return {
    shape,
    headWeights: [1, 2, 0.6, 0.3, 0.15, 0.7, 1],
    size: places.length,
    words: places.length * STRIDE,
    example: (index, random) => noisyExample(places[index], random),
    async evaluate(tagger) {
      const gapTagger = new GapTagger(tagger, shape, vocabulary);
      const scores: Record<string, number> = {};
      let [logLikelihood, sentences] = [0, 0];
      for (const [name, texts] of Object.entries(dev)) {
        const counts = noCounts();
        const beliefs = await gapTagger.blind(texts.map(({ reading }) => reading));
        beliefs.forEach(({ end }, index) => {
          const ends = endWords(texts[index]);
          ends.delete(end.length - 1);
          const inner = [...end.keys()].slice(0, -1);
          const found = inner.filter((word) => end[word] > 0);
          tally(counts, found, ends);
          for (const word of inner)
            logLikelihood += Math.log(sigmoid(ends.has(word) ? end[word] : -end[word]));
          sentences += ends.size;
        });
        scores[`${name} F1`] = f1(counts);
      }
      return { 'log likelihood per 100 sentences': (100 * logLikelihood) / sentences, ...scores };
    },
  };
}
