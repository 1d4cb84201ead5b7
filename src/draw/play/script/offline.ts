// On a web site, asks the browser to keep this page for when there is no network. It is also the index's whole script.

/** The worker's scope is the page alone, so it never stands in for a site's own. */
async function keepOffline(worker: string): Promise<void> {
  const scope = location.origin + location.pathname;
  const present = await navigator.serviceWorker.getRegistration(scope);
  if (present?.scope !== scope) await navigator.serviceWorker.register(worker, { scope });
}

const { worker } = document.body.dataset;
// A file on disk needs no worker, and a site without HTTPS may not have one.
if (worker && location.protocol.startsWith('http') && isSecureContext) keepOffline(worker).catch(() => {});

export {};
