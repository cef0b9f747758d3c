import type { ClientMessage, WebRtcReply } from "../generated/protocol";
import type { Signal, SignalChannel } from "../store/actions";

/** Numbers the WebRTC sessions that share the socket, and hands each its own signals. */
export class Signalling {
  private count = 0;
  private readonly listeners = new Map<number, (signal: Signal) => void>();

  constructor(private readonly send: (message: ClientMessage) => void) {}

  open(listener: (signal: Signal) => void): SignalChannel {
    const session = ++this.count;
    this.listeners.set(session, listener);
    return {
      send: (fields) => this.send({ type: "webrtc", session, ...fields }),
      close: () => {
        this.listeners.delete(session);
        this.send({ type: "webrtc", session });
      },
    };
  }

  receive({ session, signal }: WebRtcReply): void {
    this.listeners.get(session)?.(signal as Signal);
  }
}
