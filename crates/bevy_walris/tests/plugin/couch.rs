//! An app with every plugin, and the players' hands.

use std::time::Duration;

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowFocused;
use bevy_walris::messages::Steered;
use bevy_walris::prelude::*;
use bevy_walris::rules::{Session, Setup, text};
use walris_kit::panel::Shown;

pub const TICK: Duration = Duration::from_millis(10);

/// Wide enough that no shape lands during a test, and tall enough for long moves.
pub fn roomy() -> Setup {
    setup("10 200 64 4 1", "0 0  1 0  2 0  2 1")
}

/// Single tiles that end the game within a second.
pub fn cramped() -> Setup {
    setup("10 4 2 20 10", "0 0")
}

pub fn setup(config: &str, shapes: &str) -> Setup {
    let config = text::read_config(config).unwrap();
    Setup::new(config, text::read_shapes(shapes, config).unwrap()).unwrap()
}

/// Every `M` that was sent since the test asked for them.
#[derive(Resource)]
struct Heard<M>(Vec<M>);

/// Each steering function that acted, with the number of its tick.
#[derive(Resource, Default)]
struct Steering(Vec<(u64, Side, Steer)>);

pub struct Couch {
    pub app: App,
    pub board: Entity,
}

impl Couch {
    /// A paused game in an app that runs one tick a frame.
    pub fn new(setup: Setup) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, InputPlugin, AssetPlugin::default()))
            .init_asset::<Image>()
            .init_asset::<Font>()
            .add_plugins(WalrisPlugins)
            .insert_resource(Time::<Fixed>::from_duration(TICK))
            .insert_resource(TimeUpdateStrategy::FixedTimesteps(1))
            .init_resource::<Steering>()
            .add_systems(
                FixedPostUpdate,
                |mut steered: MessageReader<Steered>,
                 boards: Query<&Board>,
                 mut log: ResMut<Steering>| {
                    let tick = |board| boards.get(board).unwrap().game().ticks();
                    log.0.extend(
                        steered
                            .read()
                            .map(|steered| (tick(steered.board), steered.side, steered.steer)),
                    );
                },
            );
        // The tests already run side by side, and handing tiny systems to threads only slows them.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
        }
        let board = app.world_mut().spawn(Board::from(Session::new(setup, 1))).id();
        let mut couch = Self { app, board };
        couch.frames(2);
        couch
    }

    pub fn running(setup: Setup) -> Self {
        let mut couch = Self::new(setup);
        couch.tap("p");
        couch
    }

    pub fn ticks_a_frame(&mut self, ticks: u32) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(ticks));
        self
    }

    pub fn frames(&mut self, count: u32) -> &mut Self {
        (0..count).for_each(|_| self.app.update());
        self
    }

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
        self.until(|couch| couch.panel() == Some("name")).frames(60)
    }

    pub fn session(&self) -> &Session {
        self.app.world().get::<Board>(self.board).unwrap()
    }

    pub fn queue(&mut self, function: Function) -> &mut Self {
        self.app.world_mut().get_mut::<InputQueue>(self.board).unwrap().press(function);
        self
    }

    pub fn shown(&self) -> &Shown {
        self.app.world().resource()
    }

    pub fn panel(&self) -> Option<&'static str> {
        self.shown().id()
    }

    /// All that the panel says, with a bar between cells and a star after each lit one.
    pub fn panel_text(&self) -> String {
        let cells = self.shown().panel().unwrap().cells();
        cells
            .map(|(_, cell)| format!("{}{}|", cell.label(), if cell.is_lit() { "*" } else { "" }))
            .collect()
    }

    /// Takes the steering since the last call.
    pub fn steering(&mut self) -> Vec<(u64, Side, Steer)> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Steering>().0)
    }

    /// The same, without the ticks.
    pub fn steers(&mut self) -> Vec<(Side, Steer)> {
        self.steering().into_iter().map(|(_, side, steer)| (side, steer)).collect()
    }

    pub fn listen<M: Message + Clone>(&mut self) -> &mut Self {
        let hear = |mut messages: MessageReader<M>, mut heard: ResMut<Heard<M>>| {
            heard.0.extend(messages.read().cloned())
        };
        self.app.insert_resource(Heard::<M>(Vec::new())).add_systems(Last, hear);
        self
    }

    pub fn heard<M: Message>(&self) -> &[M] {
        &self.app.world().resource::<Heard<M>>().0
    }

    pub fn send(&mut self, message: impl Message) -> &mut Self {
        self.app.world_mut().write_message(message);
        self
    }

    pub fn focus_window(&mut self, focused: bool) -> &mut Self {
        self.send(WindowFocused { window: Entity::PLACEHOLDER, focused }).frames(2)
    }

    /// A key on a US keyboard: a letter, `=`, or a name such as `Enter`.
    pub fn key(&mut self, name: &str, state: ButtonState, repeat: bool) -> &mut Self {
        use KeyCode::*;
        #[rustfmt::skip]
        const LETTERS: [KeyCode; 26] = [
            KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
            KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
        ];
        let (key_code, logical_key) = match name {
            "Enter" => (Enter, Key::Enter),
            "Escape" => (Escape, Key::Escape),
            "Tab" => (Tab, Key::Tab),
            "Up" => (ArrowUp, Key::ArrowUp),
            "Right" => (ArrowRight, Key::ArrowRight),
            "Control" => (ControlLeft, Key::Control),
            "=" => (Equal, Key::Character(name.into())),
            _ => (LETTERS[usize::from(name.as_bytes()[0] - b'a')], Key::Character(name.into())),
        };
        let text = (name.len() == 1 && state.is_pressed()).then(|| name.into());
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat,
            window: Entity::PLACEHOLDER,
        })
    }

    pub fn down(&mut self, name: &str) -> &mut Self {
        self.key(name, ButtonState::Pressed, false)
    }

    pub fn up(&mut self, name: &str) -> &mut Self {
        self.key(name, ButtonState::Released, false)
    }

    /// Presses and releases these keys, all within one frame.
    pub fn flurry(&mut self, names: &str) -> &mut Self {
        names.split(' ').fold(self, |couch, name| couch.down(name).up(name))
    }

    /// Presses and releases these keys, one a frame.
    pub fn tap(&mut self, names: &str) -> &mut Self {
        names.split(' ').fold(self, |couch, name| couch.flurry(name).frames(1))
    }

    /// Moves the focus to the button with this label by `next`, and chooses it by `confirm`.
    fn choose_with(
        &mut self,
        label: &str,
        next: impl Fn(&mut Self),
        confirm: impl Fn(&mut Self),
    ) -> &mut Self {
        for _ in 0..100 {
            if self.shown().focused().unwrap().label() == label {
                confirm(self);
                return self;
            }
            next(self);
        }
        panic!("no {label:?} in {}", self.panel_text());
    }

    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.choose_with(label, |couch| _ = couch.tap("Right"), |couch| _ = couch.tap("Enter"))
    }

    pub fn choose_by_pad(&mut self, pad: Entity, label: &str) -> &mut Self {
        self.choose_with(
            label,
            |couch| _ = couch.push(pad, GamepadButton::DPadRight),
            |couch| _ = couch.push(pad, GamepadButton::South),
        )
    }

    pub fn new_pad(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.plug(pad, true);
        pad
    }

    pub fn plug(&mut self, pad: Entity, is_in: bool) -> &mut Self {
        let connected =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        self.send(GamepadConnectionEvent::new(
            pad,
            if is_in { connected } else { GamepadConnection::Disconnected },
        ))
        .frames(2)
    }

    pub fn button(&mut self, pad: Entity, button: GamepadButton, value: f32) -> &mut Self {
        self.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)))
    }

    pub fn push(&mut self, pad: Entity, button: GamepadButton) -> &mut Self {
        self.button(pad, button, 1.0).button(pad, button, 0.0).frames(1)
    }

    pub fn stick(&mut self, pad: Entity, x: f32, y: f32) -> &mut Self {
        for (axis, value) in [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)] {
            self.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)));
        }
        self.frames(1)
    }
}
