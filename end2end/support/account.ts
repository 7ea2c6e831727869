// The account page: a page in; its forms filled in and sent, and its questions answered.
import { type Locator, type Page, expect } from "@playwright/test";
import { type Client, PASSWORD } from "./api";

/** The name at the head of the pages under Me. */
export function who(page: Page): Locator {
  return page.getByRole("heading", { level: 1 });
}

export function form(page: Page, name: string): Locator {
  return page.getByRole("form", { name, exact: true });
}

/** Fills in one of the two forms of a visitor who is signed out, and sends it. */
export async function enter(
  page: Page,
  button: "Create account" | "Sign in",
  name: string,
  password = PASSWORD,
): Promise<void> {
  const fields = form(page, button === "Sign in" ? "Been here before" : "New here");
  await fields.getByLabel("Name").fill(name);
  await fields.getByLabel("Password").fill(password);
  await fields.getByRole("button", { name: button }).click();
}

/** Answers the question that follows `enter` where a guest has played. */
export async function claimGames(page: Page, areMine = true): Promise<void> {
  await page.getByRole("button", { name: areMine ? "Yes, they are mine" : "No, leave them here" }).click();
}

/** Goes on from the screen that shows a new recovery code, and gives the code. */
export async function saveCode(page: Page): Promise<string> {
  const code = await page.getByTestId("recovery-code").innerText();
  await page.getByRole("button", { name: "I have saved it" }).click();
  return code;
}

export async function signOut(page: Page): Promise<void> {
  await form(page, "This device").getByRole("button", { name: "Sign out" }).click();
  await expect(who(page)).toHaveText("Guest");
}

/** Opens the page as a client that is signed in, and waits until the browser has made that account its owner. */
export async function openAccount(page: Page, client: Client, origin = client.url): Promise<void> {
  await client.lendTo(page.context());
  await page.goto(`${origin}/account`);
  await expect(page.getByTestId("sync-status")).toHaveAttribute("data-sync", "synced");
  await expect(form(page, "This device")).toBeVisible();
}
