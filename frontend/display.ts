// The plain display. The shared styles come first, so that each view's own can override them.
import "./styles/shared.css";
import { hardwareOf } from "./features/hardware";
import { Sound } from "./features/sound/sound";
import { boot } from "./screens/boot";

// Not from the top level: opening a socket takes a stack trace, for which V8 would parse all again.
Promise.resolve().then(() => {
  const page = boot();
  page.attach(new Sound(page), ...hardwareOf(page).features);
  page.connect();
});
