import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { rulesOf } from '../../desk/rules/index.ts';
import { runsNear } from '../../desk/shown/edition.ts';
import type { Desk } from '../../desk/state.ts';
import { runsIn } from '../../formats/edition/runs.ts';
import { textOf } from '../../text/passage.ts';
import type { Span } from '../../text/span.ts';
import { useBook } from '../session/books.ts';
import { changeJuan } from '../session/juan.ts';
import { focusPage } from '../session/page.ts';
import { Button } from '../ui/button.tsx';
import { replace, type Replacement, replacementsOf } from '../../desk/commands/respell.ts';
import { notify } from '../ui/toasts.tsx';
import { useMessages } from '../ui/translate.ts';
import type { FoundIn } from './in-book.ts';

const PAGE_LENGTH = 50;
const CONTEXT = { character: 6, word: 18, reach: 120 };

function Preview({
  desk,
  replacement,
  text,
}: {
  desk: Desk;
  replacement: Replacement;
  text: string;
}): ReactNode {
  const { language, direction, unit } = rulesOf(desk);
  const { from, to } = replacement;
  const read = (span: Span): string[] => [...textOf(desk.content.source, runsIn(runsNear(desk, span), span))];
  return (
    <span className="replacement" lang={language} dir={direction}>
      {read({ from: from - CONTEXT.reach, to: from })
        .slice(-CONTEXT[unit])
        .join('')}
      <del>{replacement.text}</del>
      <ins>{text}</ins>
      {read({ from: to, to: to + CONTEXT.reach })
        .slice(0, CONTEXT[unit])
        .join('')}
    </span>
  );
}

/** What the matches are to become, each shown in its place before anything is changed. */
export default function Replacing({
  query,
  found,
  isReady,
}: {
  query: string;
  found: readonly FoundIn[];
  isReady: boolean;
}): ReactNode {
  const t = useMessages();
  const [text, setText] = useState('');
  const shownText = useDeferredValue(text);
  const all = useMemo(
    () =>
      found.flatMap(({ juan, matches }) =>
        replacementsOf(juan.desk, matches, query, shownText).map((replacement) => ({
          juan,
          replacement,
          key: `${juan.id} ${replacement.from} ${replacement.to}`,
        })),
      ),
    [found, query, shownText],
  );
  const [spared, setSpared] = useState<ReadonlySet<string>>(new Set());
  const chosen = all.filter(({ key }) => !spared.has(key));
  const [listed, setListed] = useState(PAGE_LENGTH);
  const isOfSeveral = useBook() !== undefined;

  function tick(key: string): void {
    const next = new Set(spared);
    if (!next.delete(key)) next.add(key);
    setSpared(next);
  }
  async function replaceChosen(): Promise<void> {
    const changes = found.flatMap(({ juan }) => {
      const own = chosen.filter((each) => each.juan === juan).map(({ replacement }) => replacement);
      return own.length > 0 ? [[juan, replace(juan.desk, own)] as const] : [];
    });
    setSpared(new Set());
    focusPage();
    if (await changeJuan(changes)) notify({ text: t('replace.done', { count: chosen.length }) });
  }

  return (
    <>
      <div className="row replace-with">
        <input
          type="text"
          dir="auto"
          aria-label={t('replace.with')}
          placeholder={t('replace.with')}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button
          variant="primary"
          isDisabled={chosen.length === 0 || !isReady || text !== shownText}
          onPress={() => void replaceChosen()}
        >
          {t(text === '' && chosen.length > 0 ? 'replace.delete' : 'replace.do', { count: chosen.length })}
        </Button>
      </div>
      {all.length > 0 && (
        <div className="replacements" role="group" aria-label={t('replace.preview')}>
          {all.slice(0, listed).map(({ juan, replacement, key }) => (
            <label key={key} className="checkbox">
              <input type="checkbox" checked={!spared.has(key)} onChange={() => tick(key)} />
              <Preview desk={juan.desk} replacement={replacement} text={shownText} />
              {isOfSeveral && <bdi className="muted replacement-juan">{juan.title}</bdi>}
            </label>
          ))}
          {all.length > listed && (
            <Button variant="quiet" onPress={() => setListed(4 * listed)}>
              {t('inspector.more', { count: all.length - listed })}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
