// A poor network on loopback: a TCP relay in front of a server, whose replies a test can delay or
// hold back, and whose connections it can cut. A server's origin in, the relay's origin out.
import { once } from "node:events";
import { type AddressInfo, type Socket, connect, createServer } from "node:net";

export class Relay {
  url = "";
  /** For each reply, in milliseconds. */
  delay = 0;
  /** WebSocket handshakes are dropped, as by a proxy that does not know them. */
  blocksSockets = false;
  /** New connections are dropped. */
  down = false;
  private held?: (() => void)[];
  private sockets = new Set<Socket>();
  private listener = createServer((near) => this.join(near));

  private constructor(private port: number) {}

  static async to(origin: string): Promise<Relay> {
    const relay = new Relay(Number(new URL(origin).port));
    await once(relay.listener.listen(0, "127.0.0.1"), "listening");
    relay.url = `http://127.0.0.1:${(relay.listener.address() as AddressInfo).port}`;
    return relay;
  }

  private join(near: Socket): void {
    if (this.down) return void near.destroy();
    const far = connect(this.port, "127.0.0.1");
    for (const socket of [near, far]) {
      this.sockets.add(socket.setNoDelay());
      socket.on("error", () => {}).on("close", () => this.sockets.delete(socket));
    }
    const later = (step: () => void) => (this.held ? this.held.push(step) : setTimeout(step, this.delay));
    near.on("data", (bytes) =>
      this.blocksSockets && bytes.includes("Upgrade: websocket") ? near.destroy() : far.write(bytes),
    );
    near.on("close", () => far.end());
    far.on("data", (bytes) => later(() => near.write(bytes)));
    far.on("close", () => later(() => near.end()));
  }

  /** Requests still reach the server, but no reply comes back until `release`. */
  hold(): void {
    this.held = [];
  }

  release(): void {
    this.held?.forEach((step) => step());
    this.held = undefined;
  }

  /** Drops every connection, with the replies that were held. */
  cut(): void {
    this.held = undefined;
    this.sockets.forEach((socket) => socket.destroy());
  }

  close(): void {
    this.cut();
    this.listener.close();
  }
}
