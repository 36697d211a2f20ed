import { create } from 'zustand';
import { type CommandName, COMMANDS } from '../../desk/commands/index.ts';
import { type Content, type Desk, EMPTY_DESK, type Options } from '../../desk/state.ts';
import { apply, openDesk, type Transaction } from '../../desk/transaction.ts';
import type { EngineError } from '../../engine/error.ts';
import type { Decision } from '../../text/decision.ts';
import type { Span } from '../../text/span.ts';
import { translate } from '../ui/translate.ts';
import { notify } from '../ui/toasts.tsx';
import { revealSelection } from './page.ts';
import { showPanel } from './panels.ts';

export { languageOf } from '../../desk/state.ts';

/** The one open document, and how the work on it stands. */
export interface Session extends Desk {
  /** Goes up whenever another document takes this one's place. */
  readonly opened: number;
  /** Only when `done` do the results match `content` exactly. */
  readonly status: 'empty' | 'working' | 'done' | 'cancelled' | 'failed';
  readonly error?: EngineError;
  /** The gaps near the last decision whose marks it changed. */
  readonly changed: ReadonlySet<number>;
  /** What Find has matched, in order. */
  readonly matches: readonly Span[];
}

export const NOTHING_LIT: Pick<Session, 'changed' | 'matches'> = { changed: new Set(), matches: [] };

export const useDesk = create<Session>(() => ({ ...EMPTY_DESK, ...NOTHING_LIT, opened: 0, status: 'empty' }));

async function offerElsewhere(content: Content, made: readonly Decision[]): Promise<void> {
  const { findRecurrence } = await import('../../desk/places/recurrence.ts');
  const desk = useDesk.getState();
  if (desk.content === content) useDesk.setState({ offer: findRecurrence(desk, made) });
}

/** Carries out a transaction, or says why not. Tells whether it was carried out. */
export function dispatch(transaction: Transaction | undefined): boolean {
  if (transaction?.opens) showPanel(transaction.opens);
  if (transaction?.objection) notify({ text: translate(`desk.${transaction.objection}`) });
  if (!transaction || transaction.objection || transaction.opens) return false;
  const before = useDesk.getState();
  const desk = apply(before, transaction);
  useDesk.setState({
    ...desk,
    changed: desk.content === before.content ? before.changed : NOTHING_LIT.changed,
    matches: desk.content.source === before.content.source ? before.matches : NOTHING_LIT.matches,
  });
  // An offer is only a convenience, so one that cannot be loaded is not worth a message.
  if (transaction.recurs && transaction.make)
    offerElsewhere(desk.content, transaction.make).catch(() => undefined);
  return true;
}

/** Acts on the desk as it now is, and scrolls to the cursor if that was moved or acted on. */
export function act(make: (desk: Desk) => Transaction | undefined): boolean {
  const transaction = make(useDesk.getState());
  const isDone = dispatch(transaction);
  if (isDone && !transaction?.options) revealSelection();
  return isDone;
}

export const perform = (name: CommandName, key = ''): boolean => act((desk) => COMMANDS[name].run(desk, key));

/** Changes how the open document is read, decoded or written. */
export const configure = (options: Partial<Options>): void => void dispatch({ options });

/** Puts another document on the desk, with no history. */
export function openOnDesk(content: Content, position: number): void {
  useDesk.setState(
    (before) => ({
      ...openDesk(content, position, before),
      ...NOTHING_LIT,
      opened: before.opened + 1,
      status: 'working',
    }),
    true,
  );
}
