/** The units and the memory map. Both the kernel and the TypeScript around it import this file. */

/** Scores are in eighths of a disc, for the side to move. */
export const DISC = 8;
export const MAX_SCORE = 64 * DISC;
export const INFINITE = MAX_SCORE + 1;
export const NO_MOVE = 64;

/**
 * A depth of `empties` or more reaches the end of the game. Each step beyond that prunes less, and
 * `empties + EXACT_SURPLUS` prunes nothing. So one number orders all searches by their worth.
 */
export const EXACT_SURPLUS = 5;
export const DEPTH_COUNT = 72;
export const EMPTIES_COUNT = 65;

export const SHAPE_COUNT = 12;
export const ROTATIONS = 4;
export const PATTERN_BYTES = SHAPE_COUNT * ROTATIONS * 2;
/** Room for ten squares. A pattern's index is signed, so the empty pattern sits in the middle. */
export const SHAPE_SLOTS = 59049;
export const SHAPE_CENTRE = 29524;

/** A corner's index is two bytes, of which six bits each are used. */
export const CORNER_SLOTS = 0x4000;
export const MOBILITY_SLOTS = 32;
/** The network tells every number of empty squares apart, up to that after the first move. */
export const PHASE_COUNT = 60;
/** The slots are the shapes', the corners', and for each phase a mobility table a side. */
export const CORNER_OFFSET = SHAPE_COUNT * SHAPE_SLOTS;
export const MOBILITY_OFFSET = CORNER_OFFSET + ROTATIONS * CORNER_SLOTS;
export const SLOT_COUNT = MOBILITY_OFFSET + PHASE_COUNT * 2 * MOBILITY_SLOTS;
/** How many slots a position uses: its patterns, its corners and two mobilities. */
export const TERM_COUNT = SHAPE_COUNT * ROTATIONS + ROTATIONS + 2;

/** A slot holds a row, with a byte for each channel. Any four of these bytes add up within a byte. */
export const WIDTH = 32;
export const LARGEST_WEIGHT = 31;
/** A phase's head has four rows of 16-bit numbers. The last holds only the score's bias. */
export const CHANNEL_BIASES = 0;
export const SLOPES = 1;
export const POSITIVE_SLOPES = 2;
export const SCORE_BIAS = 3;
export const HEAD_ROWS = 4;
/** Slopes have this many bits after the point. */
export const SLOPE_BITS = 10;

/** Four 16-bit numbers: the probe's depth, its margin, the static margin and a late move's. */
export const PROBCUT_BYTES = 8;
export const ENTRY_BYTES = 16;
export const MAX_TABLE_BITS = 22;
export const MAX_KEPT_BITS = 20;
export const CLAIM_SLOTS = 4096;

/** One frame for each number of empty squares: the patterns' indices, then a move list. */
export const FRAME_BYTES = 1152;
export const LEAF_TABLE_BYTES = 1 << 16;
export const THREAD_BYTES = LEAF_TABLE_BYTES + (1 << 17);

export const VECTORS = 0x800;
export const RAYS = 0x1000;
export const SQUARE_FACTS = 0x2000;
export const SQUARE_DIGITS = 0x3000;
export const PROBCUTS = 0x5000;
export const LINE_STOPS = 0xe400;
export const LINE_FLIPS = 0xec00;
export const LINE_GAINS = 0xf400;
export const CLAIMS = 0x10000;
export const HEADS = 0x18000;
export const WEIGHTS = 0x20000;
export const TABLE = 0x1800000;
/** The table of a bot that carries it from move to move. */
export const KEPT_TABLE = TABLE + (ENTRY_BYTES << MAX_TABLE_BITS);
export const THREADS = KEPT_TABLE + (ENTRY_BYTES << MAX_KEPT_BITS);
/** In 64 KB pages, as in asconfig.json. Pages that are never touched cost nothing. */
export const MEMORY_PAGES = 2048;

/** Training searches with a small table, and keeps the network's floats in the rest of its room. */
export const ROW_IN_SLOT = TABLE + 0x100000;
export const SIGHTINGS = ROW_IN_SLOT + 0x300000;
export const FLOAT_HEADS = SIGHTINGS + 0x200000;
export const FLOAT_ROWS = FLOAT_HEADS + PHASE_COUNT * HEAD_ROWS * WIDTH * 4;
/** What a channel of 1 and a score of 1 among those floats are in whole numbers. */
export const CHANNEL_UNIT = 64;
export const SCORE_UNIT = 16 * DISC;
