import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { FINDING_KINDS, type Finding } from '../../text/finding.ts';
import type { Language } from '../../text/language.ts';
import { goTo } from '../desk/page.ts';
import { useDesk } from '../desk/store.ts';
import { useMessages } from '../i18n/messages.ts';
import { findingsOf, settleKind } from '../review/findings.ts';
import { setReviewing } from '../review/navigate.ts';
import { Action } from '../review/action.tsx';
import english from './messages/en.ts';
import { usePercent } from './meter.tsx';

const MOST_LISTED = 30;

/** Says in one line what is wrong. */
export function useReason(): (finding: Finding) => string {
  const t = useMessages(english);
  return ({ kind, from, to, replacement }) => {
    const written = useDesk.getState().content.source.slice(from, to);
    // Isolates keep a mark in its place in a line of the other direction.
    const shown = (text: string): string => `\u2068${text.trim()}\u2069`;
    const form = replacement.includes('؟') ? 'question' : 'statement';
    return t(`inspector.reason.${kind}`, { written: shown(written), fix: shown(replacement), form });
  };
}

/** A finding's words with what would go struck out, and what would come underlined. */
export function Fix({
  finding: { from, to, replacement },
  language,
}: {
  finding: Finding;
  language: Language;
}): ReactNode {
  const { source } = useDesk.getState().content;
  const [before, after] = [source.slice(Math.max(0, from - 40), from), source.slice(to, to + 40)];
  const [ending, opening] =
    language === 'ur' ? [/(\S+ *){0,2}$/u, /^( *\S+){0,2}/u] : [/\P{ASCII}{0,5}$/u, /^\P{ASCII}{0,5}/u];
  const visible = (text: string): string => text.replaceAll(' ', '␣');
  return (
    <span className="fix" lang={language} dir={language === 'ur' ? 'rtl' : 'ltr'}>
      {ending.exec(before)?.[0]}
      {from < to && <del>{visible(source.slice(from, to))}</del>}
      {replacement && <ins>{visible(replacement)}</ins>}
      {opening.exec(after)?.[0]}
    </span>
  );
}

function review(finding: Finding): void {
  setReviewing(true);
  goTo(finding);
}

/** The findings by kind, each kind with a way to settle all of it. */
export function FindingList({ language }: { language: Language }): ReactNode {
  const t = useMessages(english);
  const percent = usePercent();
  const blocks = useDeferredValue(useDesk((desk) => desk.blocks));
  const findings = useMemo(() => findingsOf(blocks), [blocks]);
  if (findings.length === 0) return null;
  return (
    <section className="findings">
      <h3>{t('inspector.findings')}</h3>
      {FINDING_KINDS.map((kind) => {
        const ofKind = findings.filter((finding) => finding.kind === kind);
        const name = t(`inspector.kind.${kind}`);
        return (
          ofKind.length > 0 && (
            <details key={kind} name="findings">
              <summary>
                {name} <span className="muted">{t('inspector.count', { count: ofKind.length })}</span>
              </summary>
              <div className="choice" role="group" aria-label={name}>
                <Action run={() => settleKind(kind, 'accept')}>{t('inspector.acceptAll')}</Action>
                <Action run={() => settleKind(kind, 'dismiss')}>{t('inspector.dismissAll')}</Action>
              </div>
              {ofKind.slice(0, MOST_LISTED).map((finding, index) => (
                <Action key={index} variant="quiet" className="finding-row" run={() => review(finding)}>
                  <Fix finding={finding} language={language} />
                  <span className="muted">{percent(finding.confidence)}</span>
                </Action>
              ))}
              {ofKind.length > MOST_LISTED && (
                <p className="muted">{t('inspector.more', { count: ofKind.length - MOST_LISTED })}</p>
              )}
            </details>
          )
        );
      })}
    </section>
  );
}
