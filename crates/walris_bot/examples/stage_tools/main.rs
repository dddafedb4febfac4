//! Tools for whoever designs a stage. They read the files afresh, so an edit needs no new build.
//!
//! `cargo run -p walris_bot --example stage_tools -- COMMAND`, with the commands in `USAGE`.

#[path = "../../tests/stages/checks.rs"]
mod checks;
mod clumsy;
mod estimate;
mod intent;
mod partner;
mod plan;
mod play;
mod search;
mod show;
mod solve;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use walris_bot::{Bot, Pace};
use walris_core::{PerSide, Side, Stage, text};

const USAGE: &str = "\
solve FILE [--left PLAN] [--right PLAN] [--beam 200] [--gap 200] [--speed 6]
    Finds a three-star solution and writes it into the file. Shapes that no plan covers are
    searched for, and accelerated to the speed. The gap between one side's presses is in ms.
solve FILE --bot TRIES [--gap 200] [--speed 6]
    The same from the bot's play, for a long stage.
show FILE [--left PLAN] [--right PLAN]
    Draws each landing of the solution, or of the plans.
check FILE... [--tries 20] [--beam 200]
    Tests what every stage must satisfy, and says how the bot does as a partner and in both seats.
    Where no simulated person wins beside the bot, it searches for a way to.
difficulty [FILE...] [--tries 100]
    Prints how often a clumsy pair wins each file, or each built-in stage.

A plan has a word for each shape, such as \"ry3+ ? y0x9dw+\". A word is a list of steps:
    u d r f a  up, down, rotate, flip, accelerate
    y3         move until the top cell is in row 3
    s6  +      accelerate to speed 6, or to 10
    x9         wait until the leftmost cell has reached column 9
    w   w4     wait until the partner's present shape is spent, or its first four are
    t500       wait for 500 ms
The word \"-\" leaves a shape alone, and \"?\" leaves it to the search.";

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The command line after the command.
#[derive(Default)]
struct Arguments {
    files: Vec<String>,
    options: BTreeMap<String, String>,
}

impl Arguments {
    fn parse(mut words: impl Iterator<Item = String>) -> Outcome<Self> {
        let mut arguments = Self::default();
        while let Some(word) = words.next() {
            match word.strip_prefix("--") {
                None => arguments.files.push(word),
                Some(name @ ("left" | "right" | "beam" | "gap" | "speed" | "bot" | "tries")) => {
                    arguments.options.insert(name.to_owned(), words.next().ok_or(USAGE)?);
                }
                Some(_) => return Err(USAGE.into()),
            }
        }
        Ok(arguments)
    }

    fn number(&self, name: &str, default: u64) -> Outcome<u64> {
        let Some(word) = self.options.get(name) else { return Ok(default) };
        Ok(word.parse().map_err(|_| format!("--{name} takes a number, not {word}"))?)
    }

    fn tempo(&self) -> Outcome<play::Tempo> {
        let gap = self.number("gap", 200)?.div_ceil(play::TICK_MS);
        Ok(play::Tempo { gap, speed: self.number("speed", 6)?.clamp(1, 10) as u8 })
    }

