import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { show } from '../../desk/commands/navigation.ts';
import type { Sought } from '../../desk/places/search.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import { spanOf } from '../../desk/state.ts';
import { firstIndex, type Span } from '../../text/span.ts';
import { ScopeProgress, WholeBookChoice } from '../review/scope-controls.tsx';
import { useDocuments } from '../session/documents.ts';
import { openJuan, useScope } from '../session/juan.ts';
import { NOTHING_LIT } from '../session/state.ts';
import { act, session, useDesk } from '../session/store.ts';
import { Checkbox } from '../ui/fields.tsx';
import { lazyPart } from '../ui/lazy.ts';
import { useMessages } from '../ui/translate.ts';
import { usePanel } from '../session/panels.ts';
import { Button } from '../ui/button.tsx';
import { Bar } from './bar.tsx';
import { type FoundIn, useFoundIn } from './in-book.ts';

const Replacing = lazyPart(() => import('./replacing.tsx'));

/** After an edit the search waits for a pause, since it must index the text again. */
const PAUSE_MS = 500;

async function findMatches(sought: Sought): Promise<void> {
  // Only the search loads late. The bar must be there at once, or the first letters would be typed into the text.
  const { find } = await import('../../desk/places/search.ts');
  const isWanted = sought.query !== '' && ['find', 'replace'].includes(usePanel.getState().panel ?? '');
  session.update({ matches: isWanted ? find(session.state, sought) : NOTHING_LIT.matches });
}

async function goToJuan({ juan, matches }: FoundIn, sought: Sought, end: 0 | -1): Promise<void> {
  await openJuan(juan.id, (desk) => show(desk, matches.at(end) as Span));
  await findMatches(sought);
}

/** Goes to the next match or the previous, running on into the other juan; with 0, stays on a match that is already selected. */
function goToMatch(
  direction: 1 | 0 | -1,
  sought: Sought,
  others: { after?: FoundIn; before?: FoundIn } = {},
): void {
  const { matches, selection } = useDesk.getState();
  const start = spanOf(selection).from + Number(direction > 0 && selection.anchor !== selection.head);
  const index = firstIndex(matches.length, (each) => matches[each].from >= start) - Number(direction < 0);
  const beyond = direction < 0 ? index < 0 && others.before : index === matches.length && others.after;
  if (beyond) void goToJuan(beyond, sought, direction < 0 ? -1 : 0);
  else if (matches.length > 0) act((desk) => show(desk, matches[(index + matches.length) % matches.length]));
}

export function FindBar({ replaces = false }: { replaces?: boolean }): ReactNode {
  const t = useMessages();
  const [query, setQuery] = useState('');
  const hasWords = useDesk((desk) => rulesOf(desk).unit === 'word');
  const [options, setOptions] = useState({ isExact: false, isWholeWords: true });
  const [isExact, isWholeWords] = [replaces && options.isExact, replaces && hasWords && options.isWholeWords];
  const sought = { query, isExact, isWholeWords };
  const [isWholeBook, setWholeBook] = useState(true);
  const scope = useScope(isWholeBook || !replaces);
  const found = useFoundIn(scope.juan, sought);
  const openId = useDocuments(({ id }) => id);
  const rankOf = (id: string): number => scope.juan.findIndex((juan) => juan.id === id);
  const elsewhere = found.filter(({ juan }) => juan.id !== openId);
  const others = {
    after: elsewhere.find(({ juan }) => rankOf(juan.id) > rankOf(openId)) ?? elsewhere.at(0),
    before: elsewhere.findLast(({ juan }) => rankOf(juan.id) < rankOf(openId)) ?? elsewhere.at(-1),
  };
  const inBook = found.reduce((count, { matches }) => count + matches.length, 0);
  const go = (direction: 1 | -1): void => goToMatch(direction, sought, others);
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
    void findMatches({ query: typed, isExact, isWholeWords }).then(() => goToMatch(0, sought));
  };

  return (
    <Bar
      panel={replaces ? 'replace' : 'find'}
      placeholder={t(isExact ? 'find.find' : 'find.ignores')}
      onQuery={onQuery}
      onEnter={go}
    >
      <span className="muted find-count" role="status">
        {query &&
          (total > 0
            ? t('find.count', { current, total })
            : t(elsewhere.length > 0 ? 'book.notHere' : 'find.none'))}
        {elsewhere.length > 0 && ` · ${t('book.found', { count: inBook })}`}
      </span>
      <Button
        variant="quiet"
        icon="up"
        iconOnly
        shortcut="Shift+Enter"
        isDisabled={total + elsewhere.length === 0}
        onPress={() => go(-1)}
      >
        {t('find.previous')}
      </Button>
      <Button
        variant="quiet"
        icon="down"
        iconOnly
        shortcut="Enter"
        isDisabled={total + elsewhere.length === 0}
        onPress={() => go(1)}
      >
        {t('find.next')}
      </Button>
      {!replaces && elsewhere.length > 0 && (
        <div className="landmarks row find-options">
          {found.map((each) => (
            <Button
              key={each.juan.id}
              variant="quiet"
              aria-current={each.juan.id === openId}
              onPress={() => void goToJuan(each, sought, 0)}
            >
              <bdi>{each.juan.title}</bdi>{' '}
              <span className="muted">{t('inspector.count', { count: each.matches.length })}</span>
            </Button>
          ))}
        </div>
      )}
      {query && <ScopeProgress scope={scope} />}
      {replaces && (
        <>
          <Suspense>
            <Replacing query={query} found={found} isReady={scope.juan.length > 0} />
          </Suspense>
          <div className="row find-options">
            <WholeBookChoice value={isWholeBook} onChange={setWholeBook} />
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
