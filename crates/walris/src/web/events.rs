//! Carries what happens in the page to the app's next frame, and the app's wishes to the page.

use std::cell::RefCell;
use std::path::Path;

use bevy::diagnostic::FrameCount;
use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use walris_input::Interrupted;
use walris_shell::persistence::EmergencySave;
use walris_shell::{Consequence, CopyText, FileProblem, FullScreen};
use walris_storage::LooseFile;
use wasm_bindgen::prelude::wasm_bindgen;

use super::page;
use crate::window::copy_notice;
use crate::window::transfer::{Arrived, HandOut, LinkOpened, PickFile, PlatformSystems};

/// By this frame the engine has built its pipelines, and the first panel has been laid out.
const FIRST_FULL_FRAME: u32 = 3;

/// The page's only way to the app, which belongs to the event loop once it runs.
struct Inbox {
    changes: CommandQueue,
    event_loop: EventLoopProxy<WinitUserEvent>,
    emergency_save: EmergencySave,
}

thread_local! {
    static INBOX: RefCell<Option<Inbox>> = const { RefCell::new(None) };
}

pub(super) fn plugin(app: &mut App) {
    INBOX.set(Some(Inbox {
        changes: CommandQueue::default(),
        event_loop: (**app.world().resource::<EventLoopProxyWrapper>()).clone(),
        emergency_save: app.world().resource::<EmergencySave>().clone(),
    }));
    let fill_screen = fill_screen.run_if(resource_exists_and_changed::<FullScreen>);
    app.add_systems(First, (empty_inbox, answer, fill_screen).chain().in_set(PlatformSystems));
}

/// Has the next frame make a change, and wakes the app if it sleeps.
fn post(change: impl FnOnce(&mut World) + Send + 'static) {
    let event_loop = INBOX.with_borrow_mut(|inbox| {
        let inbox = inbox.as_mut()?;
        inbox.changes.push(change);
        Some(inbox.event_loop.clone())
    });
    if let Some(event_loop) = event_loop {
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    }
}

pub(super) fn send(message: impl Message) {
    post(|world| _ = world.write_message(message));
}

fn empty_inbox(mut commands: Commands) {
    INBOX.with_borrow_mut(|inbox| {
        if let Some(inbox) = inbox {
            commands.append(&mut inbox.changes);
        }
    });
}

fn answer(
    frame: Res<FrameCount>,
    mut files: MessageReader<HandOut>,
    mut picks: MessageReader<PickFile>,
    mut copies: MessageReader<CopyText>,
) {
    if frame.0 == FIRST_FULL_FRAME {
        page::show_game();
    }
    for HandOut(file) in files.read() {
        page::download(&file.plain_name(), file.text());
    }
    if picks.read().count() > 0 {
        page::pick_file();
    }
    for CopyText(text) in copies.read() {
        page::copy(text);
    }
}

fn fill_screen(full_screen: Res<FullScreen>) {
    page::fill_screen(full_screen.0);
}

/// The most bytes that are worth reading of a file.
#[wasm_bindgen(js_name = readLimit)]
pub fn read_limit() -> usize {
    LooseFile::READ_LIMIT
}

/// A file was dropped or picked.
#[wasm_bindgen(js_name = fileArrived)]
pub fn file_arrived(name: &str, bytes: &[u8]) {
    send(Arrived(LooseFile::from_bytes(Path::new(name), bytes)));
}

/// A file was dropped or picked, and the browser could not read it. A folder is such a file.
#[wasm_bindgen(js_name = fileFailed)]
pub fn file_failed(name: &str, cause: &str) {
    let reason = walris_text::tr!("file-unreadable", cause = cause);
    send(Arrived(Err(LooseFile::new(name, String::new()).error(reason))));
}

/// The page's address has a fragment.
#[wasm_bindgen(js_name = linkOpened)]
pub fn link_opened(fragment: String) {
    send(LinkOpened(fragment));
}

/// Text was copied, or else there is a reason why not.
#[wasm_bindgen]
pub fn copied(failure: Option<String>) {
    send(copy_notice(failure));
}

/// The page now fills the screen, or no longer does.
#[wasm_bindgen(js_name = screenFilled)]
pub fn screen_filled(is_filled: bool) {
    post(move |world| world.insert_resource(FullScreen(is_filled)));
}

/// The game can no longer be seen. There may never be another frame, so it is saved here and now.
#[wasm_bindgen]
pub fn hidden() {
    let save = INBOX.with_borrow(|inbox| inbox.as_ref().map(|inbox| inbox.emergency_save.clone()));
    for error in save.iter().flat_map(EmergencySave::flush) {
        send(FileProblem { consequence: Consequence::NotSaved, error });
    }
    send(Interrupted::LostControls);
}
