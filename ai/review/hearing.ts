/** The evidence on each move of one game: a first look, and more before the move is blamed. */
import type { Seat } from "../../games/game.ts";
import { type Analyst, hasScore } from "./analyst.ts";
import type { ScoredMove, Thought } from "../bot.ts";
import type { Playable } from "../roster.ts";
import type { Coach } from "./coach.ts";
import { evidenceOf, thoughtsOf } from "./evidence.ts";
import { isAsGoodAsBest } from "./grades.ts";
import { hintFor, judging, solutionOf } from "./judge.ts";
import { type Judgement, judgementOn } from "./judgement.ts";
import type { MoveEvidence } from "./reviewed-move.ts";

export interface HeardMove {
  /** Before the move. */
  readonly state: unknown;
  readonly seat: Seat;
  readonly move: string;
  /** Undefined for what cannot be judged, such as a hold. */
  readonly played: unknown;
  readonly isPreset: boolean;
}

export interface Court {
  readonly playable: Playable;
  readonly coach: Coach;
  readonly analyst: Analyst;
  /** Whether the analyst is the judge that gives the hints. */
  readonly givesHints: boolean;
  /** Whether the solver is asked about a move that is half proven. */
  readonly solves: boolean;
  /** Whether each judgement comes with its evidence. */
  readonly givesEvidence: boolean;
  /** By ply, the evidence that takes the place of a search. */
  readonly known?: ReadonlyMap<number, { readonly evidence: MoveEvidence }>;
  /** As the record has them. */
  readonly moves: readonly string[];
  readonly stop: Int32Array;
}

/** The searches about one move that need nothing from the moves before it. */
export interface Searches {
  readonly thoughts: readonly Thought[];
  readonly hint?: ScoredMove;
}

/** What a position is proven to be worth, with the play that shows it where that is known. */
type Proof = Pick<ScoredMove, "score" | "line">;

/** An estimate beyond this, either way, may well be proven by a longer search. */
const NEARLY_DECIDED = 0.9;

/** A solve can take five seconds. A half-proven move that gets none is given no reason. */
const MOST_SOLVES = 2;

const bestFirst = (moves: ScoredMove[]): ScoredMove[] => moves.sort((a, b) => b.score - a.score);

/** No move is worth more than its position, and the proof's own move is worth just that. */
function boundBy({ score, line }: Proof, moves: readonly ScoredMove[]): ScoredMove[] {
  if (score < 0) {
    // A line that was only guessed is no part of the proof.
    return moves.map((move) =>
      move.exact ? move : { ...move, score, exact: true, line: [move.action] }
    );
  }
  const isShown = line.length === 0 || moves.some((move) => move.exact && move.score === score);
  const shown = isShown ? [] : [{ action: line[0], score, exact: true, line }];
  const others = moves.filter(({ action }) => action !== shown[0]?.action);
  return [...shown, ...others.map((move) => ({ ...move, score: Math.min(move.score, score) }))];
}

async function firstSearch(
  { playable: { game }, analyst, givesHints, moves, stop }: Court,
  ply: number,
  { state, played }: HeardMove,
): Promise<readonly Thought[]> {
  if (played === undefined) return [];
  const situation = { state, moves: game.solo ? [] : moves.slice(0, ply) };
  return await analyst.analyze(situation, judging(stop, givesHints, played));
}

/** The first look at a move, and the hint too if a second look is likely to ask for it. */
export async function searchAhead(court: Court, ply: number, step: HeardMove): Promise<Searches> {
  const { playable, coach, givesHints, stop } = court;
  const thoughts = await firstSearch(court, ply, step);
  if (!givesHints) return { thoughts };
  const { grade, exact } = judgementOn({ playable, coach, ...step }, thoughts);
  if (grade === null || exact) return { thoughts };
  return { thoughts, hint: await hintFor(playable, step.state, stop) };
}

export class Hearing {
  readonly #steps: HeardMove[] = [];
  /** By ply: what the move before it has proven of the position. */
  readonly #proofs = new Map<number, Proof | undefined>();
  /** By ply. The position after one move is the position before the next. */
  readonly #hints = new Map<number, ScoredMove>();
  #solves = 0;

  constructor(readonly court: Court) {}

  /** Every move is added, in order, whether or not it is to be judged. */
  add(step: HeardMove): void {
    this.#steps.push(step);
  }

