// The board notation, written apart from the game's own code: rows go in, and cell names and
// links to exact layouts come out. `*` is a mine, `+` a hint tile and `-` is off a hex board.

export type Rows = readonly string[];

/** Both count from 0. */
export function cellName(column: number, row: number): string {
  const letter = (index: number) => String.fromCharCode(65 + index);
  return `${column < 26 ? "" : letter(Math.floor(column / 26) - 1)}${letter(column % 26)}${row + 1}`;
}

/** The cells that hold any of `symbols`, in reading order. */
export function cellsWith(rows: Rows, symbols: string): string[] {
  return rows.flatMap((text, row) =>
    [...text].flatMap((symbol, column) => (symbols.includes(symbol) ? [cellName(column, row)] : [])),
  );
}

/** The rows of a board with just these mines. */
export function rowsWith(grid: { columns: number; rows: number } | { radius: number }, mines: string[]): string[] {
  const radius = "radius" in grid ? grid.radius : undefined;
  const { columns, rows } = "radius" in grid ? { columns: 2 * grid.radius + 1, rows: 2 * grid.radius + 1 } : grid;
  const symbol = (column: number, row: number) => {
    if (radius !== undefined && Math.abs(column + row - 2 * radius) > radius) return "-";
    return mines.includes(cellName(column, row)) ? "*" : ".";
  };
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => symbol(column, row)).join(""),
  );
}

function bits(rows: Rows, symbol: string): string {
  const symbols = [...rows.join("")];
  const bytes = Buffer.alloc(Math.ceil(symbols.length / 8));
  symbols.forEach((found, index) => {
    if (found === symbol) bytes[index >> 3]! |= 1 << (index % 8);
  });
  return bytes.toString("base64url");
}

/** The path and query that play exactly these rows. */
export function layoutLink(rows: Rows, start?: string): string {
  const grid = rows[0]!.startsWith("-") ? `hex${(rows.length - 1) / 2}` : `${rows[0]!.length}x${rows.length}`;
  const hints = cellsWith(rows, "+").length > 0 ? `&hints=${bits(rows, "+")}` : "";
  const query = `board=${grid}/${cellsWith(rows, "*").length}&mines=${bits(rows, "*")}${hints}`;
  return `/?${query}${start ? `&start=${start}` : ""}`;
}
