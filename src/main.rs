//! The `minesweeper` binary: arguments in, an exit status out. `cli` does the rest.

fn main() -> std::process::ExitCode {
    minesweeper::cli::main()
}
