// What tests/compose/journeys.py asks of the scripts. It is joined with them, as a page's is.

import { addressAt, addressText, centreOf, cornersOf } from "../../templates/web/hex_geometry.js";
import { landOf } from "../../templates/web/map_steps.js";
import { amountsOn, turnOn, withChoices } from "../../templates/web/pace.js";
import { groundAhead, moveParty, partyAfterNight, partyAt } from "../../templates/web/party.js";
import { carriedOver, endsDay } from "../../templates/web/turn.js";
import { timeAlong, timeLeft, withStops } from "../../templates/web/ways.js";

function outlookOf(game, choices) {
  const given = [...(game.trip.maps[0]?.given ?? []), ...choices];
  const chosen = withChoices(
    game.questions.map((each) => each.default),
    given,
  );
  return { chosen, hexes: new Map(), turns: 0, held: given.map(([at]) => at) };
}

export const jobs = {
  route(game, { stops: [start, ...stops], choices }) {
    const [land, outlook] = [landOf(game.trip, game.trip.maps[0]), outlookOf(game, choices)];
    const party = withStops(game, land, partyAt(start), stops, outlook);
    if (!party) return null;
    const hexes = [start, ...party.way.map((step) => step.split(" ")[0])];
    return { hexes, way: party.way, hours: timeLeft(game, land, party, outlook) };
  },

  trip: (game, { legs, choices }) => timeAlong(game, legs, outlookOf(game, choices)),

  // Each turn has its `choices`, and may first change the `stops`.
  play(game, { start, turns }) {
    const land = landOf(game.trip, game.trip.maps[0]);
    let party = partyAt(start);
    return turns.map(({ choices, stops }, number) => {
      const outlook = outlookOf(game, choices);
      if (stops) party = withStops(game, land, party, stops, { ...outlook, held: [] });
      const { way } = party;
      const ground = groundAhead(game, land, party, outlook.chosen);
      const { moving } = turnOn(game, outlook.chosen, ground);
      const moved = moveParty(game, land, party, outlook.chosen, moving);
      const isNight = endsDay(game, number + 1) && moved.party.stops.length;
      party = isNight ? partyAfterNight(game, land, moved.party, outlook.chosen) : moved.party;
      return { ...moved, party, way, amounts: amountsOn(game, outlook.chosen, ground) };
    });
  },

  carried: (game, { chosen, turns }) => carriedOver(game, chosen, new Map(), turns),

  geometry: (_, { layout, address, point }) => [
    addressText(address),
    centreOf(layout, address),
    cornersOf(layout, address),
    addressAt(layout, point),
  ],
};
