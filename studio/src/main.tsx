import "./shell/style.css";
import "../../templates/viewer/viewer.css";

import { render } from "preact";
import { followProject } from "./engine/results";
import { followReview } from "./intake/proposal";
import { reopenLastProject } from "./project/library";
import { App } from "./shell/App";
import { prepareForOffline } from "./shell/offline_copy";

followProject();
followReview();
prepareForOffline();
await reopenLastProject();
render(<App />, document.getElementById("studio")!);
