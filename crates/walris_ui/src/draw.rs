//! Puts the panel and the notices on screen with egui, and follows the pointer over them.

mod brush;
mod fonts;
mod illustration;
mod map_stop;
mod measure;
mod picture;
mod plot;
mod qr_code;
mod scroll;
mod widgets;

use bevy::camera::RenderTarget;
use bevy::ecs::entity::ContainsEntity;
use bevy::prelude::{
    Camera, Commands, Entity, GlobalTransform, Query, Reflect, ReflectResource, Res, ResMut,
    Resource, Single, Vec3, With,
};
use bevy::window::PrimaryWindow;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{
    self, Align2, Area, Id, Order, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, pos2,
};
use bevy_egui::{EguiContext, PrimaryEguiContext};
use brush::Brush;
pub use fonts::use_fallback_fonts;
use scroll::Scroll;
use walris_input::Presses;
use walris_render::screen::zoom;
use walris_render::{DisplayOptions, Lettering, Theme};

use crate::layout::{GAP, MARGIN, choose_zoom};
use crate::panel::Placement;
use crate::{Notices, Panel, ShownPanel, Spot, Widget};

/// The part of the window that panels and notices are laid out in.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Resource)]
pub enum PanelArea {
    /// All of it.
    #[default]
    Window,
    /// The rectangle between these two corners in the world, as egui's camera sees it.
    World([Vec3; 2]),
}

/// What egui saw being done to a panel in this frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointed {
    /// The pointer clicked this widget. In a window, the click acts by way of `Presses` instead, so that
    /// it keeps its place in line with the keys.
    Clicked(Spot),
    /// This widget was chosen with no pointer, as by a screen reader.
    Activated(Spot),
    /// The pointer moved over this widget.
    Hovered(Spot),
    /// The pointer dragged this timeline, to a place from 0 at its left to 1.
    Dragged(Spot, f32),
}

/// What came of drawing a panel.
#[derive(Default)]
pub struct DrawnPanel {
    /// Where each widget that is in view went.
    pub rects: Vec<(Spot, Rect)>,
    /// What the pointer did.
    pub pointed: Option<Pointed>,
    /// The height that it takes from the bottom of the board, at zoom 1.
    pub footer: f32,
}

/// Draws the notices and the shown panel, and records where its widgets went, for clicks.
pub(crate) fn draw(
    mut commands: Commands,
    egui: Single<
        (&mut EguiContext, &Camera, &GlobalTransform, &RenderTarget),
        With<PrimaryEguiContext>,
    >,
    primary_window: Query<Entity, With<PrimaryWindow>>,
    (theme, notices, wanted_area): (Res<Theme>, Res<Notices>, Res<PanelArea>),
    (options, lettering): (Res<DisplayOptions>, Res<Lettering>),
    mut shown: ResMut<ShownPanel>,
    mut presses: ResMut<Presses>,
) {
    let (mut context, camera, camera_transform, target) = egui.into_inner();
    let context = context.get_mut();
    // Panels have no egui text field, so a focused one must be the host app's.
    presses.host_has_keyboard = context.text_edit_focused();

    let window = context.content_rect();
    let area = on_screen(*wanted_area, camera, camera_transform, context.zoom_factor());
    let area = area.map(|area| area.intersect(window)).filter(Rect::is_positive).unwrap_or(window);
    use_fallback_fonts(context, &lettering);
    draw_notices(context, area, &theme, options.text_scale(), &notices);

    let Some(panel) = shown.panel() else { return };
    let DrawnPanel { rects, pointed, footer } =
        draw_panel(context, area, &theme, panel, shown.focus_in_use());
    let window = match target {
        RenderTarget::Window(window) => window.normalize(primary_window.single().ok()),
        _ => None,
    };
    let mut choose = |spot, along| {
        if let Some(widget) = panel.widget(spot) {
            widget.choose(&mut commands, along);
        }
    };
    match pointed {
        Some(Pointed::Dragged(spot, along)) => choose(spot, along),
        Some(Pointed::Activated(spot)) => choose(spot, 0.0),
        Some(Pointed::Clicked(spot)) if window.is_none() => choose(spot, 0.0),
        Some(Pointed::Hovered(spot)) => shown.set_focus(spot),
        Some(Pointed::Clicked(_)) | None => {}
    }
    shown.set_footer(footer);
    if let Some(window) = window {
        let in_pixels = |rect: Rect| {
            let Rect { min, max } = rect * context.zoom_factor();
            bevy::math::Rect::new(min.x, min.y, max.x, max.y)
        };
        let rects = rects.into_iter().map(|(spot, rect)| (spot, in_pixels(rect)));
        shown.set_drawn(window.entity(), rects);
        shown.covers = rects_over_panel(context).into_iter().map(in_pixels).collect();
    }
}

fn panel_area() -> Area {
    Area::new(Id::new("walris panel")).order(Order::Foreground).fade_in(false)
}

/// Where a host's own popups lie over the panel. A click there is theirs.
pub fn rects_over_panel(context: &egui::Context) -> Vec<Rect> {
    let own = panel_area().layer();
    context.memory(|memory| {
        let above = memory.layer_ids().skip_while(|layer| *layer != own).skip(1);
        let visible = above.filter(|layer| memory.areas().is_visible(layer));
        visible.filter_map(|layer| memory.area_rect(layer.id)).collect()
    })
}

/// The area in egui's points, or `None` if it is the whole window or the camera cannot see it.
fn on_screen(
    area: PanelArea,
    camera: &Camera,
    from: &GlobalTransform,
    egui_zoom: f32,
) -> Option<Rect> {
    let PanelArea::World([first, second]) = area else { return None };
    let first = camera.world_to_viewport(from, first).ok()? / egui_zoom;
    let second = camera.world_to_viewport(from, second).ok()? / egui_zoom;
    Some(Rect::from_two_pos(pos2(first.x, first.y), pos2(second.x, second.y)))
}

