import type { Fit } from '../../chinese/learning/fit.ts';
import type { Habit } from '../../chinese/learning/habits.ts';

/** What is quick to learn: the phrases, names and titles that a person has corrected more than once. */
export interface Habits {
  readonly phrases: readonly Habit[];
  /** As a glossary. */
  readonly terms: string;
}

export interface Fitted extends Fit {
  /** A hash of the model and the lesson. */
  readonly key: string;
  /** The key of the model that it was made from. With any other it is of no use. */
  readonly model: string;
}

/** Derived data: the same lesson and model give it again. */
export interface Learnt extends Habits {
  readonly fitted?: Fitted;
}

/** What a person has given to learn from. */
export interface Study {
  /** A punctuated text, in the form of `Job.like`. */
  readonly supplied?: string;
  /** Where they are working in the job. What they have decided nearest to it is used. */
  readonly position?: number;
  /** Whether they see only circles, and so have confirmed no choice of mark. */
  readonly isJudou?: boolean;
}
