// The browser's part of scripts/measure. Usage: node main.js FOLDER_OF_THE_PLANNED_GAME

import { launchChromium } from "../chromium.js";
import { measureCascades, measureRest } from "./frames.js";
import { measureLoading } from "./loading.js";
import { measureTasks } from "./tasks.js";
import { inVisit } from "./visit.js";

const browser = await launchChromium();
try {
    await measureLoading(browser);
    for (const pixels of /** @type {const} */ (["drawn", "discarded"]))
        await inVisit(browser, (visit) => measureCascades(visit, process.argv[2], pixels));
    await inVisit(browser, measureRest);
    await inVisit(browser, measureTasks);
} finally {
    await browser.close();
}
