//! Keys and pads, into a cabinet's requests.

use bevy::prelude::*;
use walris_core::{Key, PerSide, Side};
use walris_session::{Phase, Request, Rules};

use super::{Ask, Cabinet, CabinetSystems, Happened};
use crate::input::{
    ActionsPlugin, Bindings, Controls, InputMode, InputSettings, Interrupted, PadButton, Preset,
    Pressed, Repeater, Rumble, Scope, StrokeSystems, Strokes, Verb,
};
use crate::panel::{ControlsPanelPlugin, KeysRebound, Notice, Tint};

/// What a key can do in a cabinet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<I> {
    /// One of the game's own inputs.
    Play(I),
    /// Begins, pauses or resumes.
    Pause,
    /// Opens or closes the help.
    Help,
    /// Throws away a game that is not running.
    Restart,
}

impl<I> Command<I> {
    /// A verb that each side has its own of. It does not repeat.
    pub fn verb(name: &'static str, button: PadButton, input: impl Fn(Side) -> I) -> Verb<Self> {
        let scope = Scope::Own(PerSide::from_fn(|side| Self::Play(input(side))));
        Verb { name, scope, repeat_lane: None, button: Some(button), on_push_forward: false }
    }
}

/// A bot at one side. It is asked once before each tick.
pub type Think<R> = Box<dyn FnMut(&R) -> Option<<R as Rules>::Input> + Send + Sync>;

/// How a game is played.
pub trait Controlled: Rules {
    /// The pad's buttons for pause and for help, which `P` and `H` are on the keyboard. `R` restarts.
    const PAUSE_AND_HELP: [Option<PadButton>; 2];

    /// Sets of keys, the default first: a name, then for each side a word of `keys.txt` for each verb.
    const PRESETS: &[(&str, [&str; 2])];

    /// Each side's own verbs. One that [is held](Self::release) needs a repeat lane to itself.
    fn verbs() -> Vec<Verb<Command<Self::Input>>>;

    /// If an input lasts while its key is held: the input that ends it.
    fn release(_input: Self::Input) -> Option<Self::Input> {
        None
    }

    /// Whether an input also begins a game that is ready, and clears away one that is over.
    fn is_start(_input: Self::Input) -> bool {
        false
    }

    /// The one side that plays under these options, if there is just one.
    fn lone_side(_options: Self::Options) -> Option<Side> {
        None
    }

    /// What an event feels like: whose pad shakes, or `None` for both, and how hard.
    fn rumble(event: &Self::Event) -> Option<(Option<Side>, f32)>;

    /// A new bot for a side, if the game [has one](Rules::HAS_BOT).
    fn bot(_side: Side) -> Option<Think<Self>> {
        None
    }
}

fn bindings<R: Controlled>() -> Bindings<Command<R::Input>> {
    let [pause, help] = R::PAUSE_AND_HELP;
    // A restart throws a game away, so a pad reaches it through the pause panel.
    let shared = [
        ("pause", Command::Pause, 'p', pause),
        ("help", Command::Help, 'h', help),
        ("restart", Command::Restart, 'r', None),
    ];
    let own = R::verbs();
    let preset = |&(name, words): &(&'static str, [&str; 2])| {
        let key = |word| Key::from_word(word).expect("a preset names keys");
        let own_keys = Side::BOTH.into_iter().zip(words).flat_map(|(side, words)| {
            own.iter().map(move |verb| verb.action(side)).zip(words.split_whitespace().map(key))
        });
        let shared_keys = shared.map(|(_, command, key, _)| (command, Key::Character(key)));
        Preset { name, keys: own_keys.chain(shared_keys).collect() }
    };
    let presets: Vec<_> = R::PRESETS.iter().map(preset).collect();
    let shared = shared.map(|(name, command, _, button)| Verb {
        name,
        scope: Scope::Shared(command),
        repeat_lane: None,
        button,
        on_push_forward: false,
    });
    Bindings {
        game: R::NAME,
        verbs: own.into_iter().chain(shared).collect(),
        keys: presets[0].keys.clone(),
        presets,
        has_focus_mode: false,
        lone_side: None,
    }
}

