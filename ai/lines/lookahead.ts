/** Races the best moves against each other on the same sampled deals, halving the field as it goes. */
import { CELL_COUNT, NO_BALL } from "../../games/lines/board.ts";
import { BALLS_PER_DEAL } from "../../games/lines/state.ts";
import { doublingsTo, exp, log } from "../../games/math/portable-math.ts";
import type { Random } from "../../games/math/random.ts";
import { type Candidate, integersAt, type Kernel, NO_CELL, type Slot } from "./kernel.ts";

const MOST_CONTENDERS = 12;
/** How many answers to a deal are judged. */
const REPLY_WIDTH = 6;
/** The network's own opinion of a move counts as this many sampled deals. */
const PRIOR_DEALS = 6;
/** Later turns add luck, so they need this many deals to count by half. */
const LATER_PRIOR_DEALS = 22;
/** How much more danger than the best a move may show after one deal, and stay in the race. */
const MARGIN = 1.1;

export interface Effort {
  /** Turns to look at, counting the move itself. */
  readonly depth: number;
  /** How much of the budget is used, from 0 to 1. */
  spent(): number;
}

/** Sums over the deals, of the risk after the first answer and after the last. */
interface Risks {
  first: number;
  last: number;
}

interface Contender extends Candidate {
  /** The position when the turn is over and its deal is due. */
  readonly slot: Slot;
  /** The risks met in the first `n` deals, at index `n`, for each `n` that ended a round. */
  readonly totals: Map<number, Risks>;
  readonly total: Risks;
  deals: number;
}

export function riskOf(danger: number): number {
  return 1 / (1 + exp(-danger));
}

function logOddsOf(risk: number): number {
  return log(risk / Math.max(1 - risk, Number.EPSILON));
}

/** The network's own opinion of a move, corrected by as much as its first `deals` deals deserve. */
function estimate({ cost, totals }: Contender, deals: number): number {
  if (deals === 0) return cost;
  const total = totals.get(deals)!;
  const [first, last] = [logOddsOf(total.first / deals), logOddsOf(total.last / deals)];
  return cost + (first - cost) * deals / (deals + PRIOR_DEALS) +
    (last - first) * deals / (deals + LATER_PRIOR_DEALS);
}

function marginAfter(deals: number): number {
  return MARGIN / Math.sqrt(PRIOR_DEALS + deals);
}

/** Groups of cells for deals to favour, so that all cells come up equally often. */
function* wishesAmong(cells: readonly number[], random: Random): Generator<number[], never> {
  while (true) {
    const order = random.shuffled(cells);
    do yield order.splice(0, BALLS_PER_DEAL); while (order.length >= BALLS_PER_DEAL);
  }
}

export class Lookahead {
  readonly #slots: Slot[];
  readonly #sample: Slot;

  constructor(readonly kernel: Kernel) {
    this.#slots = Array.from({ length: MOST_CONTENDERS }, () => kernel.newPosition());
    this.#sample = kernel.newPosition();
  }

  /** Returns the candidates, which come best first, with better costs and in their new order. */
  refine(
    root: Slot,
    candidates: readonly Candidate[],
    effort: Effort,
    random: Random,
  ): Candidate[] {
    const close = candidates.slice(0, MOST_CONTENDERS).filter(({ cost }) =>
      cost - candidates[0].cost < marginAfter(0)
    );
    if (close.length === 1) return [...candidates];
    const contenders = close.map((candidate, place) => this.#enter(root, candidate, place));
    const winner = this.#race(contenders, effort, random);
    const behind = (each: Contender): number =>
      Math.max(0, estimate(each, each.deals) - estimate(winner, each.deals));
    const { move, cost } = candidates[contenders.indexOf(winner)];
    const others = contenders.filter((each) => each !== winner)
      .map((each) => ({ move: each.move, cost: cost + behind(each) }));
    return [{ move, cost }, ...others, ...candidates.slice(close.length)]
      .sort((a, b) => a.cost - b.cost);
  }

  #enter(root: Slot, { move, cost }: Candidate, place: number): Contender {
    const { kernel } = this;
    const slot = this.#slots[place];
    kernel.copy(slot, root);
    kernel.play(slot, move);
    if (!kernel.isDealDue(slot)) cost = kernel.playTurn(slot, REPLY_WIDTH);
    return { move, cost, slot, totals: new Map(), total: { first: 0, last: 0 }, deals: 0 };
  }

  #race(field: Contender[], { depth, spent }: Effort, random: Random): Contender {
    const wishes = wishesAmong(this.#freeCells(field), random);
    const rounds = doublingsTo(field.length);
    for (let round = 1; field.length > 1; round++) {
      while (spent() < round / rounds) {
        const [wish, seed] = [wishes.next().value, random.uint32()];
        for (const contender of field) this.#deal(contender, wish, seed, depth);
      }
      for (const { totals, deals, total } of field) totals.set(deals, { ...total });
      const { deals } = field[0];
      const ranked = field.toSorted((a, b) => estimate(a, deals) - estimate(b, deals));
      const bar = estimate(ranked[0], deals) + marginAfter(deals);
      field = ranked.slice(0, Math.ceil(field.length / 2))
        .filter((each) => estimate(each, deals) <= bar);
    }
    return field[0];
  }

  #freeCells(field: readonly Contender[]): number[] {
    return Array.from({ length: CELL_COUNT }, (_, cell) => cell)
      .filter((cell) => field.some(({ slot }) => this.kernel.colourAt(slot, cell) === NO_BALL));
  }

  /** Deals once, lets the network answer, and goes on so for `depth` turns in all. */
  #deal(contender: Contender, wish: readonly number[], seed: number, depth: number): void {
    const { kernel } = this;
    const wishes = integersAt(kernel, "WISHES", BALLS_PER_DEAL);
    let danger = contender.cost;
    kernel.copy(this.#sample, contender.slot);
    wishes.set(wish);
    for (let turn = 1; turn < depth; turn++) {
      kernel.deal(this.#sample, Math.imul(seed, 2 * turn - 1));
      wishes.fill(NO_CELL);
      danger = kernel.playTurn(this.#sample, REPLY_WIDTH);
      if (turn === 1) contender.total.first += riskOf(danger);
    }
    contender.total.last += riskOf(danger);
    contender.deals++;
  }
}
