/** Safari lays its keyboard over the page instead of shrinking it, which can hide Save. */

export function stayAboveKeyboard() {
  const visible = window.visualViewport;
  const app = document.getElementById("app");
  if (!visible || !app) return;
  const fit = () => {
    const zoomed = visible.scale > 1.01;
    const covered = !zoomed && visible.height < document.documentElement.clientHeight - 1;
    app.style.top = covered ? `${visible.offsetTop}px` : "";
    app.style.height = covered ? `${visible.height}px` : "";
    return covered;
  };
  visible.addEventListener("scroll", fit);
  visible.addEventListener("resize", () => {
    if (fit()) document.activeElement?.scrollIntoView({ block: "nearest" });
  });
}
