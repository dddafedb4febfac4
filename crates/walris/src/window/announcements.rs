//! What a screen reader says by itself: walls, misses, danger, notices and the ending.
//!
//! A good game makes a wall a second, and speech is slower than that. So the news of play is
//! gathered, and told as one sentence every few seconds.

use std::time::Duration;

use bevy::prelude::*;
use bevy_walris::Board;
use bevy_walris::messages::{Missed, WallCollapsed};
use walris_core::{PerSide, Side};
use walris_render::sprites::{Mascots, Mood};
use walris_session::{Change, Phase, Session};
use walris_shell::runner::{GameRunner, RunnerGame};
use walris_shell::{LifecycleEvent, ShellGame};
use walris_text::tr;
use walris_ui::{Notices, ShownPanel};
use wrung::plugin::Console;
use wrung::session::Stage;

use super::systems::ProgramSystems;

/// The least time between two pieces of the news of play.
const BETWEEN_NEWS: Duration = Duration::from_secs(3);
/// Danger comes and goes with every shape, and is told no more often than this.
const BETWEEN_WARNINGS: Duration = Duration::from_secs(15);

/// Something for the platform's screen reader to say.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub(crate) struct Announcement(pub String);

/// What has happened and is not yet told.
#[derive(Resource, Default)]
struct News {
    play: Play,
    /// Sentences that are said at once, such as notices and the ending.
    urgent: Vec<String>,
    quiet_until: Duration,
    no_warning_until: Duration,
}

#[derive(Default)]
struct Play {
    walls: u64,
    rows: u64,
    missed: PerSide<bool>,
    score: i64,
    /// The warning that applies now.
    danger: Option<String>,
}

impl News {
    fn take_due(&mut self, now: Duration) -> Option<String> {
        if !self.urgent.is_empty() {
            self.quiet_until = now + BETWEEN_NEWS;
            return Some(std::mem::take(&mut self.urgent).join(" "));
        }
        if now < self.quiet_until {
            return None;
        }
        let Play { walls, rows, missed, score, danger } = std::mem::take(&mut self.play);
        let mut sentences = Vec::new();
        if walls > 0 {
            sentences.push(tr!("spoken-walls", walls = walls));
        }
        if rows > 0 {
            sentences.push(tr!("spoken-cleared", rows = rows));
        }
        for side in Side::BOTH.into_iter().filter(|&side| missed[side]) {
            sentences.push(tr!("spoken-missed", side = side.id()));
        }
        if !sentences.is_empty() {
            sentences.push(tr!("spoken-score", score = score));
        }
        if let Some(warning) = danger
            && now >= self.no_warning_until
        {
            self.no_warning_until = now + BETWEEN_WARNINGS;
            sentences.insert(0, warning);
        }
        if sentences.is_empty() {
            return None;
        }
        self.quiet_until = now + BETWEEN_NEWS;
        Some(sentences.join(" "))
    }
}

pub(super) fn plugin(app: &mut App) {
    type Cooperate = cooperate::rules::Game;
    type DreamKatz = dreamkatz::rules::Game;
    let systems = (
        (gather_walris, gather_rows::<Cooperate>, gather_rows::<DreamKatz>).chain(),
        ending::<Board>,
        ending::<GameRunner<Cooperate>>,
        ending::<GameRunner<DreamKatz>>,
        gather_wrung,
        announce,
    );
    app.init_resource::<News>()
        .add_message::<Announcement>()
        .add_systems(Last, systems.chain().in_set(ProgramSystems::Announce));
}

fn gather_walris(
    board: Single<&Board>,
    mut walls: MessageReader<WallCollapsed>,
    mut misses: MessageReader<Missed>,
    mut news: ResMut<News>,
) {
    let game = board.game();
    news.play.score = game.score();
    news.play.walls += walls.read().count() as u64;
    for miss in misses.read() {
        news.play.missed[miss.side] = true;
    }
    // A stage may be designed with tiles near a launch.
    let is_in_danger = board.phase() == Phase::Running
        && game.setup().stage().is_none()
        && Side::BOTH.iter().any(|&side| bevy_walris::threatened_launch(game, side).is_some());
    news.play.danger = is_in_danger.then(|| tr!("hud-launch-warning"));
}

