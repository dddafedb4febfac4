//! `walris-relay`.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use walris_relay::{Limits, Relay, Site};

/// Lets two people play Walris online. A link is this relay's address, /r/ and a code of 8 to 16 letters and digits.
#[derive(Parser)]
#[command(name = "walris-relay", version)]
struct Cli {
    /// Where to listen. 0.0.0.0:8918 lets other machines in, and port 0 takes any free port
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8918")]
    listen: SocketAddr,
    /// Serve the site in this folder, as scripts/web builds it
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(sentence) => {
            _ = writeln!(io::stderr(), "{sentence}");
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { listen, web }: Cli) -> Result<(), String> {
    let mut site = None;
    if let Some(folder) = web {
        let refuse =
            |error| format!("{}: {error}; expected a folder with an index.html", folder.display());
        site = Some(Site::open(&folder).map_err(refuse)?);
    }
    let relay = Relay::start(listen, site, Limits::default())
        .map_err(|error| format!("Cannot listen on {listen}: {error}"))?;
    _ = writeln!(io::stdout(), "http://{}", relay.address());
    relay.wait();
    Ok(())
}
