import type { Feature, FeatureHost } from "../../connection/feature";
import type { ServerMessage } from "../../generated/protocol";
import { isConversing, isRinging, type State } from "../../store/state";
import { unblockSoundtracks, whenSoundtrackIsBlocked } from "../../widgets/soundtracks";
import { Player } from "./player";
import { Ringer } from "./ringer";

const GESTURES = ["click", "touchend", "keydown"];

/** Sounds that Home Assistant sends by address, and the ringing of timers and alarms. */
export class Sound implements Feature {
  readonly extensions = ["play", "repeat", "film"];
  /** The browser has refused to play, and will until someone touches it. */
  isSoundBlocked = false;
  level = 1;
  /** Whether the display is offered as a speaker. */
  isSpeaker = true;
  private willRing = false;
  private readonly player: Player;
  private readonly ringer: Ringer;

  constructor(private readonly host: FeatureHost) {
    this.player = new Player(host.send, () => this.noteBlocked(true));
    this.ringer = new Ringer((isBlocked) => this.noteBlocked(isBlocked));
    whenSoundtrackIsBlocked(() => this.noteBlocked(true));
    for (const type of GESTURES) addEventListener(type, () => this.unblock(), true);
  }

  get capabilities(): string[] {
    return this.isSpeaker ? ["audio.output"] : [];
  }

  setSpeaker(isSpeaker: boolean): void {
    this.isSpeaker = isSpeaker;
    this.player.setSpeaker(isSpeaker);
  }

  unblock(): void {
    unblockSoundtracks();
    this.player.unblock();
    this.ringer.unblock();
    if (this.isSoundBlocked) this.noteBlocked(false);
  }

  receive(message: ServerMessage): void {
    switch (message.type) {
      case "play":
        this.player.play(message.sound, message.film ? "film" : message.channel, message.url);
        break;
      case "pause":
        this.player.pause(message.sound);
        break;
      case "resume":
        this.player.resume(message.sound);
        break;
      case "stop":
        this.player.stop(message.sound);
        break;
      case "volume":
        this.player.setVolume(message);
        this.setLevel(message.level);
        break;
      case "repeat":
        this.player.setRepeat(message.repeat);
        break;
      case "ready":
        this.player.setVolume({ level: 1, media: 1 });
        this.setLevel(1);
        break;
      case "alarms":
        if (message.alarms.some((alarm) => alarm.rings_at.length)) this.ringer.prepare();
        break;
    }
  }

  disconnected(): void {
    this.player.reset();
  }

  stateChanged(state: State): void {
    // A timer was set while there was a speaker, and its food is still in the oven.
    const rings = this.isSpeaker ? isRinging(state) : isRinging(state, "timer");
    const willRing = rings || state.nextAlarm !== null || state.timers.some((timer) => timer.own);
    if (willRing && !this.willRing) this.ringer.prepare();
    this.willRing = willRing;
    this.player.duck(rings);
    this.ringer.follow({ rings, rises: !isRinging(state, "timer"), isHushed: isConversing(state) });
  }

  private setLevel(level: number): void {
    this.level = level;
    this.ringer.setLevel(level);
  }

  private noteBlocked(blocked: boolean): void {
    const { online, phase } = this.host.state;
    if (online && phase === "paired") this.host.send({ type: "sound", blocked });
    if (blocked === this.isSoundBlocked) return;
    this.isSoundBlocked = blocked;
    this.host.redraw();
  }
}
