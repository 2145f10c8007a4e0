// Keeps the whole page within what a phone's keyboard leaves of the screen.

/** Some browsers slide the page up under their keyboard instead of making it shorter. */
export function followVisibleArea() {
  const area = window.visualViewport;
  if (!area) return;
  const follow = () => {
    // A player who has zoomed the whole page wants it to stay as it is.
    if (area.scale > 1.01) return;
    document.body.style.height = `${area.height}px`;
    document.body.style.top = `${area.offsetTop}px`;
  };
  area.addEventListener("resize", follow);
  area.addEventListener("scroll", follow);
}
