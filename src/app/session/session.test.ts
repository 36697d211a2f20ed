import { beforeEach, describe, expect, it, vi } from 'vitest';
import { type } from '../../desk/commands/text.ts';
import { EMPTY_CONTENT } from '../../desk/content/content.ts';
import { gapRuling } from '../../desk/content/decisions.ts';
import { caretAt } from '../../desk/state.ts';
import { EngineError } from '../../engine/error.ts';
import { Session } from './session.ts';

const SOURCE = '天地玄黃宇宙洪荒'.repeat(200);
const HABITS = { phrases: [{ text: '玄黃' }], terms: '' };

/** One block, with a comma at each of these offsets. */
const analysisOf = ({ source }, { offsets = [4], refined = 1 } = {}) => ({
  ...{ source, language: 'lzh', reading: { format: 'plain' }, progress: 1, lastStage: 1, refined },
  blocks: [
    {
      ...{ from: 0, to: source.length, pending: false, stage: refined },
      outline: { markup: [], notes: [], atoms: [], landmarks: [], runs: [], ends: [] },
      segmentation: {
        breaks: offsets.map((offset) => ({
          offset,
          mark: '，',
          confidence: 0.9,
          markConfidence: 1,
          origin: 'model',
        })),
        ...{ declined: [], pairs: [], findings: [] },
      },
    },
  ],
});

let session, calls, engine, store, timers, time;

/** Moves the clock on, and lets promises settle after each timer. */
async function pass(ms = 0) {
  for (const end = time + ms; ;) {
    await new Promise((resolve) => setImmediate(resolve));
    const [due] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
    time = due?.at ?? end;
    if (!due) return;
    timers.delete(due);
    due.run();
  }
}

/** Ends the latest analysis. */
async function answer(how) {
  const { job, options, resolve } = calls.at(-1);
  const analysis = analysisOf(job, how);
  options.onUpdate(analysis);
  resolve(analysis);
  await pass();
}

async function open(content = {}, how) {
  session.open({ ...EMPTY_CONTENT, source: SOURCE, ...content }, 0);
  await pass();
  await answer(how);
}

const typeAt = (offset) =>
  session.carryOut(
    type(session.state, [{ from: offset, to: offset, replacement: '之' }], caretAt(offset + 1), time),
  );

