//! Visits every screen of every game at three sizes, and checks where each text lies.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy::window::PrimaryWindow;
use bevy_egui::egui;
use bevy_walris::{Board, InputQueue, Theme, ViewSize};
use tempfile::TempDir;
use walris_core::Stage;
use walris_render::screen::PanelCover;
use walris_render::sprites::Fleeting;
use walris_render::text_width;
use walris_test_utils::TestApp;

use super::tests::open;

const SIZES: [Vec2; 3] =
    [Vec2::new(480.0, 300.0), Vec2::new(880.0, 560.0), Vec2::new(1920.0, 1080.0)];
/// The widest name that can be typed.
const WIDE_NAME: &str = "w w w w w w w w w w w w w w w w w w w w";

#[derive(Debug)]
struct Text {
    words: String,
    rect: Rect,
}

/// The program in a window of one size.
struct Tour {
    test: TestApp,
    size: Vec2,
    egui: egui::Context,
    faults: Vec<String>,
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

impl Tour {
    fn new(size: Vec2) -> Self {
        let home = TempDir::new().unwrap();
        let mut test = open(&home);
        let fit = move |mut commands: Commands,
                        board: Single<Entity, (With<Board>, Without<ViewSize>)>| {
            commands.entity(*board).insert(ViewSize(size));
        };
        let window = Window { resolution: size.as_uvec2().into(), ..default() };
        test.app
            .add_plugins(TransformPlugin)
            .add_systems(PreUpdate, fit)
            .insert_resource(walris_shell::FullScreen(false));
        test.app.insert_resource(walris_shell::Newcomer).world_mut().spawn((window, PrimaryWindow));
        Self { test, size, egui: default(), faults: Vec::new(), _home: home }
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

    /// Draws the panel with egui. Returns its texts, and the rectangle of each of its widgets.
    fn draw_panel(&mut self) -> (Vec<Text>, Vec<(Option<String>, Rect)>) {
        let Some(panel) = self.test.shown().panel() else { return default() };
        let window =
            egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(self.size.x, self.size.y));
        let mut spots = Vec::new();
        let mut shapes = Vec::new();
        // Egui loads the fonts in the first pass, and sizes the panel's layer in the second.
        for _ in 0..3 {
            let input = egui::RawInput { screen_rect: Some(window), ..default() };
            let mut output = self.egui.run_ui(input, |ui| {
                spots = walris_ui::draw_panel(ui.ctx(), window, &Theme::default(), panel, None).0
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
        (texts, spots.into_iter().map(|(spot, rect)| (id(spot), from_egui(rect))).collect())
    }

    /// Does something, and checks the screen that it leads to, which must have this panel.
    #[track_caller]
    fn visit(
        &mut self,
        panel: Option<&str>,
        act: impl FnOnce(&mut TestApp) -> &mut TestApp,
    ) -> &mut Self {
        act(&mut self.test).frames(55);
        assert_eq!(self.test.panel(), panel);
        let old_faults = self.faults.len();
        let on_board = self.board_texts();
        let (on_panel, widgets) = self.draw_panel();
        assert!(if panel.is_some() { on_panel.len() > 1 } else { !on_board.is_empty() });

        for texts in [&on_board, &on_panel] {
            for (index, text) in texts.iter().enumerate() {
                if !holds(Rect::from_corners(Vec2::ZERO, self.size), text.rect) {
                    self.faults.push(format!("{text:?} leaves the window"));
                }
                if let Some(other) =
                    texts[..index].iter().find(|other| overlap(other.rect, text.rect))
                {
                    self.faults.push(format!("{text:?} overlaps {other:?}"));
                }
            }
        }
        // The hook of a J reaches a little to the left of where its line begins.
        let overhang = self.size.y / 500.0;
        for text in on_panel.iter().filter(|text| {
            !widgets.iter().any(|(_, rect)| holds(rect.inflate(overhang), text.rect))
        }) {
            self.faults.push(format!("{text:?} spills out of its widget"));
        }
        // A card is meant to cover the board. Any other panel must leave all of it in view.
        if self.test.shown().panel().is_some_and(|panel| panel.cover() != PanelCover::Card) {
            let whole = widgets.iter().fold(Rect::EMPTY, |all, (_, rect)| all.union(*rect));
            for text in on_board.iter().filter(|text| overlap(whole, text.rect)) {
                self.faults.push(format!("{:?} is under the panel", text.words));
            }
        }
        for fault in &mut self.faults[old_faults..] {
            *fault = format!(
                "{panel:?} at {}, line {}: {fault}",
                self.size,
                std::panic::Location::caller().line()
            );
        }
        self
    }

    /// The pages that Walris, Cooperate and DreamKatz share, from the front door and back.
    fn shared_pages(&mut self) -> &mut Self {
        self.visit(Some("ready"), |test| test)
            .visit(Some("modes"), |test| test.choose("Modes"))
            .visit(Some("players"), |test| test.tap("Escape").choose("Play together"))
            .visit(Some("settings"), |test| test.tap("Escape").choose("Settings"))
            .visit(Some("options"), |test| test.choose("Options"))
            .visit(Some("controls"), |test| test.tap("Escape").choose("Controls"))
            .visit(Some("controls"), |test| test.choose("Pads"))
            .visit(Some("controls"), |test| test.choose("Handling"))
            .visit(Some("help"), |test| test.tap("Escape Escape h").choose("Keys"))
            .visit(Some("help"), |test| test.choose("Signs"))
            .visit(Some("menu"), |test| test.tap("h g"))
            .visit(Some("ready"), |test| test.tap("Escape"))
    }

    /// From the front door, through a game and its ending, to its replay and back.
    fn a_game(&mut self) -> &mut Self {
        self.visit(None, |test| test.tap("p").frames(2).tap("w w w"))
            .visit(Some("paused"), |test| test.tap("p"))
            .visit(Some("end game"), |test| test.choose("End game"))
            .visit(Some("name"), |test| test.choose("End it"))
            .visit(Some("name"), |test| test.tap(WIDE_NAME).tap("Enter").tap(WIDE_NAME))
            .visit(Some("over"), |test| test.tap("Enter"))
            .visit(Some("top ten"), |test| test.choose("Top ten"))
            .visit(Some("replay"), |test| test.tap("Escape").choose("Watch"))
            .visit(Some("ready"), |test| test.tap("Escape r"))
    }
}

fn at_every_size(tour: impl Fn(&mut Tour)) {
    let mut faults = Vec::new();
    for size in SIZES {
        let mut at_this_size = Tour::new(size);
        tour(&mut at_this_size);
        faults.append(&mut at_this_size.faults);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_text_overlaps_or_is_clipped_in_walris() {
    at_every_size(|tour| {
        tour.shared_pages()
            .a_game()
            .visit(None, |test| test.tap("m"))
            .visit(Some("demo paused"), |test| test.tap("p"))
            .visit(Some("bot"), |test| test.tap("Escape").setting("Bot"))
            .visit(Some("players"), |test| test.tap("Escape Escape").choose("Play with the bot"))
            .visit(None, |test| test.tap("Escape").mode("Marathon").choose("Start"))
            .visit(None, |test| test.tap("p r").frames(60).mode("Three Minutes").choose("Start"))
            .visit(Some("name"), |test| {
                let pad = test.tap("p").frames(60).end_game().new_pad();
                test.push(pad, GamepadButton::DPadLeft)
                    .frames(60)
                    .choose_by_pad(pad, "wwwwwwwwwwwwwwwwwwww")
            })
            .visit(Some("name"), |test| {
                test.choose("Don't keep").tap("r").frames(60).choose("Save 0 points")
            });
    });
}

#[test]
fn no_text_overlaps_or_is_clipped_before_any_stage() {
    at_every_size(|tour| {
        tour.visit(Some("stages"), |test| test.frames(2).choose("Stages"))
            .visit(Some("own stages"), |test| test.choose("Your stages"));
        // Every size lays a panel out alike, so the others try one stage of each world.
        let step = if tour.size == SIZES[1] { 1 } else { Stage::PER_WORLD };
        for stage in Stage::built_in().iter().step_by(step) {
            let world = tour.test.app.world_mut();
            world.query::<&mut InputQueue>().single_mut(world).unwrap().open_stage(stage);
            tour.visit(Some("stage ready"), |test| test);
        }
    });
}

#[test]
fn no_text_overlaps_or_is_clipped_in_a_stage_in_duet_or_in_a_daily_game() {
    fn to_the_end(test: &mut TestApp) -> &mut TestApp {
        test.tap("= = = = = = = = =")
            .ticks_a_frame(25)
            .until(|test| test.panel().is_some())
            .ticks_a_frame(1)
    }
    at_every_size(|tour| {
        tour.test.app.init_resource::<walris_shell::OffersCopying>();
        tour.visit(None, |test| test.frames(2).choose("Stages").tap("Enter").frames(2).tap("p"))
            .visit(Some("paused"), |test| test.tap("p"))
            .visit(Some("stage lost"), |test| to_the_end(test.tap("p")))
            .visit(Some("paused"), |test| test.tap("Backspace"))
            .visit(Some("stage won"), |test| to_the_end(test.tap("r").frames(3).tap("s i")))
            .visit(Some("ready"), |test| test.tap("Escape Escape"))
            .visit(Some("daily"), |test| test.choose("Daily"))
            .visit(Some("daily ready"), |test| test.choose("Play"))
            .visit(None, |test| test.tap("p"))
            .visit(Some("daily over"), to_the_end)
            .visit(Some("daily"), |test| test.choose("Calendar"))
            .visit(Some("ready"), |test| test.tap("Escape"))
            .visit(None, |test| test.mode("Duet").choose("Start"))
            .visit(Some("name"), to_the_end);
    });
}

#[test]
fn no_text_overlaps_or_is_clipped_in_any_lesson() {
    at_every_size(|tour| {
        tour.test.frames(2).mode("Tutorial");
        for _ in 0..9 {
            tour.visit(Some("lesson ready"), |test| test)
                .visit(Some("lesson"), |test| test.choose("Go"));
            // At top speed a lesson is soon won or lost.
            tour.test.tap("= = = = = = = = = e o").ticks_a_frame(10);
            let verdict =
                tour.test.until(|test| test.panel() != Some("lesson")).ticks_a_frame(1).panel();
            let button = if verdict == Some("lesson passed") { "Next" } else { "Skip" };
            tour.visit(verdict, |test| test).test.choose(button);
        }
    });
}

#[test]
fn no_text_overlaps_or_is_clipped_in_cooperate() {
    at_every_size(|tour| {
        tour.test.frames(2).tap("g").choose("Cooperate").frames(2);
        tour.shared_pages().a_game().visit(None, |test| test.tap("p").tap(&["w"; 20].join(" ")));
    });
}

#[test]
fn no_text_overlaps_or_is_clipped_in_dreamkatz() {
    at_every_size(|tour| {
        tour.test.frames(2).tap("g").choose("DreamKatz").frames(2);
        tour.shared_pages()
            .a_game()
            .visit(None, |test| test.choose("Arcade"))
            .visit(None, |test| test.tap("Space"));
    });
}

#[test]
fn no_text_overlaps_or_is_clipped_in_wrung() {
    at_every_size(|tour| {
        tour.visit(Some("ready"), |test| test.frames(2).tap("g").choose("WRUNG"))
            .visit(Some("settings"), |test| test.choose("Settings"))
            .visit(None, |test| test.tap("Escape p a Enter"))
            .visit(Some("paused"), |test| test.tap("Escape"))
            .visit(Some("over"), |test| {
                test.tap("Escape").down("Space").until(|test| test.panel().is_some()).up("Space")
            });
    });
}

#[test]
fn continue_and_an_unnamed_score_move_no_button_of_the_front_door() {
    let mut tour = Tour::new(SIZES[1]);
    tour.test.app.world_mut().remove_resource::<walris_shell::Newcomer>();
    let buttons = |tour: &mut Tour| {
        tour.test.frames(60);
        Vec::from_iter(tour.draw_panel().1.into_iter().filter_map(|(id, rect)| Some((id?, rect))))
    };
    let at_first = buttons(&mut tour);

    tour.test
        .tap("p p")
        .frames(60)
        .end_game()
        .frames(60)
        .choose("Don't keep")
        .tap("r p p")
        .frames(60);
    tour.test.tap("g").choose("Cooperate").frames(2).tap("g").choose("Walris");
    let (new, old): (Vec<_>, Vec<_>) =
        buttons(&mut tour).into_iter().partition(|button| !at_first.contains(button));
    assert_eq!(old, at_first);
    assert!(new.iter().map(|(id, _)| id).eq(["continue", "claim-score"]), "{new:?}");
}
