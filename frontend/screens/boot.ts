import { type ComponentChild, render } from "preact";
import { installWorker } from "../connection/build";
import { Session } from "../connection/session";
import { guardPresses } from "../input/guard";
import { listenToRemote } from "../input/remote";
import { dropUnseenFocus } from "../input/sight";
import { measureViewport } from "../render/viewport";
import { keepAwake } from "./keep-awake";

/** What the display and the device app both start with. The session is not yet registered. */
export function boot(view: () => ComponentChild): Session {
  const root = document.getElementById("app") as HTMLElement;
  guardPresses();
  // Drawing at once, not in a later task, is what gets content into the very next frame.
  const session = new Session(() => {
    measureViewport();
    render(view(), root);
    dropUnseenFocus();
  });
  addEventListener("resize", session.changed);
  listenToRemote(() => session.online);
  installWorker();
  keepAwake();
  return session;
}
