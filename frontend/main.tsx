import { render } from "preact";
import { installWorker } from "./connection/build";
import { Session } from "./connection/session";
import { App } from "./screens/app";
import { keepAwake } from "./screens/keep-awake";
import { listenToRemote } from "./screens/remote";

const root = document.getElementById("app") as HTMLElement;
// Drawing at once, not in a later task, is what gets content into the very next frame.
const draw = () => render(<App session={session} />, root);
const session = new Session(draw);

session.start();
addEventListener("resize", draw);
listenToRemote();
installWorker();
keepAwake();
