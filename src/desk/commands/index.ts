// The table of commands. Keys, buttons and the shortcut sheet are all drawn from it.
import { SPAN_KINDS, SPANS } from '../../text/mark.ts';
import { CHINESE } from '../rules/chinese.ts';
import { rulesOf } from '../rules/index.ts';
import { type Desk, isBlank, isReadingThrough } from '../state.ts';
import type { Transaction } from '../transaction.ts';
import { adoptReading } from './breaks.ts';
import { accept, move, release, remove, setMark, settleAll, toggle } from './decide.ts';
import { tidy } from './findings.ts';
import { goToDoubt, setMode, step } from './navigation.ts';
import { setPair } from './pairs.ts';
import { toggleParagraph } from './paragraph.ts';
import { confirm, goToSentence, goWithin, readThrough } from './read-through.ts';
import { wordsToCorrect } from './respell.ts';
import { notchOf, setNotch } from './settings.ts';
import { setStructure, STRUCTURES_BY_KEY } from './structure.ts';

/** Gives nothing where it does not apply. `key` tells a command with several meanings which is wanted. */
type Action = (desk: Desk, key: string) => Transaction | undefined;

export interface Command {
  /** Its keys, as `chordOf` writes them: those that work at any time, and those that work only in review. */
  readonly anywhere?: readonly string[];
  readonly reviewing?: readonly string[];
  /** Those that work only in reading through. Where they apply, they come before the keys of review. */
  readonly readingThrough?: readonly string[];
  /** Keys that do the same in review, and that the sheet leaves out. */
  readonly unlisted?: readonly string[];
  readonly run: Action;
}

/** To decide is to review, also when a button does it. */
const deciding =
  (run: Action): Action =>
  (desk, key) => {
    const transaction = run(desk, key);
    return transaction && { ...transaction, reviewing: true };
  };

const withText =
  (run: Action): Action =>
  (desk, key) =>
    isBlank(desk) ? undefined : run(desk, key);

const TABLE = {
  accept: { reviewing: ['Enter'], run: deciding(accept) },
  remove: { reviewing: ['Delete', 'Backspace'], run: deciding(remove) },
  toggle: { run: deciding(toggle) },
  mark: {
    reviewing: Object.keys(CHINESE.marksByKey),
    run: deciding((desk, key) => {
      const { marksByKey } = rulesOf(desk);
      return key in marksByKey ? setMark(desk, marksByKey[key]) : undefined;
    }),
  },
  move: { reviewing: ['[', ']'], run: deciding((desk, key) => move(desk, key === '[' ? -1 : 1)) },
  next: {
    anywhere: ['F8', 'Alt+ArrowDown'],
    reviewing: ['Space', 'Below'],
    run: withText((desk) => goToDoubt(desk, 1)),
  },
  previous: {
    anywhere: ['Shift+F8', 'Alt+ArrowUp'],
    reviewing: ['Shift+Space', 'Above'],
    run: withText((desk) => goToDoubt(desk, -1)),
  },
  step: { reviewing: ['Back', 'Onward'], run: (desk, key) => step(desk, key === 'Back' ? -1 : 1, false) },
  select: {
    reviewing: ['Shift+Back', 'Shift+Onward'],
    run: (desk, key) => step(desk, key === 'Shift+Back' ? -1 : 1, true),
  },
  pair: {
    reviewing: SPAN_KINDS.map((kind) => SPANS[kind].key),
    unlisted: ['"'],
    run: deciding((desk, key) =>
      setPair(desk, SPAN_KINDS.find((kind) => SPANS[kind].key === key) ?? 'quote'),
    ),
  },
  structure: {
    reviewing: Object.keys(STRUCTURES_BY_KEY),
    run: (desk, key) => setStructure(desk, STRUCTURES_BY_KEY[key]),
  },
  reading: {
    reviewing: ['1', '2', '3', '4'],
    run: deciding((desk, key) => adoptReading(desk, Number(key) - 1)),
  },
  release: { reviewing: ['0'], run: deciding(release) },
  all: { reviewing: ['Mod+Enter'], run: deciding((desk) => settleAll(desk, 'accept')) },
  dismissAll: {
    reviewing: ['Mod+Delete'],
    unlisted: ['Mod+Backspace'],
    run: deciding((desk) => settleAll(desk, 'dismiss')),
  },
  tidy: { anywhere: ['Mod+Shift+Enter'], run: tidy },
  paragraph: { reviewing: ['Shift+Enter'], run: deciding(toggleParagraph) },
  rate: {
    reviewing: ['-', '='],
    unlisted: ['+'],
    run: (desk, key) => setNotch(desk, notchOf(desk) + (key === '-' ? -1 : 1)),
  },
  readThrough: { anywhere: ['F9'], run: withText(readThrough) },
  confirm: { readingThrough: ['Enter'], run: (desk) => confirm(desk, 'sentence') },
  confirmParagraph: { readingThrough: ['Alt+Enter'], run: (desk) => confirm(desk, 'paragraph') },
  within: {
    readingThrough: ['Tab', 'Shift+Tab'],
    run: (desk, key) => goWithin(desk, key === 'Tab' ? 1 : -1),
  },
  nextSentence: { readingThrough: ['Space', 'Below'], run: (desk) => goToSentence(desk, 1) ?? {} },
  previousSentence: { readingThrough: ['Shift+Space', 'Above'], run: (desk) => goToSentence(desk, -1) ?? {} },
  mode: { anywhere: ['Escape'], run: withText((desk) => setMode(desk, !desk.reviewing)) },
  undo: { anywhere: ['Mod+z'], run: (desk) => (desk.undoable.length > 0 ? { travel: 'undo' } : undefined) },
  redo: {
    anywhere: ['Mod+Shift+z', 'Mod+y'],
    run: (desk) => (desk.redoable.length > 0 ? { travel: 'redo' } : undefined),
  },
  find: { anywhere: ['Mod+f'], run: withText(() => ({ opens: 'find' })) },
  replace: { anywhere: ['Mod+h'], run: withText(() => ({ opens: 'replace' })) },
  correct: { anywhere: ['F2'], run: (desk) => (wordsToCorrect(desk) ? { opens: 'correct' } : undefined) },
  note: {
    anywhere: ['F4'],
    reviewing: ['*'],
    run: withText(() => ({ gesture: { kind: 'beginning-note' } })),
  },
  goTo: { anywhere: ['Mod+g'], run: withText(() => ({ opens: 'go-to' })) },
  sheet: { anywhere: ['F1', 'Mod+/'], run: () => ({ opens: 'shortcuts' }) },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof TABLE;

export const COMMANDS: Readonly<Record<CommandName, Command>> = TABLE;

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];

/** The command that a key has in the desk's present mode. */
export function commandFor(desk: Desk, key: string): CommandName | undefined {
  const readsThrough = (name: CommandName): unknown =>
    isReadingThrough(desk) && COMMANDS[name].readingThrough?.includes(key) && COMMANDS[name].run(desk, key);
  const otherwise = (name: CommandName): boolean => {
    const { anywhere = [], reviewing = [], unlisted = [] } = COMMANDS[name];
    return anywhere.includes(key) || (desk.reviewing && (reviewing.includes(key) || unlisted.includes(key)));
  };
  return COMMAND_NAMES.find(readsThrough) ?? COMMAND_NAMES.find(otherwise);
}
