//! Finds systems whose order could change the outcome, and is left to chance.

use bevy::prelude::*;

/// Checks every schedule of an app. A pair counts if either of its systems is this workspace's.
#[track_caller]
pub fn assert_no_ambiguous_order(app: &mut App) {
    let mut schedules = app.world_mut().remove_resource::<Schedules>().unwrap();
    let world = app.world_mut();
    let mut found = Vec::new();
    let mut own_systems = 0;
    for (label, schedule) in schedules.iter_mut() {
        schedule.initialize(world).unwrap();
        let names: Vec<_> = schedule
            .systems()
            .unwrap()
            .map(|(key, system)| (key, system.name().to_string()))
            .collect();
        let name_of = |key| &names.iter().find(|(other, _)| *other == key).unwrap().1;
        own_systems += names.iter().filter(|(_, name)| is_ours(name)).count();
        for (first, second, conflicts) in schedule.graph().conflicting_systems().iter() {
            let first = name_of(*first);
            let second = name_of(*second);
            if is_ours(first) || is_ours(second) {
                let data: Vec<_> = conflicts
                    .iter()
                    .filter_map(|&id| world.components().get_name(id))
                    .map(|name| name.shortname().to_string())
                    .collect();
                found.push(format!("in {label:?}: {first} and {second}, over {data:?}"));
            }
        }
    }
    assert!(own_systems > 0, "the systems have no names");
    assert!(found.is_empty(), "{} pairs have no order:\n{}", found.len(), found.join("\n"));
}

/// Bevy's own state systems name our types too, but only as parameters.
fn is_ours(system: &str) -> bool {
    let function = system.split('<').next().unwrap_or(system);
    ["walris", "cooperate", "dreamkatz", "wrung"].iter().any(|name| function.contains(name))
}
