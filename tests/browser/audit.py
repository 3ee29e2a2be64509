"""Checks that apply to any screen: accessibility, and that everything fits."""

from tooling.shell import WEB

SIZES = [(320, 568), (390, 664), (390, 844), (844, 390), (1024, 768)]

# The light theme changes only colours, so it needs only the rules that look at them.
_RULES = {"dark": {}, "light": {"runOnly": ["color-contrast", "link-in-text-block"]}}
_AXE = """async (rules) => {
  await Promise.all(document.getAnimations().map((animation) => animation.finished));
  const { violations } = await axe.run({ ...rules, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`));
}"""

# A wide table scrolls sideways, and words may end in an ellipsis. Nothing else may overflow.
_MISFITS = """() => {
  const faults = [];
  const exempt = "[inert], [inert] *, .unseen, .unseen *, svg *, .table *, option";
  for (const element of document.querySelectorAll("#app *")) {
    if (element.matches(exempt) || !element.checkVisibility()) continue;
    const box = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    if (element.closest(".words")?.clientWidth === 1 || !box.width) continue;
    const fault = (what) => faults.push(
      `${what}: <${element.localName} class="${element.getAttribute("class")}"> `
      + element.textContent.trim().replace(/\\s+/g, " ").slice(0, 40));
    if (box.left < -1 || box.right > innerWidth + 1) fault("off screen");
    if (element.matches("input, select, textarea, .table")) continue;
    if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none") continue;
    // A clamp's own ellipsis may hang past the line, where it hides nothing.
    const clamped = getComputedStyle(element.parentElement).webkitLineClamp !== "none";
    const contents = document.createRange();
    contents.selectNodeContents(element);
    const fits = clamped && contents.getBoundingClientRect().right <= box.right + 1;
    if (element.scrollWidth > element.clientWidth + 1 && !fits) fault("too wide");
    const bounded = element.matches("button, .page, .stage") || /hidden|clip/.test(style.overflowY);
    if (bounded && element.scrollHeight > element.clientHeight + 2) fault("too tall");
    if (element.matches("button") && Math.min(box.width, box.height) < 43.5) fault("too small");
  }
  return faults;
}"""

# Follows each piece of text and each drawing, since a box can be in view while its words are not.
_HIDDEN = """(elements) => elements.flatMap((element) => {
  const faults = [];
  const notices = [...document.querySelectorAll(".toast .notice")];
  const within = (box, frame) => box.left >= frame.left - 1.5 && box.right <= frame.right + 1.5
    && box.top >= frame.top - 1.5 && box.bottom <= frame.bottom + 1.5;
  const check = (box, owner, what) => {
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    if (!owner.checkVisibility({ opacityProperty: true, visibilityProperty: true }) || !box.width)
      return faults.push(`not drawn: ${what}`);
    if (!within(box, new DOMRect(0, 0, innerWidth, innerHeight)))
      return faults.push(`off screen: ${what}`);
    for (let frame = owner; frame; frame = frame.parentElement) {
      const clips = frame.matches("button") || getComputedStyle(frame).overflow !== "visible";
      if (clips && !within(box, frame.getBoundingClientRect()))
        return faults.push(`cut off: ${what}`);
    }
    const top = document.elementsFromPoint(x, y).find((each) => each.id !== "tap-shield");
    const under = notices.some((each) => within(new DOMRect(x, y), each.getBoundingClientRect()));
    if (under || !(owner.closest("button") ?? element).contains(top))
      faults.push(`covered: ${what}`);
  };
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    if (!text.data.trim() || text.parentElement.closest(".unseen")) continue;
    const range = new Range();
    range.selectNodeContents(text);
    const boxes = [...range.getClientRects()].filter((box) => box.width);
    for (const box of boxes.length ? boxes : [new DOMRect()])
      check(box, text.parentElement, text.data);
  }
  for (const drawing of element.querySelectorAll("svg"))
    check(drawing.getBoundingClientRect(), drawing, `drawing in ${element.textContent.trim()}`);
  return faults;
})"""
_LAID_OUT = """async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""


def resize(page, width, height, percent=100):
    """The line-up is laid out again in the frames after a change of size."""
    page.set_viewport_size({"width": width, "height": height})
    set_text_size(page, percent)
    page.evaluate(_LAID_OUT)


def hidden_parts(locator):
    """The words and drawings in these elements that are cut off, covered or scrolled away."""
    assert locator.count()
    return locator.evaluate_all(_HIDDEN)


def accessibility_faults(page):
    """What axe-core finds, in dark and in light."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    faults = []
    for scheme, rules in _RULES.items():
        page.emulate_media(color_scheme=scheme)
        faults += [f"{scheme}: {fault}" for fault in page.evaluate(_AXE, rules)]
    return faults


def set_text_size(page, percent):
    page.evaluate("size => { document.documentElement.style.fontSize = size }", f"{percent}%")


def layout_faults(page):
    """What overflows, is cut off or is too small to tap, at each size, at 100% and 200% text."""
    faults = []
    original = page.viewport_size
    for index, (width, height) in enumerate(SIZES):
        # Each change is a layout, so one step changes the size or the text, and not both.
        for percent in (200, 100) if index % 2 else (100, 200):
            resize(page, width, height, percent)
            where = f"{width}x{height} at {percent}%"
            faults += [f"{where}: {fault}" for fault in page.evaluate(_MISFITS)]
    resize(page, **original)
    return faults
