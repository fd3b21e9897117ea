// Puts the game's picture on the canvas, as large as it fits. web_window.c is the other side.
//
// The canvas holds only the picture's own pixels, and the browser enlarges them. The element itself
// covers all the room that it is given, so that a click or a thumb beside the picture still counts.
// The bars at the sides are its padding.

/** How much of its size the picture may give up so that all of its pixels are the same size. */
const WORTH_EVEN_PIXELS = 0.1;

export class Screen {
  /** The picture's x, y, width and height, each as a share of the element's size. */
  area = [0, 0, 1, 1];
  #canvas;
  #context;
  #spare = document.createElement("canvas");
  #fittedFor = "";
  #isDoubled = false;
  #onFullscreen;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(full: boolean) => void} onFullscreen Told how things are, after a change or a refusal.
   */
  constructor(canvas, onFullscreen) {
    this.#canvas = canvas;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.#onFullscreen = () => onFullscreen(Boolean(document.fullscreenElement));
    canvas.style.boxSizing = "border-box";
    document.addEventListener("fullscreenchange", this.#onFullscreen);
  }

  /**
   * @param {Uint8ClampedArray<ArrayBuffer>} pixels
   * @param {number} width
   */
  show(pixels, width) {
    const picture = new ImageData(pixels, width);
    this.#fit(picture);
    if (this.#isDoubled) {
      resize(this.#canvas, 2 * width, 2 * picture.height);
      resize(this.#spare, width, picture.height);
      this.#spare.getContext("2d", { alpha: false })?.putImageData(picture, 0, 0);
      this.#context.imageSmoothingEnabled = false;
      this.#context.drawImage(this.#spare, 0, 0, this.#canvas.width, this.#canvas.height);
    } else {
      resize(this.#canvas, width, picture.height);
      this.#context.putImageData(picture, 0, 0);
    }
  }

  /**
   * The whole page goes full screen, so that its messages can still be seen.
   * @param {boolean} full
   */
  async setFullscreen(full) {
    try {
      await (full ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      // An iPhone has no such thing, and no browser allows it without a key or a click.
      queueMicrotask(this.#onFullscreen);
    }
  }

  /**
   * It works in the screen's own pixels, of which there may be any number to one of CSS.
   * @param {ImageData} picture
   */
  #fit(picture) {
    const box = this.#canvas.getBoundingClientRect();
    const room = { width: box.width * devicePixelRatio, height: box.height * devicePixelRatio };
    const fittedFor = [room.width, room.height, devicePixelRatio, picture.width].join();
    if (fittedFor === this.#fittedFor || room.width < 1 || room.height < 1) {
      return;
    }
    this.#fittedFor = fittedFor;

    const { width, height } = fitInside(room);
    const x = Math.max(0, Math.floor((room.width - width) / 2));
    const y = Math.max(0, Math.floor((room.height - height) / 2));
    this.area = [x / room.width, y / room.height, width / room.width, height / room.height];
    this.#canvas.style.padding = [y, room.width - width - x, room.height - height - y, x]
      .map((pixels) => `${Math.max(0, pixels) / devicePixelRatio}px`)
      .join(" ");

    // Below twice its size, uneven pixels would garble the letters, and smoothing would blur them.
    // Doubling first and then smoothing does neither. A zoomed-out picture is doubled already.
    const scale = width / picture.width;
    const isBlocky = Number.isInteger(scale) || scale > 2;
    this.#isDoubled = !isBlocky && scale > 1 && picture.width === CANVAS.width;
    this.#canvas.style.imageRendering = isBlocky ? "pixelated" : "auto";
  }
}

/** The game's own size. A picture that is zoomed out is twice this, and takes the same room. */
const CANVAS = { width: 640, height: 360 };

/** @param {{width: number, height: number}} room */
function fitInside(room) {
  // CSS rounds its sizes, so the room may seem a sliver smaller than it is.
  const most = Math.min(Math.round(room.width) / CANVAS.width, Math.round(room.height) / CANVAS.height);
  const scale = Math.floor(most) >= most * (1 - WORTH_EVEN_PIXELS) ? Math.floor(most) : most;
  return { width: Math.round(CANVAS.width * scale), height: Math.round(CANVAS.height * scale) };
}

/**
 * Setting a canvas's size is slow, even to what it is already.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function resize(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
  }
}
