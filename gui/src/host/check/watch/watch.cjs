// Preloaded into the user's script to print twenty samples of its stack. A busy script runs no
// timers, so a worker thread pauses it through the debugger.
const { writeSync } = require("fs");
const { Session } = require("inspector");
const { Worker, isMainThread } = require("worker_threads");

if (isMainThread) {
  new Worker(__filename, { execArgv: [] }).unref();
} else {
  const session = new Session();
  const urls = new Map();
  let taken = 0;
  session.connectToMainThread();
  session.on("Debugger.scriptParsed", ({ params }) => urls.set(params.scriptId, params.url));
  session.on("Debugger.paused", ({ params }) => {
    writeSync(2, "tilefall sample\n");
    for (const { location } of params.callFrames) {
      writeSync(2, `${urls.get(location.scriptId)}:${location.lineNumber + 1}\n`);
    }
    if (++taken === 20) process.kill(process.pid, "SIGKILL");
    session.post("Debugger.resume");
  });
  session.post("Debugger.enable");
  setInterval(() => session.post("Debugger.pause"), 50);
}
