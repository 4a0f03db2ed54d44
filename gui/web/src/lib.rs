//! The window in a browser. `page/page.js` starts the window and makes its calls to the browser.

#![cfg(target_arch = "wasm32")]

mod page;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use eframe::WebRunner;
use eframe::egui::accesskit::TreeUpdate;
use eframe::egui::{Context, FullOutput, OutputCommand, Ui, ViewportCommand};
use eframe::web_sys::HtmlCanvasElement;
use page::Page;
use tilefall_messages::Language;
use tilefall_window::{App, HostEvent, MAX_FILE_MIB, ReceivedFile, Setup};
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
    let page = Rc::new(page);
    let ctx = Context::default();
    let app = App::new(&ctx, page.clone(), Setup { system_language, ..Setup::default() });
    let inbox = Inbox {
        app: Rc::new(app.into()),
        page,
        ctx: Rc::new(ctx.into()),
        runner: WebRunner::new(),
        files: RefCell::default(),
        controls: Rc::default(),
    };
    inbox.show_on(canvas).await?;
    Ok(inbox)
}

/// The last frame's accessibility tree. It is `None` until [`Inbox::places`] is first called.
type Controls = Rc<RefCell<Option<TreeUpdate>>>;

/// The object through which `page/page.js` passes the browser's events to the window.
#[wasm_bindgen]
#[expect(missing_debug_implementations, reason = "the runner has none")]
pub struct Inbox {
    app: Rc<RefCell<App>>,
    page: Rc<Page>,
    ctx: Rc<RefCell<Context>>,
    runner: WebRunner,
    /// The files received so far, which [`Inbox::open_files`] opens together.
    files: RefCell<Vec<ReceivedFile>>,
    controls: Controls,
}

#[wasm_bindgen]
impl Inbox {
    /// Shows the window on a canvas. The window keeps its state if it was on another canvas before.
    pub async fn show_on(&self, canvas: HtmlCanvasElement) -> Result<(), JsValue> {
        let tab =
            Tab { app: self.app.clone(), page: self.page.clone(), controls: self.controls.clone() };
        let ctx = self.ctx.clone();
        let create: eframe::AppCreator = Box::new(move |creation| {
            tab.app.borrow_mut().attach(&creation.egui_ctx);
            ctx.replace(creation.egui_ctx.clone());
            Ok(Box::new(tab))
        });
        self.runner.start(canvas, eframe::WebOptions::default(), create).await
    }

    /// Tells the window that the browser refused to copy. Returns the instruction for copying by
    /// hand, and the label of the Close button.
    pub fn refuse_copy(&self) -> Vec<String> {
        self.ctx.borrow().request_repaint();
        self.app.borrow_mut().refuse_copy().into()
    }

    /// Searches or draws for a few milliseconds, and says whether there is more to do.
    pub fn work(&self) -> bool {
        let mut app = self.app.borrow_mut();
        app.work(&self.ctx.borrow());
        app.has_tasks()
    }

    /// How many bytes of a file to read: one more than the window accepts, so that the window can
    /// tell that a file is too large.
    #[wasm_bindgen(getter)]
    pub fn limit(&self) -> usize {
        (MAX_FILE_MIB << 20) + 1
    }

    pub fn file(&self, name: String, bytes: Vec<u8>) {
        self.files.borrow_mut().push(ReceivedFile { name, bytes: Ok(bytes) });
    }

    pub fn unreadable(&self, name: String, cause: String) {
        self.files.borrow_mut().push(ReceivedFile { name, bytes: Err(cause) });
    }

    pub fn open_files(&self) {
        self.send(HostEvent::Received(self.files.take()));
    }

    /// Returns the centre of each control with this name, as `[x0, y0, x1, y1, …]`. The browser
    /// tests need this, as a canvas has no elements to look for. The first call turns accessibility
    /// on, so controls are found only from the next frame.
    pub fn places(&self, name: &str) -> Vec<f64> {
        let ctx = self.ctx.borrow();
        ctx.enable_accesskit();
        ctx.request_repaint();
        let controls = self.controls.borrow();
        let nodes = controls.iter().flat_map(|tree| &tree.nodes).map(|(_, node)| node);
        let named = nodes.filter(|node| node.label().or(node.value()) == Some(name));
        let bounds = named.filter_map(|node| node.bounds());
        bounds.flat_map(|it| [it.x0.midpoint(it.x1), it.y0.midpoint(it.y1)]).collect()
    }

    pub fn link(&self, fragment: String) {
        self.send(HostEvent::Link(fragment));
    }

    pub fn clipboard(&self, text: Option<String>) {
        self.send(HostEvent::Clipboard(text));
    }

    /// Stores the user's unsaved puzzles and edits, and says whether the tab can close with no
    /// loss.
    pub fn flush(&self) -> bool {
        self.ctx.borrow().request_repaint();
        self.app.borrow_mut().flush()
    }

    fn send(&self, event: HostEvent) {
        self.app.borrow_mut().handle(event);
        self.ctx.borrow().request_repaint();
    }
}

struct Tab {
    app: Rc<RefCell<App>>,
    page: Rc<Page>,
    controls: Controls,
}

impl eframe::App for Tab {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let mut app = self.app.borrow_mut();
        app.logic(ctx);
        self.page.name(app.title(), app.language().code());
        if let Some(address) = app.address() {
            self.page.locate(&address);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let mut app = self.app.borrow_mut();
        app.ui(ui);
        if app.has_tasks() {
            self.page.work_soon();
        }
    }

    /// Hands copy and paste requests to the page, as eframe never reads the clipboard, and fails
    /// silently where it may not write to it.
    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        self.controls.replace(output.platform_output.accesskit_update.take());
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
        self.app.borrow_mut().flush();
    }

    /// Turns off eframe's timed calls of `save`, which would accept a number that the user is still
    /// typing into a field.
    fn auto_save_interval(&self) -> Duration {
        Duration::MAX
    }
}
