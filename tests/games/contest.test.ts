import { assert, assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Contest } from "../../games/contest.ts";
import { named, person } from "../../games/contest/terms.ts";
import { InputError } from "../../words/errors.ts";
import { lines } from "../../games/lines/rules.ts";
import { ticTacToe } from "../../games/mnk/rules.ts";
import { contestOf, parseRecord, recordOf } from "../../games/record.ts";
import { reversi } from "../../games/reversi/rules.ts";
import { tetris } from "../../games/tetris/rules.ts";
import { MoveTree } from "../../games/tree.ts";

const [ANN, BEN] = [person("Ann"), person("Ben")];
const BOT = { kind: "bot", name: "easy", spec: "easy" };
const TO_A_PASS = "d3 c3 b3 b2 f5 a3 a1 c1";

function contest(game, terms = {}) {
  const setup = { variant: game === tetris ? "modern" : "classic" };
  return new Contest({ game, setup, seed: 1, contestants: [ANN, BEN], ...terms });
}

function move(played, text, seat = played.dueSeat) {
  const action = played.game.parseAction(played.boardOf(seat).state, text);
  assert(action !== undefined, text);
  return { kind: "move", seat, action };
}

function play(played, moves) {
  for (const text of moves.split(" ")) assertEquals(played.apply(move(played, text)), undefined);
  return played;
}

const firstMove = (played, seat) => ({
  kind: "move",
  seat,
  action: played.game.actions(played.boardOf(seat).state)[0],
});

const reopened = (played) =>
  contestOf(played.game, parseRecord(JSON.parse(JSON.stringify(recordOf(played)))));

/** Tetris in which every lock sends two rows. */
const FIERCE = {
  ...tetris,
  play(state, action) {
    const next = tetris.play(state, action);
    return action.kind === "place" ? { ...next, lastLock: { ...next.lastLock, sent: 2 } } : next;
  },
};
const fierce = (terms = {}) => contest(FIERCE, { setup: { variant: "modern" }, ...terms });

