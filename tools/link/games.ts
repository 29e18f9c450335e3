/** Plays games between two processes over loopback, with cuts and `kill -9`, and compares their records. */
import { deepStrictEqual } from "node:assert";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { numberOption } from "../../app/cli/command.ts";
import type { Invitation } from "../../app/link/invitation.ts";
import { DataFolder } from "../../app/profile/store/data-folder.ts";
import { Random } from "../../games/math/random.ts";
import { FROM_ENTRY, ROOT, scratchFolder } from "../../tests/support/cli.ts";
import { sharedPart } from "../../tests/support/link.ts";
import { sleep } from "../../tests/support/screen.ts";
import { gamesOn } from "../../tests/support/store.ts";
import { runTool } from "../lib/tool.ts";
import type { Order } from "./player.ts";

const GAME_MS = 120_000;

interface News {
  readonly invitation?: Invitation;
  readonly events?: number;
  readonly isCut?: boolean;
  readonly cause?: string;
}

function startPlayer(
  hear: (news: News) => void,
): { order(order: Order): void; kill(): Promise<unknown> } {
  const [deno, ...flags] = FROM_ENTRY.slice(0, -1);
  const child = spawn(deno, [...flags, `${ROOT}tools/link/player.ts`], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = new Promise((resolve) => child.on("close", resolve));
  createInterface({ input: child.stdout }).on(
    "line",
    (line) => child.killed || hear(JSON.parse(line)),
  );
  return {
    order: (order) => void child.stdin.write(`${JSON.stringify(order)}\n`),
    kill: () => (child.kill("SIGKILL"), closed),
  };
}

await runTool({
  operands: "",
  options: {
    games: numberOption(1, 10_000, "how many (default 200)"),
    seed: numberOption(0, 1e9, "of the first game (default 0)"),
  },
  async run(_, { games = 200, seed: first = 0 }) {
    const totals = { same: 0, kills: 0, cuts: 0, fouls: 0, events: 0 };
    let hear = (_end: number, _news: News): void => {};
    const start = (end: number): ReturnType<typeof startPlayer> =>
      startPlayer((news) => hear(end, news));
    const players = [0, 1].map(start);
    try {
      for (let seed = first; seed < first + games; seed++) {
        const random = new Random(seed, 99);
        const stores = [0, 1].map(() => new DataFolder(scratchFolder()));
        // Early moments are likelier, since some games are short.
        const kill = { end: random.below(2), at: 1 + random.below(1 + random.below(30)) };
        let [events, invitation]: [number, Invitation?] = [0];
        let killing: Promise<unknown> | undefined;
        const order = (end: number): void =>
          players[end].order({
            home: stores[end].path,
            seed,
            invitation: end ? invitation : undefined,
          });
        hear = (end, news) => {
          if (news.isCut && end === 1) totals.cuts++;
          if (news.cause) totals.fouls++;
          if (news.invitation && JSON.stringify(news.invitation) !== JSON.stringify(invitation)) {
            [invitation, events] = [news.invitation, 0];
            order(1);
          }
          events = Math.max(events, news.events ?? 0);
          if (events < kill.at || killing) return;
          totals.kills++;
          killing = sleep(random.below(8)).then(players[kill.end].kill).then(() => {
            players[kill.end] = start(kill.end);
            order(kill.end);
          });
        };
        order(0);
        const isStored = (store: DataFolder): boolean => store.summaries("finished").length > 0;
        for (const deadline = Date.now() + GAME_MS; !stores.every(isStored); await sleep(20)) {
          if (Date.now() > deadline) throw new Error(`game ${seed} did not end`);
        }
        kill.at = Infinity;
        await killing;
        const [ofHost, ofGuest] = stores.map((store) => gamesOn(store, "finished").map(sharedPart));
        deepStrictEqual([ofHost.length, ofHost], [1, ofGuest], `game ${seed} differs`);
        totals.same++;
        totals.events += events;
      }
    } finally {
      await Promise.all(players.map((player) => player.kill()));
      console.log(
        `${totals.same} of ${games} games were stored alike, with ${totals.events} events, ` +
          `${totals.cuts} cuts, ${totals.kills} kills and ${totals.fouls} fouls.`,
      );
    }
  },
});
