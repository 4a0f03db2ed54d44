//! `tilefall check` on real processes. The diagnosis itself is tested in `tilefall-check`.

mod commands;
mod harness;
#[cfg(target_os = "linux")]
mod processes;
mod sources;
#[expect(dead_code, reason = "the harness compiles it as a program")]
mod unruly;
