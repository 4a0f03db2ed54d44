//! The `tilefall` program.

fn main() -> std::process::ExitCode {
    tilefall::cli::main()
}
