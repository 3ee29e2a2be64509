/** Lucide's icons by the names that Views use, and the shapes of the hold levels. */
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import {
  ArrowRight,
  BookOpen,
  ChartNoAxesColumnIncreasing,
  Check,
  ChevronDown,
  ChevronRight,
  ClipboardPaste,
  Clock,
  CloudCheck,
  Copy,
  createElement,
  Delete,
  Dices,
  Download,
  EllipsisVertical,
  FastForward,
  HandGrab,
  House,
  IdCard,
  Link,
  List,
  ListOrdered,
  LockOpen,
  Moon,
  Pencil,
  Plus,
  Printer,
  Redo2,
  RefreshCw,
  Save,
  Scale,
  Search,
  Settings,
  Share,
  SkipForward,
  SlidersHorizontal,
  Smartphone,
  Sparkles,
  Swords,
  Trash2,
  TriangleAlert,
  Undo2,
  Upload,
  UserMinus,
  UserPlus,
  Users,
  X,
} from "lucide";

const ICONS = {
  add: Plus,
  allow: LockOpen,
  book: BookOpen,
  card: IdCard,
  check: Check,
  clock: Clock,
  copy: Copy,
  cross: X,
  delete: Trash2,
  dice: Dices,
  down: ChevronDown,
  edit: Pencil,
  effect: Sparkles,
  export: Download,
  fights: Swords,
  forecast: ChartNoAxesColumnIncreasing,
  hold: HandGrab,
  home: House,
  import: Upload,
  join: UserPlus,
  leave: UserMinus,
  link: Link,
  log: List,
  next: SkipForward,
  order: ListOrdered,
  paste: ClipboardPaste,
  people: Users,
  redo: Redo2,
  rest: Moon,
  rulings: Scale,
  save: Save,
  settings: Settings,
  share: Share,
  undo: Undo2,
  // The rest are the page's own.
  arrow: ArrowRight,
  backspace: Delete,
  finish: FastForward,
  install: Smartphone,
  menu: EllipsisVertical,
  offline: CloudCheck,
  options: SlidersHorizontal,
  print: Printer,
  right: ChevronRight,
  search: Search,
  update: RefreshCw,
  warning: TriangleAlert,
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName | undefined} name */
export function icon(name) {
  return guard([name], () =>
    name ? createElement(ICONS[name], { class: "icon", "aria-hidden": "true" }) : nothing,
  );
}

/** Outlines on a grid of 20. */
const GLYPHS = {
  none: "M5 10h10",
  circle: "M3.5 10a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0",
  diamond: "m10 2.5 7.5 7.5-7.5 7.5L2.5 10z",
  square: "M4 4h12v12H4z",
  triangle: "M2.8 4.5h14.4L10 16.8z",
  cross: "m5 5 10 10M15 5 5 15",
};

/** @param {keyof typeof GLYPHS | undefined} name */
export function glyph(name) {
  if (!name) return nothing;
  return html`<svg class="icon glyph" viewBox="0 0 20 20" aria-hidden="true">
    ${svg`<path d=${GLYPHS[name]} />`}
  </svg>`;
}

export const logo = html`<svg class="logo" viewBox="0 0 42 28" aria-hidden="true">
  <path d="M22.5 7A11 11 0 1 0 22.5 21" />
  <circle cx="26" cy="14" r="7" />
</svg>`;
