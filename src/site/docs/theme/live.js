// Offers the lessons and the workshop in place of their pictures. Nothing loads until a click.

/**
 * @param {HTMLIFrameElement} frame
 * @param {HTMLElement} body
 */
function keepFitted(frame, body) {
  new ResizeObserver(() => {
    if (body.offsetHeight > 0) { // it is 0 once a restart has replaced the frame's page
      frame.height = `${body.offsetHeight}`;
    }
  }).observe(body);
}

/**
 * @param {Element} place
 * @param {HTMLAnchorElement} link
 */
function embed(place, link) {
  const frame = document.createElement("iframe");
  frame.src = link.href;
  frame.title = link.text;
  frame.allow = "autoplay; fullscreen; clipboard-write";
  frame.addEventListener("load", () => {
    const body = frame.contentDocument?.body;
    for (const each of body?.querySelectorAll("a") ?? []) {
      each.target ||= "_top";
    }
    if (body && place.matches(".play")) {
      keepFitted(frame, body);
    }
  });
  frame.height = `${place.clientHeight}`;
  place.replaceChildren(frame);
  frame.focus();

  if (place.matches(".workshop")) {
    link.className = "elsewhere";
    link.target = "_blank";
    link.text = "Open the workshop in a tab of its own";
    place.append(link);
  }
  place.scrollIntoView({ block: "center" });
}

for (const place of document.querySelectorAll(".live")) {
  const link = /** @type {HTMLAnchorElement} */ (place.querySelector("a"));
  link.hidden = false;
  place.addEventListener("click", (event) => {
    const { ctrlKey, metaKey, shiftKey } = /** @type {MouseEvent} */ (event);
    if (!place.querySelector("iframe") && !ctrlKey && !metaKey && !shiftKey) {
      event.preventDefault();
      embed(place, link);
    }
  });
}
