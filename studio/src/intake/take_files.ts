// What becomes of the files that a user brings.

import { projectAmong, unzipped } from "../project/archives";
import { changeFiles, project } from "../project/current";
import { startProject } from "../project/library";
import type { Files } from "../project/types";

/** A ruleset, alone or in a zip or a folder, opens as a new project. */
export function takeFiles(files: Files) {
  const [[name, content]] = files.size ? files : [["", ""]];
  const isZip = files.size === 1 && /\.zip$/i.test(name) && typeof content !== "string";
  const found = projectAmong(isZip ? unzipped(content) : files, name.replace(/\.[^.]*$/, ""));
  if (found) startProject(found.folder, found.files);
  else if (project.peek()) changeFiles(files);
  else throw new Error("There is no ruleset among these files.");
}
