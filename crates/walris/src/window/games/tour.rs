//! Draws the screens of the program with no window, and checks where each text lies.
//!
//! A tour finds its way in English. At each screen it then tries every language, and the largest text.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy::time::TimeUpdateStrategy;
use bevy::window::PrimaryWindow;
use bevy_egui::egui;
use bevy_walris::{Board, Theme, ViewSize};
use tempfile::TempDir;
use walris_input::Seats;
use walris_render::screen::PanelCover;
use walris_render::sprites::Fleeting;
use walris_render::{DisplayOptions, Lettering, text_width};
use walris_test_utils::TestApp;
use walris_text::{FIRST_CJK_CHARACTER, Language};
use walris_ui::ShownPanel;

use super::tests::open;
use crate::cli::fonts::SystemFonts;
use crate::window::language::Languages;
use crate::window::settings_file::ChosenLanguage;
use crate::window::transfer::PageAddress;

pub const WINDOWS: [Vec2; 3] =
    [Vec2::new(480.0, 300.0), Vec2::new(880.0, 560.0), Vec2::new(1920.0, 1080.0)];
pub const SMALL_PHONE: Vec2 = Vec2::new(667.0, 375.0);
/// What a browser's bars leave of a phone.
pub const LOW_PHONE: Vec2 = Vec2::new(844.0, 330.0);
pub const TABLET: Vec2 = Vec2::new(1024.0, 768.0);

/// The least side of what a finger must hit, in window pixels, less a little for rounding.
const FINGER: f32 = 43.9;

#[derive(Debug)]
pub struct Text {
    words: String,
    rect: Rect,
}

/// The program in a window of one size.
pub struct Tour {
    pub test: TestApp,
    pub size: Vec2,
    egui: egui::Context,
    pub faults: Vec<String>,
    _home: TempDir,
}

fn from_egui(rect: egui::Rect) -> Rect {
    Rect::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
}

/// A pixel's slack allows for rounding.
fn overlap(a: Rect, b: Rect) -> bool {
    a.intersect(b).size().min_element() > 1.0
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(1.0).union(inner) == outer.inflate(1.0)
}

/// The first line that ends in the middle of a word, in a script that has spaces between its words.
fn broken_word(galley: &egui::Galley) -> Option<String> {
    let is_letter = |glyph: Option<&egui::epaint::text::Glyph>| {
        glyph.is_some_and(|it| it.chr.is_alphabetic() && it.chr < FIRST_CJK_CHARACTER)
    };
    let is_broken = |rows: &&[egui::epaint::text::PlacedRow]| {
        is_letter(rows[0].glyphs.last()) && is_letter(rows[1].glyphs.first())
    };
    galley.rows.windows(2).find(is_broken).map(|rows| rows[0].text())
}

/// Takes a tour in each window, and fails with all that was wrong.
pub fn at_every_size(tour: impl Fn(&mut Tour)) {
    take_tours(WINDOWS.map(Tour::new), tour);
}

/// As [`at_every_size`], by touch.
pub fn on_every_touch_screen(tour: impl Fn(&mut Tour)) {
    take_tours([SMALL_PHONE, LOW_PHONE, TABLET].map(Tour::by_touch), tour);
}

