//! The launcher, `tilefall-window`: opens the window without a console, for a double-click on
//! Windows. It is a second binary because a Windows program is built either with a console or
//! without one.

#![windows_subsystem = "windows"]

use rfd::{MessageDialog, MessageLevel};

fn main() -> std::process::ExitCode {
    tilefall::cli::main_with(|error| {
        let dialog = MessageDialog::new().set_title("tilefall").set_level(MessageLevel::Error);
        dialog.set_description(error).show();
    })
}
