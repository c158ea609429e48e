const BAR_WIDTH = 30;
const LINES = 10;

/** A bar that redraws itself on a terminal, and ten lines anywhere else. */
export function progressOn(stream: NodeJS.WritableStream & { isTTY?: boolean }): (done: number, total: number) => void {
  return (done, total) => {
    const step = (steps: number, amount = done): number => Math.floor((amount / total) * steps);
    if (!stream.isTTY) {
      if (step(LINES) > step(LINES, done - 1)) stream.write(`Judged ${done} of ${total}\n`);
      return;
    }
    const bar = "█".repeat(step(BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    stream.write(done < total ? `\r${bar} ${done}/${total}` : "\r\u001b[K");
  };
}
