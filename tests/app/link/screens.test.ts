import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { findEntry } from "../../../app/entries.ts";
import { TCP } from "../../../app/link/wire/tcp.ts";
import { person } from "../../../games/contest/terms.ts";
import { TestApp } from "../../support/app.ts";
import { hostedPlan, sharedPart } from "../../support/link.ts";
import { MemoryNetwork } from "../../support/memory-network.ts";
import { KEY, paste } from "../../support/screen.ts";
import { gamesOn } from "../../support/store.ts";
import { SHOWN_INVITATION } from "../../support/two-programs.ts";

function twoApps(network = new MemoryNetwork(), settings = {}) {
  const [ann, ben] = ["Ann", "Ben"].map((name) =>
    new TestApp({ network, settings: { name, ...settings } })
  );
  return {
    network,
    ann,
    ben,
    /** Ben pastes the invitation on the first screen. */
    async join() {
      ben.type(paste(SHOWN_INVITATION.exec(await ann.shows(SHOWN_INVITATION))[0]));
      await ben.shows("Letter case");
      ben.type(KEY.enter);
    },
    stored: () => [ann, ben].map(({ store }) => gamesOn(store, "finished").map(sharedPart)),
    [Symbol.asyncDispose]: () => Promise.all([ann, ben].map((each) => each[Symbol.asyncDispose]())),
  };
}

async function act(ui, label) {
  ui.type("\t");
  await ui.clickText(label);
}

/** Ann hosts Swap2 and places the first three stones. */
async function openSwap2(both) {
  const { ann, ben } = both;
  ann.start("gomoku", hostedPlan("gomoku", { hasPrelude: true }));
  await both.join();
  await ann.shows("Ann places stone 1 of 3");
  await ann.clickCells("h8", "h9", "j8");
  await ben.shows("Ben to choose");
}

