/** Cuts a fumen into runs of pages that follow from each other by play, and finds their queues. */
import { type Message, message } from "../../../words/message.ts";
import { cellsOf, PIECE_LETTERS } from "../pieces.ts";
import { type DecodedPage, FUMEN_WIDTH } from "./fumen-pages.ts";

/** "#Q=[hold](current)next". Several may be joined by semicolons, and then follow each other. */
const QUIZ = /^#q=\[([iotljsz]?)\]\(([iotljsz]?)\)([iotljsz]*)$/;

/** Pieces are their letters here. */
interface Hand {
  readonly held: string;
  readonly queue: string;
}

export interface PageRun {
  readonly first: DecodedPage;
  /** Why it does not follow from the pages before it. The first run has no such cause. */
  readonly cause?: Message;
  /** The piece in hold at the start, and all that are dealt. */
  readonly hand: Hand;
  readonly pages: readonly DecodedPage[];
  /** Set where its quiz cannot be read or does not fit its pages. */
  readonly fault?: Message;
}

export function isQuiz(comment: string): boolean {
  return comment.startsWith("#Q=");
}

function quizOf({ comment }: DecodedPage): Hand | undefined {
  const [first, ...rest] = comment.toLowerCase().replace(/\s/g, "").split(";");
  const quizzes = [first, ...rest.filter((part) => part.startsWith("#q="))]
    .map((part) => QUIZ.exec(part));
  if (quizzes.includes(null)) return undefined;
  const held = quizzes[0]![1];
  return { held, queue: quizzes.flatMap((parts) => parts!.slice(1)).join("").slice(held.length) };
}

function letterOf({ pose }: DecodedPage): string {
  return pose ? PIECE_LETTERS[pose.piece] : "";
}

export function locksPiece({ pose, flags }: DecodedPage): boolean {
  return pose !== undefined && flags.lock;
}

function shapeOf(rows: readonly string[]): string {
  return rows.join("").replace(/[^-]/g, "x").replace(/-+$/, "");
}

function rowsAfter({ rows, pose, flags }: DecodedPage): readonly string[] {
  if (!flags.lock) return rows;
  const cells = rows.map((row) => [...row]);
  for (const [x, y] of pose ? cellsOf(pose) : []) {
    while (cells.length <= y) cells.push([..."-".repeat(FUMEN_WIDTH)]);
    if (y >= 0) cells[y][x] = "x";
  }
  return cells.filter((row) => row.includes("-")).map((row) => row.join(""));
}

/** Why no move leads from one page's field to the next. Colours may change freely. */
function redrawing(before: DecodedPage, { rows, number }: DecodedPage): Message | undefined {
  if (shapeOf(rowsAfter(before)) === shapeOf(rows)) return undefined;
  const { lock, rise, mirror } = before.flags;
  if (!lock || !(rise || mirror)) return message("fumen.redraws", { page: `${number}` });
  return message(rise ? "fumen.rises" : "fumen.mirrors", { page: `${before.number}` });
}

/** Follows the hold and the queue through one run. Without a quiz, pieces come as they are placed. */
class RunReader implements PageRun {
  readonly pages: DecodedPage[] = [];
  fault: Message | undefined;
  readonly #firstHeld: string;
  #dealt = "";
  #queue = "";
  /** Undefined once it has been swapped for a piece that the fumen has yet to name. */
  #held: string | undefined;

  constructor(readonly first: DecodedPage, readonly cause?: Message) {
    const quiz = this.#quizOn(first);
    this.#held = this.#firstHeld = quiz?.held ?? "";
    this.#deal(quiz?.queue ?? "");
  }

  get hand(): Hand {
    return { held: this.#firstHeld, queue: this.#dealt };
  }

  /** Whether a quiz that is stated anew agrees with the queue so far, which it may lengthen. */
  takesQuiz(page: DecodedPage): boolean {
    const quiz = page.isNewComment ? this.#quizOn(page) : undefined;
    if (!quiz) return true;
    const agrees = quiz.queue.startsWith(this.#queue) || this.#queue.startsWith(quiz.queue);
    if (!agrees || quiz.held !== this.#held) return false;
    this.#deal(quiz.queue.slice(this.#queue.length));
    return true;
  }

  add(page: DecodedPage): void {
    this.pages.push(page);
    if (!locksPiece(page)) return;
    const piece = letterOf(page);
    if (this.#held === undefined) this.#dealt += this.#held = piece;
    if (this.#queue === "" && piece === this.#held) return void (this.#held = undefined);
    if (this.#queue === "") this.#deal(piece);
    const [current, next] = this.#queue;
    const isOffered = piece === current || piece === (this.#held || next);
    if (!isOffered) {
      this.fault ??= message("fumen.notInQuiz", {
        page: `${page.number}`,
        piece: piece.toUpperCase(),
      });
    }
    this.#queue = this.#queue.slice(piece === current || this.#held ? 1 : 2);
    if (piece !== current) this.#held = current;
  }

  /** A piece that the last page shows without locking it is the one in play. */
  end(last: DecodedPage): this {
    if (!last.flags.lock && this.#queue === "" && this.#held === "") this.#deal(letterOf(last));
    return this;
  }

  #deal(pieces: string): void {
    this.#dealt += pieces;
    this.#queue += pieces;
  }

  #quizOn(page: DecodedPage): Hand | undefined {
    if (!isQuiz(page.comment)) return undefined;
    const quiz = quizOf(page);
    if (!quiz) this.fault ??= message("fumen.badQuiz", { page: `${page.number}` });
    return quiz;
  }
}

export function runsOf(pages: readonly DecodedPage[]): PageRun[] {
  const runs: PageRun[] = [];
  let run = new RunReader(pages[0]);
  for (const [at, page] of pages.entries()) {
    const cause = at === 0 ? undefined : redrawing(pages[at - 1], page) ??
      (run.takesQuiz(page) ? undefined : message("fumen.newQuiz", { page: `${page.number}` }));
    if (cause) {
      runs.push(run.end(pages[at - 1]));
      run = new RunReader(page, cause);
    }
    run.add(page);
  }
  return [...runs, run.end(pages.at(-1)!)];
}
