// Tells a browser that is too old so, at once. Such a browser cannot run the app's own scripts, so this one stands
// alone, in the oldest JavaScript.

(function () {
  try {
    // Safari 15 has WebAssembly, but does not know how the page's policy allows it.
    new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
    if ([].toSpliced && window.HTMLDialogElement) return;
    // eslint-disable-next-line no-unused-vars, no-empty
  } catch (cause) {}
  var message = document.querySelector(".loading");
  message.className = "loading too-old";
  message.textContent =
    "This browser is too old for Crosshunt, or has WebAssembly turned off. " +
    "It needs Safari or iOS 16, Chrome or Edge 110, or Firefox 115.";
})();
