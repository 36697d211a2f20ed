import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { show } from '../../desk/commands/navigation.ts';
import type { Sought } from '../../desk/places/search.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import { spanOf } from '../../desk/state.ts';
import { firstIndex } from '../../text/span.ts';
import { NOTHING_LIT } from '../session/state.ts';
import { act, session, useDesk } from '../session/store.ts';
import { Checkbox } from '../ui/fields.tsx';
import { lazyPart } from '../ui/lazy.ts';
import { useMessages } from '../ui/translate.ts';
import { usePanel } from '../session/panels.ts';
import { Button } from '../ui/button.tsx';
import { Bar } from './bar.tsx';

const Replacing = lazyPart(() => import('./replacing.tsx'));

/** After an edit the search waits for a pause, since it must index the text again. */
const PAUSE_MS = 500;

async function findMatches(sought: Sought): Promise<void> {
  // Only the search loads late. The bar must be there at once, or the first letters would be typed into the text.
  const { find } = await import('../../desk/places/search.ts');
  const isWanted = sought.query !== '' && ['find', 'replace'].includes(usePanel.getState().panel ?? '');
  session.update({ matches: isWanted ? find(session.state, sought) : NOTHING_LIT.matches });
}

/** Goes to the next match or the previous; with 0, stays on a match that is already selected. */
function goToMatch(direction: 1 | 0 | -1): void {
  const { matches, selection } = useDesk.getState();
  if (matches.length === 0) return;
  const start = spanOf(selection).from + Number(direction > 0 && selection.anchor !== selection.head);
  const index = firstIndex(matches.length, (each) => matches[each].from >= start) - Number(direction < 0);
  act((desk) => show(desk, matches[(index + matches.length) % matches.length]));
}

export function FindBar({ replaces = false }: { replaces?: boolean }): ReactNode {
  const t = useMessages();
  const [query, setQuery] = useState('');
  const hasWords = useDesk((desk) => rulesOf(desk).unit === 'word');
  const [options, setOptions] = useState({ isExact: false, isWholeWords: true });
  const [isExact, isWholeWords] = [replaces && options.isExact, replaces && hasWords && options.isWholeWords];
  const source = useDesk((desk) => desk.content.source);
  const total = useDesk((desk) => desk.matches.length);
  const current = useDesk(({ matches, selection }) =>
    firstIndex(matches.length, (index) => matches[index].from > spanOf(selection).from),
  );

  useEffect(() => {
    // Another way of matching takes effect at once, so that what is listed is never what the last one found.
    const delay = useDesk.getState().matches === NOTHING_LIT.matches ? PAUSE_MS : 0;
    const timer = setTimeout(() => void findMatches({ query, isExact, isWholeWords }), delay);
    return () => clearTimeout(timer);
  }, [query, isExact, isWholeWords, source]);
  useEffect(() => () => session.update({ matches: NOTHING_LIT.matches }), []);

  const onQuery = (typed: string): void => {
    setQuery(typed);
    void findMatches({ query: typed, isExact, isWholeWords }).then(() => goToMatch(0));
  };

  return (
    <Bar
      panel={replaces ? 'replace' : 'find'}
      placeholder={t(isExact ? 'find.find' : 'find.ignores')}
      onQuery={onQuery}
      onEnter={goToMatch}
    >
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
      {replaces && (
        <>
          <Suspense>
            <Replacing query={query} />
          </Suspense>
          <div className="row find-options">
            <Checkbox
              label={t('replace.exact')}
              value={isExact}
              onChange={(value) => setOptions({ ...options, isExact: value })}
            />
            {hasWords && (
              <Checkbox
                label={t('replace.wholeWords')}
                value={isWholeWords}
                onChange={(value) => setOptions({ ...options, isWholeWords: value })}
              />
            )}
          </div>
        </>
      )}
    </Bar>
  );
}
