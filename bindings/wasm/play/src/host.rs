//! The browser's clock and storage, as `crosshunt-play` takes them.

use std::io;
use std::time::Duration;

use crosshunt_play::{Clock, Date, Folder, Lock, Storage};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What `web/app/engine.ts` hands in. Its storage never fails: it keeps in memory what the browser refuses.
    #[derive(Debug)]
    pub type Host;

    #[wasm_bindgen(method, js_name = today)]
    fn date(this: &Host) -> String;
    #[wasm_bindgen(method)]
    fn milliseconds(this: &Host) -> f64;
    #[wasm_bindgen(method, js_name = names)]
    fn names_in(this: &Host, folder: &str) -> Vec<String>;
    #[wasm_bindgen(method, js_name = read)]
    fn read_text(this: &Host, folder: &str, name: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = write)]
    fn write_text(this: &Host, name: &str, text: &str);
    #[wasm_bindgen(method)]
    fn finish(this: &Host, name: &str, new_name: &str);
    #[wasm_bindgen(method, js_name = setAside)]
    fn move_aside(this: &Host, folder: &str, name: &str);
    #[wasm_bindgen(method, js_name = setting)]
    fn read_setting(this: &Host, name: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = setSetting)]
    fn write_setting(this: &Host, name: &str, value: &str);
}

impl Clock for Host {
    fn today(&self) -> Date {
        Date::from_printed(&self.date()).expect("the host writes a date as 2027-03-01")
    }

    fn now(&self) -> Duration {
        Duration::from_millis(self.milliseconds() as u64)
    }
}

/// Tabs follow one another's moves instead of locking one another out.
#[derive(Debug)]
struct NoLock;

impl Lock for NoLock {}

impl Storage for Host {
    fn lock(&self, _: &str) -> io::Result<Box<dyn Lock>> {
        Ok(Box::new(NoLock))
    }

    fn names(&self, folder: Folder) -> io::Result<Vec<String>> {
        Ok(self.names_in(folder.name()))
    }

    fn read(&self, folder: Folder, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.read_text(folder.name(), name).map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8], _sync: bool) -> io::Result<()> {
        self.write_text(name, &String::from_utf8_lossy(bytes));
        Ok(())
    }

    fn move_to_finished(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.finish(name, new_name);
        Ok(())
    }

    fn set_aside(&self, folder: Folder, name: &str) -> bool {
        self.move_aside(folder.name(), name);
        true
    }

    fn setting(&self, name: &str) -> Option<String> {
        self.read_setting(name)
    }

    fn set_setting(&self, name: &str, value: &str) {
        self.write_setting(name, value);
    }
}
