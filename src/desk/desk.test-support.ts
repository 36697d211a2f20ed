import { createEngine } from '../engine/node/engine.ts';
import { commandFor, COMMANDS } from './commands/index.ts';
import { type } from './commands/text.ts';
import type { Content } from './content/content.ts';
import { markedText } from './shown/marked-text.ts';
import { caretAt, type Desk, EMPTY_DESK, isBlank, spanOf } from './state.ts';
import { apply, openDesk, receive, type Transaction } from './transaction.ts';

const engine = createEngine({ threads: 1, quick: true });

/** The desk once the engine has answered. */
export async function settled(desk: Desk): Promise<Desk> {
  return isBlank(desk)
    ? desk
    : receive(desk, await engine.analyse(desk.content, { previous: desk.analysis }));
}

export const opened = (source: string, rest: Partial<Content> = {}): Promise<Desk> =>
  settled(openDesk({ ...EMPTY_DESK.content, source, ...rest }));

export const applied = (desk: Desk, transaction: Transaction | undefined): Desk =>
  transaction && !transaction.objection ? apply(desk, transaction) : desk;

export function transactionOf(desk: Desk, key: string): Transaction | undefined {
  const name = commandFor(desk, key);
  return name && COMMANDS[name].run(desk, key);
}

/** Presses each key in turn, and lets the marks settle after each. */
export async function press(desk: Desk, ...keys: string[]): Promise<Desk> {
  for (const key of keys) desk = await settled(applied(desk, transactionOf(desk, key)));
  return desk;
}

function placeOf({ content }: Desk, phrase: string): { anchor: number; head: number } {
  const anchor = content.source.indexOf(phrase);
  if (anchor < 0) throw new Error(`${phrase} is not in ${content.source}`);
  return { anchor, head: anchor + phrase.length };
}

export const select = (desk: Desk, phrase: string, reviewing = true): Desk =>
  apply(desk, { selection: placeOf(desk, phrase), reviewing });

export const after = (desk: Desk, phrase: string, reviewing = true): Desk =>
  apply(desk, { selection: caretAt(placeOf(desk, phrase).head), reviewing });

/** Types over the selection, first taking in `before` code units before it, as Backspace does. */
export function typed(desk: Desk, replacement: string, before = 0, time = 0): Desk {
  const { from, to } = spanOf(desk.selection);
  const start = Math.max(0, from - before);
  const edits = [{ from: start, to, replacement }];
  return applied(desk, type(desk, edits, caretAt(start + replacement.length), time));
}

export const shown = (desk: Desk): string => markedText(desk, { from: 0, to: desk.content.source.length });

/** The text with the person's own marks, and none of the model's. */
export function pinned(desk: Desk): string {
  const isPersons = ({ origin }: { origin: string }): boolean => origin === 'person';
  const blocks = desk.blocks.map(({ segmentation, ...block }) => ({
    ...block,
    segmentation: segmentation && {
      ...segmentation,
      breaks: segmentation.breaks.filter(isPersons),
      pairs: segmentation.pairs.filter(isPersons),
    },
  }));
  return shown({ ...desk, blocks });
}