fn gather_rows<R: RunnerGame>(
    board: Single<(&GameRunner<R>, &Mascots)>,
    mut news: ResMut<News>,
    mut rows_before: Local<u64>,
) {
    let (runner, mascots) = *board;
    let rows = runner.game().lines();
    let is_running = runner.phase() == Phase::Running;
    if is_running {
        news.play.rows += rows.saturating_sub(*rows_before);
    }
    *rows_before = rows;
    news.play.score = runner.game().score();
    // The characters panic by each game's own measure of danger.
    let is_in_danger = Side::BOTH.iter().any(|&side| mascots.resting[side] == Mood::Panic);
    news.play.danger = (is_running && is_in_danger).then(|| tr!("spoken-pile-high"));
}

fn ending<G: ShellGame>(
    board: Single<&G>,
    mut events: MessageReader<LifecycleEvent<G::Replay>>,
    mut news: ResMut<News>,
) {
    if events.read().any(|event| event.change == Change::Ended) {
        let score = tr!("spoken-score", score = board.session().summary().score);
        news.play = Play::default();
        let headline = board.headline();
        let stop = if headline.ends_with(char::is_alphanumeric) { "." } else { "" };
        news.urgent.push(format!("{headline}{stop} {score}"));
    }
}

/// WRUNG waits for each key, so nothing of it needs gathering.
fn gather_wrung(
    console: Single<&Console, Changed<Console>>,
    mut news: ResMut<News>,
    mut told: Local<Option<(Stage, String)>>,
) {
    let stage = console.session().stage();
    let lines = console.screen().text_lines();
    let mut headline = lines.first().cloned().unwrap_or_default();
    if stage == Stage::Name {
        headline = console.session().name_refusal().unwrap_or_default().to_owned();
    }
    let page = Some((stage, headline.clone()));
    if *told == page {
        return;
    }
    *told = page;
    match stage {
        Stage::Done => {}
        Stage::Name | Stage::Play | Stage::Cleared | Stage::Lost => {
            if !headline.is_empty() {
                news.urgent.push(headline);
            }
        }
        _ => news.urgent.extend(lines.into_iter().filter(|line| !line.is_empty())),
    }
}

fn announce(
    time: Res<Time<Real>>,
    (notices, shown): (Res<Notices>, Res<ShownPanel>),
    mut on_screen: Local<Vec<String>>,
    mut news: ResMut<News>,
    mut announcements: MessageWriter<Announcement>,
) {
    let texts = notices.iter().map(|notice| notice.text.as_str()).chain(shown.live_texts());
    let texts = Vec::from_iter(texts.map(str::to_owned));
    news.urgent.extend(texts.iter().filter(|text| !on_screen.contains(text)).cloned());
    *on_screen = texts;
    announcements.write_batch(news.take_due(time.elapsed()).map(Announcement));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_of_ten_walls_a_second_in_danger_is_twenty_sentences_and_no_wall_goes_untold() {
        let mut news = News::default();
        let mut told = Vec::new();
        for tenth in 0..=600 {
            news.play.walls += 1;
            news.play.score = 1000 + tenth;
            news.play.danger = Some("Danger!".to_owned());
            told.extend(news.take_due(tenth as u32 * Duration::from_millis(100)));
        }
        assert_eq!(told[..2], ["Danger! A wall. Score: 1,000.", "30 walls. Score: 1,030."]);
        assert_eq!(told[1..].iter().filter(|it| it.contains("30 walls.")).count(), 20);
        assert_eq!(told.len(), 21);
        assert_eq!(told.iter().filter(|it| it.contains("Danger!")).count(), 5);
    }

    #[test]
    fn an_ending_does_not_wait() {
        let mut news = News::default();
        news.play.missed.left = true;
        assert_eq!(news.take_due(Duration::ZERO).unwrap(), "Left missed. Score: 0.");
        news.urgent.push("Game over.".to_owned());
        assert_eq!(news.take_due(Duration::ZERO).unwrap(), "Game over.");
    }
}