describe("a friend on another machine, on screen", () => {
  it("is found in the setup form, and is listened for only while the invitation shows", async () => {
    await using both = twoApps();
    const { ann, network } = both;
    ann.navigator.setUp(findEntry("reversi"));
    ann.app.refresh();
    for (let click = 0; click < 5 && !(await ann.text()).includes("A friend"); click++) {
      await ann.clickText("Opponent");
    }
    await ann.shows("Join with an invitation");
    assert(!network.isListening);
    await ann.clickText("Start");
    await ann.shows("also at 10.8.0.1");
    assert(network.isListening);
    ann.type(KEY.escape);
    assertEquals([network.isListening, ann.store.summaries("unfinished")], [false, []]);
  });

  // It needs no pseudo-terminal, so Windows runs it too.
  it("plays a game over the system's own sockets", async () => {
    await using both = twoApps({ ...TCP, usualBind: "127.0.0.1" });
    const { ann, ben } = both;
    ann.start("tictactoe", hostedPlan("tictactoe"));
    await both.join();
    const moves = ["a1", "b1", "a2", "b2", "a3"];
    for (const [ply, cell] of moves.entries()) {
      const mover = [ann, ben][ply % 2];
      await mover.shows(["Ann (X) to move", "Ben (O) to move"][ply % 2]);
      await mover.clickCells(cell);
    }
    for (const each of [ann, ben]) await each.shows("Rematch");
    const [ofAnn, ofBen] = both.stored();
    assertEquals([ofAnn[0].moves, ofAnn], [moves, ofBen]);
  });

  it("asks two people with no names for them, and gives each their game", async () => {
    await using both = twoApps(undefined, { name: "Player 1", hasAskedName: false });
    const { ann, ben } = both;
    const plan = hostedPlan("tictactoe");
    ann.start("tictactoe", { ...plan, players: plan.players.with(0, person("Player 1")) });
    await both.join();
    for (const [ply, cell] of ["a1", "b1", "a2", "b2", "a3"].entries()) {
      const mover = [ann, ben][ply % 2];
      await mover.shows(["Host (X) to move", "Guest (O) to move"][ply % 2]);
      await mover.clickCells(cell);
    }
    await ben.shows("Rematch");
    ben.type("n");
    await ben.shows("You have offered Host a rematch.");
    for (const [ui, answer] of [[ann, [..."Ann", KEY.enter]], [ben, [KEY.escape]]]) {
      ui.type(KEY.escape);
      await ui.shows("What is your name? The game that you");
      ui.type(...answer);
      await ui.shows("Opponents");
    }
    const names = both.stored().map(([{ players }]) => players);
    assertEquals(names, [["Ann", "Guest"], ["Host", "Player 1"]]);
  });

  it("plays Swap2, chats, takes back, draws, and starts a rematch with the other opening", async () => {
    await using both = twoApps();
    const { ann, ben } = both;
    await openSwap2(both);
    await ben.clickText("Place two more");
    await ben.clickCells("a1", "a2");
    await ann.shows("Ann to choose");
    await ann.clickText("Take White");
    await ann.shows("Ann (White) to move");
    await ann.clickCells("c3");
    ann.type("u");
    await ben.shows("Ann asks to take back a move");
    ben.type("y");
    await ann.shows("A move was taken back");
    assert(!/hint|evaluation/i.test(await ben.text()));
    ben.type(..."tquit?", paste("\x1b[31m"), KEY.enter);
    await ann.shows(/Ben: quit\?.*\[31m/);
    await act(ann, "Offer a draw");
    await ben.shows("Ann offers a draw");
    ben.type("y");
    for (const each of [ann, ben]) await each.shows("Rematch");
    const [ofAnn, ofBen] = both.stored();
    assertEquals([ofAnn[0].players, ofAnn[0].moves.length, ofAnn], [["Ben", "Ann"], 5, ofBen]);
    ben.type("n");
    await ann.shows("Ben offers a rematch");
    ann.type("y");
    await ben.shows("Ben places stone 1 of 3");
  });

  it("resigns while choosing a colour, misses no chat, and takes two presses of n for a rematch", async () => {
    await using both = twoApps();
    const { ann, ben } = both;
    await openSwap2(both);
    await act(ben, "Resign");
    await ben.shows("Do you want to resign?");
    ben.type("y");
    await ann.shows("You win by resignation");
    ann.type("n");
    await ben.shows("Ann offers a rematch");
    ann.type(..."tplease", KEY.enter);
    await ben.shows("Ann: please");
    ben.type("n");
    await ben.shows("Ben places stone 1 of 3");
  });

  it("offers a game to continue whatever its names, but not one that is over", async () => {
    await using both = twoApps();
    const { ann, network } = both;
    ann.start("tictactoe", hostedPlan("tictactoe", { players: [person("Zoe"), person("")] }));
    await both.join();
    await ann.shows("Zoe (X) to move");
    ann.type(KEY.escape);
    await ann.clickText("Continue");
    await ann.shows("Esc leave");
    network.isDown = true;
    network.cut();
    await act(ann, "Resign");
    ann.type("y");
    await ann.shows("Ben may not have the result");
    ann.type(KEY.escape);
    assert(!(await ann.shows("Opponents")).includes("Continue"));
    await ann.clickText("More");
    await ann.clickText("Continue");
    await ann.shows("Result to send");
  });

  it("keeps a race under Continue, ends it, and goes on to Tetris in a plain terminal", async () => {
    await using both = twoApps();
    const { ann, ben } = both;
    ann.start("lines", hostedPlan("lines"));
    await both.join();
    await ben.shows(/Ben .* Ann /);
    ben.type(KEY.escape);
    await ann.shows("Ben has left");
    await ben.clickText("Continue");
    await ben.shows("Esc leave");
    await act(ben, "Resign");
    ben.type("y");
    await ann.shows("You win by resignation");
    await ann.clickText("Another game");
    await ann.clickText("Lines");
    assert(!(await ann.shows("Start")).includes("Daily"));
    ann.type(KEY.escape);
    await ann.clickText("Tetris");
    await ann.clickText("Sprint");
    await ben.shows("Ann offers Tetris, sprint");
    ben.type("y");
    await ann.shows(/Time 0:00\.[1-9]/);
    for (let drops = 0; !(await ann.text()).includes("Rematch"); drops++) {
      assert(drops < 50);
      ann.type(" ");
    }
    await ben.shows("You win against Ann");
    assertEquals(...both.stored());
  });
});
