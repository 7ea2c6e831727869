// A day as it was stored before database format 6: a new site on PostgreSQL in, one square layout for all out.
import { Client } from "./api";
import { psql } from "./hosting";

export async function makeDayIdentical(url: string, database: string): Promise<void> {
  await new Client(url).create({ daily: "square" });
  psql("UPDATE dailies SET bbbv = NULL, logic = NULL, mines = (SELECT mines FROM games)", database);
}
