import { useMemo, type ReactNode } from 'react';
import { FormattedNumber } from 'react-intl';
import { decodePaperModel } from '../../urdu/paper/network.ts';
import { useMessages } from '../ui/translate.ts';

const FIGURES = ['precision', 'recall', 'f1', 'baselineF1'] as const;

/** How a trained network did on the part of its file that it never saw. */
export function Score({ heading, paper }: { heading: string; paper: Uint8Array }): ReactNode {
  const t = useMessages();
  const { heldOut } = useMemo(() => decodePaperModel(paper), [paper]);
  return (
    <div className="stack" role="status">
      <h3>{heading}</h3>
      <table>
        <caption className="muted">{t('retrain.heldOut', { marks: heldOut.marks })}</caption>
        <tbody>
          {FIGURES.map((figure) => (
            <tr key={figure}>
              <th scope="row">{t(`retrain.${figure}`)}</th>
              <td>
                <FormattedNumber
                  value={heldOut[figure]}
                  minimumFractionDigits={1}
                  maximumFractionDigits={1}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {heldOut.f1 <= heldOut.baselineF1 && <p>{t('retrain.noBetter')}</p>}
    </div>
  );
}
