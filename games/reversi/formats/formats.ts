import type { FileFormats } from "../../formats/game-file.ts";
import { isPgn } from "../../formats/tagged-games.ts";
import { isGgf, readGgf, writeGgf } from "./ggf.ts";
import { formatPgn, readPgn } from "./pgn.ts";
import { readQuest } from "./quest.ts";
import { formatReversiSgf, reversiSgf } from "./sgf.ts";
import { readTranscripts } from "./transcripts.ts";
import { isWthor, readWthor } from "./wthor.ts";

/** A file's content decides its format, so that standard input needs no name. */
export const reversiFormats: FileFormats = {
  isMarkedUp: (file) => isWthor(file) || isGgf(file.text) || isPgn(file.text),
  async read(file) {
    if (isWthor(file)) return await readWthor(file);
    if (isGgf(file.text)) return readGgf(file.text);
    return isPgn(file.text) ? readPgn(file.text) : readTranscripts(file);
  },
  readJson: readQuest,
  sgf: reversiSgf,
  writers: {
    ggf: () => writeGgf,
    pgn: () => formatPgn,
    sgf: () => formatReversiSgf,
  },
};
