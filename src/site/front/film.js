// Plays the film, unless the visitor has asked for less motion. Until then it isn't downloaded.
const film = /** @type {HTMLVideoElement} */ (document.querySelector(".film video"));
const button = /** @type {HTMLButtonElement} */ (document.querySelector(".film button"));
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {boolean} wanted */
function setPlaying(wanted) {
  if (wanted) {
    film.play().catch(() => {}); // a browser may refuse, which leaves the poster and the button
  } else {
    film.pause();
  }
}

film.addEventListener("play", () => (button.textContent = "Pause film"));
film.addEventListener("pause", () => (button.textContent = "Play film"));
film.addEventListener("error", () => (button.hidden = true));
button.addEventListener("click", () => setPlaying(film.paused));
lessMotion.addEventListener("change", () => setPlaying(!lessMotion.matches));

button.hidden = false;
setPlaying(!lessMotion.matches);
