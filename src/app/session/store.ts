// The page's one session, and the ways in which its parts read and change it.
import { useStore } from 'zustand';
import { type CommandName, COMMANDS } from '../../desk/commands/index.ts';
import type { Content, Options } from '../../desk/content/content.ts';
import type { Desk, Step } from '../../desk/state.ts';
import { nextStep, type Transaction, type Travel } from '../../desk/transaction.ts';
import type { Decision } from '../../text/decision.ts';
import { notify, notifyWhile } from '../ui/toasts.tsx';
import { translate } from '../ui/translate.ts';
import { countShelfChange, juanSummaries } from './books.ts';
import { documentStore } from './documents.ts';
import { bringIntoSight, revealSelection, visibleSpan } from './page.ts';
import { showPanel } from './panels.ts';
import { REAL_CLOCK } from './parts.ts';
import { editionView } from './preferences.ts';
import { sessionStore } from './session-store.ts';
import { Session } from './session.ts';
import { Shelf } from './shelf.ts';
import { sessionEngine } from './engine.ts';
import type { SessionState } from './state.ts';

export { languageOf } from '../../desk/state.ts';

export const session = new Session({
  engine: sessionEngine,
  store: sessionStore,
  clock: REAL_CLOCK,
  visible: visibleSpan,
  reveal: revealSelection,
  editionView,
});

export const shelf = new Shelf({ session, documents: documentStore, summaries: juanSummaries });

/** A part of the session's state, for a component. Only the session changes it. */
export const useDesk = Object.assign(
  <Value>(select: (state: SessionState) => Value): Value => useStore(session.states, select),
  { getState: session.states.getState, subscribe: session.states.subscribe },
);

async function offerElsewhere(content: Content, made: readonly Decision[]): Promise<void> {
  const { findRecurrence } = await import('../../desk/places/recurrence.ts');
  if (session.state.content === content) session.update({ offer: findRecurrence(session.state, made) });
}

async function titlesOf(ids: readonly string[]): Promise<string> {
  const own = (await juanSummaries()).filter(({ id }) => ids.includes(id));
  return own.map(({ title, opening }) => title || opening).join(' · ');
}

/** Takes a step that the book's juan share, here and in the others. */
async function travelTogether(joint: symbol, travel: Travel): Promise<void> {
  session.carryOut({ travel });
  const left = await notifyWhile(shelf.travel(joint, travel), translate('book.travelling')).finally(
    countShelfChange,
  );
  if (left.length > 0)
    notify({ text: translate('book.movedOn', { names: await titlesOf(left) }), lasting: true });
}

/** One key too many must not leave a change standing in only a part of the book. */
async function askToTravel(joint: symbol, travel: Travel, movedOn: readonly string[]): Promise<void> {
  const { content } = session.state;
  const run = (): void => void (session.state.content === content && travelTogether(joint, travel));
  notify({
    text: translate('book.mayNotTravel', { names: await titlesOf(movedOn) }),
    action: { label: translate('book.travelAnyway'), run },
  });
}

const stepOf = ({ travel }: Transaction): Step | undefined => travel && nextStep(session.state, travel);

/** Carries out a transaction, or says why not. Tells whether it was carried out. */
export function dispatch(transaction: Transaction | undefined): boolean {
  if (transaction?.opens) showPanel(transaction.opens);
  if (transaction?.objection) notify({ text: translate(`desk.${transaction.objection}`) });
  if (!transaction || transaction.objection || transaction.opens) return false;
  const { travel } = transaction;
  const joint = stepOf(transaction)?.joint;
  if (travel && joint) {
    const movedOn = shelf.movedOn(joint, travel);
    void (movedOn.length > 0 ? askToTravel(joint, travel, movedOn) : travelTogether(joint, travel));
    return movedOn.length === 0;
  }
  session.carryOut(transaction);
  // An offer is only a convenience, so one that cannot be loaded is not worth a message.
  if (transaction.recurs && transaction.make)
    offerElsewhere(session.state.content, transaction.make).catch(() => undefined);
  return true;
}

/** Acts on the desk as it now is, and scrolls to the cursor if that was moved or acted on. */
export function act(make: (desk: Desk) => Transaction | undefined): boolean {
  const transaction = make(session.state);
  const { lit } = session.state;
  // To confirm a sentence is to say that it has been read, so one that is out of sight is only shown.
  const confirms = transaction?.goesOn && transaction.make?.some(({ type }) => type === 'confirmation');
  if (confirms && lit && bringIntoSight(lit)) return true;
  const isWholesale = transaction && (stepOf(transaction) ?? transaction).isWholesale;
  const isDone = dispatch(transaction);
  if (isDone && !transaction?.options && !isWholesale) revealSelection();
  return isDone;
}

export const perform = (name: CommandName, key = ''): boolean => act((desk) => COMMANDS[name].run(desk, key));

/** Changes how the open document is read, decoded or written. */
export const configure = (options: Partial<Options>): void => void dispatch({ options });
