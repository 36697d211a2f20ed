import type { Shared } from '../../desk/content/content.ts';
import { type Desk, EMPTY_DESK } from '../../desk/state.ts';
import type { Analysis } from '../../engine/analysis.ts';
import type { EngineError } from '../../engine/error.ts';
import type { Span } from '../../text/span.ts';

/** While any of these holds, new marks come from the draft alone, with no closer reading by the large network. */
export interface Hindrances {
  /** On a first visit, the first marks have the connection, and the device has yet to be timed. */
  readonly isTooSoon?: boolean;
  /** The network could not be loaded, and is not asked for again until the next try. */
  readonly hasFailed?: boolean;
  /** A person has chosen not to wait for it, and their download is being finished. */
  readonly isHurried?: boolean;
}

/** The one open document, and how the work on it stands. */
export interface SessionState extends Desk {
  /** Goes up whenever another document takes this one's place. */
  readonly opened: number;
  /** Whether it opened in the view and mode in which it was left. */
  readonly isResumed?: boolean;
  /** Only when `done` do the results match `content` exactly. */
  readonly status: 'empty' | 'working' | 'done' | 'cancelled' | 'failed';
  readonly error?: EngineError;
  /** The gaps near the last decision whose marks it changed. */
  readonly changed: ReadonlySet<number>;
  /** What Find has matched, in order. */
  readonly matches: readonly Span[];
  /** Where witnesses differ, and a person has yet to judge. */
  readonly variants: readonly Span[];
  readonly shared: Shared;
  readonly hindrances: Hindrances;
  /** `progress` is the share done of a fitting under way. */
  readonly learning: { readonly progress?: number; readonly hasFailed?: boolean };
}

export const NOTHING_LIT: Pick<SessionState, 'changed' | 'matches' | 'variants'> = {
  changed: new Set(),
  matches: [],
  variants: [],
};

export const FIRST_STATE: SessionState = {
  ...EMPTY_DESK,
  ...NOTHING_LIT,
  opened: 0,
  status: 'empty',
  shared: {},
  hindrances: {},
  learning: {},
};

export const stagesAllowed = ({ hindrances }: SessionState): 'first' | 'both' =>
  Object.values(hindrances).includes(true) ? 'first' : 'both';

/** Whether some of its text has had only the draft's reading, though the model has a better one. */
export const hasDraftMarks = (analysis?: Analysis): boolean => analysis !== undefined && analysis.refined < 1;
