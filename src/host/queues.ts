/** Runs the tasks of each name one after another. */
export class Queues {
  private readonly last = new Map<string, Promise<unknown>>();

  inTurn<Result>(name: string, task: () => Promise<Result>): Promise<Result> {
    const result = this.last.get(name)?.then(task) ?? task();
    const release = (): void => {
      if (this.last.get(name) === done) this.last.delete(name);
    };
    const done = result.then(release, release);
    this.last.set(name, done);
    return result;
  }

  isBusy(name: string): boolean {
    return this.last.has(name);
  }

  /** Resolves when the tasks that are under way are over. */
  async settled(): Promise<void> {
    await Promise.all(this.last.values());
  }
}
