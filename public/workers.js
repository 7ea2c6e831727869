// The page's web workers: a job for the engine or a request for the archive in, its answer out.

const WORKER = `
  onmessage = ({ data: { module, job } }) => {
    initSync({ module });
    if (job) Promise.resolve(work(...job)).then(postMessage);
  };`;
/** The engine's workers that have no job. Two cover a hint beside the odds. */
const idleWorkers = [];
const programs = {};

/** A worker is made from what this tab already holds, so it outlives an upgrade of the server. */
async function fetchProgram(name) {
  const get = async (ending) => {
    const reply = await fetch(new URL(name + ending, import.meta.url));
    if (!reply.ok) throw new Error(`${name}: ${reply.status}`);
    return reply;
  };
  const glue = get(".js").then((reply) => reply.text());
  const [module, source] = await Promise.all([WebAssembly.compileStreaming(get("_bg.wasm")), glue]);
  return { module, url: URL.createObjectURL(new Blob([source, WORKER], { type: "text/javascript" })) };
}

/** A failure to load is not remembered. */
const program = (name) =>
  (programs[name] ??= fetchProgram(name).catch((error) => {
    programs[name] = undefined;
    throw error;
  }));

/** Gives a worker the job, which is the arguments of its `work`. With none it only wakes it. */
async function assign(name, idle, job) {
  const { module, url } = await program(name);
  const worker = idle.pop() ?? new Worker(url, { type: "module" });
  worker.postMessage({ module, job });
  return worker;
}

const archiveWorkers = [];
let lastAsk = Promise.resolve();

/** The archive takes one request at a time. It gives the answer's text, or nothing if the archive is unavailable. */
export function askArchive(ask, database, file, needsNewWorker) {
  const listen = (worker) =>
    new Promise((resolve) => {
      worker.onerror = () => resolve(worker.terminate());
      worker.onmessage = ({ data }) => {
        archiveWorkers.push(worker);
        resolve(data);
      };
    });
  const send = () => {
    if (needsNewWorker) archiveWorkers.pop()?.terminate();
    return assign("archive", archiveWorkers, [ask, database, file]);
  };
  return (lastAsk = lastAsk.then(send).then(listen, () => undefined));
}

function rest(worker) {
  worker.onmessage = null;
  worker.onerror = () => idleWorkers.splice(0).forEach((broken) => broken.terminate());
  if (idleWorkers.length < 2) idleWorkers.push(worker);
  else worker.terminate();
}

/** `report` gets numbers for progress and then the answer's text, or nothing if the engine is unavailable. */
export function runJob(job, report) {
  let isWanted = true;
  const tell = (data) => isWanted && report(data);
  const listen = (worker) => {
    worker.onmessage = ({ data }) => {
      if (typeof data !== "number") rest(worker);
      // A short job is left to end by itself, since a new worker costs more than it does.
      else if (!isWanted && data > 0.005) worker.terminate();
      tell(data);
    };
    worker.onerror = () => {
      worker.terminate();
      tell();
    };
  };
  assign("engine", idleWorkers, [job]).then(listen, () => tell());
  return () => (isWanted = false);
}

/** Fetches both programs and starts a worker, so that the first job waits for nothing. */
export function warmWorkers() {
  assign("engine", idleWorkers).then(rest, () => undefined);
  program("archive").catch(() => undefined);
}
