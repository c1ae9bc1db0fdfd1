interface Queue {
  last: Promise<void>;
  length: number;
}

/** Runs the tasks of one key one after another. A key takes memory only while it has tasks. */
export class KeyedQueues {
  readonly #queues = new Map<string, Queue>();

  get size(): number {
    return this.#queues.size;
  }

  lengthOf(key: string): number {
    return this.#queues.get(key)?.length ?? 0;
  }

  run(key: string, task: () => Promise<void>): Promise<void> {
    const waiting = this.#queues.get(key);
    const started = waiting ? waiting.last.then(task, task) : task();
    const queue = waiting ?? { last: started, length: 0 };
    queue.length++;
    queue.last = started.finally(() => {
      if (--queue.length === 0) this.#queues.delete(key);
    });
    this.#queues.set(key, queue);
    return queue.last;
  }
}
