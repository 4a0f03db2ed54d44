//! `tilefall check` on real child programs.

mod harness;
mod mistakes;
#[expect(dead_code, reason = "the harness compiles it as a program")]
mod programs;
mod verdicts;
