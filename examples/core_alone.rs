//! The rules alone, with no Bevy, play a script in the terminal and draw the area at each wall:
//! `cargo run --example core_alone [FILE]`. With no file it is the built-in demo.

use std::error::Error;
use std::{env, fs};

use walris_core::{Queue, Session, Setup, text};

fn main() -> Result<(), Box<dyn Error>> {
    let mut session = Session::new(Setup::default(), 0);
    if let Some(path) = env::args_os().nth(1) {
        session.reconfigure(Setup::default(), text::read_script(&fs::read_to_string(path)?)?);
    }
    session.start_demo();

    // The script does the pressing, so the queue stays empty.
    let (mut queue, mut walls) = (Queue::default(), 0);
    // A tick returns something only if the script starts over, which could go on for ever.
    while !session.demo_has_ended() && session.tick(&mut queue).is_none() {
        let game = session.game();
        if game.walls() > walls {
            walls = game.walls();
            println!("Wall {walls}, at {:.1?}:\n{}", game.elapsed(), game.area());
        }
    }
    println!("Score: {}", session.game().score());
    Ok(())
}
