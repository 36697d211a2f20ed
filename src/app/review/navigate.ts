import { focusPage, goTo, revealSelection } from '../desk/page.ts';
import { usePreferences } from '../desk/preferences.ts';
import { type Desk, languageOf, spanOf, useDesk } from '../desk/store.ts';
import { adjacentDoubt, type Doubt, doubtRule, type DoubtRule } from './doubts.ts';
import { stopsNear } from './stops.ts';
import { spanOfTarget, targetOf } from './target.ts';

/** Where the walk from least sure to surest has got to. */
let walked: { opened: number; doubt: Doubt } | undefined;

export const currentRule = (desk: Desk): DoubtRule =>
  doubtRule(desk.content, languageOf(desk), usePreferences.getState().doubtBelow);

export function setReviewing(reviewing: boolean): void {
  const { view } = useDesk.getState();
  // Only the text view can be typed in, and the sentence list cannot be reviewed in.
  useDesk.setState({ reviewing, view: reviewing && view === 'columns' ? view : 'text' });
}

export function toggleReviewing(): void {
  setReviewing(!useDesk.getState().reviewing);
  focusPage();
}

export function goToDoubt(direction: 1 | -1): void {
  const desk = useDesk.getState();
  const { order } = usePreferences.getState();
  const target = targetOf(desk);
  const here = { ...(target ? spanOfTarget(target) : spanOf(desk.selection)), sureness: 0 };
  const current = order === 'reading' ? here : walked?.opened === desk.opened ? walked.doubt : undefined;
  const doubt = adjacentDoubt(desk.blocks, currentRule(desk), { order, direction, current });
  setReviewing(true);
  if (!doubt) return;
  walked = order === 'reading' ? undefined : { opened: desk.opened, doubt };
  goTo(doubt);
}

/** Moves the cursor by a character, or in Urdu a word. With `extend`, that end of the selection. */
export function stepCursor(direction: 1 | -1, extend = false): void {
  const desk = useDesk.getState();
  const { anchor, head } = desk.selection;
  // A selection that grows backwards begins at the start of a character, which markup may part from the last gap.
  const places = stopsNear(desk, head).map(({ from, to }) => (extend && to <= anchor ? from : to));
  if (extend) places.push(anchor);
  places.sort((a, b) => a - b);
  const next =
    direction > 0 ? places.find((place) => place > head) : places.findLast((place) => place < head);
  const moved =
    next ?? (direction < 0 && places[0] >= head ? (stopsNear(desk, head).at(0)?.from ?? head) : head);
  useDesk.setState({ selection: { anchor: extend ? anchor : moved, head: moved } });
  revealSelection();
}
