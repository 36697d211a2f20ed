import { fitFeedForward, type Sample } from '../../../src/network/feed-forward.ts';
import { seededRandom, type Random } from '../../../src/network/random.ts';
import type { GapTagger } from '../../../src/urdu/model/gap-tagger.ts';
import { inputsOf, settledVerdict, type MarkClassifier } from '../../../src/urdu/model/mark-classifier.ts';
import { MarkFeatures } from '../../../src/urdu/model/mark-features.ts';
import { unigramTag, type Lexicon } from '../../../src/urdu/paper/lexicon.ts';
import { FINITE_VERBS } from '../../../src/urdu/input/word-lists.ts';
import type { Corpus } from './corpus.ts';
import { HardCases } from './hard-cases.ts';
import { labelGold, labelProse, plainSentences, type LabelledText } from './labelled-text.ts';

const NETWORKS = 5;
/** How many times a checked mark counts, and one in a passage that was chosen for being hard. */
const WEIGHTS = { checked: 3, hard: 8 };
/** A plain ۔ that the tagger expects teaches little, so only this share of them is kept. */
const EASY_SHARE = 0.15;

function generate(prose: readonly LabelledText[], random: Random): LabelledText[] {
  const sentences = prose.flatMap(plainSentences);
  const cases = new HardCases(random);
  const texts: LabelledText[] = [];
  for (let at = 0; at < sentences.length;)
    texts.push(labelGold(cases.compose(sentences.slice(at, (at += 2 + Math.floor(5 * random()))))));
  return texts;
}

/** Fits the default classifier to checked marks, to the evident marks of held-out prose, and to generated cases. */
export async function trainClassifier(
  corpus: Corpus,
  gapTagger: GapTagger,
  lexicon: Lexicon,
  seed: number,
): Promise<MarkClassifier> {
  const random = seededRandom(seed);
  const tags = [...lexicon.keys()]
    .map((key) => [key, unigramTag(lexicon, key)] as const)
    .filter(([key, tag]) => ['VB', 'AUX', 'CM'].includes(tag) && !FINITE_VERBS.has(key));
  const tagByKey = new Map(tags);

  let inputs: string[] | undefined;

  const samplesOf = async (
    texts: readonly LabelledText[],
    weight: number,
    wantsPlainEnds = true,
  ): Promise<Sample[]> => {
    const samples: Sample[] = [];
    const beliefs = await gapTagger.blind(texts.map(({ reading }) => reading));
    texts.forEach(({ reading, verdicts }, text) => {
      const endLogOdds = beliefs[text].end;
      const evidence = {
        reading,
        endLogOdds,
        commaLogOdds: beliefs[text].comma,
        vocabulary: gapTagger.vocabulary,
        tagOf: (word: number) => tagByKey.get(reading.words[word].key),
      };
      const features = new MarkFeatures(evidence);
      reading.candidates.forEach((candidate, index) => {
        if (verdicts[index] === undefined || settledVerdict(evidence, candidate) !== undefined) return;
        const isPlain = candidate.marks === '۔' && !candidate.closes;
        if (isPlain && !wantsPlainEnds && verdicts[index]) return;
        if (isPlain && endLogOdds[candidate.word] > 1 && random() > EASY_SHARE) return;
        const named = features.of(candidate);
        const sample = {
          inputs: inputsOf(named, (inputs ??= Object.keys(named))),
          target: verdicts[index] ? 1 : -1,
        };
        for (let copy = 0; copy < weight; copy++) samples.push(sample);
      });
    });
    return samples;
  };
  const prose = corpus.heldOutProse.flatMap(({ paragraphs }) => paragraphs.map(labelProse));
  const real = [
    await samplesOf(prose, 1),
    await samplesOf(corpus.heldOutGold.map(labelGold), WEIGHTS.checked),
    await samplesOf(corpus.hard.map(labelGold), WEIGHTS.hard),
    // The tagger has seen these, so it is too sure of their plain ends; their other marks are too scarce to lose.
    await samplesOf(corpus.gold.map(labelGold), 1, false),
  ].flat();

  const options = {
    hiddenUnits: 16,
    loss: 'cross-entropy',
    learningRate: 0.02,
    passes: 12,
    weightDecay: 3e-5,
    random,
  } as const;
  const networks = [];
  // Each network gets cases of its own, so that their mean does not share the accidents of one draw.
  while (networks.length < NETWORKS)
    networks.push(fitFeedForward([...real, ...(await samplesOf(generate(prose, random), 1))], options));
  return { inputs: inputs ?? [], networks, tags };
}
