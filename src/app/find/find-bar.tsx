import { type ReactNode, useEffect, useState } from 'react';
import { show } from '../../desk/commands/navigation.ts';
import { spanOf } from '../../desk/state.ts';
import { firstIndex } from '../../text/span.ts';
import { NOTHING_LIT } from '../session/state.ts';
import { act, session, useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { usePanel } from '../session/panels.ts';
import { Button } from '../ui/button.tsx';
import { Bar } from './bar.tsx';

/** After an edit the search waits for a pause, since it must index the text again. */
const PAUSE_MS = 500;

async function findMatches(query: string): Promise<void> {
  // Only the search loads late. The bar must be there at once, or the first letters would be typed into the text.
  const { indexOf, search } = await import('../../desk/places/search.ts');
  const isWanted = query !== '' && usePanel.getState().panel === 'find';
  session.update({ matches: isWanted ? search(indexOf(session.state), query) : NOTHING_LIT.matches });
}

/** Goes to the next match or the previous; with 0, stays on a match that is already selected. */
function goToMatch(direction: 1 | 0 | -1): void {
  const { matches, selection } = useDesk.getState();
  if (matches.length === 0) return;
  const start = spanOf(selection).from + Number(direction > 0 && selection.anchor !== selection.head);
  const index = firstIndex(matches.length, (each) => matches[each].from >= start) - Number(direction < 0);
  act((desk) => show(desk, matches[(index + matches.length) % matches.length]));
}

export function FindBar(): ReactNode {
  const t = useMessages();
  const [query, setQuery] = useState('');
  const source = useDesk((desk) => desk.content.source);
  const total = useDesk((desk) => desk.matches.length);
  const current = useDesk(({ matches, selection }) =>
    firstIndex(matches.length, (index) => matches[index].from > spanOf(selection).from),
  );

  useEffect(() => {
    const timer = setTimeout(() => void findMatches(query), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [query, source]);
  useEffect(() => () => session.update({ matches: NOTHING_LIT.matches }), []);

  const onQuery = (typed: string): void => {
    setQuery(typed);
    void findMatches(typed).then(() => goToMatch(0));
  };

  return (
    <Bar panel="find" placeholder={t('find.ignores')} onQuery={onQuery} onEnter={goToMatch}>
      <span className="muted find-count" role="status">
        {query && (total > 0 ? t('find.count', { current, total }) : t('find.none'))}
      </span>
      <Button
        variant="quiet"
        icon="up"
        iconOnly
        shortcut="Shift+Enter"
        isDisabled={total === 0}
        onPress={() => goToMatch(-1)}
      >
        {t('find.previous')}
      </Button>
      <Button
        variant="quiet"
        icon="down"
        iconOnly
        shortcut="Enter"
        isDisabled={total === 0}
        onPress={() => goToMatch(1)}
      >
        {t('find.next')}
      </Button>
    </Bar>
  );
}
