// On a web site, asks the browser to keep this page for when there is no network. It is also the index's whole script.

/** The worker's scope is the page alone, so it never stands in for a site's own. */
async function keepOffline(worker: string, scope: string): Promise<void> {
  const present = await navigator.serviceWorker.getRegistration(scope);
  if (present?.scope !== scope) await navigator.serviceWorker.register(worker, { scope });
}

const { worker } = document.body.dataset;
const page: string = location.origin + location.pathname;
// A file on disk needs no worker, and a site without HTTPS may not have one.
if (worker && location.protocol.startsWith('http') && isSecureContext)
  // An index is opened by its folder's name, but the puzzles link to it by its own.
  for (const scope of page.endsWith('/') ? [page, `${page}index.html`] : [page])
    keepOffline(worker, scope).catch(() => {});

export {};
