// What a host runs beside the server: administration commands, a PostgreSQL database and nginx.
// It extends the shared `test`; the database comes from the superuser URL in MINESWEEPER_TEST_POSTGRES.
import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { need } from "./needs";
import { BINARY, type ServerOptions, freePort } from "./server";
import { test as base, expect } from "./test";

const POSTGRES = process.env.MINESWEEPER_TEST_POSTGRES;
const NGINX = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"]
  .map((folder) => join(folder, "nginx"))
  .find(existsSync);

/** Runs a command in a folder, while the test goes on. A failure is a status, not an exception. */
export function run(cwd: string, ...args: string[]): Promise<{ status: unknown; stdout: string; stderr: string }> {
  // The folder marks a site of the test's own, so that no command turns to this machine's service.
  mkdirSync(join(cwd, "minesweeper-data"), { recursive: true });
  return new Promise((done) => {
    const options = { cwd, env: { PATH: process.env.PATH }, timeout: 30_000 };
    execFile(BINARY, args, options, (error, stdout, stderr) =>
      done({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

export function psql(sql: string, url = POSTGRES!): string {
  return execFileSync("psql", ["--no-psqlrc", "--quiet", "--tuples-only", "--command", sql, url], {
    encoding: "utf8",
  }).trim();
}

function nginxConfig(port: number, upstream: string): string {
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  return `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${scratch.join(" ")}
      server {
        listen 127.0.0.1:${port};
        location / {
          proxy_pass ${upstream};
          proxy_http_version 1.1;
          proxy_set_header Host $http_host;
          proxy_set_header Upgrade $http_upgrade;
          proxy_set_header Connection $http_connection;
          proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
          proxy_set_header X-Forwarded-Proto $scheme;
        }
      }
    }`;
}

interface Fixtures {
  /** The URL of an empty database. Ask for it before `startServer`, so that it outlives the servers. */
  database: string;
  /** Starts a server with nginx in front of it, and gives nginx's origin. */
  startBehindNginx: (options: ServerOptions) => Promise<string>;
}

export const test = base.extend<Fixtures>({
  database: async ({}, use) => {
    need(POSTGRES, "MINESWEEPER_TEST_POSTGRES is not set");
    const [name, url] = [`minesweeper_${randomUUID().replaceAll("-", "")}`, new URL(POSTGRES!)];
    psql(`CREATE DATABASE ${name}`);
    url.pathname = name;
    await use(url.href);
    psql(`DROP DATABASE ${name} WITH (FORCE)`);
  },
  startBehindNginx: async ({ problems, startServer }, use, info) => {
    need(NGINX, "nginx is not installed");
    let nginx: ChildProcess | undefined;
    let url = "";
    await use(async (options) => {
      const upstream = (await startServer(options)).url;
      const [folder, port] = [info.outputPath("nginx"), await freePort()];
      mkdirSync(folder);
      writeFileSync(join(folder, "nginx.conf"), nginxConfig(port, upstream));
      nginx = spawn(NGINX!, ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { stdio: "ignore" });
      url = `http://127.0.0.1:${port}`;
      await expect.poll(() => fetch(`${url}/healthz`).then((reply) => reply.status, String)).toBe(200);
      return url;
    });
    if (url) problems.allowOutageOf(url);
    nginx?.kill();
  },
});

export { expect };