  /** With `isStrict`, a move gets its second look even where it falls short of a grade. */
  async judgementAt(ply: number, isStrict: boolean, ready?: Searches): Promise<Judgement> {
    const { playable, coach, givesHints, solves, givesEvidence, known } = this.court;
    const step = this.#steps[ply];
    const judged = { playable, coach, ...step };
    const judgementBy = (thoughts: readonly Thought[]): Judgement => judgementOn(judged, thoughts);
    const recalled = thoughtsOf(judged, known?.get(ply)?.evidence ?? []);
    if (recalled) {
      this.#carry(ply, recalled);
      return judgementBy(recalled);
    }
    if (ready?.hint) this.#hints.set(ply, ready.hint);
    let thoughts = await this.#firstLook(ply, ready);
    let judgement = judgementBy(thoughts);
    const isDoubted = judgement.grade !== null || isStrict && !isAsGoodAsBest(judgement);
    if (givesHints && isDoubted && !judgement.exact && thoughts.every(hasScore)) {
      thoughts = await this.#secondLook(ply, thoughts);
      judgement = judgementBy(thoughts);
    }
    const isHalfProven = solves && judgement.grade !== null && !isStrict &&
      thoughts.length > 1 && this.#playedIn(ply, thoughts).exact !== thoughts[0].exact;
    const isUnchecked = isHalfProven && this.#solves++ >= MOST_SOLVES;
    if (isHalfProven && !isUnchecked && thoughts.every(hasScore)) {
      thoughts = await this.#lastLook(ply, thoughts);
      judgement = judgementBy(thoughts);
    }
    this.#carry(ply, thoughts);
    return {
      ...judgement,
      ...isUnchecked && { reason: null },
      ...givesEvidence && { evidence: evidenceOf(judged, thoughts) },
    };
  }

  #playedIn<Move extends Thought>(ply: number, moves: readonly Move[]): Move {
    return moves.find(({ action }) => action === this.#steps[ply].played) ?? moves[0];
  }

  /** Solves the side that is only estimated: the position, or the one after the move played. */
  async #lastLook(ply: number, moves: readonly ScoredMove[]): Promise<readonly ScoredMove[]> {
    const { playable, stop } = this.court;
    const { state } = this.#steps[ply];
    const played = this.#playedIn(ply, moves);
    const open = played.exact ? state : playable.game.play(state, played.action);
    const solution = await solutionOf(playable, open, stop);
    if (!solution) return moves;
    const line = solution.action === null ? [] : [solution.action];
    if (played.exact) return bestFirst(boundBy({ score: solution.score, line }, moves));
    const proven = {
      ...played,
      score: 0 - solution.score,
      exact: true,
      line: [played.action, ...line],
    };
    return bestFirst(moves.map((move) => move === played ? proven : move));
  }

  async #firstLook(ply: number, ready?: Searches): Promise<readonly Thought[]> {
    const thoughts = ready?.thoughts ?? await firstSearch(this.court, ply, this.#steps[ply]);
    return thoughts.every(hasScore) ? this.#withProof(ply, thoughts) : thoughts;
  }

  async #secondLook(ply: number, moves: readonly ScoredMove[]): Promise<readonly ScoredMove[]> {
    const { playable: { game }, coach } = this.court;
    const { state, move } = this.#steps[ply];
    const isPlayed = ({ action }: Thought): boolean => game.formatAction(state, action) === move;
    const hint = await this.#hintAt(ply, state);
    const played = moves.find(isPlayed)!;
    if (isPlayed(hint)) return [played.exact ? played : hint];
    if (!coach.carriesProofs) return moves;
    if (ply > 0 && !this.#proofs.has(ply)) this.#carry(ply - 1, await this.#firstLook(ply - 1));
    const best = moves[0].exact && moves[0].score >= hint.score ? moves[0] : hint;
    const isOpen = !played.exact &&
      (best.score > NEARLY_DECIDED || played.score < -NEARLY_DECIDED);
    const both = [best, isOpen ? await this.#byReply(ply, played) : played];
    return this.#withProof(ply, hint.exact && hint.score < 0 ? boundBy(hint, both) : both);
  }

  /** The move as the search of the position after it sees it. Of two estimates, the kinder. */
  async #byReply(ply: number, played: ScoredMove): Promise<ScoredMove> {
    const { action } = played;
    const after = this.court.playable.game.play(this.#steps[ply].state, action);
    if (this.court.playable.game.turn(after).kind !== "seat") return played;
    const { score, exact, line } = await this.#hintAt(ply + 1, after);
    return exact || -score > played.score
      ? { action, score: 0 - score, exact, line: [action, ...line] }
      : played;
  }

  async #hintAt(ply: number, state: unknown): Promise<ScoredMove> {
    const hint = this.#hints.get(ply) ?? await hintFor(this.court.playable, state, this.court.stop);
    this.#hints.set(ply, hint);
    return hint;
  }

  #withProof(ply: number, moves: readonly ScoredMove[]): readonly ScoredMove[] {
    const proof = this.#proofs.get(ply);
    return this.court.coach.carriesProofs
      ? bestFirst(proof ? boundBy(proof, moves) : [...moves])
      : moves;
  }

  #carry(ply: number, thoughts: readonly Thought[]): void {
    const played = thoughts.find(({ action }) => action === this.#steps[ply].played);
    const proof = hasScore(played) && played.exact
      ? { score: 0 - played.score, line: played.line?.slice(1) ?? [] }
      : undefined;
    this.#proofs.set(ply + 1, proof);
  }
}