fn take_tours(tours: [Tour; 3], route: impl Fn(&mut Tour)) {
    let mut faults = Vec::new();
    for mut tour in tours {
        route(&mut tour);
        faults.append(&mut tour.faults);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

impl Tour {
    pub fn new(size: Vec2) -> Self {
        let home = TempDir::new().unwrap();
        let mut test = open(&home);
        let fit = move |mut commands: Commands,
                        board: Single<Entity, (With<Board>, Without<ViewSize>)>| {
            commands.entity(*board).insert(ViewSize(size));
        };
        let window = Window { resolution: size.as_uvec2().into(), ..default() };
        test.app
            .add_plugins(TransformPlugin)
            .insert_resource(Languages::new(
                None,
                Language::ENGLISH,
                Box::new(SystemFonts::default()),
            ))
            .add_systems(PreUpdate, fit)
            .insert_resource(walris_shell::FullScreen(false));
        test.app.insert_resource(walris_shell::Newcomer).world_mut().spawn((window, PrimaryWindow));
        Self { test, size, egui: default(), faults: Vec::new(), _home: home }
    }

    /// In a page, which has seen a finger.
    pub fn by_touch(size: Vec2) -> Self {
        let mut tour = Self::new(size);
        tour.test.app.insert_resource(PageAddress(String::new()));
        tour.test.frames(2).touch("Settings").frames(2).touch("Close").frames(2);
        tour
    }

    /// The board's texts, apart from those that pass in a moment and WRUNG's grid of single characters.
    fn board_texts(&mut self) -> Vec<Text> {
        let world = self.test.app.world_mut();
        let mut texts = Vec::new();
        for (text, font, anchor, at) in world
            .query_filtered::<(&Text2d, &TextFont, &Anchor, &GlobalTransform), Without<Fleeting>>()
            .iter(world)
        {
            let FontSize::Px(height) = font.font_size else { panic!("a size in pixels") };
            if font.font != TextFont::default().font && at.scale() == Vec3::ONE {
                let size = Vec2::new(text_width(text, height), height);
                let centre = (at.translation().truncate() - anchor.as_vec() * size)
                    * Vec2::new(1.0, -1.0)
                    + self.size / 2.0;
                texts.push(Text {
                    words: text.0.clone(),
                    rect: Rect::from_center_size(centre, size),
                });
            }
        }
        texts
    }

    fn is_touch(&self) -> bool {
        self.test.app.world().resource::<Seats>().is_touch
    }

    /// The window. A card for fingers or of large text scrolls, so it is given the height to show all of itself.
    fn panel_room(&self) -> Vec2 {
        let is_card = self.test.shown().panel().is_some_and(|it| it.cover() == PanelCover::Card);
        let is_large = self.test.app.world().resource::<DisplayOptions>().larger_text > 0;
        if is_card && (self.is_touch() || is_large) {
            self.size.with_y(4.0 * self.size.y)
        } else {
            self.size
        }
    }

    /// Draws the panel with egui. Returns its texts, and the rectangle of each of its widgets.
    pub fn draw_panel(&mut self) -> (Vec<Text>, Vec<(Option<String>, Rect)>) {
        let Some(panel) = self.test.shown().panel() else { return default() };
        let window =
            egui::Rect::from_min_size(egui::Pos2::ZERO, self.panel_room().to_array().into());
        let mut drawn = walris_ui::DrawnPanel::default();
        let mut shapes = Vec::new();
        let lettering = self.test.app.world().resource::<Lettering>();
        // Egui takes a pass to load its fonts, one for their fallbacks, and one to size the panel's layer.
        for _ in 0..if self.egui.cumulative_pass_nr() == 0 { 4 } else { 2 } {
            let input = egui::RawInput { screen_rect: Some(window), ..default() };
            let mut output = self.egui.run_ui(input, |ui| {
                walris_ui::use_fallback_fonts(ui.ctx(), lettering);
                drawn = walris_ui::draw_panel(ui.ctx(), window, &Theme::default(), panel, None);
            });
            output.textures_delta.clear();
            shapes = output.shapes;
        }
        let mut texts = Vec::new();
        for egui::epaint::ClippedShape { clip_rect, shape } in shapes {
            // The pictures of the games' menu are made of single characters.
            if let egui::Shape::Text(text) = shape
                && text.galley.text().trim().chars().count()
                    > usize::from(self.test.panel() == Some("menu"))
            {
                if let Some(word) = broken_word(&text.galley) {
                    self.faults.push(format!("{:?} is broken after {word:?}", text.galley.text()));
                }
                let text = Text {
                    words: text.galley.text().to_owned(),
                    rect: from_egui(text.visual_bounding_rect()),
                };
                if !holds(from_egui(clip_rect), text.rect) {
                    self.faults.push(format!("{text:?} is clipped"));
                }
                texts.push(text);
            }
        }
        let id = |spot| {
            panel
                .widgets()
                .find(|(its, _)| *its == spot)
                .and_then(|(_, it)| it.id())
                .map(str::to_owned)
        };
        let widgets = drawn.rects.iter().map(|&(spot, rect)| (id(spot), from_egui(rect))).collect();
        self.test.app.world_mut().resource_mut::<ShownPanel>().set_footer(drawn.footer);
        (texts, widgets)
    }

    /// Does something, and checks the screen that it leads to, which must have this panel.
    #[track_caller]
    pub fn visit(
        &mut self,
        panel: Option<&str>,
        act: impl FnOnce(&mut TestApp) -> &mut TestApp,
    ) -> &mut Self {
        act(&mut self.test).frames(55);
        assert_eq!(self.test.panel(), panel);

        // The game stands still meanwhile.
        let clock = self.test.app.world_mut().remove_resource::<TimeUpdateStrategy>().unwrap();
        self.test.ticks_a_frame(0);
        // Every window lays a screen out as one of these two does, only larger or smaller.
        let is_tightest = [WINDOWS[1], SMALL_PHONE].contains(&self.size);
        for language in Language::all().take(if is_tightest { usize::MAX } else { 1 }) {
            for larger_text in [0, 50] {
                if larger_text == 0 || self.size == WINDOWS[1] || language == Language::ENGLISH {
                    self.switch_to(language, larger_text);
                    let old_faults = self.faults.len();
                    self.check_screen();
                    let line = std::panic::Location::caller().line();
                    let place = format!(
                        "{panel:?} at {}, {} +{larger_text}%, line {line}",
                        self.size,
                        language.code()
                    );
                    for fault in &mut self.faults[old_faults..] {
                        *fault = format!("{place}: {fault}");
                    }
                }
            }
        }
        self.switch_to(Language::ENGLISH, 0);
        self.test.app.insert_resource(clock);
        self
    }

    fn switch_to(&mut self, language: Language, larger_text: u16) {
        let world = self.test.app.world_mut();
        world.insert_resource(ChosenLanguage(Some(language)));
        world.resource_mut::<DisplayOptions>().larger_text = larger_text;
        self.test.frames(1);
        assert_eq!(Language::current(), language, "no font: run scripts/test");
    }

    fn check_screen(&mut self) {
        let (on_panel, widgets) = self.draw_panel();
        // The board makes way for the panel as that was drawn.
        self.test.frames(1);
        let on_board = self.board_texts();
        self.check_outline();
        assert!(if self.test.panel().is_some() {
            on_panel.len() > 1
        } else {
            !on_board.is_empty()
        });

        for (texts, room) in [(&on_board, self.size), (&on_panel, self.panel_room())] {
            for (index, text) in texts.iter().enumerate() {
                if !holds(Rect::from_corners(Vec2::ZERO, room), text.rect) {
                    self.faults.push(format!("{text:?} leaves the window"));
                }
                if let Some(other) =
                    texts[..index].iter().find(|other| overlap(other.rect, text.rect))
                {
                    self.faults.push(format!("{text:?} overlaps {other:?}"));
                }
            }
        }
        if self.is_touch() {
            for (id, rect) in &widgets {
                if id.is_some() && rect.size().min_element() < FINGER {
                    self.faults.push(format!("{id:?} is too small for a finger: {}", rect.size()));
                }
            }
        }
        // The hook of a J reaches a little to the left of where its line begins.
        for text in on_panel.iter().filter(|text| {
            !widgets
                .iter()
                .any(|(_, rect)| holds(rect.inflate(0.1 * text.rect.height().min(40.0)), text.rect))
        }) {
            self.faults.push(format!("{text:?} spills out of its widget"));
        }
        // A card is meant to cover the board. Any other panel must leave all of it in view.
        if self.test.shown().panel().is_some_and(|panel| panel.cover() != PanelCover::Card) {
            let whole = widgets.iter().fold(Rect::EMPTY, |all, (_, rect)| all.union(*rect));
            // On a phone, the front door's tall buttons are meant to reach over WRUNG's picture.
            let is_of_grid =
                |text: &Text| text.words.chars().count() == 1 && !text.words.is_ascii();
            for text in on_board.iter().filter(|it| overlap(whole, it.rect) && !is_of_grid(it)) {
                self.faults.push(format!("{:?} is under the panel", text.words));
            }
        }
    }

    /// A screen reader must find a name for all that can be clicked.
    fn check_outline(&mut self) {
        let Some(panel) = self.test.shown().panel() else { return };
        let items = self.test.shown().outline().items;
        for id in panel.widgets().filter_map(|(_, widget)| widget.id()) {
            let item = items.iter().find(|item| item.key.ends_with(&format!("/{id}")));
            if item.is_none_or(|item| item.label.trim().is_empty()) {
                self.faults.push(format!("{id} has no name for a screen reader"));
            }
        }
    }
}