describe("a contest on one board", () => {
  it("refuses a move out of turn, and any after the end", () => {
    const played = contest(ticTacToe);
    assertEquals(played.apply(move(played, "a1", 1))?.id, "contest.notYourTurn");
    play(played, "a1 a2 b1 b2 c1");
    assertEquals(played.result, { scores: [1, 0], winner: 0, reachedGoal: false });
    assertEquals(played.apply({ kind: "resign", seat: 0 })?.id, "contest.isOver");
    assertEquals([played.dueSeat, played.canMove(1), played.result.winner], [undefined, false, 0]);
  });

  it("passes for a player who has no move, also after an opening", () => {
    assertEquals(play(contest(reversi), TO_A_PASS).boards[0].moves.at(-1), "pass");
    const opened = contest(reversi, { opening: TO_A_PASS.split(" ") });
    assertEquals([opened.boards[0].ply, opened.preset, opened.dueSeat], [9, 8, 1]);
    assertEquals(opened.apply({ kind: "undo" })?.id, "contest.nothingToUndo");
    assertEquals([opened.boards[0].ply, opened.isAssisted], [9, false]);
    assertEquals(reopened(opened).apply({ kind: "undo" })?.id, "contest.nothingToUndo");
  });

  it("charges the clock of the seat named, adds the increment, and drops the flag at zero", () => {
    const played = contest(ticTacToe, { clock: { base: 1000, increment: 100 } });
    played.apply({ kind: "time", ms: 300, seat: 0 });
    play(played, "a1");
    played.apply({ kind: "time", ms: 50 });
    played.apply({ kind: "time", ms: 999, seat: 1 });
    assertEquals([played.msLeft, played.elapsedMs, played.isOver], [[800, 1], 1349, false]);
    played.apply({ kind: "time", ms: 5, seat: 1 });
    assertEquals([played.msLeft, played.result.winner], [[800, 0], 0]);
    assertEquals(played.apply({ kind: "undo" })?.id, "contest.isOver");
    assertEquals(reopened(played).forfeits, [{ seat: 1, reason: "out of time", detail: "" }]);
    assertEquals(reopened(played).msLeft, [800, 0]);
  });

  it("undoes to a person's last choice, and keeps one line", () => {
    const played = play(contest(ticTacToe, { contestants: [ANN, BOT] }), "a1 a2 b1 b2");
    const [board] = played.boards;
    played.apply({ kind: "undo" });
    assertEquals([board.played, played.isAssisted], [["a1", "a2"], true]);
    played.apply({ kind: "redo" });
    assertEquals(board.ply, 4);
    played.apply({ kind: "undo" });
    play(played, "b1");
    assertEquals(played.apply({ kind: "redo" })?.id, "contest.nothingToRedo");
  });

  it("times the moves that stand after an undo and a redo, and no others", () => {
    const played = contest(tetris, { contestants: [ANN] });
    const after = (ms, event) => {
      played.applyTogether([{ kind: "time", ms }, event]);
      return recordOf(played).timeline.gaps;
    };
    after(100, firstMove(played, 0));
    assertEquals(after(200, firstMove(played, 0)), [100, 200]);
    assertEquals(after(10, { kind: "undo" }), [100]);
    assertEquals(after(10, { kind: "redo" }), [100, 220]);
  });

  it("keeps what was undone where it keeps variations", () => {
    const played = play(contest(ticTacToe, { keeps: "variations" }), "a1 a2");
    played.apply({ kind: "undo" });
    const [board] = play(played, "b2").boards;
    assertEquals(board.branchesOf(board.nodeAt(1)).map(({ move }) => move), ["a2", "b2"]);
  });

  it("lets only the other seat answer an offer, which lapses when they move", () => {
    const played = play(contest(ticTacToe), "a1");
    played.apply({ kind: "offer", seat: 0, offer: "draw" });
    assertEquals(played.apply({ kind: "answer", seat: 0, accepts: true })?.id, "contest.noOffer");
    assertEquals(
      played.apply({ kind: "offer", seat: 1, offer: "draw" })?.id,
      "contest.offerIsOpen",
    );
    play(played, "a2");
    assertEquals(played.offer, undefined);
    played.apply({ kind: "offer", seat: 0, offer: "takeBack" });
    played.apply({ kind: "answer", seat: 1, accepts: true });
    assertEquals([played.boards[0].ply, played.offer], [0, undefined]);
    for (const accepts of [false, true]) {
      played.apply({ kind: "offer", seat: 1, offer: "draw" });
      played.apply({ kind: "answer", seat: 0, accepts });
      assertEquals(played.isOver, accepts);
    }
    assertEquals(reopened(played).result, { scores: [0, 0], winner: null, reachedGoal: false });
  });

  it("stays where it is when a redo is refused on a board that keeps no moves", () => {
    const played = play(contest(ticTacToe, { keeps: "nothing" }), "a1 b2");
    const { state } = played.boards[0];
    assertEquals(played.apply({ kind: "redo" })?.id, "contest.nothingToRedo");
    assertEquals([played.boards[0].state, played.boards[0].ply], [state, 2]);
  });

  it("refuses a record in which an empty seat forfeits", () => {
    const alone = recordOf(contest(lines, { contestants: [ANN] }));
    const forfeit = { seat: 1, reason: "resignation", detail: "" };
    assertThrows(() => contestOf(lines, { ...alone, forfeit }), InputError, "forfeit");
    assert(contestOf(lines, { ...alone, forfeit: { ...forfeit, seat: 0 } }).isOver);
  });

  it("ends undecided at its cap, and says so in its record", () => {
    const played = play(contest(ticTacToe, { maxMoves: 2 }), "a1 a2");
    for (const each of [played, reopened(played)]) {
      assertEquals([each.isCapped, each.result.winner], [true, null]);
    }
    assertEquals(play(contest(ticTacToe, { maxMoves: 5 }), "a1 a2 b1 b2 c1").isCapped, false);
  });

  it("stores help, notes and a resignation, but no bot's command", () => {
    const played = contest(ticTacToe, { contestants: [ANN, { ...BOT, spec: "exec:bot --key K" }] });
    play(played, "a1").apply({ ...move(played, "b2"), note: { score: 3 } });
    played.apply({ kind: "help" });
    played.apply({ kind: "resign", seat: 0 });
    const again = reopened(played);
    assertEquals([again.isAssisted, again.boards[0].nodeAt(2).note], [true, { score: 3 }]);
    assertEquals(again.result, { scores: [0, 1], winner: 1, reachedGoal: false });
    assert(!JSON.stringify(recordOf(played)).includes("--key"));
  });

  it("refuses a handicap that its game does not have", () => {
    for (const [game, amount] of [[ticTacToe, 1], [reversi, 5]]) {
      const record = { ...recordOf(contest(game)), handicap: { player: 0, amount } };
      assertThrows(() => contestOf(game, record), InputError, "handicap");
    }
  });

  it("opens without a bot's damaged notes, but never drops a person's unsaid", () => {
    const record = recordOf(play(contest(ticTacToe), "a1 b2"));
    const damaged = { ply: 1, score: "high" };
    assertEquals(parseRecord({ ...record, notes: [damaged, null] }).notes, undefined);
    const notes = [{ ply: 0, comment: "Keep" }, damaged];
    assertThrows(() => parseRecord({ ...record, notes }), InputError, "notes");
  });
});

