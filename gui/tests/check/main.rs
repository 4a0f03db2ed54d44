//! `tilefall check` on real child programs, and `tilefall gen`.

mod generate;
mod harness;
mod mistakes;
#[expect(dead_code, reason = "the harness compiles it as a program")]
mod programs;
mod verdicts;
