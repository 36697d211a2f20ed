// CPU time for a glossary, another edition and learning, on small and large input, in Node.
import { withVariants } from '../../src/chinese/collation/variants.test-support.ts';
import { Informant } from '../../src/engine/references/informant.ts';
import type { JobReferences } from '../../src/engine/job.ts';
import { learnFrom } from '../../src/api/references.ts';
import { createEngine } from '../../src/engine/node/engine.ts';
import { planJob, textKeyOf } from '../../src/engine/planning/plan.ts';
import { printTable } from '../../src/evaluation/scores.ts';
import { seededRandom } from '../../src/network/random.ts';
import { inParagraphs, sampleText, withMarks } from './text.ts';

const random = seededRandom(1);
const engine = createEngine({ threads: 1 });

async function cpuMs(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

/** The first search indexes the source and reads every block. A later one follows an edit. */
async function timeSearch(source: string, references: () => Promise<JobReferences> | JobReferences) {
  const informant = new Informant();
  const [first, edited] = [source, `曰${source}`].map((text) => {
    const plan = planJob({ source: text });
    return [plan, plan.blocks.map((block) => textKeyOf(plan, block))] as const;
  });
  let known: JobReferences = {};
  return {
    'First, ms': await cpuMs(async () => informant.inform((known = await references()), ...first)),
    'After an edit, ms': await cpuMs(() => informant.inform(known, ...edited)),
  };
}

const rows = [];
for (const Characters of [10_000, 1_000_000]) {
  // The sample's clauses recur all through it, which is the hard case for alignment.
  const source = inParagraphs(sampleText(Characters, 1), 300);
  const edition = withVariants(withMarks(source), 0.05, random);
  const entries = Array.from(
    { length: 100_000 },
    () =>
      source[Math.floor(random() * Characters)] +
      String.fromCodePoint(...[0, 1].map(() => 0x4e00 + Math.floor(random() * 6000))),
  );
  const like = async () => ({ like: { text: await engine.punctuatedText({ source: edition }) } });
  rows.push(
    { Work: 'Reading and aligning another edition', Characters, ...(await timeSearch(source, like)) },
    {
      Work: 'Finding 100,000 entries',
      Characters,
      ...(await timeSearch(source, () => ({ glossary: entries.join('\n') }))),
    },
  );
}
for (const Characters of [6000, 30_000]) {
  const lesson = withMarks(inParagraphs(sampleText(Characters, 2), 300));
  rows.push({ Work: 'Learning', Characters, 'First, ms': await cpuMs(() => learnFrom(engine, lesson)) });
}
printTable('CPU time', rows);
