/** Runs in a page on Canvas, before the game. It follows written pictures by way of the atlas, and gives `textsInFrame()`. */
export function watchWorldTexts() {
  const pen = CanvasRenderingContext2D.prototype;
  const { fillText, drawImage } = pen;
  const written = new WeakMap();
  const slots = new WeakMap();
  let drawn = [];

  pen.fillText = function (text, ...rest) {
    written.set(this.canvas, `${written.get(this.canvas) ?? ''} ${text}`.trim());
    fillText.call(this, text, ...rest);
  };
  pen.drawImage = function (source, ...numbers) {
    drawImage.call(this, source, ...numbers);
    const [x, y, width = 0, height = 0] = numbers.length === 8 ? numbers.slice(4) : numbers;
    const pointAt = (x, y) => this.getTransform().transformPoint({ x, y });
    if (this.canvas.isConnected) {
      const text = slots.get(source)?.get(`${numbers[0]},${numbers[1]}`);
      if (!text) return;
      const [from, to] = [pointAt(x, y), pointAt(x + width, y + height)];
      drawn.push({ text, x: from.x, y: from.y, width: to.x - from.x, height: to.y - from.y });
    } else if (written.has(source) || slots.has(this.canvas)) {
      const corner = pointAt(x, y);
      if (!slots.has(this.canvas)) slots.set(this.canvas, new Map());
      slots.get(this.canvas).set(`${corner.x},${corner.y}`, written.get(source));
    }
  };
  window.textsInFrame = async () => {
    drawn = [];
    await new Promise(requestAnimationFrame);
    return drawn;
  };
}