fn zoom_of(area: Rect) -> f32 {
    zoom(bevy::math::Vec2::new(area.width(), area.height()))
}

/// Draws a panel inside `area`, as large as that area asks and no larger than it can hold.
pub fn draw_panel(
    context: &egui::Context,
    area: Rect,
    theme: &Theme,
    panel: &Panel,
    focus: Option<Spot>,
) -> DrawnPanel {
    let layer = panel_area();
    let painter = context.layer_painter(layer.layer());
    let Some(unzoomed) = Brush::new(&painter, theme, 1.0) else { return DrawnPanel::default() };
    let usual_zoom = panel.touch_zoom.unwrap_or(zoom_of(area));
    let (zoom, layout) = choose_zoom(panel, &unzoomed, area.size(), usual_zoom);
    let margins = Vec2::splat(2.0 * MARGIN);
    let most_scale = (area.size() / (layout.size + margins)).min_elem();
    let scale = if panel.keeps_its_size() { zoom } else { zoom.min(most_scale) };
    let brush = Brush { scale, ..unzoomed };

    let anchor = match panel.placement {
        Placement::Top => Align2::CENTER_TOP,
        Placement::List | Placement::Card { .. } => Align2::CENTER_CENTER,
        Placement::Bar | Placement::Ending | Placement::FrontDoor => Align2::CENTER_BOTTOM,
    };
    let room = area.shrink(MARGIN * scale);
    let frame = anchor.align_size_within_rect(layout.size * scale, room);
    let mut scroll = Scroll::new(frame, room, &layout, scale);
    let focused = focus.map(|(row, column)| (row, layout.rects[row][column] * scale));
    scroll.follow(context, panel.id, focused);
    // A debug build of egui draws warnings over any rectangle that is off its grid.
    let frame = scroll.frame.round_ui();

    let mut rects = Vec::new();
    let mut pointed = None;
    // The layer is no larger than the panel, so that a host's own windows still get their clicks.
    layer.fixed_pos(frame.min).constrain(false).show(context, |ui| {
        ui.set_clip_rect(area);
        ui.expand_to_include_rect(frame);
        match panel.placement {
            Placement::Card { .. } => brush.dim(area, 0.992),
            Placement::List => brush.dim(area, 0.7),
            Placement::Top => brush.dim(area, 0.25),
            Placement::Bar | Placement::Ending | Placement::FrontDoor => {}
        }
        if panel.placement != Placement::FrontDoor {
            brush.frame(frame);
        }
        scroll.draw_bar(&brush);
        for (spot @ (row, column), widget) in panel.widgets() {
            let (rect, clip) = scroll.place(row, layout.rects[row][column] * scale);
            let rect = rect.round_ui();
            if !clip.intersects(rect) {
                continue;
            }
            let brush = Brush { painter: &painter.with_clip_rect(clip), ..brush };
            ui.set_clip_rect(area.intersect(clip));
            widgets::draw(ui, &brush, widget, rect, focus == Some(spot));
            let in_view = rect.intersect(clip);
            pointed = pointed.or(interact(ui, panel, spot, widget, in_view));
            rects.push((spot, in_view));
        }
    });
    let footer = match panel.placement {
        Placement::Top | Placement::List | Placement::Card { .. } => 0.0,
        // A front door's touch buttons may reach up beside the picture, so they take no room.
        Placement::FrontDoor if panel.touch_zoom.is_some() && panel.text_scale == 1.0 => 0.0,
        _ => (area.bottom() - frame.top()) / zoom_of(area),
    };
    DrawnPanel { rects, pointed, footer }
}

fn interact(ui: &Ui, panel: &Panel, spot: Spot, widget: &Widget, rect: Rect) -> Option<Pointed> {
    let is_timeline = matches!(widget, Widget::Timeline(_));
    if !widget.is_clickable() {
        return None;
    }
    // Not `Sense::FOCUSABLE`: egui would then press the widget a second time on Enter.
    let sense = if is_timeline { Sense::CLICK | Sense::DRAG } else { Sense::CLICK };
    let response = ui.interact(rect, Id::new((panel.id, spot)), sense);
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, widget.text().unwrap_or_default())
    });

    if response.clicked() && !is_timeline {
        let by_pointer = response.clicked_by(egui::PointerButton::Primary);
        return Some(if by_pointer { Pointed::Clicked(spot) } else { Pointed::Activated(spot) });
    }
    let has_moved = ui.input(|input| input.pointer.delta() != Vec2::ZERO);
    let is_dragged = is_timeline && has_moved && response.is_pointer_button_down_on();
    if is_dragged && let Some(at) = response.interact_pointer_pos() {
        return Some(Pointed::Dragged(spot, ((at.x - rect.left()) / rect.width()).clamp(0.0, 1.0)));
    }
    if response.hovered() && has_moved && !is_timeline {
        Some(Pointed::Hovered(spot))
    } else {
        None
    }
}

fn draw_notices(
    context: &egui::Context,
    area: Rect,
    theme: &Theme,
    text_scale: f32,
    notices: &Notices,
) {
    let painter =
        context.layer_painter(egui::LayerId::new(Order::Tooltip, Id::new("walris notices")));
    let Some(brush) = Brush::new(&painter, theme, zoom_of(area) * text_scale) else { return };
    let mut room = area.shrink(GAP * brush.scale);
    for notice in notices.iter() {
        room.min.y = widgets::notice(&brush, notice, room).bottom() + GAP * brush.scale;
    }
}
