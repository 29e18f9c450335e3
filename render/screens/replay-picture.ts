/** Draws a game that is being replayed. */
import { describeSetup } from "../../games/setup.ts";
import { grouped } from "../../games/text.ts";
import type { App } from "../app.ts";
import type { Canvas } from "../draw/canvas.ts";
import { drawFooter, drawTitle } from "../draw/chrome.ts";
import { moveListLines, moveNumber, standingLines } from "../draw/panel.ts";
import { bold, dim } from "../draw/style.ts";
import { boardAndPanel } from "../draw/table.ts";
import type { KeyHint } from "../keys.ts";
import type { Board } from "../session/board.ts";
import type { Playback } from "../session/driver.ts";
import type { Review } from "../session/review.ts";
import { glyph, type Look } from "../theme.ts";
import { drawReview, PLY_TARGETS } from "./review-panel.ts";

export interface ReplayPicture {
  readonly board: Board;
  readonly players: readonly string[];
  readonly playback: Playback;
  readonly review?: Review;
  readonly hints: readonly KeyHint[];
}

const SEEK_BAR_WIDTH = 40;
const SEEK_LABEL_WIDTH = 34;

function drawSeekBar(row: Canvas, { board, playback }: ReplayPicture, look: Look): void {
  const { game, ply, moves } = board.match;
  const width = Math.min(SEEK_BAR_WIDTH, row.width - SEEK_LABEL_WIDTH - 2);
  const bar = row.centred({ width: width + SEEK_LABEL_WIDTH, height: 1 });
  for (let column = 0; column < width; column++) {
    const plyThere = Math.round(column * moves.length / (width - 1));
    if (ply > 0 && plyThere <= ply) {
      bar.put(column, 0, glyph(look, "━", "="), { fg: look.theme.accent });
    } else bar.put(column, 0, glyph(look, "─", "-"), { dim: true });
    bar.region(column, 0, 1).target({ index: PLY_TARGETS + plyThere });
  }
  const [played, total] = [ply, moves.length].map((at) => grouped(moveNumber(game, moves, at) - 1));
  const pace = playback.isPaused && playback.pace === 1 ? "" : `  speed ${playback.pace}x`;
  bar.write(width, 0, [bold(` Move ${played}`), ` of ${total}`, dim(pace)]);
}

export function drawReplay(canvas: Canvas, app: App, picture: ReplayPicture, now: number): void {
  const { look } = app;
  const { board, players, review, hints } = picture;
  const { entry, match } = board;
  const still = board.scene(now, look);
  const scores = still.change ? undefined : review?.choicesOn(board);
  const scene = { ...still, scores, hint: scores?.[0]?.action };
  const areas = boardAndPanel(canvas, board, look);
  const standing = [[], ...standingLines(entry, players, scene), []];
  const detail = areas.panel.region(0, standing.length);
  drawTitle(
    canvas,
    look,
    `${entry.game.title} ${review ? "review" : "replay"}`,
    describeSetup(match.setup),
  );
  entry.view.draw(areas.board, scene);
  areas.panel.writeLines(standing);
  if (review) drawReview(detail, review, match.ply, look);
  else detail.writeLines(moveListLines(match, detail.height - 1, look));
  drawFooter(canvas, app, [], hints);
  drawSeekBar(canvas.region(0, canvas.height - 2, canvas.width, 1), picture, look);
}
