import { serve } from '../../engine/hosting/connection.ts';
import { openFile } from '../../formats/read/open.ts';
import { MAX_BYTES, Refusal } from '../../formats/refusal.ts';
import { encodePaperModel } from '../../urdu/paper/network.ts';
import { splitCorpus, trainPaperModel, UnfitCorpus } from '../../urdu/paper/training.ts';
import type { Outcome } from './retrain.ts';

const onProgress = (share: number): void => postMessage({ news: { share } });

export async function train(file: File): Promise<Outcome> {
  if (file.size > MAX_BYTES) return { fault: 'too-large' };
  try {
    const { source } = await openFile(file.name, new Uint8Array(await file.arrayBuffer()));
    return { paper: encodePaperModel(trainPaperModel(splitCorpus(source), onProgress)) };
  } catch (error) {
    if (error instanceof UnfitCorpus) return { fault: error.fault };
    if (error instanceof Refusal) return { fault: error.code === 'too-long' ? 'too-large' : 'not-text' };
    throw error;
  }
}

serve(() => ({ train }));
