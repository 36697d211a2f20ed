import type { ReactNode } from 'react';
import { RULES } from '../../desk/rules/index.ts';
import { isWordOutput, OUTPUTS, sameKindAs, type Output } from '../../formats/index.ts';
import { languageOf, useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { copyDocument, downloadDocument } from './actions.ts';

/** Every output that suits the open document, with the kind of file that was opened first. */
export default function ExportPanel({ onDone }: { onDone: () => void }): ReactNode {
  const t = useMessages();
  const file = useDesk(({ content }) => content.file);
  const isTei = useDesk(({ analysis }) => analysis?.reading.format === 'tei');
  const language = useDesk(languageOf);
  const addsMarks = language !== undefined && RULES[language].addsMarks;
  const first = sameKindAs(file);
  const suits: Partial<Record<Output, boolean>> = {
    tei: isTei && addsMarks,
  };
  const outputs = OUTPUTS.filter((output) => suits[output] ?? true).sort(
    (a, b) => Number(b.startsWith(first)) - Number(a.startsWith(first)),
  );
  const then = (action: Promise<void>): void => {
    void action;
    onDone();
  };
  return (
    <>
      <ul className="outputs">
        {outputs.map((output) => (
          <li key={output}>
            <Button variant="quiet" icon="download" onPress={() => then(downloadDocument(output))}>
              {t(`export.as.${output}`)}
            </Button>
            {!isWordOutput(output) && (
              <Button variant="quiet" icon="copy" iconOnly onPress={() => then(copyDocument(output))}>
                {t('export.copyAs', { name: t(`export.as.${output}`) })}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {language && <p className="muted">{t(`export.explained.${language}`)}</p>}
    </>
  );
}
