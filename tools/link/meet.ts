/** Times two real programs on loopback, from Enter on a pasted invitation until both show the board. */
import { ENTRIES } from "../../app/entries.ts";
import { Pty } from "../../tests/support/pty.ts";
import { KEY, paste } from "../../tests/support/screen.ts";
import { SHOWN_INVITATION } from "../../tests/support/two-programs.ts";

/** Among the keys below every board. */
const ON_A_BOARD = "? help";

for (const { game } of ENTRIES) {
  const rules = game.live ? ["--variant", game.live.versusVariant] : [];
  await using host = new Pty(["host", game.id, ...rules, "--bind", "127.0.0.1", "--port", "0"]);
  await using guest = new Pty([]);
  const [invitation] = SHOWN_INVITATION.exec(await host.shows(SHOWN_INVITATION))!;
  await guest.shows("Reversi");
  guest.type(paste(invitation));
  await guest.shows(invitation);
  const started = performance.now();
  guest.type(KEY.enter);
  await Promise.all([host, guest].map((each) => each.shows(ON_A_BOARD)));
  console.log(`${game.id}: ${(performance.now() - started).toFixed(0)} ms`);
}
