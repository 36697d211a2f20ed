import type { Random } from '../../../src/network/random.ts';
import type { TaggerShape } from '../../../src/network/tagger.ts';
import { firstIndex } from '../../../src/text/span.ts';
import { GapTagger, sigmoid } from '../../../src/urdu/gap-tagger.ts';
import {
  HEADS,
  HIDDEN_PAUSE,
  showEnds,
  SHOWN_SHARE,
  SLOT,
  SLOTS,
  taggerInput,
} from '../../../src/urdu/tagger-input.ts';
import { UNKNOWN_WORD, type Vocabulary } from '../../../src/urdu/vocabulary.ts';
import { f1, noCounts, tally } from '../../../src/evaluation/scores.ts';
import { IGNORED, type Example, type Task } from '../tagger/task.ts';
import type { Corpus } from './corpus.ts';
import { GUESSED_WORDS, HELPER_HEADS } from './helper-heads.ts';
import { endWords, labelGold, labelProse, type LabelledText } from './labelled-text.ts';

const [END, QUESTION, COMMA, BLANKED, LOOSE_END] = [0, 1, 2, 3, 4];
const TARGETS = HEADS.length + HELPER_HEADS.length;
const WINDOW = 128;
/** A document gives one example for about this many words. */
const STRIDE = 90;

/** The share of examples, or for the last three of words, that get each treatment. */
const NOISE = {
  short: 0.25,
  showEnds: 0.4,
  hideCommas: 0.2,
  unknownWord: 0.1,
  blankWord: 0.1,
  rareWord: 0.5,
};

/** The tagger learns its text by heart through the words that are rarer than these, so it often goes without them. */
const COMMON_WORDS = 800;

/** Sentences average more words than this only where a writer runs them together. */
const RUN_ON_LENGTH = 40;

/** Stories and dialogue run in sentences of at most this many words, and the prose holds few such runs. */
const SHORT_SENTENCE = 11;

interface EncodedDocument {
  readonly inputs: Uint16Array;
  readonly targets: Int8Array;
  /** The first word of each sentence, and last the number of words. */
  readonly starts: number[];
  readonly isLoose?: boolean;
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
  reading.candidates.forEach(({ word, marks }, index) => {
    if (verdicts[index] === false || targets[at(word, END)] === 1) return;
    targets[at(word, END)] = verdicts[index] ? 1 : IGNORED;
    const isQuestion = /[؟?]/.test(marks);
    // Writers often end a yes-or-no question in ۔, and the tagger should not learn that from them.
    const opensAsQuestion = reading.words[(reading.candidates[index - 1]?.word ?? -1) + 1]?.key === 'کیا';
    if (verdicts[index] && marksQuestions && !marks.includes('!') && (isQuestion || !opensAsQuestion)) {
      targets[at(word, QUESTION)] = Number(isQuestion);
    }
  });
  for (const word of bareEnds) targets[at(word, END)] = 1;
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

/** A document made of the others' short sentences, in order. */
function shortSentences(documents: readonly EncodedDocument[]): EncodedDocument {
  const [inputs, targets, starts]: number[][] = [[], [], [0]];
  for (const document of documents) {
    document.starts.slice(1).forEach((to, index) => {
      const from = document.starts[index];
      if (to - from > SHORT_SENTENCE || document.targets[(to - 1) * TARGETS + END] !== 1) return;
      inputs.push(...document.inputs.subarray(from * SLOTS, to * SLOTS));
      targets.push(...document.targets.subarray(from * TARGETS, to * TARGETS));
      starts.push(inputs.length / SLOTS);
    });
  }
  return { inputs: Uint16Array.from(inputs), targets: Int8Array.from(targets), starts };
}

/** Whole sentences from just after `near`. The trainer cuts some short, so a text's end is not always a sentence's. */
function chooseSpan({ starts }: EncodedDocument, near: number, random: Random): [from: number, to: number] {
  const length = starts[starts.length - 1];
  const target = Math.min(length - 1, near + random() * STRIDE);
  const startUpTo = (word: number): number =>
    starts[firstIndex(starts.length, (index) => starts[index] > word) - 1];
  const from = startUpTo(target);
  const limit = Math.min(length, from + (random() < NOISE.short ? 8 + Math.floor(48 * random()) : WINDOW));
  return [from, startUpTo(limit) > from ? startUpTo(limit) : limit];
}

function noisyExample(document: EncodedDocument, near: number, random: Random): Example {
  const [from, to] = chooseSpan(document, near, random);
  const inputs = Int32Array.from(document.inputs.subarray(from * SLOTS, to * SLOTS));
  const targets = Int32Array.from(document.targets.subarray(from * TARGETS, to * TARGETS));
  const hidesCommas = random() < NOISE.hideCommas;
  for (let word = 0; word < to - from; word++) {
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
    if (hidesCommas) inputs[at + SLOT.pause] = HIDDEN_PAUSE;
    else targets[word * TARGETS + COMMA] = IGNORED;
    if (document.isLoose) {
      targets[word * TARGETS + LOOSE_END] = targets[word * TARGETS + END];
      targets[word * TARGETS + END] = IGNORED;
    }
  }
  if (random() >= NOISE.showEnds) return { inputs, targets };
  const isShown = (word: number): boolean =>
    document.targets[(from + word) * TARGETS + END] === 1 && random() < SHOWN_SHARE;
  return { inputs: showEnds(inputs, isShown), targets };
}

/** The task of finding sentence ends and questions in words whose terminators are hidden. */
export function taggerTask(
  { prose, gold, scenes = [] }: Corpus,
  dev: Readonly<Record<string, readonly LabelledText[]>>,
  shape: TaggerShape,
  vocabulary: Vocabulary,
): Task & { readonly words: number } {
  const checked = gold.map((record) => encode([labelGold(record)], vocabulary));
  const unchecked = prose
    .map(({ paragraphs, isLoose }) => ({ ...encode(paragraphs.map(labelProse), vocabulary), isLoose }))
    .filter(({ starts }) => starts[starts.length - 1] <= RUN_ON_LENGTH * (starts.length - 1));
  const composed = encode(scenes.map(labelGold), vocabulary);
  // Checked text is scarce, and the only text here from India, so it is read twice.
  const places = [
    ...unchecked,
    ...checked,
    ...checked,
    composed,
    shortSentences([...unchecked, ...checked]),
  ].flatMap((document) =>
    Array.from({ length: Math.ceil(document.inputs.length / SLOTS / STRIDE) }, (_, index) => ({
      document,
      near: index * STRIDE,
    })),
  );
  return {
    shape,
    headWeights: [1, 1, 0.5, 0.2, 1],
    size: places.length,
    words: places.length * STRIDE,
    example: (index, random) => noisyExample(places[index].document, places[index].near, random),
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
