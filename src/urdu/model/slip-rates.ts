/**
 * The rates at which training and evaluation plant slips in published prose. They do not set a finding's confidence,
 * which goes by the rate in real copy and by the writer's habits.
 */
export const SLIP_RATES = {
  /** Of sentence ends. */
  'missing-terminator': 0.1,
  /** Of sentences. */
  'mid-sentence-terminator': 0.05,
  /** Of questions, and of statements. */
  question: 0.5,
  statement: 0.005,
  /** Of the commas of lists, and of the marks after calls. */
  list: 0.5,
  call: 0.5,
  /** Of sentences. */
  'stray-comma': 0.05,
  /** Of closing marks. */
  quotation: 0.1,
  bracket: 0.1,
  /** Of the words that have a letter which an Arabic keyboard lacks. */
  letter: 0.01,
  /** Of sentence ends. */
  'comma-for-stop': 0.1,
} as const;

export type Slip = keyof typeof SLIP_RATES;
