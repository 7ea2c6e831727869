// Starts WebKitGTK's MiniBrowser on an X server of its own, and gives its driver. It speaks W3C
// WebDriver (https://www.w3.org/TR/webdriver2/) to WebKitWebDriver on loopback.
// That driver (2.50) sends every release as the left button's, so any other stays down for good.
import { type ChildProcess, spawn } from "node:child_process";
import { expect } from "@playwright/test";
import { findProgram } from "../support/programs";
import { freePort } from "../support/server";
import { type Driver, type Key, type MouseStep, WINDOW } from "./driver";

const BUTTONS = { left: 0, middle: 1, right: 2 };
const KEYS: Partial<Record<Key, string>> = {
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  Space: " ",
};

/** The display that a new Xvfb has chosen. */
function displayOf(xvfb: ChildProcess): Promise<string> {
  return new Promise((found, failed) => {
    xvfb.stdout!.once("data", (number) => found(`:${String(number).trim()}`));
    xvfb.once("error", failed).once("exit", (status) => failed(new Error(`Xvfb exited with ${status}`)));
  });
}

async function request<T = void>(method: string, url: string, body?: object): Promise<T> {
  const reply = await fetch(url, {
    method,
    body: JSON.stringify(body),
    headers: { "content-type": "application/json" },
  });
  const { value } = await reply.json();
  if (!reply.ok) throw new Error(`WebDriver ${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

function pointerAction(step: MouseStep): object {
  if ("to" in step) return { type: "pointerMove", x: Math.round(step.to.x), y: Math.round(step.to.y), duration: 0 };
  return "down" in step
    ? { type: "pointerDown", button: BUTTONS[step.down] }
    : { type: "pointerUp", button: BUTTONS[step.up] };
}

async function connect(origin: string, stop: () => void): Promise<Driver> {
  await expect(() => request("GET", `${origin}/status`)).toPass({ timeout: 20_000 });
  type Session = { sessionId: string; capabilities: { browserName: string; browserVersion: string } };
  const { sessionId, capabilities } = await request<Session>("POST", `${origin}/session`, { capabilities: {} });
  const session = `${origin}/session/${sessionId}`;
  const post = <T = void>(path: string, body: object = {}) => request<T>("POST", `${session}/${path}`, body);
  const evaluate = <T>(expression: string) => post<T>("execute/sync", { script: `return ${expression}`, args: [] });

  const toolbar = await evaluate<number>("outerHeight - innerHeight");
  await post("window/rect", { width: WINDOW.width, height: WINDOW.height + toolbar });
  return {
    version: `WebKitGTK ${capabilities.browserName}/${capabilities.browserVersion}`,
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    evaluate,
    mouse: (...steps) =>
      post("actions", { actions: [{ type: "pointer", id: "mouse", actions: steps.map(pointerAction) }] }),
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
      return post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    screenshot: async () => Buffer.from(await request<string>("GET", `${session}/screenshot`), "base64"),
    close: () => request("DELETE", session).finally(stop),
  };
}

export async function startWebKit(): Promise<Driver> {
  const [xvfbPath, driverPath] = [findProgram("XVFB", "Xvfb"), findProgram("WEBKIT_DRIVER", "WebKitWebDriver")];
  const xvfb = spawn(xvfbPath, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display, port] = [await displayOf(xvfb), await freePort()];
  const env = { ...process.env, DISPLAY: display, GDK_BACKEND: "x11" };
  const driver = spawn(driverPath, ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
  // The browser ends with its display.
  const stop = () => [driver, xvfb].forEach((child) => child.kill());
  return connect(`http://127.0.0.1:${port}`, stop).catch((error) => {
    stop();
    throw error;
  });
}
