"""Checks that apply to any screen: accessibility, and that everything fits."""

from tooling.shell import WEB

SIZES = [(320, 568), (390, 664), (390, 844), (844, 390), (1280, 800)]

_AXE = """async () => {
  await Promise.all(document.getAnimations().map((animation) => animation.finished));
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`));
}"""

# A wide table scrolls sideways, and words may end in an ellipsis. Nothing else may overflow.
_MISFITS = """async () => {
  // The line-up is laid out again in the frame after a change of size.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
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
    if (element.scrollWidth > element.clientWidth + 1) fault("too wide");
    const bounded = element.matches("button, .page, .stage") || /hidden|clip/.test(style.overflowY);
    if (bounded && element.scrollHeight > element.clientHeight + 2) fault("too tall");
    if (element.matches("button") && Math.min(box.width, box.height) < 43.5) fault("too small");
  }
  return faults;
}"""


def accessibility_faults(page):
    """What axe-core finds, in dark and in light."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    faults = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        faults += [f"{scheme}: {fault}" for fault in page.evaluate(_AXE)]
    return faults


def set_text_size(page, percent):
    page.evaluate("size => { document.documentElement.style.fontSize = size }", f"{percent}%")


def layout_faults(page):
    """What overflows, is cut off or is too small to tap, at each size, at 100% and 200% text."""
    faults = []
    original = page.viewport_size
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for percent in (200, 100):
            set_text_size(page, percent)
            where = f"{width}x{height} at {percent}%"
            faults += [f"{where}: {fault}" for fault in page.evaluate(_MISFITS)]
    page.set_viewport_size(original)
    return faults
