// Ends the page's script in a browser that is too old for it, and leaves the notice up.

/** These are the newest features that the page uses. */
const isRecent = CSS.supports("color", "light-dark(red, red)") && CSS.supports("selector(:has(a))");

if (!isRecent) {
  document.getElementById("waiting")?.classList.add("too-old");
  throw new Error("this browser is too old");
}
