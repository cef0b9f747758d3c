import { CAPABILITIES } from "../generated/components";
import { now, setClock } from "../locale/clock";
import { setHouseZone } from "../locale/format";
import type { QrPicture } from "../render/values";
import { Player } from "../sound/player";
import { reloadIfStale } from "./build";
import type {
  Appearance,
  ClientMessage,
  Indicator,
  Press,
  Revision,
  ServerMessage,
  Settings,
  Signal,
  Timer,
  Verdict,
} from "./messages";
import { type Held, Presentations } from "./presentations";
import { Presses } from "./presses";
import { Socket } from "./socket";
import { load, save } from "./storage";
import { currentView, watchView } from "./view";

const PLAIN_LOOK: Appearance = { theme: "dark", brightness: 1 };
const EXTENSIONS = [
  "patch",
  "settings",
  "timers",
  "play",
  "idle",
  "appearance",
  "priority",
  "waiting",
];
/** The server closes what has run out. If it has not done so by then, it may be gone. */
const OVERDUE_MS = 1_000;

export type Phase = "starting" | "pairing" | "paired" | "replaced";

/** What the device app adds to a display. */
export interface Extension {
  readonly capabilities: string[];
  readonly extensions: string[];
  receive(message: ServerMessage): void;
  receiveFrame(frame: ArrayBuffer): void;
  disconnected(): void;
}

/** The client's side of the protocol, and all the state that the screens draw. */
export class Session {
  phase: Phase = "starting";
  online = false;
  /** Counts each return of the connection or the screen. Streams do not outlive one. */
  epoch = 0;
  code: string | null = null;
  pairingLink: QrPicture | null = null;
  isBusy = false;
  settings: Settings | null = null;
  indicator: Indicator | null = null;
  timers: Timer[] = [];
  /** Notifications that wait for their turn. */
  waiting = 0;
  /** When the house's values were last known to be current, by its clock. */
  lastHeardAt = 0;
  appearance = PLAIN_LOOK;
  extension: Extension | null = null;
  readonly player = new Player(
    (message) => this.send(message),
    () => this.changed(),
  );
  readonly presentations = new Presentations();
  readonly signalListeners = new Map<number, (signal: Signal) => void>();

  private token = load("token");
  private readonly presses = new Presses((message) => this.online && this.send(message));
  readonly socket = new Socket({
    opened: () => this.greet(),
    received: (message) => this.receive(message),
    receivedFrame: (frame) => this.extension?.receiveFrame(frame),
    closed: () => this.goOffline(),
  });

