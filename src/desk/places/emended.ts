// Where the text has been emended.
import type { Emendation } from '../../text/decision.ts';
import { holds, type Span } from '../../text/span.ts';
import { isSamePlace } from '../shown/placement.ts';
import type { Page } from '../state.ts';

/** Whether one span lies in the other, holds it or cuts through it. To border on it is not enough. */
export const isEntangled = (a: Span, b: Span): boolean =>
  isSamePlace(a, b) || (a.from < b.to && a.to > b.from);

export const emendationsOver = ({ decided }: Page, span: Span): Emendation[] =>
  decided.ofType('emendation').filter((each) => isEntangled(each, span));

/** Whether an edit would reword an emendation, and so make its note untrue. One that takes it away whole does not. */
export const rewordsEmendation = (page: Page, edit: Span): boolean =>
  emendationsOver(page, edit).some(
    (each) => each.from < each.to && (isSamePlace(each, edit) || !holds(edit, each)),
  );
