import { fitLesson } from '../../chinese/learning/fit.ts';
import { findHabits } from '../../chinese/learning/habits.ts';
import type { Lesson } from '../../chinese/learning/lesson.ts';
import type { ChineseTuning } from '../../chinese/tuning.ts';
import { vocabularyOf } from '../../chinese/vocabulary.ts';
import { loadWasmKernels } from '../../network/fitting/wasm-kernels.ts';
import { keyOf } from '../hash.ts';
import type { Models } from '../hosting/models.ts';
import type { Fitted, Habits } from './learnt.ts';

/** Learns from lessons, always starting from the model as it was shipped. */
export class Learner {
  constructor(private readonly models: Models) {}

  async habits(lesson: Lesson): Promise<Habits> {
    const { model, weights, tagger, vocabulary } = await this.base();
    const tuning = model.manifest.settings as ChineseTuning;
    return {
      phrases: await findHabits({ shape: weights.shape, vocabulary, tagger }, tuning, lesson),
      terms: lesson.terms,
    };
  }

  async fit(texts: readonly string[], onProgress?: (share: number) => void): Promise<Fitted | undefined> {
    const { weights, vocabulary } = await this.base();
    const fit = await fitLesson(
      this.models.host.fittingKernels ?? (await loadWasmKernels()),
      weights,
      vocabulary,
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

  private async base() {
    const loaded = await this.models.loaded('lzh', 0);
    return { ...loaded, vocabulary: vocabularyOf(loaded.model) };
  }
}
