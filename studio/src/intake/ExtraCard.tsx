// A brought picture, a look, or a newer copy of one of the project's files.

import { useEffect, useMemo } from "preact/hooks";
import { project } from "../project/current";
import type { Content } from "../project/types";
import { Card, Menu } from "./parts";
import { freeName } from "./paths";
import { proposal } from "./proposal";
import { type Extra, changeReview, chooseForExtra, review } from "./review";

const ABOUT = {
  picture: "A picture",
  look: "A look for the pages",
  copy: "A file that this game uses",
};

export function ExtraCard({ extra, at }: { extra: Extra; at: number }) {
  const { kind, name, files, use } = extra;
  if (kind === "unreadable")
    return (
      <p class="problem error">
        {name}: this picture cannot be read. Save it again as a PNG or JPEG, smaller if need be.
      </p>
    );
  const choose = (choice: Partial<Extra>) =>
    kind === "copy" && choice.replaces === false ? readAsNew(extra) : chooseForExtra(at, choice);
  const isTaken = freeName(name, project.value!.files.keys()) !== name;
  const clash = isTaken ? { title: name, canReplace: true } : null;
  const saved = proposal.value instanceof Error ? name : (proposal.value?.names.get(extra) ?? name);
  return (
    <Card hasFixedTitle {...{ title: name, about: ABOUT[kind], said: extra, choose, clash }}>
      {kind === "picture" && (
        <div class="brought-picture">
          <Thumbnail name={name} content={files.get("")!} />
          <Menu
            label="Use it"
            value={use!}
            options={[
              ["cover", "As the sheet's cover"],
              ["logo", "As the logo by the title"],
              ["notes", "Only where the game names it"],
            ]}
            onChoose={(chosen) => choose({ use: chosen as Extra["use"] })}
          />
          <p class="hint">
            {use === "notes" ? (
              <>
                To show it in a note, write{" "}
                <code>![what it shows]({saved.replace(/[ ()]/g, escape)})</code>
              </>
            ) : (
              "It prints on the sheet, not on the screen."
            )}
          </p>
        </div>
      )}
    </Card>
  );
}

/** Kept beside the older file, it is a new map or new tables. */
function readAsNew(extra: Extra) {
  const { files, extras } = review.peek()!;
  changeReview({
    files: new Map(files).set(freeName(extra.name, files.keys()), extra.files.get("")!),
    extras: extras.filter((each) => each !== extra),
  });
}

function Thumbnail({ name, content }: { name: string; content: Content }) {
  const address = useMemo(() => {
    // Opened by itself, a drawing at a blob's address could run its scripts as this site.
    if (/\.svg$/i.test(name))
      return typeof content === "string" ? `data:image/svg+xml,${encodeURIComponent(content)}` : "";
    return URL.createObjectURL(new Blob([content as BlobPart], { type: "image/png" }));
  }, [content]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return <img src={address || undefined} alt="" />;
}
