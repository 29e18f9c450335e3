/** A fumen as a position or a game. */
import { InputError } from "../../../words/errors.ts";
import { message } from "../../../words/message.ts";
import { contestAround } from "../../formats/filed-game.ts";
import {
  failing,
  type GameFile,
  type GameReader,
  type SharedStart,
} from "../../formats/game-file.ts";
import type { Setup } from "../../game.ts";
import { checkSetup } from "../../setup.ts";
import { MoveTree } from "../../tree.ts";
import { fits, shifted } from "../movement.ts";
import { PIECE_LETTERS } from "../pieces.ts";
import { canReach } from "../reach.ts";
import { tetris } from "../rules.ts";
import {
  type Placement,
  placementAt,
  SPINS,
  type TetrisAction,
  type TetrisState,
} from "../state.ts";
import { rulesOf } from "../variants.ts";
import { type DecodedPage, decodePages, FUMEN_VARIANT, FUMEN_WIDTH } from "./fumen-pages.ts";
import { isQuiz, locksPiece, type PageRun, runsOf } from "./fumen-runs.ts";
import { fumensIn } from "./fumen-text.ts";
import { commentOf, joinedNotes } from "../../tree/note.ts";

function setupOf({ first, hand: { held, queue }, fault }: PageRun, variant = FUMEN_VARIANT): Setup {
  const setup = checkSetup(tetris, { variant });
  const { style, previews } = rulesOf(setup);
  if (style !== "modern") throw new InputError(message("fumen.needsModern", { variant }));
  if (fault) throw new InputError(fault);
  const full = first.rows.findIndex((row) => !row.includes("-"));
  if (full >= 0) {
    throw new InputError(message("fumen.fullRow", { page: `${first.number}`, row: full + 1 }));
  }
  const later = queue.slice(previews + 1);
  const words = [
    first.rows.toReversed().join("/") || "-".repeat(FUMEN_WIDTH),
    queue.slice(0, previews + 1),
    later && `later=${later}`,
    held && `hold=${held}`,
  ];
  return { ...setup, position: words.filter(Boolean).join(" ") };
}

/** A fumen does not say how a piece got to its place, so it gets the best spin that leads there. */
function placementOn(state: TetrisState, { pose, number }: DecodedPage): Placement {
  const values = { page: `${number}`, piece: PIECE_LETTERS[pose!.piece].toUpperCase() };
  if (state.end) throw new InputError(message("fumen.afterEnd", values));
  if (!fits(state, pose!)) throw new InputError(message("fumen.overlaps", values));
  if (shifted(state, pose!, 0, -1)) throw new InputError(message("fumen.floats", values));
  const ways = SPINS.toReversed().map((spin) => placementAt(pose!, spin));
  const placement = [...ways, ...ways.map((way) => ({ ...way, needsHalfTurn: true }))]
    .find((way) => canReach(state, way));
  if (!placement) throw new InputError(message("fumen.unreachable", values));
  return placement;
}

function played(run: PageRun, variant?: string): MoveTree<TetrisState, TetrisAction> {
  const tree = new MoveTree(tetris, setupOf(run, variant), 0);
  for (const page of run.pages) {
    if (locksPiece(page)) tree.play(placementOn(tree.state, page));
    if (!page.isNewComment && page !== run.first || isQuiz(page.comment)) continue;
    tree.node.note = joinedNotes([tree.node.note, { comment: commentOf(page.comment) }]);
  }
  return tree;
}

/** The one fumen in a text: its first page with the pieces to come, or the whole game. */
export function readFumenStart(
  text: string,
  part: "position" | "game",
  variant?: string,
): SharedStart {
  const [fumen, another] = fumensIn(text);
  if (another) throw new InputError(message("fumen.several"));
  const [run, next] = runsOf(decodePages(fumen));
  if (part === "position") {
    const caveat = next && message("fumen.restLeftOut", { cause: next.cause! });
    return { setup: setupOf(run, variant), moves: [], caveat };
  }
  if (next) throw new InputError(message("fumen.notOneGame", { cause: next.cause! }));
  const { setup, moves } = played(run, variant);
  return { setup, moves };
}

/** Each run of pages is a game, so that a fumen of many diagrams can be looked through. */
export function* readFumens(
  { text, warn, hints }: Pick<GameFile, "text" | "warn" | "hints">,
): Iterable<GameReader> {
  for (const fumen of fumensIn(text)) {
    let runs: PageRun[] = [];
    try {
      runs = runsOf(decodePages(fumen));
    } catch (error) {
      yield failing(error);
    }
    if (runs.length > 1) {
      warn(message("fumen.split", { cause: runs[1].cause!, count: runs.length }));
    }
    yield* runs.map((run) => () => ({
      contest: contestAround(played(run, hints?.variant)),
      event: isQuiz(run.first.comment) ? undefined : run.first.comment,
    }));
  }
}
