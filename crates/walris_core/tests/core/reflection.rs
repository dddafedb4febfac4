//! The `reflect` feature: plain data shows its fields, and nothing else can be taken apart.

use bevy_reflect::{FromReflect, GetPath, ReflectKind, Typed};
use walris_core::{
    Cell, Config, Crew, Ending, Entry, Function, Game, Key, Keys, Mode, NamedKey, Pattern, PerSide,
    Queue, Replay, Session, Setup, Shape, Side, Speed, State, Steer, TopTen,
};

/// The bound `FromReflect` is what a field of a reflected component needs.
fn kind<T: Typed + FromReflect>() -> ReflectKind {
    T::type_info().kind()
}

#[test]
fn plain_data_shows_its_fields() {
    let enums = [
        kind::<Side>(),
        kind::<Steer>(),
        kind::<Function>(),
        kind::<Mode>(),
        kind::<Crew>(),
        kind::<State>(),
        kind::<Ending>(),
        kind::<Key>(),
        kind::<NamedKey>(),
    ];
    assert_eq!(enums, [ReflectKind::Enum; _]);

    let cells = PerSide { left: Cell::new(1, 2), right: Cell::new(3, 4) };
    assert_eq!(cells.path::<i32>("right.y"), Ok(&4));
}

#[test]
fn types_with_invariants_are_opaque() {
    let kinds = [
        kind::<Speed>(),
        kind::<Pattern>(),
        kind::<Shape>(),
        kind::<Game>(),
        kind::<Session>(),
        kind::<Queue>(),
        kind::<Replay>(),
        kind::<Entry>(),
        kind::<TopTen>(),
        kind::<Setup>(),
        kind::<Config>(),
        kind::<Keys>(),
    ];
    assert_eq!(kinds, [ReflectKind::Opaque; _]);
}
