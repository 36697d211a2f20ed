// A simulated scholar, who presses the desk's own keys until a text has an edition's breaks, and counts them.
// They read in order, see every error, and always take the fewest keys to it.
import { commandFor, COMMANDS } from '../../../src/desk/commands/index.ts';
import { CHINESE } from '../../../src/desk/rules/chinese.ts';
import { adjacentDoubt, type Concern } from '../../../src/desk/shown/doubts.ts';
import { doubtRuleOf } from '../../../src/desk/rules/index.ts';
import { shownAround } from '../../../src/desk/shown/shown.ts';
import { type Desk, EMPTY_DESK, shareRead, spanOf } from '../../../src/desk/state.ts';
import { inspectedOffset, targetOf } from '../../../src/desk/places/target.ts';
import { apply, openDesk, receive } from '../../../src/desk/transaction.ts';
import type { Engine } from '../../../src/engine/node/engine.ts';
import type { Reference } from '../../../src/evaluation/chinese/reference.ts';
import { pointAt } from '../../../src/text/span.ts';

const KEY_OF_MARK = new Map(Object.entries(CHINESE.marksByKey).map(([key, mark]) => [mark, key]));

function pressed(desk: Desk, key: string): Desk {
  const name = commandFor(desk, key);
  const transaction = name && COMMANDS[name].run(desk, key);
  return transaction && !transaction.objection ? apply(desk, transaction) : desk;
}

const isAt = (desk: Desk, offset: number): boolean =>
  targetOf(desk)?.type === 'gap' && desk.selection.anchor === offset && desk.selection.head === offset;

/** The fewest of `keys` that bring the cursor to a gap, by a breadth-first search. */
function wayTo(start: Desk, offset: number, keys: readonly string[]): string[] {
  const seen = new Set<string>();
  const ways: [Desk, string[]][] = [[start, []]];
  for (const [desk, way] of ways) {
    const place = JSON.stringify(desk.selection);
    if (seen.has(place)) continue;
    if (isAt(desk, offset)) return way;
    seen.add(place);
    for (const key of keys) ways.push([pressed(desk, key), [...way, key]]);
  }
  throw new Error(`No keys lead to ${offset} in ${start.content.source}`);
}

/** One paragraph on the desk. */
class Sitting {
  keys = 0;

  constructor(
    private readonly engine: Engine,
    private readonly reference: Reference,
    public desk: Desk,
  ) {}

  /** The model reads again after each decision, as it does in the page. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      const { content, analysis } = this.desk;
      this.desk = pressed(this.desk, key);
      this.keys++;
      if (this.desk.content === content) continue;
      this.desk = receive(this.desk, await this.engine.analyse(this.desk.content, { previous: analysis }));
    }
  }

  /** The gaps where the page and the edition differ on a break, in order. */
  get errors(): number[] {
    return this.errorsOn(this.desk);
  }

  private errorsOn(desk: Desk): number[] {
    const { text, gaps, marks } = this.reference;
    const shown = new Set(shownAround(desk, { from: 0, to: text.length }).breaks.map(({ offset }) => offset));
    return gaps.slice(0, -1).filter((offset) => shown.has(offset) !== marks.has(offset));
  }

  /** Adopts the reading on offer that mends most, if one mends anything and spoils nothing. */
  async adoptsReading(): Promise<boolean> {
    const { content } = this.desk;
    const { errors } = this;
    const offset = inspectedOffset(this.desk);
    if (offset === undefined || !errors.some((error) => Math.abs(error - offset) < 80)) return false;
    const inspection = await this.engine.inspect(content, offset);
    this.desk = { ...this.desk, inspected: inspection && { inspection, content } };
    const [best] = (COMMANDS.reading.reviewing ?? [])
      .map((key) => ({ key, left: this.errorsOn(pressed(this.desk, key)) }))
      .filter(({ left }) => left.length < errors.length && left.every((error) => errors.includes(error)))
      .sort((a, b) => a.left.length - b.left.length);
    if (best) await this.press(best.key);
    return best !== undefined;
  }

