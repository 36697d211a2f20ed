// Whether a new network goes into the `--out` folder, and which network goes with it.
import type { Model } from '../../../src/network/manifest.ts';
import { hasModel, readDraft, readModel, writeModel } from '../../model-folder.ts';
import type { Arguments } from './arguments.ts';
import type { PunctuatedDocument } from './corpus.ts';
import { devScore } from './export.ts';

export type Destination = Pick<Arguments, 'out' | 'asDraft' | 'force' | 'characters'>;

/** Called before a run, so that hours of training do not end in this error. */
export function checkDestination({ out, asDraft }: Destination): void {
  if (asDraft && !hasModel(out))
    throw new Error(`--as-draft needs a model in ${out} to be the draft of. Name one with --out.`);
}

/** The network whose place the new one would take. */
function rivalIn({ out, asDraft }: Destination): Model | undefined {
  if (!hasModel(out)) return undefined;
  return asDraft ? readDraft(out) : readModel(out);
}

const hasSameWeights = (a: Model, b: Model): boolean =>
  a.manifest.files.weights.sha256 === b.manifest.files.weights.sha256;

/**
 * Exports a network unless its rival is better on dev. A main network takes `inheritedDraft` with it, and never the
 * draft that happens to be in the folder: that one may have been trained on text which this one was to be free of.
 */
export async function exportNetwork(
  model: Model,
  inheritedDraft: Model | undefined,
  dev: readonly PunctuatedDocument[],
  destination: Destination,
  log: (line: string) => void,
): Promise<void> {
  const { out, asDraft, force, characters } = destination;
  const score = await devScore(model, dev);
  log(`Quantised and tuned, the network scores ${score.toFixed(2)} on dev.`);
  const rival = force ? undefined : rivalIn(destination);
  // New settings for the same weights were asked for, and a better calibration does not show in this score.
  const isRetuned = characters === 0 && rival && hasSameWeights(rival, model);
  const rivalScore = rival && !isRetuned ? await devScore(rival, dev) : -Infinity;
  if (score <= rivalScore)
    return log(`Kept the ${asDraft ? 'draft' : 'model'} in ${out}, which scores ${rivalScore.toFixed(2)}.`);

  if (asDraft) {
    writeModel(out, readModel(out), model);
    return log(`Exported to ${out}, as its draft.`);
  }
  const oldDraft = hasModel(out) ? readDraft(out) : undefined;
  writeModel(out, model, inheritedDraft);
  log(`Exported to ${out}, ${inheritedDraft ? 'with the draft of the model in --from' : 'with no draft'}.`);
  if (oldDraft && !(inheritedDraft && hasSameWeights(oldDraft, inheritedDraft)))
    log('Removed the draft of the model that was there. --teacher with --as-draft makes a new one.');
}
