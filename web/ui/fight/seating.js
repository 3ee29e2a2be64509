/** Decides which tiles, arrows, clocks and sentences fit in the room, and how large the tiles are. */
/** @import { FightView, HoldView } from "../../generated/views" */
import { room } from "./room.js";

export const TOUCH = 44;
export const ROW_GAP = 3;
export const SIDES = /** @type {const} */ (["party", "foes"]);
/** At the usual size of text: a tile's name with its padding, and each line under it. */
const HEAD = 23;
const LINE = 14;
const MOST_LINES = { plain: 5, inDuel: 7, withFigures: 10 };
/** Below this, folding saves too little to be worth a tap. */
const FEWEST_ROWS = 3;
const STACKED_ROWS = 6;
/** A hold's sentence and a clock, each with the space above it. */
const STRIP = 50;
const CLOCK = 56;
/** Text is this much larger in a duel and on a tablet, if the tiles can spare the room. */
const ROOMY = 1.15;
const CLOCKS = 2;

/**
 * @typedef {object} Column
 * @property {number[]} seated Indices into the fighters, top to bottom.
 * @property {number[]} folded
 * @property {number} height Of each tile, in pixels.
 * @property {number} scale Of its text.
 * @property {number} lines How many fit under a name.
 */

/** The seats of this round, so that a fighter who leaves the fold moves nobody else. */
let kept = { round: "", names: /** @type {string[][]} */ ([[], []]) };

/**
 * How much each fighter needs to be seen. Those in no hold are the first to fold.
 * @param {FightView} fight
 */
function claims({ fighters, holds }) {
  const claim = fighters.map(({ down }) => Number(!down));
  for (const { holder, held } of holds) {
    const inPlay = fighters[holder].acting || fighters[held].acting;
    for (const end of [holder, held]) claim[end] = Math.max(claim[end], inPlay ? 3 : 2);
  }
  return fighters.map(({ acting, targeted }, i) => (acting ? 5 : targeted ? 4 : claim[i]));
}

/**
 * @param {number[]} members
 * @param {number} seats
 * @param {number[]} claim
 * @param {number[]} before Who was seated last time.
 */
function seat(members, seats, claim, before) {
  const sitting = (/** @type {number} */ index) => Number(before.includes(index));
  const ranked = [...members].sort((a, b) => claim[b] - claim[a] || sitting(b) - sitting(a));
  const chosen = ranked.slice(0, seats);
  const arriving = members.filter((index) => chosen.includes(index) && !sitting(index));
  const staying = before.flatMap((index) =>
    chosen.includes(index) ? index : arriving.splice(0, 1),
  );
  return [...staying, ...arriving];
}

/**
 * @param {FightView} fight
 * @param {number} rows
 * @param {boolean} unfolded
 */
function seatSides(fight, rows, unfolded) {
  const { fighters } = fight;
  const round = `${fight.id} ${fight.title}`;
  if (kept.round !== round) kept = { round, names: [[], []] };
  const claim = claims(fight);
  return SIDES.map((side, column) => {
    const members = fighters.flatMap((tile, index) => (tile.side === side ? index : []));
    if (unfolded || members.length <= rows) return { seated: members, folded: [] };
    const before = kept.names[column].flatMap((name) =>
      members.filter((index) => fighters[index].name === name),
    );
    const seated = seat(members, rows - 1, claim, before);
    kept.names[column] = seated.map((index) => fighters[index].name);
    return { seated, folded: members.filter((index) => !seated.includes(index)) };
  });
}

/**
 * @param {FightView} fight
 * @param {HoldView} hold
 */
export const inPlay = ({ fighters }, hold) =>
  fighters[hold.holder].acting || fighters[hold.held].acting;

/**
 * @param {FightView} fight
 * @param {number} space
 * @param {boolean} unfolded
 */
