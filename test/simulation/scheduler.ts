import { pickIndex } from '../../shared/random';

/** Decides, from the seed alone, which waiting thing happens next. */
export class Scheduler {
  waiting = [];

  constructor(random) {
    this.random = random;
  }

  /** Waits for a turn. Now and then it waits for many, so that whole requests overtake it. */
  async delay() {
    const turns = this.random() < 0.05 ? 20 : 1;
    for (let turn = 0; turn < turns; turn++) await new Promise((resume) => this.waiting.push(resume));
  }

  async runToEnd() {
    for (;;) {
      await new Promise(setImmediate);
      if (this.waiting.length === 0) return;
      this.waiting.splice(pickIndex(this.waiting.length, this.random), 1)[0]();
    }
  }
}
