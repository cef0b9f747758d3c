import type { ClientMessage, ServerMessage } from "../generated/protocol";
import { retryDelay } from "./retry";

const HEARTBEAT_MS = 15_000;
const PROBE_MS = 4_000;
const CONNECT_MS = 10_000;

interface Listener {
  opened(): void;
  received(message: ServerMessage): void;
  receivedFrame(frame: ArrayBuffer): void;
  closed(): void;
}

/** A socket that notices when it has gone silent, and comes back by itself. */
export class Socket {
  private socket: WebSocket | null = null;
  private timer = 0;
  private probeTimer = 0;
  private attempt = 0;
  private downSince = 0;
  private awaitsPong = false;

  constructor(private readonly listener: Listener) {}

  connect(): void {
    this.stop();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/api/display/ws`);
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    this.timer = setTimeout(() => this.retry(), CONNECT_MS);
    socket.onopen = () => {
      clearTimeout(this.timer);
      this.awaitsPong = false;
      this.timer = setInterval(() => this.beat(), HEARTBEAT_MS);
      this.listener.opened();
    };
    socket.onmessage = (event) => {
      this.awaitsPong = false;
      this.stopProbing();
      if (typeof event.data === "string") this.listener.received(JSON.parse(event.data));
      else this.listener.receivedFrame(event.data);
    };
    socket.onclose = () => this.retry();
  }

  /** An open socket may still be turned away, so only the server's welcome ends an outage. */
  markWelcome(): void {
    this.attempt = 0;
  }

  /** Skip the wait, because the network or the screen has just come back. */
  hurry(): void {
    if (!this.socket && this.timer) this.connect();
  }

  /** Find out soon whether the other end is still there, as there is reason to doubt it. */
  probe(): void {
    if (this.send({ type: "ping" })) this.probeTimer ||= setTimeout(() => this.retry(), PROBE_MS);
  }

  get unsentBytes(): number {
    return this.socket?.bufferedAmount ?? 0;
  }

  send(message: ClientMessage | ArrayBuffer): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(message instanceof ArrayBuffer ? message : JSON.stringify(message));
    return true;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    this.stopProbing();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private stopProbing(): void {
    clearTimeout(this.probeTimer);
    this.probeTimer = 0;
  }

  private beat(): void {
    if (this.awaitsPong) this.retry();
    else this.awaitsPong = this.send({ type: "ping" });
  }

  private retry(): void {
    this.stop();
    if (this.attempt === 0) this.downSince = performance.now();
    const delay = retryDelay(this.attempt++, performance.now() - this.downSince);
    this.timer = setTimeout(() => this.connect(), delay);
    this.listener.closed();
  }
}
