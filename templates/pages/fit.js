// Says so if this browser sets anything taller than its room. `rooms` has those heights, in points.

document.body.getBoundingClientRect();
await document.fonts.ready;
const tooTall = Object.keys(rooms)
  .map((id) => document.getElementById(id))
  .filter((part) => part && part.offsetHeight * 0.75 > rooms[part.id]);
for (const part of tooTall) part.classList.add("too-tall");
if (tooTall.length) {
  const warning = document.createElement("p");
  warning.id = "fit-warning";
  warning.textContent =
    "What is outlined in red is taller than its room, and may print over something else. " +
    "Set the browser's minimum font size to none. If a theme enlarges text, use --text-size for that.";
  document.body.prepend(warning);
}
document.documentElement.dataset.fit = tooTall.length ? "no" : "yes";
