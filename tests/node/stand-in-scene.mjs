// A stand-in for a Scene and its tokens, made from a Scene's saved data. `margin` is the padding
// around its picture, in pixels. `walked` collects the centres through which tokens are moved.
import assert from "node:assert/strict";

export function sceneFrom({ width, height, grid, flags, tokens, margin = [0, 0] }) {
  const long = (2 * grid.size) / Math.sqrt(3);
  const [across, down] = grid.type < 4 ? [grid.size, long] : [long, grid.size];
  const walked = [];

  const tokenFrom = (saved) => ({
    id: saved._id,
    name: saved.name,
    isOwner: true,
    toObject: () => ({ ...saved }),
    getCenterPoint: ({ x, y }) => ({ x: x + across / 2, y: y + down / 2 }),
    dragTo([x, y]) {
      Object.assign(saved, { x: Math.round(x - across / 2), y: Math.round(y - down / 2) });
    },
    async move(waypoints) {
      for (const { x, y } of waypoints) {
        assert(Number.isInteger(x) && Number.isInteger(y));
        Object.assign(saved, { x, y });
        walked.push([x + across / 2, y + down / 2]);
      }
      return true;
    },
  });

  return {
    dimensions: { sceneX: margin[0], sceneY: margin[1], sceneWidth: width, sceneHeight: height },
    getFlag: (scope, key) => flags[scope]?.[key],
    tokens: new Map(tokens.map((saved) => [saved._id, tokenFrom(saved)])),
    walked,
  };
}
