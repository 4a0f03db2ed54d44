fn main() -> std::process::ExitCode {
    tilefall::cli::main()
}
