// Control over a page's web workers: a Playwright page in, a handle that resumes them out.
import type { JSHandle, Page } from "@playwright/test";

/** Keeps jobs from reaching any worker, so that slow work lasts for as long as a test needs. */
export function stallWorkers(page: Page): Promise<JSHandle<{ resume: () => undefined }>> {
  return page.evaluateHandle(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = () => {};
    return { resume: () => void (Worker.prototype.postMessage = post) };
  });
}
