/** A global of the page that stub.js writes. */
declare const stub: typeof import("../../../src/web/page/downloads.js") &
    ReturnType<typeof import("../../../src/web/page/offline.js").keepOffline> &
    typeof import("../../../src/web/page/release.js") & { version: string };