    fn plans(&self) -> Outcome<PerSide<plan::Plan>> {
        let read = |side: Side| plan::parse(self.options.get(side.id()).map_or("", String::as_str));
        Ok(PerSide { left: read(Side::Left)?, right: read(Side::Right)? })
    }
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Outcome<()> {
    let mut words = env::args().skip(1);
    let command = words.next().unwrap_or_default();
    let arguments = Arguments::parse(words)?;
    let stages = arguments.files.iter().map(|file| read(file)).collect::<Outcome<Vec<_>>>()?;
    match (command.as_str(), stages.as_slice()) {
        ("solve", [stage]) => solve(stage, &arguments),
        ("show", [stage]) => show(stage, &arguments),
        ("check", [_, ..]) => check(&stages, &arguments),
        ("difficulty", []) => difficulty(Stage::built_in(), &arguments),
        ("difficulty", _) => difficulty(&stages, &arguments),
        _ => Err(USAGE.into()),
    }
}

fn read(file: &str) -> Outcome<Stage> {
    let source = fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
    let id = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    Ok(text::read_stage(&id, &source).map_err(|problems| format!("{file}: {problems}"))?)
}

fn solve(stage: &Stage, arguments: &Arguments) -> Outcome<()> {
    let tempo = arguments.tempo()?;
    let best = if arguments.options.contains_key("bot") {
        solve::by_bot(stage, arguments.number("bot", 1)?, tempo)
    } else {
        let beam = arguments.number("beam", 200)? as usize;
        let line = search::best_line(stage, &arguments.plans()?, beam, tempo);
        println!("--left \"{}\" --right \"{}\"", line.plan(Side::Left), line.plan(Side::Right));
        line.play
    };
    println!("{}", show::summary(best.game()));
    if best.game().stars().count() < 3 {
        return Err("That is the best try. The file is unchanged.".into());
    }
    let source = solve::with_solution(stage.source(), &best.script());
    text::read_stage(stage.id(), &source)?;
    Ok(fs::write(&arguments.files[0], source)?)
}

fn show(stage: &Stage, arguments: &Arguments) -> Outcome<()> {
    let plans = arguments.plans()?;
    if plans.left.is_empty() && plans.right.is_empty() {
        show::landings(stage, stage.solution().ok_or("The file has no solution.")?);
    } else {
        show::landings(stage, &search::follow(stage, &plans, arguments.tempo()?.gap).script());
    }
    Ok(())
}

fn check(stages: &[Stage], arguments: &Arguments) -> Outcome<()> {
    let tries = arguments.number("tries", 20)?;
    let beam = arguments.number("beam", 200)? as usize;
    let mut is_sound = true;
    for stage in stages {
        println!("{} {}", stage.id(), stage.name());
        if let Some(solution) = stage.solution() {
            let presses = solution.events.len();
            println!("  solution: {}, {presses} presses", show::summary(&stage.play(solution)));
            let intent = intent::Intent::of(stage, solution);
            for seat in Side::BOTH {
                let wins = partner::wins(stage, &intent, seat, tries);
                println!("  bot on the {seat}: {wins} of {tries} tries won");
                let bot = Bot::new(PerSide::from_fn(|side| side == seat), Pace::default());
                if wins == 0 && !search::can_win_beside(bot, stage, beam, arguments.tempo()?) {
                    println!("  FAULT: no search finds a win with the bot on the {seat}");
                    is_sound = false;
                }
            }
        }
        let bot = Bot::new(PerSide { left: true, right: true }, Pace::Steady);
        println!("  two bots: {}", show::summary(&checks::bot_game(stage, bot)));
        let faults = [checks::solution, checks::pace, checks::idle, checks::teamwork];
        for fault in faults.into_iter().filter_map(|check| check(stage).err()) {
            println!("  FAULT: {fault}");
            is_sound = false;
        }
    }
    if is_sound { Ok(()) } else { Err("There are faults.".into()) }
}

fn difficulty(stages: &[Stage], arguments: &Arguments) -> Outcome<()> {
    let tries = arguments.number("tries", 100)?.max(1);
    println!("| Stage | Name | Solution | Clumsy wins | With three stars |");
    println!("| --- | --- | --- | --- | --- |");
    for stage in stages {
        let solution = stage.solution().ok_or(format!("{} has no solution.", stage.id()))?;
        let intent = intent::Intent::of(stage, solution);
        let stars: Vec<_> = (0..tries).map(|seed| clumsy::play(stage, &intent, seed)).collect();
        let percent = |least| stars.iter().filter(|&&n| n >= least).count() as u64 * 100 / tries;
        let seconds = stage.play(solution).elapsed().as_secs();
        let (id, name) = (stage.id(), stage.name());
        println!("| {id} | {name} | {seconds} s | {}% | {}% |", percent(1), percent(3));
    }
    Ok(())
}