function tilesIn(fight, space, unfolded) {
  const { zoom, stacked } = room;
  const least = Math.max(TOUCH, (HEAD + LINE) * zoom);
  const fitting = Math.max(Math.floor((space + ROW_GAP) / (least + ROW_GAP)), FEWEST_ROWS);
  const sides = seatSides(fight, stacked ? STACKED_ROWS : fitting, unfolded);
  const counts = sides.map(({ seated, folded }) => seated.length + Number(folded.length > 0));
  const rows = Math.max(...counts, 1);

  const figures = fight.fighters.some((tile) => tile.figures.length);
  const full = HEAD + LINE * MOST_LINES[figures ? "withFigures" : rows === 1 ? "inDuel" : "plain"];
  const share = Math.floor((space + ROW_GAP) / rows) - ROW_GAP;
  const ample = room.tablet
    ? share >= (HEAD + 3 * LINE) * ROOMY * zoom
    : share >= full * ROOMY * zoom;
  const scale = ample && (room.tablet || rows === 1) && room.width >= 340 * zoom ? ROOMY : 1;
  const most = Math.ceil(full * scale * zoom) + 6;
  const pitch = Math.max(least, Math.min(share, most)) + ROW_GAP;
  /** @type {Column[]} */
  const columns = sides.map((side, index) => {
    let span = Math.floor(rows / Math.max(counts[index], 1));
    if (counts[index] === 1) {
      // One fighter against several stands beside all who are in holds, so arrows run straight.
      const holding = sides[1 - index].seated.map(
        (other) => fight.fighters[other].holds.length > 0,
      );
      span = Math.min(span, Math.max(holding.lastIndexOf(true) + 1, Math.round(most / pitch)));
    }
    const height = pitch * span - ROW_GAP;
    return { ...side, height, scale, lines: Math.floor((height / zoom / scale - HEAD) / LINE) };
  });
  const seated = new Set(sides.flatMap((side) => side.seated));
  const drawable = fight.holds.filter(({ holder, held }) => seated.has(holder) && seated.has(held));
  const height = pitch * rows - ROW_GAP;
  return { columns, height, drawable, slots: stacked ? 0 : Math.floor(height / TOUCH) };
}

/**
 * @param {FightView} fight
 * @param {boolean} unfolded The reader asked for everything, and will scroll.
 */
export function arrange(fight, unfolded) {
  const strip = STRIP * room.zoom;
  const everyClock = unfolded || fight.clocks.length <= CLOCKS;
  const clocks = everyClock ? fight.clocks : fight.clocks.slice(0, 1);
  const space = room.height - (everyClock ? clocks.length : CLOCKS) * CLOCK * room.zoom;

  let tiles = tilesIn(fight, space, unfolded);
  const tangled = !room.stacked && tiles.drawable.length > tiles.slots;
  if (tangled) tiles = tilesIn(fight, space - strip, unfolded);
  const { columns, height, drawable, slots } = tiles;

  const first = (/** @type {HoldView} */ hold) => Number(inPlay(fight, hold));
  const within = (/** @type {HoldView} */ { holder, held }) =>
    Number(fight.fighters[holder].side === fight.fighters[held].side);
  const ranked = [...drawable].sort((a, b) => first(b) - first(a) || within(b) - within(a));
  const drawn = new Set((tangled ? ranked.filter(first) : ranked).slice(0, slots));
  const spare = tangled ? 0 : Math.max(Math.floor((space - height) / strip), 0);
  const stacked = ranked.slice(0, STACKED_ROWS * 2);
  const sentences = unfolded ? fight.holds : room.stacked ? stacked : ranked.slice(0, spare);
  const hidden = room.stacked ? stacked.length < drawable.length : tangled;
  return {
    columns,
    height,
    arrows: fight.holds.filter((hold) => drawn.has(hold)),
    sentences: fight.holds.filter((hold) => sentences.includes(hold)),
    moreHolds: hidden && !unfolded ? fight.holds.length - (drawn.size || sentences.length) : 0,
    clocks,
    moreClocks: fight.clocks.length - clocks.length,
  };
}
