// frame.js: gives each of our iframes on the host's page the height it asks for, and the page's light or dark.

addEventListener("message", ({ data, source }) => {
  if (data?.subject !== "hats-and-hydras.height" || !Number.isFinite(data.height)) return;
  for (const frame of document.querySelectorAll("iframe")) {
    if (frame.contentWindow !== source) continue;
    frame.style.setProperty("height", `${data.height}px`, "important");
    const { color, colorScheme } = getComputedStyle(frame);
    frame.contentWindow?.postMessage({ subject: "hats-and-hydras.look", color, colorScheme }, "*");
  }
});

// A frame that loaded before this script has already asked, unheard.
for (const frame of document.querySelectorAll('iframe[src*="embed.html#"]')) {
  /** @type {HTMLIFrameElement} */ (frame).contentWindow?.postMessage("hats-and-hydras.height", "*");
}
