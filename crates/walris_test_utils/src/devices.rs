//! Keys, pads, the pointer and the window's focus.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused};
use walris_ui::{ShownPanel, Widget};

use crate::TestApp;

impl TestApp {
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
            "Down" => (ArrowDown, Key::ArrowDown),
            "Left" => (ArrowLeft, Key::ArrowLeft),
            "Right" => (ArrowRight, Key::ArrowRight),
            "Backspace" => (Backspace, Key::Backspace),
            "Space" => (Space, Key::Space),
            "1" | "2" | "3" | "4" | "5" | "6" => (
                [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6]
                    [usize::from(name.as_bytes()[0] - b'1')],
                Key::Character(name.into()),
            ),
            "]" => (BracketRight, Key::Character(name.into())),
            "?" => (Slash, Key::Character(name.into())),
            "Control" => (ControlLeft, Key::Control),
            "Super" => (SuperLeft, Key::Super),
            "=" => (Equal, Key::Character(name.into())),
            _ => (LETTERS[usize::from(name.as_bytes()[0] - b'a')], Key::Character(name.into())),
        };
        let text = (name.len() == 1 && state.is_pressed()).then(|| name.into());
        self.send_key(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat,
            window: Entity::PLACEHOLDER,
        })
    }

    /// Sends a key as a window does: on its own, and among all of the window's events.
    pub fn send_key(&mut self, input: KeyboardInput) -> &mut Self {
        self.send(input.clone()).send(WindowEvent::KeyboardInput(input))
    }

    /// Clicks the last button with this label, within the current frame. The panel counts as drawn on a grid.
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.click_widget(|widget| widget.text() == Some(label))
    }

    /// Clicks the middle of the timeline.
    pub fn click_timeline(&mut self) -> &mut Self {
        self.click_widget(|widget| matches!(widget, Widget::Timeline(_)))
    }

    /// Taps the last widget with this text, with a finger.
    pub fn touch(&mut self, label: &str) -> &mut Self {
        let position = self.place_of(|it| it.id().is_some() && it.text() == Some(label));
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            self.finger(0, phase, position);
        }
        self
    }

    /// One event of one finger, in the app's window if it has one.
    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let window = self.window();
        self.send(WindowEvent::TouchInput(TouchInput { phase, position, window, force: None, id }))
    }

    fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().iter(world).next();
        window.unwrap_or(Entity::PLACEHOLDER)
    }

    fn place_of(&mut self, is_wanted: impl Fn(&Widget) -> bool) -> Vec2 {
        let window = self.window();
        let mut shown = self.app.world_mut().resource_mut::<ShownPanel>();
        let mut rects = Vec::new();
        let mut position = None;
        for ((row, column), widget) in shown.panel().unwrap().widgets() {
            let centre = Vec2::new(column as f32, row as f32) * 50.0;
            rects.push(((row, column), Rect::from_center_size(centre, Vec2::splat(40.0))));
            if is_wanted(widget) {
                position = Some(centre);
            }
        }
        shown.set_drawn(window, rects);
        position.unwrap_or_else(|| panic!("no such widget in {}", self.panel_text()))
    }

    fn click_widget(&mut self, is_wanted: impl Fn(&Widget) -> bool) -> &mut Self {
        let window = Entity::PLACEHOLDER;
        let position = self.place_of(is_wanted);
        self.send(WindowEvent::CursorMoved(CursorMoved { window, position, delta: None }));
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(WindowEvent::MouseButtonInput(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window,
            }));
        }
        self
    }

    /// Opens a page from the list of settings.
    pub fn setting(&mut self, label: &str) -> &mut Self {
        self.choose("Settings").choose(label)
    }

    /// Chooses a button of the Modes page.
    pub fn mode(&mut self, label: &str) -> &mut Self {
        self.choose("Modes").choose(label)
    }

    /// Ends a paused game, and says yes to the question.
    pub fn end_game(&mut self) -> &mut Self {
        self.choose("End game").choose("End it")
    }

    pub fn down(&mut self, name: &str) -> &mut Self {
        self.key(name, ButtonState::Pressed, false)
    }

    pub fn up(&mut self, name: &str) -> &mut Self {
        self.key(name, ButtonState::Released, false)
    }

    /// Presses and releases these keys, all within one frame.
    pub fn flurry(&mut self, names: &str) -> &mut Self {
        names.split(' ').fold(self, |test, name| test.down(name).up(name))
    }

    /// Presses and releases these keys, one a frame.
    pub fn tap(&mut self, names: &str) -> &mut Self {
        names.split(' ').fold(self, |test, name| test.flurry(name).frames(1))
    }

    /// Moves the focus to the button with this label by `next`, and chooses it by `confirm`.
    fn choose_with(
        &mut self,
        label: &str,
        next: impl Fn(&mut Self),
        confirm: impl Fn(&mut Self),
    ) -> &mut Self {
        for _ in 0..100 {
            if self.focused() == label {
                confirm(self);
                return self;
            }
            next(self);
        }
        panic!("no {label:?} in {}", self.panel_text());
    }

    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.choose_with(label, |test| _ = test.tap("Right"), |test| _ = test.tap("Enter"))
    }

    pub fn choose_by_pad(&mut self, pad: Entity, label: &str) -> &mut Self {
        self.choose_with(
            label,
            |test| _ = test.push(pad, GamepadButton::DPadRight),
            |test| _ = test.push(pad, GamepadButton::South),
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
