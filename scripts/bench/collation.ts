// CPU time to collate a book against three witnesses, in Node:
//   npx tsx scripts/bench/collation.ts
import { collateCopies, type Copy } from '../../src/chinese/collation/variants/index.ts';
import { plant } from '../../src/chinese/collation/variants/planted.test-support.ts';
import { withVariants } from '../../src/chinese/collation/variants.test-support.ts';
import { printTable } from '../../src/evaluation/scores.ts';
import { seededRandom } from '../../src/network/random.ts';
import { inParagraphs, sampleText } from './text.ts';

const random = seededRandom(1);

/** Characters that are as unevenly common as a real book's. */
const prose = (length: number): string =>
  Array.from({ length }, () => String.fromCharCode(0x4e00 + Math.floor(5000 ** random()))).join('');

/** As in the Great Prajñāpāramitā, one long formula is said of each term of a list, and the list is gone through again and again. */
function sutra(length: number): string {
  const terms = Array.from({ length: 80 }, (_, index) => prose(1 + (index % 5)));
  let text = '';
  while (text.length < length) {
    const subject = prose(4);
    for (const term of terms)
      text += `善現${subject}清淨故${term}清淨${term}清淨故一切智智清淨何以故若${subject}清淨若${term}清淨若一切智智清淨無二無二分無別無斷故`;
  }
  return text.slice(0, length);
}

const TEXTS = {
  Prose: prose,
  'Recurring clauses': (length: number) => sampleText(length, 1),
  'Formulaic sutra': sutra,
};

const inJuan = (text: string, size: number): Copy[] =>
  Array.from({ length: Math.ceil(text.length / size) }, (_, index) => ({
    source: inParagraphs(text.slice(index * size, (index + 1) * size), 300),
    format: 'plain',
  }));

const rows = [];
for (const [Text, make] of Object.entries(TEXTS))
  for (const [Characters, Juan] of [
    [10_000, 1],
    [250_000, 25],
    [1_000_000, 100],
    [1_000_000, 1],
  ]) {
    const text = make(Characters);
    const base = inJuan(text, Characters / Juan);
    // Each witness differs in one character of a hundred, has long variants too, and is divided in its own way.
    const witnesses = [10_000, 33_000, Characters].map((size) =>
      inJuan(withVariants(plant(text, prose(5000), random, 10_000).witness, 0.01, random), size),
    );
    const before = process.cpuUsage();
    const variants = witnesses.flatMap((witness) => collateCopies(base, witness).flat());
    const { user, system } = process.cpuUsage(before);
    const differing = variants.reduce(
      (sum, { from, to, reads }) => sum + Math.max(to - from, reads.length),
      0,
    );
    rows.push({
      Text,
      Characters,
      Juan,
      Variants: variants.length,
      'Differing, %': ((100 * differing) / 3 / Characters).toFixed(1),
      Seconds: ((user + system) / 1e6).toFixed(2),
    });
  }
printTable('Collating with three witnesses', rows);
