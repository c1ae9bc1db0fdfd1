/** Aborts at the first SIGTERM or SIGINT. Repeats are absorbed, since npm passes on a Ctrl-C that we also get. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGTERM", "SIGINT"]) process.on(name, () => controller.abort());
  return controller.signal;
}
