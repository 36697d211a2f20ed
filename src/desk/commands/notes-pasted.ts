import { type Decision, isOfType, type Note } from '../../text/decision.ts';
import type { Edit } from '../../text/finding.ts';
import { carry, type Revision } from '../content/revision.ts';
import type { Page } from '../state.ts';

/**
 * A cut leaves each of its notes behind on a point, in case no paste follows. A paste fetches it from there, as it
 * now reads. One that is on words already, as after an earlier paste, stays with those.
 */
export function withNotesMoved(
  { content: { source }, decided }: Page,
  edits: readonly Edit[],
  pasted: readonly Decision[],
  { drop = [], make: mended = [] }: Revision,
): Pick<Revision, 'drop' | 'make'> {
  const byId = (decisions: readonly Decision[]): Map<string | undefined, Note> =>
    new Map(decisions.filter(isOfType('note')).map((note) => [note.id, note]));
  const [standing, whole] = [byId(carry({ source, decisions: decided.ofType('note') }, edits)), byId(mended)];
  const stays = (id?: string): boolean => !whole.has(id) && standing.get(id)?.from !== standing.get(id)?.to;
  const own = pasted.flatMap((each): Decision | Decision[] => {
    // Taking back a copy of an emendation must not take the first one's note.
    if (each.type !== 'note') return 'note' in each && stays(each.note) ? { ...each, note: undefined } : each;
    if (stays(each.id) || whole.has(each.id)) return [];
    return { ...each, text: (standing.get(each.id) ?? each).text };
  });
  const make = [...own, ...mended];
  return { drop: [...drop, ...[...byId(make).keys()].flatMap((id) => standing.get(id) ?? [])], make };
}
