import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

export function usePercent(): (share: number) => string {
  const intl = useIntl();
  return (share) => intl.formatNumber(share, { style: 'percent' });
}

/** A probability as a labelled bar, with its figure. */
export function Meter({ label, hint, value }: { label: string; hint?: string; value: number }): ReactNode {
  const percent = usePercent()(value);
  return (
    <div
      className="meter"
      role="meter"
      aria-label={hint ? `${label} ${hint}` : label}
      aria-valuenow={Math.round(100 * value)}
      aria-valuetext={percent}
    >
      <span>
        <bdi>{label}</bdi> {hint && <span className="muted">{hint}</span>}
      </span>
      <span className="meter-track">
        <span style={{ inlineSize: `${100 * value}%` }} />
      </span>
      <span className="meter-figure">{percent}</span>
    </div>
  );
}
