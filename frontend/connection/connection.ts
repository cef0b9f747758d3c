import type { ClientMessage, ServerMessage } from "../generated/protocol";
import { now, setClock } from "../locale/house-time";
import type { Store } from "../store/store";
import { reloadIfStale } from "./build";
import { rememberLock } from "./child-lock";
import { ExpiryTimer } from "./expiry";
import type { Feature } from "./feature";
import { hello } from "./hello";
import { Presses } from "./presses";
import { Signalling } from "./signalling";
import { Socket } from "./socket";
import { load, save } from "./storage";
import { Timekeeper } from "./timekeeper";
import { isHidden, watchView } from "./visibility";

/** The client's side of the protocol: it greets the server, and dispatches each message. */
export class Connection {
  readonly presses = new Presses((message) => this.store.state.online && this.send(message));
  readonly signalling = new Signalling((message) => this.send(message));
  readonly timekeeper: Timekeeper;

  private token = load("token");
  private lastHeardAt = 0;
  private readonly expiry: ExpiryTimer;
  private readonly socket = new Socket({
    opened: () => this.greet(),
    received: (message) => this.receive(message),
    receivedFrame: (frame) => this.receiveFrame(frame),
    closed: () => this.goOffline(),
  });

  constructor(
    private readonly store: Store,
    private readonly features: Feature[],
  ) {
    this.expiry = new ExpiryTimer(store);
    this.timekeeper = new Timekeeper(store, (message) => store.state.online && this.send(message));
    watchView((view) => this.send(view));
    addEventListener("online", () => this.socket.hurry());
    document.addEventListener("visibilitychange", () => {
      if (!isHidden()) this.wake();
    });
  }

  get unsentBytes(): number {
    return this.socket.unsentBytes;
  }

  send(message: ClientMessage | ArrayBuffer): boolean {
    return this.socket.send(message);
  }

  /** Connect, or connect anew: with other capabilities, or to take over from another tab. */
  connect(): void {
    this.socket.connect();
    this.abandonWork();
    this.store.startConnecting(this.lastHeardAt);
  }

  private greet(): void {
    // Another tab may have paired this browser in the meantime.
    this.token = load("token");
    this.send(hello(this.token, this.store.state.language, this.features));
  }

  private receive(message: ServerMessage): void {
    for (const feature of this.features) feature.receive?.(message);
    if ("has_pin" in message) rememberLock(message.has_pin);
    if ("time" in message) setClock(message.time * 1000);
    if (this.store.state.online) this.lastHeardAt = now();
    this.dispatch(message);
  }

  private receiveFrame(frame: ArrayBuffer): void {
    for (const feature of this.features) feature.receiveFrame?.(frame);
  }

  /** What is not named here is a feature's. */
  private dispatch(message: ServerMessage): void {
    const { store } = this;
    switch (message.type) {
      case "pairing":
        rememberLock(false);
        store.startPairing(message.code);
        this.timekeeper.forget();
        this.welcome(message.build);
        break;
      case "pairing_link":
        store.setPairingLink(message.picture);
        break;
      case "paired":
        this.token = message.token;
        save("token", message.token);
        break;
      case "ready":
        this.timekeeper.startOver();
        store.becomeReady(message);
        this.welcome(message.build);
        break;
      case "error":
        this.handleError(message.code);
        break;
      case "settings":
        store.setSettings(message);
        break;
      case "appearance":
        store.setAppearance(message);
        break;
      case "waiting":
        store.setWaitingCount(message.count);
        break;
      case "indicator":
        store.setIndicator(message);
        break;
      case "timers":
        this.timekeeper.receive({ timers: message.timers });
        break;
      case "alarms":
        this.timekeeper.receive({ list: message });
        break;
      case "home":
        store.goHome();
        break;
      case "reload":
        location.reload();
        break;
      case "show":
        store.show(message, performance.now());
        this.watchExpiry();
        break;
      case "patch":
        store.patch(message.presentation_id, message.nodes, message.document);
        break;
      case "close":
        store.close(message.presentation_id);
        this.watchExpiry();
        break;
      case "pressed":
        this.presses.settle(message.press, message);
        break;
      case "webrtc":
        this.signalling.receive(message);
        break;
    }
  }

  private welcome(build: string): void {
    this.lastHeardAt = now();
    this.watchExpiry();
    this.socket.markWelcome();
    reloadIfStale(build);
  }

  private handleError(code: string): void {
    if (code === "busy") {
      this.store.markServerBusy();
    } else if (code === "unknown_token") {
      if (load("token") === this.token) save("token", null);
      this.token = null;
      this.store.closeAll();
    } else if (code === "replaced") {
      this.socket.stop();
      this.abandonWork();
      this.store.becomeReplaced(this.lastHeardAt);
    }
  }

  private watchExpiry(): void {
    this.expiry.watchOnline(() => this.socket.probe());
  }

  private wake(): void {
    this.socket.hurry();
    if (this.store.state.online) this.socket.probe();
    this.store.wake();
  }

  private goOffline(): void {
    this.abandonWork();
    this.store.goOffline(Boolean(this.token), this.lastHeardAt, performance.now());
    this.expiry.watchOffline();
  }

  private abandonWork(): void {
    for (const feature of this.features) feature.disconnected?.();
    this.presses.abandon();
  }
}
