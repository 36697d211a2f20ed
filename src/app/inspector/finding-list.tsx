import { type ReactNode, useMemo, useState } from 'react';
import {
  settleKind,
  settleOfferedPairs,
  takeBackDismissals,
  topicOf,
  type Verdict,
} from '../../desk/commands/findings.ts';
import { review } from '../../desk/commands/navigation.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import type { Rules } from '../../desk/rules/rules.ts';
import { findingsOf, offeredPairsOf } from '../../desk/shown/shown.ts';
import type { Desk } from '../../desk/state.ts';
import type { Transaction } from '../../desk/transaction.ts';
import { type Edit, FINDING_KINDS, type Finding } from '../../text/finding.ts';
import { STYLE_MATTERS } from '../../text/house-style.ts';
import { pairMarks } from '../../text/insertion.ts';
import { reasonIdOf } from '../../text/reasons.ts';
import { pointAt, type Span } from '../../text/span.ts';
import { useDesk } from '../session/store.ts';
import { useBlocksLater, useContentLater, useDecidedLater } from '../session/use-desk-later.ts';
import { useMessages } from '../ui/translate.ts';
import { Action } from '../review/action.tsx';
import { Button } from '../ui/button.tsx';
import { usePercent } from './meter.tsx';
import { Spellings } from './spelling-card.tsx';

/** How many of a kind are listed at first, and how many more each time that more are asked for. */
const LISTED = { first: 30, more: 200 };

const TOPICS = [...FINDING_KINDS.filter((kind) => kind !== 'style'), ...STYLE_MATTERS];

/** Says in one line what is wrong. */
export function useReason(): (finding: Finding) => string {
  const t = useMessages();
  return (finding) => {
    const { from, to, replacement } = finding;
    const written = useDesk.getState().content.source.slice(from, to);
    // Isolates keep a mark in its place in a line of the other direction.
    const shown = (text: string): string => `\u2068${text.trim()}\u2069`;
    return t(reasonIdOf(finding), { written: shown(written), fix: shown(replacement) });
  };
}

/** What is shown of the text before a place, and of the text after it. */
const CONTEXT: Record<Rules['unit'], readonly [RegExp, RegExp]> = {
  word: [/(\S+ *){0,2}$/u, /^( *\S+){0,2}/u],
  character: [/\P{ASCII}{0,5}$/u, /^\P{ASCII}{0,5}/u],
};

function InContext({ span: { from, to }, children }: { span: Span; children: ReactNode }): ReactNode {
  const { language, direction, unit } = useDesk(rulesOf);
  const { source } = useDesk.getState().content;
  const [ending, opening] = CONTEXT[unit];
  return (
    <span className="fix" lang={language} dir={direction}>
      {ending.exec(source.slice(Math.max(0, from - 40), from))?.[0]}
      {children}
      {opening.exec(source.slice(to, to + 40))?.[0]}
    </span>
  );
}

const textOf = ({ from, to }: Span): string =>
  useDesk.getState().content.source.slice(from, Math.min(to, from + 40));

/** A finding's words with what would go struck out, and what would come underlined. */
export function Fix({ finding }: { finding: Edit }): ReactNode {
  const visible = (text: string): string => text.replaceAll(' ', '␣');
  return (
    <InContext span={finding}>
      {finding.from < finding.to && <del>{visible(textOf(finding))}</del>}
      {finding.replacement && <ins>{visible(finding.replacement)}</ins>}
    </InContext>
  );
}

interface GroupProps<Item> {
  name: string;
  items: readonly Item[];
  /** What can be done to them all. */
  actions: ReactNode;
  show: (item: Item) => ReactNode;
  placeOf?: (item: Item) => Span;
}

function Group<Item extends Span & { confidence?: number }>(props: GroupProps<Item>): ReactNode {
  const { name, items, actions, show, placeOf = (item) => item } = props;
  const t = useMessages();
  const percent = usePercent();
  const [listed, setListed] = useState(0);
  if (items.length === 0) return null;
  return (
    // Its rows are drawn only while it is open, since every decision moves them all.
    <details
      name="findings"
      onToggle={({ currentTarget }) => setListed(currentTarget.open ? LISTED.first : 0)}
    >
      <summary>
        {name} <span className="muted">{t('inspector.count', { count: items.length })}</span>
      </summary>
      <div className="choice" role="group" aria-label={name}>
        {actions}
      </div>
      {items.slice(0, listed).map((item, index) => (
        <Action key={index} variant="quiet" className="finding-row" run={() => review(placeOf(item))}>
          {show(item)}
          {item.confidence !== undefined && !('spellings' in item) && (
            <span className="muted">{percent(item.confidence)}</span>
          )}
        </Action>
      ))}
      {listed > 0 && items.length > listed && (
        <Button variant="quiet" onPress={() => setListed(listed + LISTED.more)}>
          {t('inspector.more', { count: items.length - listed })}
        </Button>
      )}
    </details>
  );
}

function SettleAll({ settle }: { settle: (desk: Desk, verdict: Verdict) => Transaction }): ReactNode {
  const t = useMessages();
  return (['accept', 'dismiss'] as const).map((verdict) => (
    <Action key={verdict} run={(desk) => settle(desk, verdict)}>
      {t(`inspector.${verdict}All`)}
    </Action>
  ));
}

/** Findings by kind, each kind with a way to settle all of it. */
export function FindingGroups({ findings }: { findings: readonly Finding[] }): ReactNode {
  const t = useMessages();
  return TOPICS.map((topic) => {
    const items = findings.filter((finding) => topicOf(finding) === topic);
    return (
      <Group
        key={topic}
        name={t(`inspector.kind.${topic}`)}
        items={items}
        actions={<SettleAll settle={(desk, verdict) => settleKind(desk, items[0], verdict)} />}
        show={(finding) =>
          finding.spellings ? <Spellings spellings={finding.spellings} /> : <Fix finding={finding} />
        }
      />
    );
  });
}

/** The findings that take judgement, and last those that were dismissed. */
export function FindingList(): ReactNode {
  const t = useMessages();
  const blocks = useBlocksLater();
  const { style } = useContentLater();
  const [findings, offered] = useMemo(
    () => [findingsOf(blocks).filter(({ isRoutine }) => !isRoutine), offeredPairsOf(blocks)] as const,
    [blocks],
  );
  const dismissals = useDecidedLater().ofType('dismissal');
  if (findings.length + offered.length + dismissals.length === 0) return null;
  return (
    <section className="findings">
      <h3>{t('inspector.findings')}</h3>
      <FindingGroups findings={findings} />
      <Group
        name={t('inspector.offeredPairs')}
        items={offered}
        actions={<SettleAll settle={settleOfferedPairs} />}
        show={(pair) => (
          <InContext span={pair}>
            <ins>{pairMarks(pair, style)[0]}</ins>
            {textOf(pair)}
            <ins>{pairMarks(pair, style)[1]}</ins>
          </InContext>
        )}
      />
      <Group
        name={t('inspector.dismissed')}
        items={dismissals}
        actions={<Action run={takeBackDismissals}>{t('inspector.bringBack')}</Action>}
        show={(dismissal) => <InContext span={dismissal}>{textOf(dismissal)}</InContext>}
        placeOf={({ to }) => pointAt(to)}
      />
    </section>
  );
}