pub(super) fn plugin<R: Controlled>(app: &mut App) {
    app.add_plugins(ActionsPlugin::<Command<R::Input>>::default())
        .add_plugins(ControlsPanelPlugin::<Command<R::Input>>::default())
        .insert_resource(bindings::<R>())
        .add_observer(restore_keys::<R>)
        .add_systems(PreUpdate, (ask::<R>, follow_settings::<R>).chain().in_set(StrokeSystems::Act))
        .add_systems(FixedUpdate, repeat::<R>.in_set(CabinetSystems::Input))
        .add_systems(Update, rumble::<R>);
}

fn restore_keys<R: Rules>(
    _: On<Add, Cabinet<R>>,
    settings: Res<InputSettings>,
    mut bindings: ResMut<Bindings<Command<R::Input>>>,
    mut notices: MessageWriter<Notice>,
) {
    if let Some(Err(reason)) = settings.keys.get(R::NAME).map(|keys| bindings.restore_keys(keys)) {
        let text = format!("Using the default keys. settings.ron: {reason}");
        notices.write(Notice { text, tint: Tint::Danger });
    }
}

fn follow_settings<R: Controlled>(
    cabinet: Single<&Cabinet<R>>,
    mut rebound: MessageReader<KeysRebound>,
    mut settings: ResMut<InputSettings>,
    bindings: ResMut<Bindings<Command<R::Input>>>,
) {
    if rebound.read().count() > 0 {
        settings.keys.insert(R::NAME.to_owned(), bindings.saved_keys());
    }
    let lone_side = R::lone_side(cabinet.on_screen().options()).or(cabinet.bot_seats().lone_side());
    bindings.map_unchanged(|bindings| &mut bindings.lone_side).set_if_neq(lone_side);
}

fn ask<R: Controlled>(
    cabinet: Single<&Cabinet<R>>,
    mut presses: MessageReader<Pressed<Command<R::Input>>>,
    mut interruptions: MessageReader<Interrupted>,
    mut strokes: ResMut<Strokes>,
    mode: Res<InputMode>,
    mut asks: MessageWriter<Ask<R>>,
) {
    for &Pressed(command) in presses.read() {
        asks.write(Ask(match (command, cabinet.phase()) {
            (Command::Play(input), Phase::Ready) if R::is_start(input) => Request::Pause,
            (Command::Play(input), Phase::Over) if R::is_start(input) => Request::Restart,
            (Command::Play(input), _) => Request::Play(input),
            (Command::Pause, _) => Request::Pause,
            (Command::Help, _) => Request::Help,
            (Command::Restart, _) => Request::Restart,
        }));
    }
    if strokes.take_escape(*mode) | (interruptions.read().count() > 0) {
        asks.write(Ask(Request::Interrupt));
    }
}

/// Repeats the inputs whose keys are held, and ends the lasting ones whose keys are not.
fn repeat<R: Controlled>(
    cabinet: Single<&Cabinet<R>>,
    time: Res<Time>,
    strokes: Res<Strokes>,
    mut repeater: ResMut<Repeater<Command<R::Input>>>,
    mut asks: MessageWriter<Ask<R>>,
    mut presses: MessageReader<Pressed<Command<R::Input>>>,
    mut lasting: Local<Option<Vec<R::Input>>>,
) {
    let pressed = presses.read().filter_map(|Pressed(command)| match command {
        Command::Play(input) => Some(*input),
        _ => None,
    });
    let pressed: Vec<_> = pressed.collect();
    if cabinet.phase() != Phase::Running {
        return *lasting = None;
    }
    let mut play = |input| _ = asks.write(Ask(Request::Play(input)));
    repeater.advance(time.delta(), &strokes, |command| match command {
        Command::Play(input) if R::release(input).is_none() => play(input),
        _ => {}
    });
    // A key may have been let go during a pause, or before the game was saved.
    let lasting = lasting.get_or_insert_with(|| R::INPUTS.to_vec());
    lasting.retain(|&input| {
        let is_held = repeater.holds(Command::Play(input)) || pressed.contains(&input);
        R::release(input).filter(|_| !is_held).into_iter().for_each(&mut play);
        is_held && R::release(input).is_some()
    });
    lasting.extend(pressed);
}

fn rumble<R: Controlled>(
    mut events: MessageReader<Happened<R>>,
    cabinet: Single<&Cabinet<R>>,
    controls: Controls<Command<R::Input>>,
    mut rumbles: MessageWriter<Rumble>,
) {
    let felt = events.read().filter(|_| cabinet.is_live()).filter_map(|event| R::rumble(&event.0));
    rumbles.write_batch(felt.flat_map(|(side, strength)| controls.rumbles(side, strength)));
}
