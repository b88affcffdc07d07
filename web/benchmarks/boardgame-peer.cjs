// The peer in benchmarks/load.py, which installs boardgame.io beside a copy of this file.
//   serve PORT VIEW_BYTES       an in-memory server for a four-player game
//   drive PORT TABLES SECONDS   one move a second at each table
const [role, port, ...numbers] = process.argv.slice(2).map((word) => Number(word) || word);
const PLAYERS = ["0", "1", "2", "3"];

function serve(viewBytes) {
  const { Server } = require("boardgame.io/server");
  const note = (product) => ({ product, price: 10, check: null });
  const notes = Math.round(viewBytes / (JSON.stringify(note(10)).length + 1));
  const game = {
    name: "auction",
    disableUndo: true,
    setup: () => ({
      notes: Array.from({ length: notes }, (_, n) => note(n)),
      secrets: [1, 2, 3, 4],
    }),
    playerView: ({ G, playerID }) => ({ notes: G.notes, secret: G.secrets[playerID] }),
    turn: { maxMoves: 1 },
    moves: {
      bid: ({ G }, amount) => {
        G.notes[amount % notes].price = amount;
      },
    },
  };
  Server({ games: [game], origins: [] }).run({ port: { port, host: "127.0.0.1" } });
}

async function drive(tables, seconds) {
  const io = require("socket.io-client");
  const pause = (time) => new Promise((done) => setTimeout(done, time * 1000));
  const next = (socket, event) => new Promise((done) => socket.once(event, (_, got) => done(got)));
  const seated = [];
  for (let table = 0; table < tables; table++) {
    const sockets = [];
    for (const player of PLAYERS) {
      const socket = io(`http://127.0.0.1:${port}/auction`, {
        forceNew: true,
        transports: ["websocket"],
      });
      socket.emit("sync", `table${table}`, player, undefined, PLAYERS.length);
      await next(socket, "sync");
      sockets.push(socket);
    }
    seated.push(sockets);
  }
  // On a fixed timetable, and timed from it, as ours are.
  const play = async (first, turns) => {
    const [start, delays] = [performance.now() / 1000 + 0.1, []];
    const tablePlays = seated.map(async (sockets, table) => {
      for (let turn = first; turn < first + turns; turn++) {
        const due = start + turn - first + table / tables;
        await pause(Math.max(due - performance.now() / 1000, 0));
        const playerID = PLAYERS[turn % PLAYERS.length];
        const action = { type: "MAKE_MOVE", payload: { type: "bid", args: [turn], playerID } };
        sockets[playerID].emit("update", action, turn, `table${table}`, playerID);
        await Promise.all(sockets.map((socket) => next(socket, "update")));
        delays.push(performance.now() / 1000 - due);
      }
    });
    await Promise.all(tablePlays);
    return delays;
  };
  // The compiler warms up first.
  await play(0, 10);
  console.log("measuring");
  console.log(JSON.stringify(await play(10, seconds)));
  // Disconnecting costs the server work too, so wait until it has been measured.
  await pause(1);
  process.exit(0);
}

(role === "serve" ? serve : drive)(...numbers);
