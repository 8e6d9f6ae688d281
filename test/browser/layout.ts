import type { Page } from 'playwright-core';

/** What is cut off or out of sight. The play screen must fit without scrolling, unless the text is enlarged. */
export async function layoutFaults(page: Page, { mayScroll = false } = {}) {
  await page.evaluate('document.fonts.ready.then(() => new Promise(requestAnimationFrame))');
  return page.evaluate((scrolls) => {
    const faults: string[] = [];
    const root = document.documentElement;
    if (root.scrollWidth > innerWidth) faults.push(`${root.scrollWidth - innerWidth}px too wide`);
    if (!scrolls && document.querySelector('.play') && root.scrollHeight > innerHeight) {
      faults.push(`${root.scrollHeight - innerHeight}px too tall`);
    }
    for (const word of document.querySelectorAll('.card .word')) {
      const [inner, outer] = [word, word.parentElement].map((element) => element.getBoundingClientRect());
      const spills = inner.top < outer.top || inner.bottom > outer.bottom || word.scrollWidth > outer.width;
      if (inner.width > 0 && spills) faults.push(`${word.textContent} does not fit its card`);
    }
    for (const element of document.querySelectorAll('.button, .sheet > .stack, .slip')) {
      if (element.scrollWidth > element.clientWidth + 1)
        faults.push(`“${element.textContent.slice(0, 30)}” is cut off`);
    }
    return faults;
  }, mayScroll);
}
