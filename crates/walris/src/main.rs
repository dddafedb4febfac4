//! The `walris` command.

fn main() -> std::process::ExitCode {
    walris::cli::main()
}
