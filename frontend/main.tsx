import { App } from "./screens/app";
import { boot } from "./screens/boot";

const session = boot(() => <App session={session} />);
session.register();
