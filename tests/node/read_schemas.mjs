// Prints, as JSON, the field names and the allowed HTML that Foundry's type declarations list.
import { readFileSync } from "node:fs";
import ts from "typescript";

const root = "node_modules/@league-of-foundry-developers/foundry-vtt-types/src/foundry/";

function declarations(file, name) {
  const text = readFileSync(new URL(root + file, import.meta.url), "utf8");
  const found = [];
  (function visit(node) {
    const declares = ts.isInterfaceDeclaration(node) || ts.isVariableDeclaration(node);
    if (declares && node.name.text === name) found.push(node);
    ts.forEachChild(node, visit);
  })(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  return found;
}

const fields = (file, name = "Schema") =>
  declarations(file, name).flatMap((each) => each.members.map((member) => member.name.text));
const strings = (tuple) => (tuple.type ?? tuple).elements.map((each) => each.literal.text);
const constant = (name) => declarations("common/constants.d.mts", name)[0].type;

const documents = [
  ...["roll-table", "table-result", "journal-entry", "journal-entry-page", "macro", "folder"],
  ...["adventure", "scene", "note"],
];
const manifest = "common/packages/base-package.d.mts";
const attributes = constant("ALLOWED_HTML_ATTRIBUTES").typeArguments[0].members;
console.log(
  JSON.stringify({
    ...Object.fromEntries(documents.map((name) => [name, fields(`client/documents/${name}.d.mts`)])),
    // The declarations describe `version`, but in a comment, since worlds type it differently.
    manifest: [...fields(manifest), "version"],
    grid: fields("client/documents/scene.d.mts", "GridSchema"),
    pack: fields(manifest, "PackageCompendiumSchema"),
    tags: strings(constant("ALLOWED_HTML_TAGS")),
    attributes: Object.fromEntries(attributes.map((each) => [each.name.text, strings(each.type)])),
  }),
);
