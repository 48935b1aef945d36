// Handing a file to the user.

import { zipped } from "../project/archives";
import { project } from "../project/current";

export function saveFile(name: string, content: Uint8Array) {
  const address = URL.createObjectURL(
    new Blob([content as BlobPart], { type: "application/octet-stream" }),
  );
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export function saveProjectZip() {
  const { folder, files } = project.peek()!;
  saveFile(`${folder}.zip`, zipped(folder, files));
}
