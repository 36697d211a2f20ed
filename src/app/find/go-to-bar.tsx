import { type ReactNode, useMemo, useState } from 'react';
import { show } from '../../desk/commands/navigation.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import { outlineOf } from '../../engine/analysis.ts';
import type { Landmark } from '../../formats/layout.ts';
import { pointAt } from '../../text/span.ts';
import { showPanel } from '../session/panels.ts';
import { act, useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { Bar, closeBar } from './bar.tsx';
import { landmarkFinder } from './landmarks.ts';

const MOST_LISTED = 60;

function visit({ offset }: Landmark): void {
  act((desk) => show(desk, pointAt(offset)));
  closeBar();
}

export function GoToBar(): ReactNode {
  const t = useMessages();
  const [query, setQuery] = useState('');
  // The outline is the same for every update of one analysis.
  const analysed = useDesk(
    ({ analysis }) => analysis && `${analysis.reading.format} ${analysis.source.length}`,
  );
  const find = useMemo(
    () => landmarkFinder(analysed ? outlineOf(useDesk.getState().analysis?.blocks ?? []).landmarks : []),
    [analysed],
  );
  const hasHeadings = useDesk((desk) => rulesOf(desk).addsMarks);
  const found = find(query).slice(0, MOST_LISTED);
  return (
    <Bar
      panel="go-to"
      placeholder={t('find.landmarks')}
      onQuery={setQuery}
      onEnter={() => found.length > 0 && visit(found[0])}
    >
      <div className="landmarks row">
        {hasHeadings && query === '' && (
          <Button icon="documents" onPress={() => showPanel('outline')}>
            {t('outline.title')}
          </Button>
        )}
        {found.map((landmark) => (
          <Button key={`${landmark.kind} ${landmark.offset}`} onPress={() => visit(landmark)}>
            <span className="muted">{t(`find.${landmark.kind}`)}</span> <bdi>{landmark.label}</bdi>
          </Button>
        ))}
        <span className="muted" role="status">
          {found.length === 0 && t(query ? 'find.none' : 'find.noLandmarks')}
        </span>
      </div>
    </Bar>
  );
}
