//! An app with no window, which runs one tick a frame.

use std::collections::BTreeSet;
use std::time::Duration;

use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use walris_audio::{SAMPLE_RATE, Sound};
use walris_ui::ShownPanel;

pub const TICK: Duration = Duration::from_millis(10);

/// The loudest sample in the second after `start`, at full volume.
pub fn peak_of(start: impl FnOnce(&Sound)) -> f32 {
    let sound = Sound::default();
    sound.set_gains(1.0, 1.0);
    start(&sound);
    sound.mixer().take(2 * SAMPLE_RATE as usize).map(f32::abs).fold(0.0, f32::max)
}

/// Every `M` that was sent since the test asked for them.
#[derive(Resource)]
struct Heard<M>(Vec<M>);

pub struct TestApp {
    pub app: App,
    /// The board that the test is about.
    pub board: Entity,
}

impl TestApp {
    /// An app that runs one tick a frame. `build` adds a game, and gives its board.
    pub fn with(build: impl FnOnce(&mut App) -> Entity) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, InputPlugin, AssetPlugin::default()))
            .init_asset::<Image>()
            .init_asset::<Font>()
            .insert_resource(Time::<Fixed>::from_duration(TICK))
            .insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        let board = build(&mut app);
        walris_ecs::run_on_one_thread(&mut app);
        let mut test = Self { app, board };
        test.frames(2);
        test
    }

    pub fn ticks_a_frame(&mut self, ticks: u32) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(ticks));
        self
    }

    pub fn frames(&mut self, count: u32) -> &mut Self {
        for _ in 0..count {
            self.app.update();
        }
        self.assert_ids_differ();
        self
    }

    /// Every test thereby checks every panel that it meets.
    fn assert_ids_differ(&self) {
        let shown = self.app.world().get_resource::<ShownPanel>();
        let mut ids = BTreeSet::new();
        for (_, widget) in shown.and_then(ShownPanel::panel).iter().flat_map(|it| it.widgets()) {
            if let Some(id) = widget.id() {
                assert!(!id.is_empty() && !id.contains(' ') && ids.insert(id), "bad id {id:?}");
            }
        }
    }

    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..20_000 {
            if is_done(self) {
                return self;
            }
            self.app.update();
        }
        panic!("it never happened");
    }

    /// Plays until the name prompt is up and has stopped ignoring late steering.
    pub fn play_to_the_prompt(&mut self) -> &mut Self {
        self.until(|test| test.panel() == Some("name")).frames(60)
    }

    pub fn shown(&self) -> &ShownPanel {
        self.app.world().resource()
    }

    pub fn panel(&self) -> Option<&'static str> {
        self.shown().id()
    }

    /// All that the panel says, with a bar between widgets and a star after each lit one.
    pub fn panel_text(&self) -> String {
        let mut text = String::new();
        for (_, widget) in self.shown().panel().unwrap().widgets() {
            if let Some(words) = widget.text() {
                text += &format!("{words}{}|", if widget.is_lit() { "*" } else { "" });
            }
        }
        text
    }

    /// The label of the button that Enter would choose.
    pub fn focused(&self) -> &str {
        self.shown().focused().unwrap().text().unwrap()
    }

    pub fn listen<M: Message + Clone>(&mut self) -> &mut Self {
        let hear = |mut messages: MessageReader<M>, mut heard: ResMut<Heard<M>>| {
            heard.0.extend(messages.read().cloned())
        };
        self.app
            .insert_resource(Heard::<M>(Vec::new()))
            .add_systems(Last, hear.after(walris_shell::ShellSystems::Persist));
        self
    }

    pub fn heard<M: Message>(&self) -> &[M] {
        &self.app.world().resource::<Heard<M>>().0
    }

    pub fn send(&mut self, message: impl Message) -> &mut Self {
        self.app.world_mut().write_message(message);
        self
    }

    /// Every text on the board, with a bar after each.
    pub fn board_text(&mut self) -> String {
        let mut children = self.app.world_mut().query::<&Children>();
        let world = self.app.world();
        let children = children.query(world);
        let texts =
            children.iter_descendants(self.board).filter_map(|entity| world.get::<Text2d>(entity));
        texts.map(|text| format!("{}|", text.0)).collect()
    }

    /// How many entities there are, not counting those that the engine keeps for itself.
    pub fn entities(&mut self) -> usize {
        let mut things =
            self.app.world_mut().query_filtered::<(), Or<(With<Transform>, With<ChildOf>)>>();
        things.iter(self.app.world()).count()
    }
}
