//! Opens the real window.

use std::path::PathBuf;

use super::app::{App, Host};
use super::store::UserData;
use crate::app::views::settings::{SMALLEST_LAYOUT, SMALLEST_SCALE};

const ICON: &[u8] = include_bytes!("../../../assets/icon.png");

/// Runs the window until it is closed. The error is a sentence for the terminal.
pub fn launch(file: Option<PathBuf>) -> Result<(), String> {
    const INSTEAD: &str = "The subcommands work without a window: see `sudoku-lens --help`.";
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(format!("there is no display to open the window on. {INSTEAD}"));
    }
    #[cfg(windows)]
    if !is_set(DETACHED) && relaunch_without_console().is_ok() {
        return Ok(());
    }
    let data_folder = std::env::var_os("SUDOKU_LENS_DATA").map(PathBuf::from).or_else(|| {
        directories::ProjectDirs::from("", "", "sudoku-lens")
            .map(|folders| folders.data_local_dir().into())
    });
    let settings = UserData::read(data_folder.as_deref()).settings;
    let host = Host { data_folder, has_file_dialogs: true };
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("sudoku-lens")
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_inner_size(settings.window_size)
        .with_maximized(settings.maximised)
        .with_min_inner_size(SMALLEST_LAYOUT.map(|side| SMALLEST_SCALE * side));
    let options = eframe::NativeOptions {
        viewport,
        renderer: eframe::Renderer::Glow,
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(leave_quitting_to_the_app)),
        ..Default::default()
    };
    #[cfg(target_os = "macos")]
    let finder = super::finder::FinderListener::start();
    let ended = eframe::run_native(
        "Sudoku Lens",
        options,
        Box::new(|creation| {
            #[cfg(target_os = "macos")]
            finder.deliver_to(&creation.egui_ctx);
            Ok(Box::new(App::new(&creation.egui_ctx, &host, file)))
        }),
    );
    ended.map_err(|error| {
        #[cfg(any(windows, target_os = "macos"))]
        alert(&format!("The window could not be opened: {error}. It needs OpenGL 2 or later."));
        format!("the window could not be opened: {error}. {INSTEAD}")
    })
}

/// Windows and macOS start the program with no terminal to complain on.
#[cfg(any(windows, target_os = "macos"))]
fn alert(message: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title("Sudoku Lens").set_description(message).show();
}

/// The default menu's Quit ends the process with no close request. Without that menu, Cmd+Q arrives
/// as a key, and quits as File > Quit does.
#[cfg(target_os = "macos")]
fn leave_quitting_to_the_app(events: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    use winit::platform::macos::EventLoopBuilderExtMacOS;
    events.with_default_menu(false);
}

#[cfg(windows)]
const DETACHED: &str = "SUDOKU_LENS_DETACHED";

/// The subcommands need a console program, and Windows gives such a program a console. Handing the
/// window to a detached copy lets that console close.
#[cfg(windows)]
fn relaunch_without_console() -> std::io::Result<std::process::Child> {
    use std::os::windows::process::CommandExt;
    use std::process::{Command, Stdio};
    const DETACHED_PROCESS: u32 = 0x8;
    let mut copy = Command::new(std::env::current_exe()?);
    copy.args(std::env::args_os().skip(1)).env(DETACHED, "1").creation_flags(DETACHED_PROCESS);
    copy.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
}
