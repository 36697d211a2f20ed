import { f1, type Counts } from '../../../src/evaluation/scores.ts';

type Headline = 'Breaks' | 'Marks' | 'Quotations' | 'Titles' | 'Names';

type Floors = Readonly<Record<Headline, number>>;

/**
 * F1 a little under the shipped networks', so that a fault in the pipeline fails CI and a change in rounding does not.
 * There are few quotations and titles, so their floors lie further down.
 */
const FLOORS: Record<'large' | 'draft', Record<'sample' | 'dev' | 'test', Floors>> = {
  large: {
    sample: { Breaks: 91.2, Marks: 78.3, Quotations: 73.5, Titles: 65, Names: 83 },
    dev: { Breaks: 91.4, Marks: 78.9, Quotations: 75, Titles: 69.5, Names: 80.8 },
    test: { Breaks: 92.2, Marks: 80.5, Quotations: 81, Titles: 61.5, Names: 78.5 },
  },
  draft: {
    sample: { Breaks: 88.5, Marks: 74.4, Quotations: 68.5, Titles: 61, Names: 78 },
    dev: { Breaks: 88.9, Marks: 75.2, Quotations: 69.5, Titles: 66, Names: 77 },
    test: { Breaks: 89.8, Marks: 76.9, Quotations: 75.5, Titles: 54, Names: 75.4 },
  },
};
const MOST_CALIBRATION_ERROR = 1.5;

/** A complaint for each score that is worse than it may be. */
export function missedFloors(
  network: keyof typeof FLOORS,
  text: keyof typeof FLOORS.large,
  counts: Readonly<Record<Headline, Counts>>,
  calibrationError: number,
): string[] {
  const floors = FLOORS[network][text];
  const missed = (Object.keys(floors) as Headline[])
    .filter((name) => !(f1(counts[name]) >= floors[name]))
    .map((name) => `F1 on ${name.toLowerCase()} is under ${floors[name]}`);
  if (!(calibrationError <= MOST_CALIBRATION_ERROR))
    missed.push(`the calibration error is over ${MOST_CALIBRATION_ERROR} points`);
  return missed.map((complaint) => `Chinese, ${network} network: ${complaint}`);
}
