// The page inside the composer's frame: the real renderer, on a session that never connects.
import { render } from "preact";
import { Session } from "../../connection/session";
import { setHouseZone } from "../../locale/format";
import { Presentation } from "../../render/presentation";
import { measureViewport } from "../../render/viewport";
import type { Scene } from "./contract";

const ID = "preview";

class PreviewSession extends Session {
  /** A control gives its feedback, and nothing happens in the house. */
  override press(): Promise<boolean> {
    return Promise.resolve(true);
  }
}

const session: Session = new PreviewSession(() => {
  const held = session.presentations.top("full") ?? session.presentations.top("banner");
  measureViewport();
  render(
    <main>{held && <Presentation key={held.layout} held={held} session={session} />}</main>,
    document.getElementById("app") as HTMLElement,
  );
});

function draw({ nodes, patch, revision, layout, timeZone }: Scene): void {
  setHouseZone(timeZone);
  if (session.presentations.top(layout)?.revision !== revision) {
    session.presentations.add({
      type: "show",
      presentation_id: ID,
      document: nodes,
      revision,
      layout,
      priority: "normal",
      wakes: false,
      personal: false,
      asks: false,
      remaining_s: null,
      update: true,
      // A missing picture then keeps its placeholder, instead of bringing back the last document.
      restored: true,
    });
  }
  session.presentations.patch(ID, patch);
  session.changed();
}

addEventListener("resize", session.changed);
addEventListener("message", (event: MessageEvent<Scene>) => {
  if (event.source === parent && event.origin === location.origin) draw(event.data);
});
