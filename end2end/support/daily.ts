// Stores a day as it was before database format 6, with one square layout for all, on a new site on PostgreSQL.
import { Client } from "./api";
import { psql } from "./hosting";

export async function makeDayIdentical(url: string, database: string): Promise<void> {
  await new Client(url).create({ daily: "square" });
  psql("UPDATE dailies SET bbbv = NULL, logic = NULL, mines = (SELECT mines FROM games)", database);
}
