// The steps of undo that several juan share. A juan's own history is not enough to tell, since new work wipes out its Redo.
import type { Travel } from '../../desk/transaction.ts';

interface JointStep {
  /** A Redo overtakes an Undo that is still under way. */
  lastAsked: Travel;
  /** For each juan that shares the step, what was last done with it there. To make it counts as a Redo. */
  readonly lastTaken: Map<string, Travel>;
}

export class JointSteps {
  private readonly steps = new Map<symbol, JointStep>();

  /** A step that is to be taken in the other juan has been taken in this one. */
  begin(joint: symbol, travel: Travel, id: string): void {
    const lastTaken = this.steps.get(joint)?.lastTaken ?? new Map<string, Travel>();
    this.steps.set(joint, { lastAsked: travel, lastTaken: lastTaken.set(id, travel) });
  }

  reach(joint: symbol, travel: Travel, id: string): void {
    this.steps.get(joint)?.lastTaken.set(id, travel);
  }

  isWanted(joint: symbol, travel: Travel): boolean {
    return this.steps.get(joint)?.lastAsked === travel;
  }

  /** The juan in which the step has yet to be undone, or redone. */
  awaiting(joint: symbol, travel: Travel): string[] {
    return [...(this.steps.get(joint)?.lastTaken ?? [])].flatMap(([id, last]) => (last === travel ? [] : id));
  }

  keepOnly(ids: readonly string[]): void {
    const kept = new Set(ids);
    for (const { lastTaken } of this.steps.values())
      for (const id of lastTaken.keys()) if (!kept.has(id)) lastTaken.delete(id);
  }
}
