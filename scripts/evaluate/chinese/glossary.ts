// What a glossary does for breaks and names, and how often it is wrong where the model disputes it.
import type { Engine } from '../../../src/engine/node/engine.ts';
import type { PunctuatedDocument } from '../../../src/evaluation/chinese/document.ts';
import { countBreaks } from '../../../src/evaluation/chinese/metrics.ts';
import { referencesOf } from '../../../src/evaluation/chinese/reference.ts';
import { f1, printTable } from '../../../src/evaluation/scores.ts';
import { judgeNames, nameReferencesOf } from './names.ts';
import { predict } from './predict.ts';

/** `documents` have their names marked, and the glossary is a list of just those. */
export async function evaluateGlossary(
  engine: Engine,
  documents: readonly PunctuatedDocument[],
): Promise<void> {
  const named = nameReferencesOf(documents, 'bare');
  const entries = named.flatMap(({ text, names }) => names.map(({ from, to }) => text.slice(from, to)));
  const list = [...new Set(entries)].filter((entry) => entry.length > 1);
  const glossaries = {
    None: undefined,
    'With no kinds': list.join('\n'),
    'As names': list.map((entry) => `${entry}\tname`).join('\n'),
  };
  const rows = [];
  for (const [Glossary, glossary] of Object.entries(glossaries)) {
    const outcomes = await predict(engine, referencesOf(documents), () => ({ glossary }));
    const { expected, forecasts } = judgeNames(
      named,
      outcomes.map(({ result }) => result.names ?? []),
    );
    const right = forecasts.filter(({ happened }) => happened).length;
    const disputed = outcomes.flatMap(({ reference, result }) =>
      [...result.breaks, ...result.declined]
        .filter(({ sway }) => sway?.by === 'glossary')
        .map(({ offset }) => reference.marks.has(offset)),
    );
    rows.push({
      Glossary,
      Breaks: f1(countBreaks(outcomes)),
      Names: f1({ right, expected, predicted: forecasts.length }),
      Doubts: disputed.length,
      'Of which the editor breaks': disputed.filter(Boolean).length,
    });
  }
  printTable('A glossary of the text’s own names', rows);
}
