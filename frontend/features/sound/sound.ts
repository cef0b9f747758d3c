import type { Feature, FeatureHost } from "../../connection/feature";
import type { ServerMessage } from "../../generated/protocol";
import { isRinging, type State } from "../../store/state";
import { Player } from "./player";

/** Sounds that Home Assistant sends by address, and the ringing of timers. */
export class Sound implements Feature {
  readonly extensions = ["play"];
  /** Whether the next connection offers the display as a speaker. Timers ring either way. */
  isSpeaker = true;
  private readonly player: Player;

  constructor(host: FeatureHost) {
    this.player = new Player(host.send, host.redraw);
  }

  get capabilities(): string[] {
    return this.isSpeaker ? ["audio.output"] : [];
  }

  get isSoundBlocked(): boolean {
    return this.player.isBlocked;
  }

  unblock(): void {
    this.player.unblock();
  }

  receive(message: ServerMessage): void {
    switch (message.type) {
      case "play":
        this.player.play(message.sound, message.channel, message.url);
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
        break;
    }
  }

  disconnected(): void {
    this.player.reset();
  }

  stateChanged(state: State): void {
    this.player.ring(isRinging(state));
  }
}