  /** Goes to an error and mends it. A break that is one character out is moved, which mends two. */
  async mend(offset: number, ways: readonly string[]): Promise<void> {
    const { gaps, marks } = this.reference;
    const beside = [1, -1].map((side) => gaps[gaps.indexOf(offset) + side]);
    const twin = beside.find(
      (other) => this.errors.includes(other) && marks.has(other) !== marks.has(offset),
    );
    const extra = twin !== undefined && marks.has(offset) ? twin : offset;
    const wanted = extra === offset ? twin : offset;
    await this.press(...wayTo(this.desk, extra, [...ways, 'Back', 'Onward']));
    if (wanted !== undefined) await this.press(wanted > extra ? ']' : '[');
    // Beside a closing quote, that key only moves the mark past the quote.
    else await this.press(KEY_OF_MARK.get(marks.get(offset) ?? '') ?? 'Delete');
  }
}

/** Stops at each doubt in turn, and leaves the queue for any error that it passes over. */
async function goByDoubts(sitting: Sitting): Promise<void> {
  const ways = ['Space', 'Shift+Space'];
  for (let reached = 0; ;) {
    if (await sitting.adoptsReading()) continue;
    const { desk } = sitting;
    const here = { ...spanOf(desk.selection), sureness: 0 };
    const next = (current: typeof here) =>
      adjacentDoubt(desk.blocks, doubtRuleOf(desk), { order: 'reading', direction: 1, current });
    const found = next(here.to >= reached ? here : { ...pointAt(reached), sureness: 0 });
    const doubt =
      found && (found.to > Math.max(reached, here.to) || (found.to === here.to && found.from < here.from))
        ? found
        : undefined;
    const error = sitting.errors.at(0);
    if (error !== undefined && error <= (doubt?.to ?? Infinity)) await sitting.mend(error, ways);
    else if (!doubt) return;
    else await sitting.press('Space');
    reached = Math.max(reached, sitting.desk.selection.head);
  }
}

/** Mends the lit sentence, nearest error first, and confirms it, with the rest of the paragraph if that is right. */
async function readThrough(sitting: Sitting): Promise<void> {
  const ways = ['Tab', 'Shift+Tab'];
  while (shareRead(sitting.desk) < 1) {
    const { desk, errors } = sitting;
    const due = errors.filter((offset) => offset <= (desk.lit?.to ?? 0));
    if (due.length > 0 && (await sitting.adoptsReading())) continue;
    const lengths = due.map((offset) => wayTo(desk, offset, [...ways, 'Back', 'Onward']).length);
    if (due.length > 0) await sitting.mend(due[lengths.indexOf(Math.min(...lengths))], ways);
    else await sitting.press(errors.length === 0 ? 'Alt+Enter' : 'Enter');
  }
}

const WAYS: Record<string, { counts: Concern[]; start: object; work: typeof readThrough }> = {
  'From doubt to doubt, marks included': {
    counts: ['breaks', 'marks', 'pairs'],
    start: { reviewing: true },
    work: goByDoubts,
  },
  'Reading through': {
    counts: [...EMPTY_DESK.queue.counts],
    start: { reviewing: true, readsThrough: true, lit: pointAt(0) },
    work: readThrough,
  },
};

/** Keys for each 1,000 characters, by each way of reviewing. */
export async function countKeys(
  engine: Engine,
  references: readonly Reference[],
): Promise<Record<string, string | number>[]> {
  const characters = references.reduce((sum, { gaps }) => sum + gaps.length, 0);
  const rows = [];
  for (const [Way, { counts, start, work }] of Object.entries(WAYS)) {
    let [keys, errors] = [0, 0];
    for (const reference of references) {
      const content = { ...EMPTY_DESK.content, source: reference.text, language: 'lzh' as const };
      const desk = openDesk(content, 0, { ...EMPTY_DESK, queue: { ...EMPTY_DESK.queue, counts } });
      const sitting = new Sitting(
        engine,
        reference,
        receive({ ...desk, ...start }, await engine.analyse(content)),
      );
      errors += sitting.errors.length;
      await work(sitting);
      if (sitting.errors.length > 0) throw new Error(`${Way} left an error in ${reference.text}`);
      keys += sitting.keys;
    }
    rows.push({ Way, Errors: (1000 * errors) / characters, Keys: (1000 * keys) / characters });
  }
  return rows;
}
