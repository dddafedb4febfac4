//! The front door, the pause panel, the ending, the letters for a pad, and WRUNG's place in the main menu.

use bevy::prelude::*;
use walris_core::Side;
use walris_input::{PadButton, Presses, Seats};
use walris_render::Tint;
use walris_shell::{
    CountUp, FrontDoor, OpenPage, ProgramButtons, Results, pause_panel, settings_panel,
};
use walris_text::tr;
use walris_ui::{
    Button, Label, Layer, Panel, Scene, ScorePlot, TextField, Widget, letter_keys, widgets,
};

use super::console::{Console, ConsoleAction};
use crate::session::{Key, Stage};

/// The game's name.
pub fn title() -> String {
    tr!("wrung-window-title")
}

/// One sentence about the game.
pub fn pitch() -> String {
    tr!("wrung-window-pitch")
}

/// Its picture in the main menu.
pub const SCENE: Scene = Scene {
    rows: &[
        " . @   a    .  ",
        "===== ==|_|====",
        "        |_|    ",
        "        |b|    ",
        "  .  .  |_|  . ",
        "|_|== =========",
        "|_|            ",
        "|_|   .    c   ",
        "===============",
    ],
    colours: &[
        ('@', Tint::Side(Side::Left)),
        ('=', Tint::Speed(5)),
        ('|', Tint::Side(Side::Right)),
        ('_', Tint::Side(Side::Right)),
        ('.', Tint::Text),
        ('a', Tint::Danger),
        ('b', Tint::Danger),
        ('c', Tint::Danger),
    ],
    is_text: true,
};

pub(super) const LETTERS: &str = "letters";

pub(super) fn offer(
    mut commands: Commands,
    console: Single<&Console>,
    (seats, presses, page): (Res<Seats>, Res<Presses>, Res<OpenPage>),
    (program, front_door): (Res<ProgramButtons>, FrontDoor),
    mut shows_letters: Local<bool>,
) {
    let has_game = console.session().stage() != Stage::Name;
    // The panel stays once it is up. A phone's keyboard sends keys, and would close with its field.
    *shows_letters = !has_game
        && !console.is_paused()
        && (*shows_letters || seats.has_pad() || presses.lacks_keyboard());
    let instructions = || {
        Button::new(
            "instructions",
            tr!("wrung-window-instructions-button"),
            ConsoleAction::Instructions,
        )
    };
    let start_cap = |key: String| if seats.has_pad() { PadButton::Start.cap() } else { key };
    if console.is_paused() && has_game {
        let resume = Button::new("resume", tr!("button-resume"), ConsoleAction::Pause(false))
            .key_hint(start_cap(tr!("key-escape")));
        let save = Button::new("save-and-stop", tr!("wrung-window-save-and-stop"), typed('s'));
        let panel = pause_panel(
            tr!("wrung-window-leaving-saves"),
            resume,
            vec![save, instructions()],
            &program,
        );
        commands.write_message(panel.on_back(ConsoleAction::Pause(false)));
    } else if console.is_paused() {
        let go_on = console.session().interrupted_game().map(|(name, _)| {
            let button =
                Button::new("continue", tr!("button-continue"), ConsoleAction::Press(Key::Enter));
            button.hint(name).tint(Tint::Accent)
        });
        let play = Button::new("play", tr!("button-play"), ConsoleAction::Pause(false));
        let remark = tr!("front-door-starts", key = start_cap("P".to_owned()));
        commands.write_message(front_door.panel([go_on, None], remark, vec![play], instructions()));
    } else if *shows_letters {
        commands.write_message(letters_panel(console.session().typed_name(), &seats));
    }
    if let Some(panel) = settings_panel(&page, Vec::new(), &program) {
        commands.write_message(panel);
    }
}

pub(super) fn offer_ending(
    mut commands: Commands,
    console: Single<&Console>,
    mut count_up: CountUp,
) {
    let session = console.session();
    let is_shown = session.stage() == Stage::Lost && !console.is_animating();
    let (true, Some(lost)) = (is_shown, session.results()) else { return count_up.reset() };
    let results = Results {
        headline: tr!("game-over"),
        remark: lost.log_error.unwrap_or_else(|| tr!("wrung-window-eaten", round = lost.round)),
        score: lost.score,
        verdict: walris_shell::rank_label(lost.score, lost.place),
        plot: ScorePlot { points: lost.history, counts_turns: true },
        shares: Vec::new(),
    };
    let buttons = widgets![
        Button::new("again", tr!("button-again"), ConsoleAction::Again).large(),
        Widget::Covered,
        Button::new("top-ten", tr!("top-ten"), ConsoleAction::Press(Key::Enter)),
        Button::new("menu", tr!("button-menu"), ConsoleAction::Leave).hint_escape(),
    ];
    let panel = Panel::ending("over", Layer::State).on_back(ConsoleAction::Leave);
    let name = widgets![Label::title(lost.name).tint(Tint::Accent).centred()];
    commands.write_message(results.add_to(panel, &mut count_up, None).row(name).row(buttons));
}

fn typed(character: char) -> ConsoleAction {
    ConsoleAction::Press(Key::Char(character))
}

fn letters_panel(name: &str, seats: &Seats) -> Panel {
    let erase = ConsoleAction::Press(Key::Backspace);
    // All typing goes to the name already, so choosing the field changes nothing.
    let mut field = TextField::new("name".into(), tr!("your-name"), ConsoleAction::Pause(false));
    field.text = name.to_owned();
    field.has_caret = true;
    let row = widgets![
        field,
        Button::new("play", tr!("button-play"), ConsoleAction::Press(Key::Enter))
            .key_hint(PadButton::Start.cap()),
        Button::new("back", tr!("button-back"), ConsoleAction::Pause(true)),
    ];
    Panel::bar(LETTERS, Layer::Prompt).modal().on_back(erase).row(row).table(letter_keys(
        typed,
        [erase, ConsoleAction::Press(Key::Enter)],
        seats,
    ))
}
