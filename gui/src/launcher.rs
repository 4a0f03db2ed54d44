//! For a double-click on Windows, where a program opens either with a console or never has one.

#![windows_subsystem = "windows"]

use rfd::{MessageDialog, MessageLevel};

fn main() -> std::process::ExitCode {
    tilefall::cli::main_with(|error| {
        let dialog = MessageDialog::new().set_title("tilefall").set_level(MessageLevel::Error);
        dialog.set_description(error).show();
    })
}
