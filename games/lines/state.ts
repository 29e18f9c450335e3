export const LINE_LENGTH = 5;
export const BALLS_PER_DEAL = 3;

export interface LinesMove {
  readonly from: number;
  readonly to: number;
}

export interface Ball {
  readonly cell: number;
  readonly colour: number;
}

export interface LinesState {
  readonly variant: string;
  readonly cells: readonly number[];
  readonly nextColours: readonly number[];
  /** Where the next balls mean to land. Empty unless the variant previews cells. */
  readonly nextCells: readonly number[];
  readonly dealDue: boolean;
  readonly score: number;
  readonly moves: number;
  readonly cleared: number;
  /** What the latest turn did, for a view to show. */
  readonly lastMove: LinesMove | null;
  readonly lastDealt: readonly Ball[];
  readonly lastRemoved: readonly Ball[];
}
