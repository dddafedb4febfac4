//! Hands the outline of the screen to the desktop's screen readers, through AccessKit.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use accesskit::{Action, ActionData, Live, Node, NodeId, TreeId, TreeUpdate};
use bevy::a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RequestRedraw};
use bevy::winit::accessibility::ACCESS_KIT_ADAPTERS;
use walris_text::Language;
use walris_ui::{AccessAction, AccessRequest, Item, Outline, Role};

use crate::window::{Announcement, Outliner, ProgramSystems};

/// How far one press moves a slider.
const SLIDER_STEP: f32 = 0.05;

/// What the screen reader has been given.
#[derive(Resource, Default)]
struct Published {
    outline: Outline,
    /// The latest announcement, and how many there have been.
    announcement: (String, u64),
}

pub(super) fn plugin(app: &mut App) {
    // Panels are not entities, so the engine has no tree to build.
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    let is_read = |requested: Res<AccessibilityRequested>| requested.get();
    let systems =
        (keep_announcement, (pass_requests_on, update_tree).chain().run_if(is_read)).chain();
    app.init_resource::<Published>().add_systems(Last, systems.in_set(ProgramSystems::Window));
}

fn node_id(key: &str) -> NodeId {
    NodeId(BuildHasherDefault::<DefaultHasher>::default().hash_one(key))
}

fn pass_requests_on(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    published: Res<Published>,
) {
    for request in requests.read() {
        let is_target = |item: &&Item| node_id(&item.key) == request.target_node;
        let Some(item) = published.outline.items.iter().find(is_target) else { continue };
        let action = match (request.action, &request.data, &item.role) {
            (Action::Focus, ..) => AccessAction::Focus,
            (Action::Click, ..) => AccessAction::Choose,
            (Action::Increment, _, Role::Slider(at)) => AccessAction::Slide(at + SLIDER_STEP),
            (Action::Decrement, _, Role::Slider(at)) => AccessAction::Slide(at - SLIDER_STEP),
            (Action::SetValue, Some(ActionData::NumericValue(percent)), _) => {
                AccessAction::Slide(*percent as f32 / 100.0)
            }
            _ => continue,
        };
        commands.write_message(AccessRequest { key: item.key.clone(), action });
        commands.write_message(RequestRedraw);
    }
}

/// This runs with no screen reader too. One connects a moment after the start, and must not miss the first notice.
fn keep_announcement(
    mut announcements: MessageReader<Announcement>,
    mut published: ResMut<Published>,
) {
    for Announcement(text) in announcements.read() {
        published.announcement = (text.clone(), published.announcement.1 + 1);
    }
}

/// The tree is sent in every frame, because a screen reader that starts again begins with an empty one.
fn update_tree(
    outliner: Outliner,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut published: ResMut<Published>,
    _: NonSendMarker,
) {
    let (entity, window) = *window;
    published.outline = outliner.outline();
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.get_mut(&entity) {
            adapter.update_if_active(|| tree(&published, NodeId(entity.to_bits()), window));
        }
    });
}

fn tree(published: &Published, root_id: NodeId, window: &Window) -> TreeUpdate {
    let mut root = Node::new(accesskit::Role::Window);
    root.set_label(&*window.title);
    root.set_language(Language::current().code());
    let mut nodes = Vec::new();
    let mut focus = root_id;

    if let Some(first) = published.outline.items.first() {
        let mut panel = Node::new(accesskit::Role::Dialog);
        panel.set_label(&*published.outline.title);
        for item in &published.outline.items {
            let id = node_id(&item.key);
            if item.has_focus {
                focus = id;
            }
            panel.push_child(id);
            nodes.push((id, node(item, window.scale_factor())));
        }
        // Another panel is another node, so that its title is read on the way in.
        let id = node_id(first.key.split('/').next().unwrap_or_default());
        root.push_child(id);
        nodes.push((id, panel));
    }
    if let (text, count @ 1..) = &published.announcement {
        // A new node each time, so that the same words are said again.
        let mut news = Node::new(accesskit::Role::Label);
        news.set_value(&**text);
        news.set_live(Live::Polite);
        let id = node_id(&format!("announcement {count}"));
        root.push_child(id);
        nodes.push((id, news));
    }
    nodes.push((root_id, root));
    TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus }
}

fn node(item: &Item, scale_factor: f32) -> Node {
    let mut node = Node::default();
    node.set_label(&*item.label);
    match &item.role {
        Role::Heading => node.set_role(accesskit::Role::Heading),
        Role::Image => node.set_role(accesskit::Role::Image),
        Role::Text => {
            node.set_role(accesskit::Role::Label);
            node.set_value(&*item.label);
        }
        Role::Button { is_current } => {
            node.set_role(accesskit::Role::Button);
            if *is_current {
                node.set_toggled(true.into());
            }
        }
        Role::Switch(is_on) => {
            node.set_role(accesskit::Role::CheckBox);
            node.set_toggled((*is_on).into());
        }
        Role::TextField(text) => {
            node.set_role(accesskit::Role::TextInput);
            node.set_value(&**text);
            // AT-SPI reads a field's text only from a run of glyphs, which a panel does not have.
            node.set_description(&**text);
        }
        Role::Slider(along) => {
            node.set_role(accesskit::Role::Slider);
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(100.0);
            node.set_numeric_value(f64::from(100.0 * along).round());
            for action in [Action::SetValue, Action::Increment, Action::Decrement] {
                node.add_action(action);
            }
        }
    }
    if item.is_disabled {
        node.set_disabled();
    } else if matches!(item.role, Role::Button { .. } | Role::Switch(_) | Role::TextField(_)) {
        node.add_action(Action::Focus);
        node.add_action(Action::Click);
    }
    if !item.description.is_empty() {
        node.set_description(&*item.description);
    }
    let [min, max] = [item.rect.min, item.rect.max].map(|it| (it * scale_factor).as_dvec2());
    node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
    node
}
