// Every key sends a worker the whole job: a book, its decisions, perhaps another edition and a fitted model. Nearly all of
// that is as it was in the last message, so only what has changed is copied.
import type { Decision } from '../../text/decision.ts';
import { sharedEnds } from '../../text/lists.ts';
import { packDecisions, type PackedDecisions, unpackDecisions } from '../../text/packed-decisions.ts';

/** A job, or anything else that has a document's decisions. */
type Fields = Readonly<Record<string, unknown>> & { readonly decisions: readonly Decision[] };

interface JobChanges {
  readonly changed: Readonly<Record<string, unknown>>;
  /** The other fields, whose values were sent before. */
  readonly same: readonly string[];
  /** How many of the last decisions stay at each end, and those that go between them. */
  readonly splice: { readonly head: number; readonly tail: number; readonly middle: PackedDecisions };
}

const hasDecisions = (value: unknown): value is Fields =>
  Array.isArray((value as Partial<Fields>)?.decisions);

const isChanges = (value: unknown): value is JobChanges =>
  (value as Partial<JobChanges> | undefined)?.splice?.middle !== undefined;

/** For one connection: what to send in place of each argument. All that it gives must be sent, in order. */
export function changeSender(): (value: unknown) => unknown {
  let last: Fields = { decisions: [] };
  return (value) => {
    if (!hasDecisions(value)) return value;
    const { decisions, ...fields } = value;
    const same = Object.keys(fields).filter((name) => fields[name] === last[name]);
    const changed = Object.fromEntries(Object.entries(fields).filter(([name]) => !same.includes(name)));
    const { head, tail } = sharedEnds(last.decisions, decisions);
    const middle = packDecisions(
      head + tail === 0 ? decisions : decisions.slice(head, decisions.length - tail),
    );
    last = { ...last, ...value };
    return { changed, same, splice: { head, tail, middle } } satisfies JobChanges;
  };
}

/** The other end of a `changeSender`. */
export function changeReceiver(): (value: unknown) => unknown {
  let last: Fields = { decisions: [] };
  return (value) => {
    if (!isChanges(value)) return value;
    const { head, tail, middle } = value.splice;
    const old = last.decisions;
    const decisions = old.slice(0, head).concat(unpackDecisions(middle), old.slice(old.length - tail));
    const same = Object.fromEntries(value.same.map((name) => [name, last[name]]));
    last = { ...last, ...value.changed, decisions };
    return { ...same, ...value.changed, decisions };
  };
}
