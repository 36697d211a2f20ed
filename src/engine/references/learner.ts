import { fitLesson } from '../../chinese/learning/fit.ts';
import { findHabits } from '../../chinese/learning/habits.ts';
import type { Lesson } from '../../chinese/learning/lesson.ts';
import { Rereader } from '../../chinese/learning/opinions.ts';
import { vocabularyOf } from '../../chinese/input/vocabulary.ts';
import { loadWasmKernels } from '../../network/fitting/wasm-kernels.ts';
import { keyOf } from '../hash.ts';
import type { Models } from '../hosting/models.ts';
import { shippedStage } from './fitted-stage.ts';
import type { Fitted, Habits } from './learnt.ts';

/** Learns from lessons, always starting from the model as it was shipped. */
export class Learner {
  private readonly rereader = new Rereader(async () =>
    shippedStage(this.models, await this.lastStage()).catch(() => undefined),
  );

  constructor(private readonly models: Models) {}

  async habits(lesson: Lesson): Promise<Habits> {
    const draft = await shippedStage(this.models, 0);
    const rereader = (await this.lastStage()) > 0 ? this.rereader : undefined;
    return { phrases: await findHabits(draft, lesson, rereader), terms: lesson.terms };
  }

  /** It needs only the first stage's files, and no tagger. */
  async fit(texts: readonly string[], onProgress?: (share: number) => void): Promise<Fitted | undefined> {
    const draft = await this.models.stored('lzh', 0);
    const fit = await fitLesson(
      this.models.host.fittingKernels ?? (await loadWasmKernels()),
      draft.weights,
      vocabularyOf(draft.model),
      { texts },
      (share) => {
        onProgress?.(share);
        // The thread's other work gets a turn.
        return new Promise((resolve) => setTimeout(resolve));
      },
    );
    const model = await this.models.key('lzh');
    return fit && { ...fit, model, key: keyOf([model, texts]) };
  }

  private async lastStage(): Promise<number> {
    return (await this.models.stages('lzh')).length - 1;
  }
}
