//! The window in a browser. `page/page.js` starts it, and is its way to the browser.

#![cfg(target_arch = "wasm32")]

mod page;

use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use eframe::egui::{Context, FullOutput, OutputCommand, Ui, ViewportCommand};
use eframe::web_sys::HtmlCanvasElement;
use page::Page;
use tilefall_messages::Language;
use tilefall_window::{App, Event, MAX_FILE_MIB, Setup};
use wasm_bindgen::prelude::*;

/// Runs the window on a canvas. `languages` are the user's, the preferred one first.
#[wasm_bindgen]
pub async fn start(
    canvas: HtmlCanvasElement,
    page: Page,
    languages: Vec<String>,
) -> Result<Inbox, JsValue> {
    let system_language =
        languages.iter().find_map(|tag| Language::from_tag(tag)).unwrap_or_default();
    let ((sender, events), page) = (mpsc::channel(), Rc::new(page));
    let (started, context) = mpsc::channel();
    let create: eframe::AppCreator = Box::new(move |creation| {
        started.send(creation.egui_ctx.clone()).ok();
        let setup = Setup { system_language, ..Setup::default() };
        let app = App::new(&creation.egui_ctx, page.clone(), setup);
        Ok(Box::new(Tab { app, page, events }))
    });
    eframe::WebRunner::new().start(canvas, eframe::WebOptions::default(), create).await?;
    Ok(Inbox { sender, ctx: context.try_recv().map_err(JsError::from)? })
}

/// Takes what happens in the browser to the window.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Inbox {
    sender: Sender<Event>,
    ctx: Context,
}

#[wasm_bindgen]
impl Inbox {
    /// How many of a file's bytes are worth reading.
    #[wasm_bindgen(getter)]
    pub fn limit(&self) -> usize {
        (MAX_FILE_MIB << 20) + 1
    }

    pub fn file(&self, name: String, bytes: Vec<u8>) {
        self.send(Event::Received { name, bytes: Ok(bytes) });
    }

    pub fn unreadable(&self, name: String, cause: String) {
        self.send(Event::Received { name, bytes: Err(cause) });
    }

    pub fn link(&self, fragment: String) {
        self.send(Event::Link(fragment));
    }

    pub fn clipboard(&self, text: Option<String>) {
        self.send(Event::Clipboard(text));
    }

    fn send(&self, event: Event) {
        self.sender.send(event).ok();
        self.ctx.request_repaint();
    }
}

struct Tab {
    app: App,
    page: Rc<Page>,
    events: Receiver<Event>,
}

impl eframe::App for Tab {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.events.try_iter().for_each(|event| self.app.handle(event));
        self.app.logic(ctx);
        self.page.name(self.app.title(), self.app.language().code());
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.app.ui(ui);
    }

    /// eframe never reads the clipboard, and fails in silence where it may not write to it.
    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let mut commands = output.viewport_output.values().flat_map(|view| &view.commands);
        if commands.any(|command| *command == ViewportCommand::RequestPaste) {
            self.page.paste();
        }
        output.platform_output.commands.retain(|command| {
            let OutputCommand::CopyText(text) = command else { return true };
            self.page.copy(text);
            false
        });
    }

    /// Called when the tab loses the focus or closes.
    fn save(&mut self, _: &mut dyn eframe::Storage) {
        self.app.flush();
    }

    /// A flush enters a half-typed number, so it must not come from a timer.
    fn auto_save_interval(&self) -> Duration {
        Duration::MAX
    }
}
