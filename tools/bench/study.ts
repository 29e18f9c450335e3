/** Measures a study's frame at the end of a short game and of a very long one, in CPU time. */
import type { ReviewedMove } from "../../ai/review/reviewed-move.ts";
import { findEntry } from "../../app/entries.ts";
import { DataFolder } from "../../app/profile/store/data-folder.ts";
import { StudyScreen } from "../../app/screens/study/study.ts";
import { Contest } from "../../games/contest.ts";
import { named } from "../../games/contest/terms.ts";
import type { Game } from "../../games/game.ts";
import { Random } from "../../games/math/random.ts";
import { usualSetup } from "../../games/setup.ts";
import { MoveTree } from "../../games/tree.ts";
import { Canvas, Frame } from "../../render/draw/canvas.ts";
import { Headless, idleThread } from "../lib/headless.ts";
import { scratchFolder } from "../../tests/support/cli.ts";
import { cpuSecondsOf } from "../lib/process-costs.ts";

const LENGTHS = [100, 100_000];
const FRAMES = 1000;

/** Starts afresh instead of ending, so that random moves make a game of any length. */
function endless(game: Game): Game {
  const kept = (state: unknown): unknown =>
    game.turn(state).kind === "over" ? game.start(usualSetup(game)) : state;
  const { solo } = game;
  return {
    ...game,
    play: (state, action) => kept(game.play(state, action)),
    solo: solo && { ...solo, deal: (state, random) => kept(solo.deal(state, random)) },
  };
}

function randomContest(game: Game, length: number): Contest {
  const [setup, random] = [usualSetup(game), new Random(1)];
  const contestants = [named("Ann"), named("Ben")];
  const boards = (game.solo ? contestants : [game]).map(() => new MoveTree(game, setup, 1));
  for (const tree of boards) {
    while (tree.ply < length) tree.play(random.pick(game.actions(tree.state)));
  }
  return new Contest({ game, setup, seed: 1, contestants }, { boards, elapsedMs: 500 * length });
}

/** Every third move is a mistake, so that the list and the graph are as full as they get. */
function madeUp(move: string, ply: number, seats: number): ReviewedMove {
  const grade = ply % 3 === 0 ? "mistake" : null;
  const figures = { loss: grade ? 8 : 0, score: ply % 20 - 10, exact: false, accuracy: 50 };
  const lines = { best: move, bestLine: [move], playedLine: [move] };
  const seat = ply % seats === 0 ? 0 : 1;
  return { ply, seat, move, ...figures, ...lines, phase: "middle", grade, reason: null };
}

async function microsecondsAFrame(screen: StudyScreen): Promise<string> {
  const draw = (): void => {
    for (let frame = 0; frame < FRAMES; frame++) {
      screen.update(0);
      screen.draw(new Canvas(new Frame(80, 24)), 0);
    }
  };
  draw();
  return (await cpuSecondsOf(draw) * 1e6 / FRAMES).toFixed(0);
}

const home = scratchFolder();
const { app } = new Headless(new DataFolder(home), idleThread).navigator;
app.refresh = () => {};
for (const id of ["reversi", "tetris"]) {
  const entry = { ...findEntry(id), game: endless(findEntry(id).game) };
  for (const length of LENGTHS) {
    const screen = new StudyScreen(app, entry, randomContest(entry.game, length), {});
    const { study, study: { reviews: [review] } } = screen;
    study.seek(Infinity);
    const replay = await microsecondsAFrame(screen);
    review.record.moves.forEach((move, ply) =>
      review.add(madeUp(move, ply, entry.game.seats.length))
    );
    study.toggleReview();
    const reviewed = await microsecondsAFrame(screen);
    console.log(`${id}, ${length} moves: replay ${replay} us, review ${reviewed} us`);
  }
}
app.end("quit");
