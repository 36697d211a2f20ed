import type { Analysis, Block } from '../engine/analysis.ts';
import type { LanguageSettings } from '../engine/job.ts';
import type { Decision } from '../text/decision.ts';
import type { Inspection } from '../text/inspection.ts';
import type { Language } from '../text/language.ts';
import type { MarkedSpan } from '../text/mark.ts';
import type { Segmentation } from '../text/segmentation.ts';
import type { Span } from '../text/span.ts';
import { type Content, type DecidedText, EMPTY_CONTENT } from './content/content.ts';
import { DecisionIndex } from './content/decision-index.ts';
import { Memo } from './memo.ts';
import type { Doubt, Queue } from './shown/doubts.ts';
import type { Revision } from './content/revision.ts';
import type { ShownBlock } from './shown/shown.ts';

/** Offsets into the source. `head` is the end that moves. */
export interface Selection {
  readonly anchor: number;
  readonly head: number;
  /** Whether the caret stands before the added marks that close its gap, and not after them. */
  readonly isBeforeMarks?: boolean;
}

/** What one Undo or Redo does. */
export interface Step {
  readonly revisions: readonly Revision[];
  readonly selection: Selection;
  readonly lit?: Span;
  /** The steps that one action made in several juan share this, so that they are undone together. */
  readonly joint?: symbol;
  /** Whether it was done all over the text, and not at the cursor. The page then stays where it is. */
  readonly isWholesale?: boolean;
}

/** A few characters of `before` that have been deleted, and what has so far been typed in their place. */
export interface Retyping extends Span {
  readonly before: DecidedText;
  readonly typed: string;
}

/** What the last transaction was part of. Any other that moves the cursor or changes the document ends it. */
export interface Gesture {
  readonly kind: 'typing' | 'erasing' | 'sliding' | 'moving' | 'beginning-note' | 'noting';
  /** In milliseconds. Transactions of one kind that follow closely are undone as one. */
  readonly time?: number;
  readonly retyping?: Retyping;
  /** The gap from which a break is being moved. */
  readonly origin?: number;
  /** The name or title that is being resized, as it first was. */
  readonly resized?: MarkedSpan;
}

/** Other places with the same phrase, where the last decision would change something or settle a doubt. */
export interface Recurrence {
  /** With its marks as decided. */
  readonly phrase: string;
  readonly places: number;
  readonly drop?: readonly Decision[];
  readonly decisions: readonly Decision[];
}

/** A span in which the model's results are to stay what they were, since a person is looking at them. */
export interface Held extends Span {
  readonly segmentation: Segmentation;
  /** The stage that made them. */
  readonly stage: number;
}

/** `text` is the source. `reading` is the edition set across, and `columns` the same set vertically. */
export type View = 'text' | 'reading' | 'columns' | 'sentences';

export const showsEdition = (view: View): boolean => view === 'reading' || view === 'columns';

/** What was last cut, with its decisions at offsets from its start. */
export interface Cutting extends DecidedText {
  /** The text that it was cut from, and where. */
  readonly origin: DecidedText & Span;
}

/** What stays when another document is opened. */
export interface Surroundings {
  readonly queue: Queue;
  /** The models' own values for the settings that a document leaves out. */
  readonly defaults: LanguageSettings;
  readonly cutting?: Cutting;
}

/** A document as it is shown. It owns all that is worked out from it. */
export interface Page {
  readonly content: Content;
  /** Of `content.decisions`. */
  readonly decided: DecisionIndex;
  /** The predictions, with what is held and the decisions laid over them: what is shown, and what commands act on. */
  readonly blocks: readonly ShownBlock[];
  /** It lasts for as long as the document is open. */
  readonly memo: Memo;
}

/** An open document, what the model makes of it, and where the person is in it. An immutable value. */
export interface Desk extends Page, Surroundings {
  readonly selection: Selection;
  /** Whether keys decide marks, rather than type. */
  readonly reviewing: boolean;
  /** Whether review goes a sentence at a time, rather than from doubt to doubt. */
  readonly readsThrough: boolean;
  /** The sentence being read. An empty span is where it will start, once the model has marked it. */
  readonly lit?: Span;
  readonly view: View;
  /** The view of the edition that was left in order to type. Going back to review returns to it. */
  readonly left?: View;
  readonly undoable: readonly Step[];
  readonly redoable: readonly Step[];
  readonly gesture?: Gesture;
  /** Where the walk from least sure to surest has got to. */
  readonly walked?: Doubt;
  /** It lapses at the next change to the document. */
  readonly offer?: Recurrence;
  /** Whether a person has put the cursor where it is, rather than a paste or the opening of a file. */
  readonly isPlaced?: boolean;
  readonly held?: Held;

  /** The engine's latest word. After a change it lags behind `content` for a moment. */
  readonly analysis?: Analysis;
  /** The blocks of `analysis`, carried through any edits made since. */
  readonly predictions: readonly Block[];
  /** What the model believes near the cursor, and the document that its offsets are into. */
  readonly inspected?: { readonly inspection: Inspection; readonly content: Content };
}

export const caretAt = (offset: number): Selection => ({ anchor: offset, head: offset });

export const selecting = ({ from, to }: Span): Selection => ({ anchor: from, head: to });

export const spanOf = ({ anchor, head }: Selection): Span => ({
  from: Math.min(anchor, head),
  to: Math.max(anchor, head),
});

export const EMPTY_DESK: Desk = {
  queue: { order: 'reading', doubtBelow: 0.7, counts: ['breaks', 'pairs'] },
  defaults: {},
  content: EMPTY_CONTENT,
  decided: new DecisionIndex([]),
  memo: new Memo(),
  selection: caretAt(0),
  reviewing: false,
  readsThrough: false,
  view: 'text',
  undoable: [],
  redoable: [],
  predictions: [],
  blocks: [],
};

/** The person's choice, or else the language detected. */
export const languageOf = ({ content, analysis }: Pick<Desk, 'content' | 'analysis'>): Language | undefined =>
  content.language ?? analysis?.language;

export const isBlank = ({ content }: Pick<Desk, 'content'>): boolean => !/\S/.test(content.source);

/** Whether the text has witnesses or emendations, so that its own readings matter. */
export const isCollating = ({ content, decided }: Page): boolean =>
  Boolean(content.witnesses?.length || content.like || decided.ofType('emendation').length);

export const isReadingThrough = ({ reviewing, readsThrough }: Desk): boolean => reviewing && readsThrough;

/** Whether the caret is where typing left it. */
export const isTyping = ({ gesture }: Desk): boolean => gesture?.kind === 'typing';

export const shareRead = ({ memo, decided, content: { source } }: Page): number =>
  memo.keep(shareRead, [decided, source], () => decided.shareRead(source));
