// Moves that await their answers. One goes out at a time, and again on each new connection until it is answered.
export function moveQueue(transmit) {
  const waiting = [];
  const sendFirst = () => waiting.length && transmit(waiting[0].text);
  return {
    waiting,
    sendFirst,
    add: (move) => waiting.push(move) === 1 && sendFirst(),
    // The move that has been answered, if it is this queue's. The server says 0 for one that it could not read.
    take(number) {
      if (!waiting.length || (number && number !== waiting[0].number)) return null;
      const move = waiting.shift();
      sendFirst();
      return move;
    },
  };
}
