import type { ReactNode } from 'react';
import { RULES } from '../../desk/rules/index.ts';
import { sameKindAs } from '../../formats/index.ts';
import { languageOf, useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { copyDocument, downloadDocument } from './actions.ts';
import { type Download, EDITIONS, OTHER_DOWNLOADS } from './downloads.ts';
import { printWhenFinished } from './print.ts';
import { TypesettingChoices } from './typesetting-choices.tsx';

/** The edition, and then every other output that suits the open document, with the kind of file that was opened first. */
export default function ExportPanel({ onDone }: { onDone: () => void }): ReactNode {
  const t = useMessages();
  const file = useDesk(({ content }) => content.file);
  const isTei = useDesk(({ analysis }) => analysis?.reading.format === 'tei');
  const language = useDesk(languageOf);
  const addsMarks = language !== undefined && RULES[language].addsMarks;
  const first = sameKindAs(file);
  const suits: Partial<Record<Download, boolean>> = {
    tei: isTei && addsMarks,
  };
  const outputs = OTHER_DOWNLOADS.filter((output) => suits[output] ?? true).sort(
    (a, b) => Number(b.startsWith(first)) - Number(a.startsWith(first)),
  );
  const then = (action: Promise<void>): void => {
    void action;
    onDone();
  };
  const row = (output: Download): ReactNode => (
    <li key={output}>
      <Button variant="quiet" icon="download" onPress={() => then(downloadDocument(output))}>
        {t(`export.as.${output}`)}
      </Button>
      {!/docx|html/.test(output) && (
        <Button variant="quiet" icon="copy" iconOnly onPress={() => then(copyDocument(output))}>
          {t('export.copyAs', { name: t(`export.as.${output}`) })}
        </Button>
      )}
    </li>
  );
  const printEdition = (): void => {
    onDone();
    setTimeout(() => void printWhenFinished());
  };
  return (
    <>
      {addsMarks && (
        <>
          <ul className="outputs">
            {EDITIONS.map(row)}
            <li>
              <Button variant="quiet" icon="print" onPress={printEdition}>
                {t('export.print')}
              </Button>
            </li>
          </ul>
          <TypesettingChoices />
          <h3 className="outputs-heading">{t('export.ownFile')}</h3>
        </>
      )}
      <ul className="outputs">{outputs.map(row)}</ul>
      {language && <p className="muted">{t(`export.explained.${language}`)}</p>}
    </>
  );
}