beforeEach(() => {
  [calls, timers, time] = [[], new Set(), 0];
  engine = {
    analyse: (job, options) =>
      new Promise((resolve, reject) => calls.push({ job, options, resolve, reject })),
    study: vi.fn(async () => ({ habits: HABITS, texts: ['天地，玄黃。'] })),
    fit: vi.fn(() => new Promise(() => undefined)),
  };
  store = {
    openId: vi.fn(() => 'first'),
    readElsewhere: vi.fn(async () => 0),
    textsElsewhere: vi.fn(async () => []),
    save: vi.fn(),
    keepStance: vi.fn(),
    cache: vi.fn(),
    readLearning: vi.fn(async () => undefined),
    writeLearning: vi.fn(),
  };
  const clock = {
    now: () => time,
    after(ms, run) {
      const timer = { at: time + ms, run };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  };
  session = new Session({
    engine,
    store,
    clock,
    visible: () => undefined,
    reveal: vi.fn(),
    editionView: () => 'reading',
  });
});

describe('the engine', () => {
  it('reads a document once, and its answer is shown and cached', async () => {
    await open();
    await pass(60_000);
    expect(calls).toHaveLength(1);
    expect(session.state.status).toBe('done');
    expect(session.state.blocks[0].segmentation.breaks).toMatchObject([{ offset: 4 }]);
    expect(store.cache).toHaveBeenCalledWith(session.state.analysis);
  });

  it.each([
    ['a decision', 1, () => session.carryOut({ make: [gapRuling(2, '。')] })],
    ['a setting', 1, () => session.carryOut({ options: { settings: { lzh: { beta: 1 } } } })],
    ['a witness', 1, () => session.carryOut({ options: { like: { name: '', text: '天地。' } } })],
    ['the glossary', 1, () => session.share({ glossary: '玄黃\n' })],
    ['the house style', 1, () => session.share({ houseStyle: { digits: 'urdu' } })],
    ['another backend', 1, () => session.changeModel(false)],
    ['the cursor', 0, () => session.carryOut({ selection: caretAt(3) })],
    [
      'the style of marks',
      0,
      () => session.carryOut({ options: { style: { marks: 'judou', quotes: 'curly' } } }),
    ],
    ['an empty glossary', 0, () => session.share({ glossary: '' })],
  ])('after a change of %s runs %i more times', async (_, runs, change) => {
    await open();
    change();
    await pass();
    expect(calls).toHaveLength(1 + runs);
  });

  it('is not told of a glossary that the document does without', async () => {
    await open({ withoutGlossary: true });
    session.share({ glossary: '玄黃\n' });
    await pass();
    expect(calls.map(({ job }) => job.glossary)).toEqual([undefined]);
  });

  it('waits for a pause in typing, and then reads only the last text', async () => {
    await open();
    for (const offset of [1, 2, 3]) {
      typeAt(offset);
      await pass(150);
    }
    expect(calls).toHaveLength(1);
    await pass(50);
    expect(calls.slice(1).map(({ job }) => job.source.slice(0, 5))).toEqual(['天之之之地']);
  });

  it('has an outdated answer passed over', async () => {
    session.open({ ...EMPTY_CONTENT, source: SOURCE }, 0);
    await pass();
    session.open({ ...EMPTY_CONTENT, source: '日月盈昃辰宿' }, 0);
    await answer();
    expect(calls[0].options.signal.aborted).toBe(true);
    expect(session.state).toMatchObject({ status: 'working', blocks: [] });
  });

  it('stays stopped after Cancel, until the person does something', async () => {
    session.open({ ...EMPTY_CONTENT, source: SOURCE }, 0);
    await pass();
    session.cancel();
    session.share({ learnt: HABITS });
    await pass(1000);
    expect([calls.length, session.state.status]).toEqual([1, 'cancelled']);
    typeAt(1);
    await pass(200);
    expect(calls.at(-1).job.learnt).toBe(HABITS);
  });

  it('has its failure reported, and forgotten once it succeeds', async () => {
    session.open({ ...EMPTY_CONTENT, source: SOURCE }, 0);
    await pass();
    calls[0].reject(new EngineError('model-unavailable'));
    await pass();
    expect(session.state).toMatchObject({ status: 'failed', error: { code: 'model-unavailable' } });
    session.resume();
    await pass();
    await answer();
    expect(session.state).toMatchObject({ status: 'done', error: undefined });
  });

  it('is asked for the large network again, each time after twice as long', async () => {
    await open({}, { refined: 0 });
    for (const wait of [4000, 8000]) {
      const { length } = calls;
      await pass(wait - 1);
      expect([calls.length, session.state.hindrances.hasFailed]).toEqual([length, true]);
      await pass(1);
      expect([calls.length, calls.at(-1).options.stages]).toEqual([length + 1, 'both']);
      await answer({ refined: 0 });
    }
  });

  it('has the marks that a decision moved highlighted for a moment', async () => {
    await open();
    session.carryOut({ make: [gapRuling(2, null)] });
    await pass();
    await answer({ offsets: [4, 6] });
    expect([...session.state.changed]).toEqual([6]);
    await pass(2000);
    expect(session.state.changed.size).toBe(0);
  });
});

describe('the store', () => {
  it('is told of the view and mode, in which the document then opens', async () => {
    await open();
    session.carryOut({ view: 'columns', reviewing: true });
    session.open(session.state.content, 9, store.keepStance.mock.lastCall[0]);
    await pass();
    await answer();
    expect(session.state).toMatchObject({ view: 'columns', reviewing: true, selection: caretAt(9) });
  });

  it('gets a person’s changes, but neither what it has given nor another tab’s', async () => {
    await open();
    session.follow({ ...session.state.content, source: `${SOURCE}也` });
    expect(store.save).not.toHaveBeenCalled();
    expect(session.state.status).toBe('working');
    typeAt(1);
    expect(store.save.mock.calls).toEqual([[session.state.content, 2]]);
  });

  it('is waited for, so that what was learnt is in the first job', async () => {
    store.readLearning.mockResolvedValue({ learnt: HABITS });
    await open();
    expect(calls.map(({ job }) => job.learnt)).toEqual([HABITS]);
  });

  it('does not keep the marks from coming if it never answers', async () => {
    store.readLearning.mockReturnValue(new Promise(() => undefined));
    session.open({ ...EMPTY_CONTENT, source: SOURCE }, 0);
    await pass(1499);
    expect(calls).toHaveLength(0);
    await pass(1);
    expect(calls).toHaveLength(1);
  });
});

describe('learning', () => {
  const decisions = [{ type: 'confirmation', from: 0, to: 1200 }, gapRuling(2, '。')];

  it('studies in a pause, and what it finds is kept and used', async () => {
    await open({ decisions });
    expect(engine.study).not.toHaveBeenCalled();
    await pass(400);
    expect(calls.at(-1).job.learnt).toMatchObject(HABITS);
    expect(store.writeLearning.mock.lastCall[0].learnt).toMatchObject(HABITS);
    expect(session.state.learning.progress).toBe(0);
  });

  it('gives nothing of one document to the next', async () => {
    let finish;
    engine.fit.mockReturnValue(new Promise((resolve) => (finish = resolve)));
    await open({ decisions });
    await pass(400);
    await open({ source: '日月盈昃辰宿' });
    store.writeLearning.mockClear();
    finish({ key: 'fitted' });
    await pass(1000);
    expect(engine.fit.mock.lastCall[2].aborted).toBe(true);
    expect([session.state.shared.learnt, session.state.learning.progress]).toEqual([undefined, undefined]);
    expect(store.writeLearning).not.toHaveBeenCalled();
  });

  it('carries on from one juan of a book to the next', async () => {
    const book = { id: 'book' };
    session.open({ ...EMPTY_CONTENT, source: SOURCE, decisions }, 0, undefined, { book });
    await pass();
    await answer();
    await pass(400);
    store.readLearning.mockResolvedValue(store.writeLearning.mock.lastCall[0]);
    store.openId.mockReturnValue('second');
    store.readElsewhere.mockResolvedValue(1200);
    store.textsElsewhere.mockResolvedValue(['宇宙，洪荒。']);
    engine.study.mockResolvedValue({ habits: { phrases: [], terms: '日月\n' }, texts: ['', ''] });
    session.open({ ...EMPTY_CONTENT, source: '日月盈昃辰宿' }, 0, undefined, { book });
    await pass();
    expect(calls.at(-1).job.learnt).toMatchObject(HABITS);
    await answer();
    await pass(400);
    expect(session.state.shared.learnt).toMatchObject({ phrases: HABITS.phrases, terms: '日月\n' });
    expect(engine.fit.mock.lastCall[0]).toEqual(['', '宇宙，洪荒。', '']);
  });

  it('forgets when it is turned off', async () => {
    await open({ decisions });
    await pass(400);
    session.carryOut({ options: { withoutLearning: true } });
    await pass(1000);
    expect([session.state.shared.learnt, calls.at(-1).job.learnt]).toEqual([undefined, undefined]);
    expect(store.writeLearning).toHaveBeenLastCalledWith(undefined);
  });
});
