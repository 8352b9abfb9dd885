//! Times the window's own work with no display: `cargo bench --bench window --features window-bench`.
//!
//! Files of variants in our JSON may follow `--`, and are timed too.
//!
//! A frame here is input, layout and tessellation. Drawing the triangles is the graphics driver's.

use std::fmt::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use eframe::App as _;
use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};
use sudoku_lens::{App, Host, Position, Solver, read_puzzles};

/// The allocator is the one that the program uses.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

struct Window {
    ctx: Context,
    app: App,
    title: String,
}

impl Window {
    /// Goes on to Explore. Gives the time from launch until the file was on the board.
    fn open(file: PathBuf, title: &str) -> (Self, Duration) {
        let began = Instant::now();
        let data = file.with_extension("data");
        let mut window = Self::launch(file, data);
        while !window.title.starts_with(title) {
            window.frame(Vec::new());
            std::thread::sleep(Duration::from_millis(2));
        }
        let took = began.elapsed();
        window.press(Modifiers::NONE, Key::F3);
        (window, took)
    }

    fn launch(file: PathBuf, data: PathBuf) -> Self {
        let ctx = Context::default();
        let host = Host { data_folder: Some(data), has_file_dialogs: false };
        Self { app: App::new(&ctx, &host, Some(file)), ctx, title: String::new() }
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) -> Duration {
        self.frame(vec![Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        }])
    }

    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let size = vec2(1920.0, 1080.0) / self.ctx.zoom_factor();
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, size));
        let began = Instant::now();
        let mut host = eframe::Frame::_new_kittest();
        let mut output =
            self.ctx.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| {
                self.app.logic(ui.ctx(), &mut host);
                self.app.ui(ui, &mut host);
            });
        output.textures_delta.clear();
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        for command in output.viewport_output.into_values().flat_map(|viewport| viewport.commands) {
            if let egui::ViewportCommand::Title(title) = command {
                self.title = title;
            }
        }
        began.elapsed()
    }

    /// Presses the key in each of 300 frames, at about the pace of a screen.
    fn report(&mut self, what: &str, key: Key) {
        let frame = |_| {
            std::thread::sleep(Duration::from_millis(12));
            self.press(Modifiers::NONE, key)
        };
        let mut times: Vec<_> = (0..300).map(frame).collect();
        times.sort();
        println!("{what}: median frame {:.2?}, 99% {:.2?}", times[150], times[296]);
    }
}

fn main() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let file = |name: &str, contents: String| {
        std::fs::write(folder.path().join(name), contents).expect("room for a file");
        folder.path().join(name)
    };
    let own: Vec<Position> =
        read_puzzles(&include_bytes!("../tests/fixtures/puzzles.txt")[..]).flatten().collect();

    let many = own.iter().cycle().take(50_000).map(|puzzle| format!("{puzzle}\n")).collect();
    println!("50,000 puzzles open in {:.0?}", Window::open(file("many.txt", many), "many").1);

    // One solve is stored again and again as a branch, so that every move has a proof to check.
    let steps = Solver::new(&own[7]).solve(&own[7]).steps;
    let mut moves = String::new();
    let proved: Vec<_> = steps.iter().take_while(|step| !step.assumes_unique()).collect();
    for (id, (index, step)) in (1..=10_000).zip(proved.iter().enumerate().cycle()) {
        let effect = |sign: char| {
            move |at: &sudoku_lens::Candidate| format!("{}{sign}{}", at.cell, at.digit)
        };
        let effects: Vec<_> = step
            .placements()
            .iter()
            .map(effect('='))
            .chain(step.removals().iter().map(effect('-')))
            .collect();
        let premises: Vec<_> = step.premises().iter().map(ToString::to_string).collect();
        let after = if index == 0 { 0 } else { id - 1 };
        let technique = step.technique();
        let _ = writeln!(
            moves,
            "(id: {id}, after: {after}, play: Step(technique: {technique:?}, effects: {effects:?}, premises: {premises:?})),"
        );
    }
    let session = |moves: &str| {
        format!(
            "Session(version: 1, puzzle: \"{}\", cursor: 0, tip: 10000, moves: [\n{moves}])",
            own[7]
        )
    };
    println!(
        "10,000 proved steps open in {:.0?}",
        Window::open(file("steps.ron", session(&moves)), "steps").1
    );

    let by_hand = |id: usize| {
        let play = if id.is_multiple_of(2) { "Restore(\"3r1c1\")" } else { "Hand(\"r1c1-3\")" };
        format!("(id: {id}, after: {}, play: {play}),\n", id - 1)
    };
    let (mut window, _) = Window::open(
        file("long.ron", session(&(1..=10_000).map(by_hand).collect::<String>())),
        "long",
    );
    window.report("stepping along a line of 10,000 moves", Key::PageDown);
    window.press(Modifiers::NONE, Key::F2);
    window.report("moving about the same game in Play", Key::ArrowRight);

    // A solution with one wrong candidate added to each cell swarms with patterns.
    let solution = Solver::new(&own[7]).solve(&own[7]).end.to_string();
    let cell = |(index, digit): (usize, u8)| {
        let wrong = b'1' + (digit - b'0' + (index * index % 8) as u8) % 9;
        (b'1'..=b'9')
            .map(move |slot| if slot == digit || slot == wrong { char::from(slot) } else { '.' })
    };
    let busy: String = solution.bytes().enumerate().flat_map(cell).collect();
    let position: Position = busy.parse().expect("729 characters");
    let patterns = Solver::new(&position).scan(&position).len();
    let (mut window, _) = Window::open(file("busy.txt", busy), "busy");
    window.report(&format!("walking a list of {patterns} patterns"), Key::N);

    let hardest =
        "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";
    let (mut window, _) = Window::open(file("hardest.txt", hardest.into()), "hardest");
    window.press(Modifiers::COMMAND, Key::R);
    window.report("stepping while the hardest puzzle is solved", Key::PageDown);

    for (what, modifiers, opens, key) in [
        ("presenting that solve", Modifiers::NONE, Key::F5, Key::PageDown),
        ("the course", Modifiers::NONE, Key::F4, Key::ArrowDown),
        ("a unit", Modifiers::COMMAND, Key::T, Key::Enter),
        ("the start page", Modifiers::COMMAND, Key::W, Key::Tab),
        ("typing a puzzle", Modifiers::COMMAND, Key::N, Key::Num1),
    ] {
        window.press(Modifiers::NONE, Key::Escape);
        window.press(modifiers, opens);
        window.report(what, key);
    }

    // The longest of these has the most cages, lines and dots.
    let variants = include_str!("../assets/variant-practice/pointing-at-clue.jsonl").lines();
    let crowded = variants.max_by_key(|line| line.len()).unwrap_or_default();
    let named = std::env::args().skip(1).filter(|it| !it.starts_with('-'));
    let named = named.map(|path| std::fs::read_to_string(path).expect("a variant to open"));
    for (number, variant) in [crowded.into()].into_iter().chain(named).enumerate() {
        let path = file(&format!("variant{number}.json"), variant);
        let (mut window, _) = Window::open(path, "variant");
        window.report(&format!("walking the patterns of variant {number}"), Key::N);
    }

    let photo = "tests/fixtures/pictures/on-its-side.jpg".into();
    let mut window = Window::launch(photo, folder.path().join("photo.data"));
    for _ in 0..100 {
        std::thread::sleep(Duration::from_millis(12));
        window.frame(Vec::new());
    }
    window.report("looking over a photo", Key::ArrowRight);
}
