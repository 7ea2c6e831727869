// Small layouts that several specs play, each with the positions that it passes through.

/** Opening A1 shows `WALL_OPENED`, and opening `WALL_REST` then wins. */
export const WALL = ["......", "....*.", "......", "....*.", "......"];
export const WALL_OPENED = ["0001##", "0001##", "0002##", "0001##", "0001##"];
export const WALL_REST = ["E1", "E3", "E5", "F1", "F2", "F3", "F4", "F5"];
