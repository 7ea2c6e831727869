//! The command line: arguments in, one subcommand run, an exit status out. Bad flags and bad
//! configuration exit with 2, and any other failure with 1.

mod address;
mod autoplay;
mod banner;
mod config;
mod convert;
mod data;
mod generate;
mod healthcheck;
mod language;
mod line_reader;
mod lines;
mod play;
mod serve;
mod service;
mod site;
mod solve;
mod stats;
mod stopping;
mod user;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::config::Config;

/// Minesweeper for phone and desktop. With no command, it serves the game.
#[derive(Parser)]
#[command(name = "minesweeper", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game
    Serve(serve::Serve),
    /// Play a game in the terminal
    Play(play::Play),
    /// Print layouts, one JSON line each
    Generate(generate::Generate),
    /// Print the 3BV, openings and logic needed of each layout
    Stats(lines::Input),
    /// Print exact mine probabilities and a hint for each position
    Solve(solve::Solve),
    /// Play each layout from its start, seeing only the position
    Autoplay(autoplay::Autoplay),
    /// Print or rewrite another program's replay, board, position or link
    Convert(convert::Convert),
    /// Print the default config.json, or check one
    Config(config::Check),
    /// Write a checked copy of the database, also while games are being played
    Backup(data::Backup),
    /// Load a backup into the database, while no server uses it
    Restore(data::Restore),
    /// Copy the SQLite site in --data-dir to the empty database at --database-url
    MoveToPostgres(data::MoveToPostgres),
    /// Manage accounts and scores
    User(user::User),
    /// Exit with 0 if the server is ready, and otherwise with 1
    Healthcheck(healthcheck::Healthcheck),
}

#[derive(Args)]
struct ConfigFile {
    /// The configuration file [default: config.json, if there is one]
    #[arg(long, env = "MINESWEEPER_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
}

/// A fault in the flags or the configuration.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

fn usage(error: impl Into<anyhow::Error>) -> anyhow::Error {
    Usage(format!("{:#}", error.into())).into()
}

impl ConfigFile {
    fn load(&self) -> anyhow::Result<Config> {
        Config::load(self.config.as_deref()).map_err(usage)
    }
}

/// An error may quote its input, whose control characters a terminal would obey.
fn printable(text: &str) -> String {
    let shown =
        |c: char| if c.is_control() && c != '\n' { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(shown).collect()
}

/// Code that the commands share with the server reports waiting and database failures only to the log, so
/// they need one too.
fn start_command_log() {
    use tracing::Level;
    use tracing_subscriber::{filter::Targets, fmt, prelude::*};
    let filter = Targets::new().with_default(Level::ERROR).with_target("minesweeper", Level::WARN);
    tracing_subscriber::registry()
        .with(fmt::layer().with_writer(io::stderr).with_ansi(false))
        .with(filter)
        .init();
}

/// An empty variable, as Compose's `${NAME:-}` leaves, counts as unset.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty =
        |arg: &clap::Arg| arg.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
    command
        .mut_args(|arg| if is_empty(&arg) { arg.env(None) } else { arg })
        .mut_subcommands(without_empty_variables)
}

fn run() -> anyhow::Result<()> {
    let matches = without_empty_variables(Cli::command()).get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    if let Some(("backup" | "restore" | "user", matches)) = matches.subcommand() {
        site::refuse_two_sites(matches)?;
    }
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(serve) => serve.run(),
        Command::Play(play) => play.run(),
        Command::Generate(generate) => generate.run(),
        Command::Stats(input) => input.answer_each(&language::english()?, stats::answer),
        Command::Solve(solve) => solve.run(),
        Command::Autoplay(autoplay) => autoplay.run(),
        Command::Convert(convert) => convert.run(),
        Command::Config(check) => check.run(),
        Command::Backup(backup) => backup.run(),
        Command::Restore(restore) => restore.run(),
        Command::MoveToPostgres(copy) => copy.run(),
        Command::User(user) => user.run(),
        Command::Healthcheck(check) => check.run(),
    }
}

pub fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has had enough.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            let _ = writeln!(io::stderr(), "minesweeper: {}", printable(&format!("{error:#}")));
            ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
        }
    }
}
