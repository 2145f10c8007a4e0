// A shorter run of the app in Firefox and WebKit, through their WebDrivers. WebKit needs a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { By, Key, WebDriver, until } from "selenium-webdriver";
import http from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { PETS, pathOf, run, write } from "./program.js";
import { serve } from "./server.js";

const BROWSERS = {
  Firefox: ["geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }],
  WebKit: ["WebKitWebDriver", {}],
};

async function start(t, program, capabilities) {
  const port = await findFreePort();
  const server = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const address = `http://127.0.0.1:${port}`;
  let driver;
  t.after(async () => {
    await driver?.quit().catch(() => {});
    server.kill();
  });
  await waitForServer(address, 30_000);
  driver = WebDriver.createSession(new http.Executor(new http.HttpClient(address)), capabilities);
  await driver.getSession();
  return driver;
}

for (const [name, [program, capabilities]] of Object.entries(BROWSERS)) {
  test(`${name} plays each rule set, keeps a game, opens a link, a file and the one-file page, and makes a puzzle`, async (t) => {
    const site = await serve();
    t.after(site.close);
    const driver = await start(t, program, capabilities);
    const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), 30_000);
    const click = (selector) => find(selector).click();
    const push = (label) =>
      driver.wait(until.elementLocated(By.xpath(`//button[.="${label}"]`)), 30_000).click();
    const type = (...keys) =>
      driver
        .actions()
        .sendKeys(...keys)
        .perform();
    const visit = async (address) => {
      await driver.get("about:blank");
      await driver.get(address);
    };
    const ending = () => find(".ending h2").getText();

    await driver.get(site.address);
    await find(".game");
    for (const [word, coord] of [
      ["hen", "22"],
      ["tiger", "26"],
      ["star", "66"],
      ["sun", "63"],
    ]) {
      await type(word);
      await click(`[data-square="${coord}"]`);
      await push("Place");
    }
    assert.match(await ending(), /^Solved in/);
    await push("Now play for real");
    await find('[data-square="AA"]');

    await visit(`${site.address}#/${readFileSync("tests/web/link-v1.txt", "utf8").trim()}`);
    await push("Play without a name");
    await click('[data-square="33"]');
    await driver.navigate().refresh();
    assert.equal(await find(".offers").getText(), "Coffee shop (4)");
    await type("cafe", Key.ENTER);
    assert.equal(await ending(), "Finished!");

    await visit(`${site.address}#/menu`);
    await find("input[type=file]").sendKeys(write("board.txt", "CAT\n..O\n..Y\n"));
    await click('[data-square="13"]');
    assert.equal(await ending(), "Finished!");
    await push("Send this puzzle");
    assert.match(
      await find("dialog textarea").getAttribute("value"),
      /#\/puzzle\/2\/classic\/\d+\/[\w-]{40}/,
    );
    await visit(`${site.address}#/statistics`);
    assert.match(await find(".small-print").getText(), /finished 2 games/);

    await visit(`${site.address}#/make`);
    // WebKit's driver cannot type Chinese, which is here so that a font is fetched.
    await driver.executeScript(
      (list) => {
        list.value = "cat: It purrs\ntoy: 玩具";
        list.dispatchEvent(new InputEvent("input"));
      },
      await find("textarea"),
    );
    await find('[aria-busy=false] [aria-label="The grid, with 2 words"]');
    await push("Next: print or download");
    await find('.preview[aria-busy=false] [alt="Page 1 of 1"]');
    await driver.navigate().refresh();
    await click(".steps button:last-child");
    await find(".qr-code");
    await visit(await find("input[readonly]").getAttribute("value"));
    await find(".who input").sendKeys("Ada", Key.ENTER);
    await find(".game");
    await type("toy", Key.ENTER, "cat");
    assert.match(await ending(), /^Solved in/);

    await visit(`${site.address}#/build`);
    await push("Fill the rest");
    await find(".score");

    const page = pathOf(`${name}.html`);
    run(["convert", PETS, page]);
    await visit(pathToFileURL(page).href);
    await find(".who input").sendKeys("Ada", Key.ENTER);
    await find(".game");
    await type("cax", Key.BACK_SPACE, "fe", Key.ENTER, "fox");
    assert.match(await ending(), /^Solved in/);
  });
}
