import { type ReactNode, useDeferredValue, useMemo } from 'react';
import {
  dismissalsOf,
  settleKind,
  settleOfferedPairs,
  takeBackDismissals,
  type Verdict,
} from '../../desk/commands/findings.ts';
import { review } from '../../desk/commands/navigation.ts';
import { pointAt } from '../../desk/placement.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import type { Rules } from '../../desk/rules/rules.ts';
import { findingsOf, offeredPairsOf } from '../../desk/shown.ts';
import type { Desk } from '../../desk/state.ts';
import type { Transaction } from '../../desk/transaction.ts';
import { type Edit, FINDING_KINDS, type Finding } from '../../text/finding.ts';
import { pairMarks } from '../../text/insertion.ts';
import type { Span } from '../../text/span.ts';
import { useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { Action } from '../review/action.tsx';
import { usePercent } from './meter.tsx';

const MOST_LISTED = 30;

/** Says in one line what is wrong. */
export function useReason(): (finding: Finding) => string {
  const t = useMessages();
  return ({ kind, from, to, replacement }) => {
    const written = useDesk.getState().content.source.slice(from, to);
    // Isolates keep a mark in its place in a line of the other direction.
    const shown = (text: string): string => `\u2068${text.trim()}\u2069`;
    const form = replacement.includes('؟') ? 'question' : 'statement';
    return t(`inspector.reason.${kind}`, { written: shown(written), fix: shown(replacement), form });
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
  if (items.length === 0) return null;
  return (
    <details name="findings">
      <summary>
        {name} <span className="muted">{t('inspector.count', { count: items.length })}</span>
      </summary>
      <div className="choice" role="group" aria-label={name}>
        {actions}
      </div>
      {items.slice(0, MOST_LISTED).map((item, index) => (
        <Action key={index} variant="quiet" className="finding-row" run={() => review(placeOf(item))}>
          {show(item)}
          {item.confidence !== undefined && <span className="muted">{percent(item.confidence)}</span>}
        </Action>
      ))}
      {items.length > MOST_LISTED && (
        <p className="muted">{t('inspector.more', { count: items.length - MOST_LISTED })}</p>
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

/** The findings by kind, each kind with a way to settle all of it, and last those that were dismissed. */
export function FindingList(): ReactNode {
  const t = useMessages();
  const blocks = useDeferredValue(useDesk((desk) => desk.blocks));
  const { decisions, style } = useDeferredValue(useDesk((desk) => desk.content));
  const [findings, offered] = useMemo(() => [findingsOf(blocks), offeredPairsOf(blocks)] as const, [blocks]);
  const dismissals = useMemo(() => dismissalsOf(decisions), [decisions]);
  if (findings.length + offered.length + dismissals.length === 0) return null;
  return (
    <section className="findings">
      <h3>{t('inspector.findings')}</h3>
      {FINDING_KINDS.map((kind) => (
        <Group
          key={kind}
          name={t(`inspector.kind.${kind}`)}
          items={findings.filter((finding) => finding.kind === kind)}
          actions={<SettleAll settle={(desk, verdict) => settleKind(desk, kind, verdict)} />}
          show={(finding) => <Fix finding={finding} />}
        />
      ))}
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