describe("a contest on two boards", () => {
  it("lands each attack once, and none for a hold", () => {
    const played = fierce();
    assertEquals(played.apply({ kind: "garbage", seat: 1 })?.id, "contest.noAttack");
    played.apply(firstMove(played, 0));
    assertEquals(played.apply(firstMove(played, 0))?.id, "contest.attackOwed");
    played.apply({ kind: "garbage", seat: 1 });
    played.applyTogether([move(played, "hold", 0)]);
    assertEquals(played.boards[1].moves, ["garbage2"]);
    assertEquals(played.apply({ kind: "undo" })?.id, "contest.noUndoInVersus");
  });

  it("keeps the order and the time of every step, through a save", () => {
    const played = fierce();
    for (const [ms, seat] of [[500, 1], [250, 1], [1000, 0]]) {
      played.apply({ kind: "time", ms });
      played.applyTogether([firstMove(played, seat)]);
    }
    const { timeline } = reopened(played);
    const steps = [1, 2, 3, 4, 5, 6];
    assertEquals(steps.map((step) => timeline.boardAt(step)), [1, 0, 1, 0, 0, 1]);
    assertEquals(steps.map((step) => timeline.msAt(step)), [500, 500, 750, 750, 1750, 1750]);
    assertEquals(timeline.pliesAt(5), [3, 2]);
  });

  it("spreads the moves of a record with no times, and stores only those that it saw", () => {
    const played = contest(tetris);
    for (const seat of [0, 0, 0, 0, 1, 1]) played.apply(firstMove(played, seat));
    const resumed = contestOf(tetris, { ...recordOf(played), elapsedMs: 4000 });
    assertEquals([resumed.timeline.pliesAt(3), resumed.timeline.msAt(3)], [[2, 1], 2000]);
    resumed.apply({ kind: "time", ms: 100 });
    resumed.apply(firstMove(resumed, 1));
    assertEquals(recordOf(resumed).timeline, { boards: "1", gaps: [4100] });
    assertEquals(reopened(resumed).timeline.pliesAt(7), [4, 3]);
  });

  it("orders a round as two moves and then its attacks", () => {
    const played = fierce({ inRounds: true, maxMoves: 2 });
    while (!played.isOver) played.applyTogether([firstMove(played, 1), firstMove(played, 0)]);
    const { timeline, boards, isCapped } = reopened(played);
    assertEquals([timeline.pliesAt(2), timeline.pliesAt(4), timeline.length], [[1, 1], [2, 2], 8]);
    assertEquals([boards[0].moves[1], timeline.isTimed, isCapped], ["garbage2", false, true]);
  });

  it("is drawn when both lose at one instant, and lost by the first otherwise", () => {
    const [together, inTurn] = [contest(tetris), contest(tetris)];
    while (!together.isOver) together.applyTogether([0, 1].map((at) => firstMove(together, at)));
    while (!inTurn.isOver) inTurn.apply(firstMove(inTurn, inTurn.dueSeat));
    assertEquals([together.result.winner, inTurn.result.winner], [null, 1]);
    const both = contest(tetris, { inRounds: true });
    both.applyTogether([{ kind: "resign", seat: 0 }, { kind: "resign", seat: 1 }]);
    assertEquals([reopened(both).forfeits.length, reopened(both).result.winner], [2, null]);
  });

  it("lets a bot catch up in a race, and counts a head start", () => {
    const played = contest(lines, { contestants: [ANN, BOT], handicap: { player: 1, amount: 25 } });
    while (played.canMove(0)) played.apply(firstMove(played, 0));
    assertEquals([played.isOver, played.dueSeat], [false, 1]);
    while (!played.isOver) played.apply(firstMove(played, 1));
    const { scores, winner } = reopened(played).result;
    assertEquals([scores[0] === scores[1], winner], [true, 1]);
  });

  it("lets a person play on in a race once the bot has lost", () => {
    const played = contest(lines, { contestants: [ANN, BOT] });
    const lastMove = (seat) => ({
      ...firstMove(played, seat),
      action: lines.actions(played.boardOf(seat).state).at(-1),
    });
    while (played.canMove(1)) played.apply(firstMove(played, 1));
    const { ply } = played.boards[1];
    // A board that never fills stands in for a good player.
    const { state } = played.boards[0];
    played.boards[0].game = { ...lines, play: () => state };
    while (played.boards[0].ply <= ply) assertEquals(played.apply(lastMove(0)), undefined);
    assertEquals([played.isOver, played.dueSeat], [false, 0]);
  });

  it("reads from a record with no bots whether a race is over, or someone plays on", () => {
    const loser = contest(lines, { contestants: [BOT] });
    while (!loser.isOver) loser.apply(firstMove(loser, 0));
    const { moves } = loser.boards[0];
    // A board on which moves change nothing stands in for a good player.
    const idle = { ...lines, play: (state) => state };
    const race = (count) => {
      const board = new MoveTree(idle, { variant: "classic" }, 1);
      for (let ply = 0; ply < count; ply++) board.playText(moves[0]);
      const terms = { ...loser.terms, contestants: [named("Ann"), named("easy")] };
      return new Contest(terms, { boards: [board, loser.boards[0]] }).isOver;
    };
    assertEquals([-1, 0, 1].map((more) => race(moves.length + more)), [false, true, false]);
  });

  it("gives a timed goal to the first who reaches it, whatever the scores", () => {
    const game = {
      ...tetris,
      play: (state, action) =>
        action.kind === "hold" ? { ...state, score: 900 } : { ...state, end: "goal" },
    };
    const played = contest(game, { setup: { variant: "sprint" } });
    played.apply(move(played, "hold", 0));
    played.apply(firstMove(played, 1));
    assertEquals([played.result.scores, played.result.winner], [[900, 0], 1]);
  });

  it("is drawn when one forfeits in the round that loses the other its board", () => {
    const alone = contest(tetris, { contestants: [ANN] });
    while (!alone.isOver) alone.apply(firstMove(alone, 0));
    const played = contest(tetris, { opening: alone.boards[0].moves.slice(0, -1) });
    played.applyTogether([{ kind: "resign", seat: 0 }, firstMove(played, 1)]);
    assertEquals([played.boards[1].isOver, played.result.winner], [true, null]);
  });

  it("lands no attack from the round that ends it", () => {
    const played = fierce();
    played.applyTogether([firstMove(played, 0), { kind: "resign", seat: 1 }]);
    assertEquals(played.boards[1].moves, []);
  });

  it("guesses the order where a stored timeline does not fit the moves", () => {
    const played = contest(tetris);
    for (const seat of [0, 1]) played.apply(firstMove(played, seat));
    for (const [boards, gaps] of [["000", [1, 1, 1]], ["07", [1, 1]], ["01", [1]]]) {
      const record = { ...recordOf(played), elapsedMs: 50, timeline: { boards, gaps } };
      const { timeline } = contestOf(tetris, record);
      assertEquals([timeline.pliesAt(timeline.length), timeline.msAt(2)], [[1, 1], 50]);
    }
  });

  it("keeps each board's own notes", () => {
    const played = contest(lines);
    for (const seat of [0, 1]) played.apply({ ...firstMove(played, seat), note: { score: seat } });
    assertEquals(reopened(played).boards.map(({ node }) => node.note), [{ score: 0 }, {
      score: 1,
    }]);
  });

  it("names the board on which a record goes wrong", () => {
    const record = { ...recordOf(contest(lines)), rival: { name: "Ben", moves: ["zz"] } };
    assertThrows(() => contestOf(lines, record), InputError, "on the second board, move 1");
  });
});
