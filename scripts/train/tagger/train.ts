import { setImmediate } from 'node:timers/promises';
import { paceAt } from '../../../src/network/fitting/recipe.ts';
import { headOffsets } from '../../../src/network/tagger.ts';
import type { Parameters } from '../../../src/network/weights.ts';
import { exampleStream, fillBatch } from '../../../src/network/fitting/batch.ts';
import { blend, BLEND_SHARES } from './blend.ts';
import { readCheckpoint, restoreState, writeCheckpoint, type Progress } from './checkpoint.ts';
import { liveTagger } from './live-tagger.ts';
import { DEFAULT_RECIPE, type Recipe, type TrainingOptions } from './options.ts';
import { kernelsFor } from './engines.ts';
import { initialState } from '../../../src/network/fitting/state.ts';
import type { Task, TrainingResult } from './task.ts';
import type { Exercise } from './teacher.ts';
import { Team } from './team.ts';

const CHECKPOINT_MS = 180_000;
const REPORT_MS = 60_000;

/** Zeroes each head's weights for the direction that it may not read. */
function confineHeads({ shape, headDirections }: Task, parameters: Parameters): void {
  const H = shape.hidden;
  headDirections?.forEach((direction, head) => {
    const first = headOffsets(shape)[head];
    for (let row = first; row < first + shape.heads[head].classes; row++) {
      const from = (2 * row + Number(direction === 'forward')) * H;
      parameters['output.weight'].fill(0, from, from + H);
    }
  });
}

/** Each call gives the next batch, and counts its examples in `progress`. */
function exercises(task: Task, { seed, window, lanes }: Recipe, progress: Progress): () => Exercise {
  const { shape, size, teacher } = task;
  const exampleAt = exampleStream(task, seed);
  const teacherExampleAt = teacher && exampleStream({ size, example: teacher.example }, seed);
  return () => {
    let drawn = progress.examples;
    const batch = fillBatch(shape, window, lanes, () => exampleAt(progress.examples++));
    if (!teacher || !teacherExampleAt) return { batch };
    const { inputs } = fillBatch(teacher.network.shape, window, lanes, () => teacherExampleAt(drawn++));
    return { batch, teacherInputs: inputs };
  };
}

function cpuHoursUsed(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 3.6e9;
}

/** Fits the tagger to a task by maximum likelihood, and returns the weights that did best on dev. */
export async function trainTagger(task: Task, options: TrainingOptions): Promise<TrainingResult> {
  const { checkpoints, initial, origin, signal, log = console.log, ...choices } = options;
  const recipe: Recipe = { ...DEFAULT_RECIPE, ...choices };
  const { shape } = task;
  const state = initialState(shape, recipe.seed, initial);
  const saved = checkpoints === undefined ? undefined : readCheckpoint(checkpoints, shape);
  if (saved) restoreState(state, saved.state);
  const progress = saved?.progress ?? {
    step: 0,
    positions: 0,
    examples: 0,
    cpuHours: 0,
    evaluationsSinceBest: 0,
  };
  const save = (): void => {
    if (checkpoints !== undefined) writeCheckpoint(checkpoints, { shape, state, progress });
  };

  const nextExercise = exercises(task, recipe, progress);
  /** Scores weights on dev, and keeps them if they are the best so far. */
  const evaluate = async (
    parameters = state.parameters,
    label = `after ${(progress.positions / 1e6).toFixed(1)}M`,
  ): Promise<void> => {
    const tagger = liveTagger(kernelsFor(recipe.engine), shape, parameters, Math.min(16, recipe.lanes));
    const scores = Object.entries(await task.evaluate(tagger));
    const [[, score]] = scores;
    progress.evaluationsSinceBest++;
    if (score > (progress.best?.score ?? -Infinity)) {
      progress.best = { score, positions: progress.positions, parameters: copyOf(parameters) };
      progress.evaluationsSinceBest = 0;
    }
    log(`dev ${label}: ${scores.map(([name, value]) => `${name} ${value.toFixed(2)}`).join(', ')}`);
  };
  const stage = (): number => Math.floor((recipe.evaluations * progress.positions) / recipe.positions);

  const team = new Team(task, recipe, state);
  let report = {
    at: Date.now(),
    positions: progress.positions,
    cpuHours: progress.cpuHours,
    losses: [] as number[],
  };
  let savedAt = Date.now();
  try {
    // Starting weights compete too, so further training cannot return worse ones.
    if (initial && !saved) await evaluate();
    while (progress.positions < recipe.positions && progress.evaluationsSinceBest < recipe.patience) {
      await setImmediate();
      if (signal?.aborted) break;
      const [stageBefore, cpuBefore] = [stage(), cpuHoursUsed()];
      report.losses.push(await team.step(nextExercise, ++progress.step, paceAt(progress, recipe)));
      confineHeads(task, state.parameters);
      progress.positions += recipe.threads * recipe.window * recipe.lanes;
      progress.cpuHours += cpuHoursUsed() - cpuBefore;

      if (Date.now() - report.at > REPORT_MS || stage() > stageBefore) {
        const count = progress.positions - report.positions;
        const loss = report.losses.reduce((sum, value) => sum + value) / report.losses.length;
        log(
          `${((100 * progress.positions) / recipe.positions).toFixed(1)}%, pass ${(progress.examples / task.size).toFixed(2)}, ` +
            `loss ${loss.toFixed(4)}, ${Math.round((1000 * count) / (Date.now() - report.at))} positions/s, ` +
            `${Math.round(count / (3600 * (progress.cpuHours - report.cpuHours)))} per CPU second`,
        );
        report = { at: Date.now(), positions: progress.positions, cpuHours: progress.cpuHours, losses: [] };
      }
      if (stage() > stageBefore) await evaluate();
      if (Date.now() - savedAt > CHECKPOINT_MS) {
        save();
        savedAt = Date.now();
      }
    }
    save();
  } finally {
    await team.close();
  }
  if (origin && !signal?.aborted) {
    for (const share of BLEND_SHARES)
      await evaluate(blend(origin, state.parameters, share), `with ${share} of the run`);
  }
  const { positions, parameters } = progress.best ?? { ...progress, ...state };
  return { parameters, positions, cpuHours: progress.cpuHours };
}

function copyOf(parameters: Parameters): Parameters {
  return Object.fromEntries(Object.entries(parameters).map(([name, values]) => [name, values.slice()]));
}
