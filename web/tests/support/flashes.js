// How often a bare board flashes. Its clock must be frozen.

/** The most swings of a tenth or more, up and down by turns, within any one second of `[time, luminance]`. */
function mostSwings(samples) {
  const swings = [];
  let [low, high, direction] = [1, 0, 0];
  for (const [time, luminance] of samples) {
    [low, high] = [Math.min(low, luminance), Math.max(high, luminance)];
    if (direction <= 0 && luminance - low >= 0.1) direction = 1;
    else if (direction >= 0 && high - luminance >= 0.1) direction = -1;
    else continue;
    [low, high] = [luminance, luminance];
    swings.push(time);
  }
  return Math.max(
    0,
    ...swings.map((start) => swings.filter((time) => time >= start && time < start + 1000).length),
  );
}

/** Starts to measure. Returns what gives the most swings in a second, in any quarter. Two are one flash. */
export async function watchFlashes(page) {
  await page.evaluate(() => {
    const pen = new OffscreenCanvas(32, 20).getContext('2d', { willReadFrequently: true });
    const linear = (value) => (value / 255) ** 2.2;
    window.quarters = [[], [], [], []];
    setInterval(() => {
      pen.fillRect(0, 0, 32, 20);
      for (const canvas of game.host.firstChild.shadowRoot.querySelectorAll('.picture canvas')) {
        if (canvas.width > 0) pen.drawImage(canvas, 0, 0, 32, 20);
      }
      for (const [index, samples] of quarters.entries()) {
        const { data } = pen.getImageData((index % 2) * 16, (index >> 1) * 10, 16, 10);
        const sum = data.reduce(
          (total, value, at) => total + linear(value) * [0.21, 0.72, 0.07, 0][at % 4],
          0,
        );
        samples.push([performance.now(), sum / 160]);
      }
    }, 16);
  });
  return async () => Math.max(...(await page.evaluate(() => quarters)).map(mostSwings));
}
