import { outlineOf } from '../../engine/analysis.ts';
import { EditMap } from '../../text/change.ts';
import type { Decision } from '../../text/decision.ts';
import type { Cause, Edit, Finding, FindingKind } from '../../text/finding.ts';
import { overlapping } from '../../text/span.ts';
import { respellings } from '../../text/spelling.ts';
import { routineFix } from '../../text/unattended.ts';
import { dismissal, gapRuling, pairRuling } from '../content/decisions.ts';
import { pausesIn } from '../shown/placement.ts';
import { rulesOf } from '../rules/index.ts';
import { findingsOf, offeredPairsOf } from '../shown/shown.ts';
import { caretAt, type Desk } from '../state.ts';
import type { Transaction } from '../transaction.ts';

/** A text's leading blanks, what lies between, and its trailing blanks. */
function partsOf(text: string): [string, string, string] {
  const [, before = '', core = '', after = ''] = /^([\s\p{Cf}]*)(.*?)([\s\p{Cf}]*)$/su.exec(text) ?? [];
  return [before, core, after];
}

/** A fix as the least edits, so that the marks and quotes that it only respaces keep their decisions. */
function leastEdits(source: string, { from, to, replacement }: Edit): Edit[] {
  const [old, fresh] = [partsOf(source.slice(from, to)), partsOf(replacement)];
  if (old[1] === '' || fresh[1] === '') return [{ from, to, replacement }];
  let end = from;
  return old.flatMap((text, part) => {
    const start = end;
    end += text.length;
    let kept = 0;
    while (kept < text.length && text.at(-kept - 1) === fresh[part].at(-kept - 1)) kept++;
    if (text === fresh[part]) return [];
    return { from: start, to: end - kept, replacement: fresh[part].slice(0, fresh[part].length - kept) };
  });
}

/** Makes fixes, which are in order, and leaves the cursor after the last. `chosen` is a mark that the person chose in place of the one `suggested`. */
export function fix(desk: Desk, fixes: readonly Edit[], chosen?: string, suggested?: string): Transaction {
  const { pins } = rulesOf(desk);
  const make: Decision[] = [];
  let [shift, caret] = [0, desk.selection.head];
  for (const { from, to, replacement } of fixes) {
    const mark = chosen ?? replacement;
    if (pins(mark, chosen !== undefined))
      make.push({
        ...gapRuling(from + shift + replacement.indexOf(mark) + mark.length, mark || null),
        proposed: (suggested ?? mark) || null,
      });
    caret = from + shift + replacement.trimEnd().length;
    shift += replacement.length - (to - from);
  }
  const edits = fixes.flatMap((each) => leastEdits(desk.content.source, each));
  return { edits, make, selection: fixes.length === 1 ? caretAt(caret) : undefined };
}

/** The edits that leave only one of a finding's two spellings in the text: the commoner, or with 0 the rarer. */
function unifying({ content: { source }, blocks }: Desk, finding: Finding, kept: 0 | 1 = 1): Edit[] {
  if (!finding.spellings) return [finding];
  const [old, wanted] = [1 - kept, kept].map((side) => finding.spellings?.[side].spelling ?? '');
  const { markup } = outlineOf(blocks);
  const edits = respellings(source, old, wanted).filter((edit) => overlapping(markup, edit).length === 0);
  // The finding's own words may lie across the end of a wrapped line.
  return kept === 1 ? inOrderApart([...edits, finding]) : edits;
}

/** In order, without any that overlaps an earlier one. */
function inOrderApart(edits: readonly Edit[]): Edit[] {
  let reached = 0;
  return edits
    .toSorted((a, b) => a.from - b.from)
    .filter(({ from, to }) => from >= reached && (reached = to) >= 0);
}

/** A finding, in order with the one on the other mark of its quotation if there is one. */
function withOtherHalf({ blocks }: Desk, finding: Finding): Finding[] {
  if (!finding.half) return [finding];
  const halves = findingsOf(blocks).filter(({ half }) => half);
  const at = halves.findIndex(({ from }) => from === finding.from);
  const [opening, closing] =
    finding.half === 'opening' ? [finding, halves[at + 1]] : [halves[at - 1], finding];
  return opening?.half === 'opening' && closing?.half === 'closing' ? [opening, closing] : [finding];
}

export const dismissFinding = (desk: Desk, finding: Finding): Transaction => ({
  make: withOtherHalf(desk, finding).map(dismissal),
});

/** Makes a finding's fix. One on two spellings is settled throughout the text, and a quotation at both ends. The cursor stays with it. */
export function fixFinding(desk: Desk, finding: Finding, kept?: 0 | 1): Transaction {
  const edits = finding.spellings ? unifying(desk, finding, kept) : withOtherHalf(desk, finding);
  if (!finding.spellings && edits.length === 1) return fix(desk, edits);
  return { ...fix(desk, edits), selection: caretAt(new EditMap(edits).end(finding.to)) };
}

/** Fixes a finding on a mark with another mark, and the same spacing and quotes. Other findings have no such fix. */
export function fixWithMark(desk: Desk, finding: Finding, mark: string): Transaction | undefined {
  const { from, to, replacement } = finding;
  const written = desk.content.source.slice(from, to);
  const old = pausesIn(replacement, { from: 0, to: replacement.length });
  const isOnMark =
    from < to && !/[\p{L}\p{N}]/u.test(written) && (old || pausesIn(desk.content.source, finding));
  if (!isOnMark) return undefined;
  const chosen = replacement.slice(0, old?.from ?? 0) + mark + replacement.slice(old?.to ?? 0);
  return fix(desk, [{ from, to, replacement: chosen }], mark, old ? replacement.slice(old.from, old.to) : '');
}

export type Verdict = 'accept' | 'dismiss';

/** What findings are listed and settled together by: their kind, or for style the matter. */
export type Topic = FindingKind | Cause;

export const topicOf = ({ kind, cause }: Finding): Topic => (kind === 'style' && cause) || kind;

/** The fixes that take no judgement, in order. */
export const routineFixesOf = ({ blocks, content }: Pick<Desk, 'blocks' | 'content'>): Finding[] =>
  findingsOf(blocks).flatMap((finding) => routineFix(finding, content.source) ?? []);

/** Makes every routine fix, as one step of undo. It waits until the whole text has been checked. */
export function tidy(desk: Desk): Transaction | undefined {
  const fixes = desk.blocks.every(({ segmentation }) => segmentation) ? routineFixesOf(desk) : [];
  return fixes.length > 0 ? { ...fix(desk, fixes), isWholesale: true } : undefined;
}

/** Settles every finding that is listed with `like`. */
export function settleKind(desk: Desk, like: Finding, verdict: Verdict): Transaction {
  const listed = like.isRoutine
    ? routineFixesOf(desk)
    : findingsOf(desk.blocks).filter(({ isRoutine }) => !isRoutine);
  const findings = listed.filter((finding) => topicOf(finding) === topicOf(like));
  const settled =
    verdict === 'accept'
      ? fix(desk, inOrderApart(findings.flatMap((finding) => unifying(desk, finding))))
      : { make: findings.map(dismissal) };
  return { ...settled, isWholesale: true };
}

export const settleOfferedPairs = ({ blocks }: Desk, verdict: Verdict): Transaction => ({
  make: offeredPairsOf(blocks).map((pair) => pairRuling(pair, verdict === 'accept')),
});

export const takeBackDismissals = ({ decided }: Desk): Transaction => ({ drop: decided.ofType('dismissal') });