  constructor(readonly changed: () => void) {
    watchView((view) => this.send({ type: "view", ...view }));
    addEventListener("online", () => this.socket.hurry());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) {
        this.epoch++;
        this.socket.hurry();
        if (this.online) this.socket.probe();
      }
      this.changed();
    });
  }

  send(message: ClientMessage): boolean {
    return this.socket.send(message);
  }

  /** Connect, or connect anew: with other capabilities, or to take over from another tab. */
  register(): void {
    this.socket.connect();
    this.forgetConnection();
    if (this.phase === "starting") return;
    if (this.phase === "replaced") this.phase = "starting";
    this.changed();
  }

  /** It falls silent here at once, whether or not the server can be told. */
  silenceTimers(): void {
    this.send({ type: "voice", command: "silence" });
    this.setTimers(this.timers.filter((timer) => !timer.ringing));
    this.changed();
  }

  /** Offline, it can only be hidden here until the connection is back. */
  dismiss(held: Held): void {
    if (this.online) {
      const { presentation_id, revision } = held;
      this.send({ type: "dismiss", presentation_id, revision });
    } else {
      this.presentations.close(held.presentation_id);
      this.changed();
    }
  }

  acknowledge(held: Held, verdict: Verdict): void {
    const { presentation_id, revision } = held;
    this.send({ type: "ack", presentation_id, revision, ...verdict });
    if (verdict.status === "displayed") {
      held.previous = undefined;
    } else if (verdict.reason === "render_error") {
      this.presentations.revert(held);
      this.changed();
    }
  }

  press(seen: Revision, pressed: Press): Promise<boolean> {
    return this.presses.make(seen, pressed);
  }

  private greet(): void {
    // Another tab may have paired this browser in the meantime.
    this.token = load("token");
    this.send({
      type: "hello",
      token: this.token,
      user_agent: navigator.userAgent,
      capabilities: [
        ...CAPABILITIES,
        "display.dimmable",
        ...(this.extension?.capabilities ?? ["audio.output"]),
      ],
      extensions: [...EXTENSIONS, ...(this.extension?.extensions ?? [])],
      origin: location.origin,
      ...currentView(),
    });
  }

  private receive(message: ServerMessage): void {
    this.extension?.receive(message);
    if ("time" in message) setClock(message.time * 1000);
    if (this.online) this.lastHeardAt = now();
    switch (message.type) {
      case "pong":
        return;
      case "play":
      case "pause":
      case "resume":
      case "stop":
      case "volume":
        this.player.receive(message);
        return;
      case "pressed":
        this.presses.settle(message.press, message.accepted);
        return;
      case "webrtc":
        this.signalListeners.get(message.session)?.(message.signal);
        return;
      case "pairing":
        this.welcome("pairing", message.build);
        this.code = message.code;
        this.setAppearance(PLAIN_LOOK);
        this.presentations.clear();
        break;
      case "pairing_link":
        this.pairingLink = message.picture;
        break;
      case "paired":
        this.token = message.token;
        save("token", message.token);
        return;
      case "ready":
        this.welcome("paired", message.build);
        this.epoch++;
        this.settings = message;
        this.setAppearance(message.appearance);
        setHouseZone(message.time_zone);
        this.presentations.keep((one) => message.presentations.includes(one.presentation_id));
        // What is on its way gets drawn instead, with fresh addresses for its media.
        if (message.presentations.length) return;
        break;
      case "settings":
        this.settings = message;
        setHouseZone(message.time_zone);
        break;
      case "appearance":
        this.setAppearance(message);
        this.presentations.stopWaking();
        break;
      case "waiting":
        this.waiting = message.count;
        break;
      case "indicator":
        this.indicator = message;
        break;
      case "timers":
        this.setTimers(message.timers);
        break;
      case "error":
        this.handleError(message.code);
        break;
      case "show":
        this.presentations.add(message);
        this.watchExpiry();
        break;
      case "patch":
        this.presentations.patch(message.presentation_id, message.nodes);
        break;
      case "close":
        this.presentations.close(message.presentation_id);
        this.watchExpiry();
        break;
    }
    this.changed();
  }

  private watchExpiry(): void {
    this.presentations.afterNextExpiry(() => this.socket.probe(), OVERDUE_MS);
  }

  private welcome(phase: Phase, build: string): void {
    this.phase = phase;
    this.online = true;
    this.isBusy = false;
    this.setTimers([]);
    this.lastHeardAt = now();
    this.watchExpiry();
    this.socket.markWelcome();
    reloadIfStale(build);
  }

  private handleError(code: string): void {
    if (code === "busy") {
      this.isBusy = true;
    } else if (code === "unknown_token") {
      if (load("token") === this.token) save("token", null);
      this.token = null;
      this.presentations.clear();
    } else if (code === "replaced") {
      this.socket.stop();
      this.phase = "replaced";
      this.forgetConnection();
      this.setTimers([]);
      this.presentations.clear();
    }
  }

  private setAppearance(appearance: Appearance): void {
    this.appearance = appearance;
    document.documentElement.setAttribute("data-theme", appearance.theme);
  }

  private setTimers(timers: Timer[]): void {
    this.timers = timers;
    this.player.ring(timers.some((timer) => timer.ringing));
  }

  private forgetConnection(): void {
    this.online = false;
    this.code = this.indicator = null;
    this.waiting = 0;
    this.player.reset();
    this.extension?.disconnected();
    this.presses.abandon();
  }

  private goOffline(): void {
    this.forgetConnection();
    this.phase = this.token ? "paired" : "pairing";
    this.presentations.expireAlone(this.changed);
  }
}
