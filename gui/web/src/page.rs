//! The [`Host`] for a browser, which calls the JavaScript in `page/page.js`.

use std::io;
use std::path::Path;
use std::time::Duration;

use tilefall_window::{FileDialog, Host};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// An instance of the class `Page` in `page/page.js`.
    #[derive(Debug)]
    pub type Page;

    #[wasm_bindgen(method)]
    pub fn name(this: &Page, title: &str, language: &str);
    #[wasm_bindgen(method)]
    pub fn locate(this: &Page, address: &str);
    #[wasm_bindgen(method)]
    pub fn copy(this: &Page, text: &str);
    #[wasm_bindgen(method)]
    pub fn paste(this: &Page);
    #[wasm_bindgen(method, js_name = workSoon)]
    pub fn work_soon(this: &Page);
    #[wasm_bindgen(method)]
    fn address(this: &Page) -> String;
    #[wasm_bindgen(method)]
    fn pick(this: &Page);
    #[wasm_bindgen(method, catch, js_name = keys)]
    fn stored_keys(this: &Page) -> Result<Vec<String>, js_sys::Error>;
    #[wasm_bindgen(method, catch)]
    fn download(this: &Page, name: &str, bytes: &[u8]) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(method, catch)]
    fn get(this: &Page, key: &str) -> Result<Option<String>, js_sys::Error>;
    #[wasm_bindgen(method, catch)]
    fn set(this: &Page, key: &str, value: Option<&str>) -> Result<(), js_sys::Error>;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

impl Host for Page {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }

    fn date(&self) -> Duration {
        Duration::from_millis(js_sys::Date::now() as u64)
    }

    fn fresh_seed(&self) -> u64 {
        (js_sys::Math::random() * 1e6) as u64
    }

    fn choose(&self, _: FileDialog) {
        self.pick();
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.download(&path.to_string_lossy(), bytes).map_err(io_error)
    }

    fn load(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get(key).map_err(io_error)?.map(String::into_bytes))
    }

    fn store(&self, key: &str, value: Option<&[u8]>) -> io::Result<()> {
        self.set(key, value.map(String::from_utf8_lossy).as_deref()).map_err(io_error)
    }

    fn keys(&self) -> io::Result<Vec<String>> {
        self.stored_keys().map_err(io_error)
    }

    fn page_address(&self) -> Option<String> {
        Some(self.address())
    }
}

fn io_error(error: js_sys::Error) -> io::Error {
    let kind = match String::from(error.name()).as_str() {
        "QuotaExceededError" => io::ErrorKind::QuotaExceeded,
        "SecurityError" => io::ErrorKind::PermissionDenied,
        _ => io::ErrorKind::Other,
    };
    io::Error::new(kind, String::from(error.message()).trim_end_matches('.'))
}
