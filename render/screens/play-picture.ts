/** Draws a game in play. */
import { describeSetup } from "../../games/setup.ts";
import type { App } from "../app.ts";
import type { Canvas } from "../draw/canvas.ts";
import { drawFooter, drawHint, drawHintRow, drawTitle, hintKeyLabel } from "../draw/chrome.ts";
import { drawBanner } from "../draw/notices.ts";
import {
  evaluationLine,
  factLine,
  headingLines,
  moveListLines,
  standingLines,
} from "../draw/panel.ts";
import type { Line } from "../draw/style.ts";
import { boardAndPanel, twoBoards } from "../draw/table.ts";
import { lineWidth } from "../draw/text.ts";
import type { KeyHint } from "../keys.ts";
import type { Advice } from "../session/advice.ts";
import type { Board } from "../session/board.ts";
import type { Session } from "../session/session.ts";
import type { Scene } from "../view.ts";

export interface PlayPicture {
  readonly session: Session;
  sceneOf(board: Board): Scene;
  readonly status: Line;
  /** A word across a board, such as "Paused". */
  bannerOf(board: Board): string | undefined;
  /** The running score of the games so far, such as "2 - 1". */
  readonly matchScore?: string;
  /** Present while the evaluation bar is on. */
  readonly advice?: Pick<Advice, "evaluation">;
  /** The keys for playing, shown beside the board, and the others, shown below it. */
  readonly gameHints: readonly KeyHint[];
  readonly screenHints: readonly KeyHint[];
}

function sessionTitle(
  { plan: { entry, setup, daily, speed } }: Session,
): [title: string, aside: string] {
  const details = [
    describeSetup(setup),
    ...(speed ? [`speed ${speed}`] : []),
    ...(daily ? [`daily ${daily}`] : []),
  ];
  return [entry.game.title, details.join(", ")];
}

function drawBoard(canvas: Canvas, board: Board, picture: PlayPicture): void {
  const scene = picture.sceneOf(board);
  board.entry.view.draw(canvas, scene);
  const banner = picture.bannerOf(board);
  if (banner) drawBanner(canvas, banner, scene.look);
}

function drawPanel(panel: Canvas, app: App, picture: PlayPicture): void {
  const { session, matchScore, advice, gameHints } = picture;
  const [board] = session.boards;
  const { entry, match } = board;
  const isTurnBased = !entry.view.realTime;
  const lines = [
    [],
    ...standingLines(entry, session.plan.players.map(({ name }) => name), picture.sceneOf(board)),
    [],
    ...(matchScore ? [factLine("Match", [matchScore])] : []),
    ...(isTurnBased ? [factLine("Last move", [match.moves[match.ply - 1] ?? "none"])] : []),
    ...(advice ? [evaluationLine(entry, advice.evaluation, app.look)] : []),
    [],
  ];
  const hintsTop = Math.max(lines.length, panel.height - gameHints.length - 1);
  panel.writeLines([
    ...lines,
    ...(isTurnBased ? moveListLines(match, hintsTop - lines.length - 1, app.look) : []),
  ]);
  const keyWidth = Math.max(...gameHints.map((hint) => hintKeyLabel(hint, app).length));
  gameHints.forEach((hint, row) => drawHint(panel.region(0, hintsTop + row), hint, app, keyWidth));
}

function drawOneBoard(canvas: Canvas, app: App, picture: PlayPicture): void {
  const [board] = picture.session.boards;
  const areas = boardAndPanel(canvas, board, app.look);
  drawBoard(areas.board, board, picture);
  drawPanel(areas.panel, app, picture);
  drawFooter(canvas, app, picture.status, picture.screenHints);
}

function drawTwoBoards(canvas: Canvas, app: App, picture: PlayPicture): void {
  const { session, status, matchScore, advice, gameHints, screenHints } = picture;
  const { entry, players } = session.plan;
  twoBoards(canvas, session.boards[0], app.look).forEach(({ board, heading }, index) => {
    heading.fill(" ", {});
    headingLines(entry, players[index].name, picture.sceneOf(session.boards[index]), heading)
      .forEach((line, row) => heading.writeCentred(row, line));
    drawBoard(board, session.boards[index], picture);
  });
  const news = [
    ...status,
    ...(matchScore && lineWidth(status) > 0 ? [`   Match ${matchScore}`] : []),
    ...(advice ? ["   ", ...evaluationLine(entry, advice.evaluation, app.look)] : []),
  ];
  if (lineWidth(news) > 0) return drawFooter(canvas, app, news, [...gameHints, ...screenHints]);
  drawHintRow(canvas.region(0, canvas.height - 2), app, gameHints);
  drawFooter(canvas, app, [], screenHints);
}

export function drawPlay(canvas: Canvas, app: App, picture: PlayPicture): void {
  drawTitle(canvas, app.look, ...sessionTitle(picture.session));
  if (picture.session.boards.length > 1) drawTwoBoards(canvas, app, picture);
  else drawOneBoard(canvas, app, picture);
}
