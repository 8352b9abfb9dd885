//! A few overlays as the window really draws them. `UPDATE_SNAPSHOTS=1` renews the images.

use egui_kittest::{Harness, SnapshotOptions};
use engine::formats::first_position;
use engine::techniques::{explain, technique};
use engine::testing::findings;

use crate::app::document::Document;
use crate::app::views::board::{self, BoardContents};
use crate::app::views::{ScreenName, Settings, View, palette};

#[test]
fn overlays_look_as_they_did() {
    let mut results = egui_kittest::SnapshotResults::new();
    for (id, theme) in [
        ("hidden-single", egui::Theme::Light),
        ("jagged-triple", egui::Theme::Dark),
        ("finned-x-wing", egui::Theme::Light),
        ("aic", egui::Theme::Dark),
        ("als-xz", egui::Theme::Light),
        ("cage-combinations", egui::Theme::Light),
        ("packing", egui::Theme::Dark),
    ] {
        let position = first_position(technique(id).unwrap().example()).unwrap();
        let scene =
            explain(&position, &findings(id, &position)[0], true).beats.pop().unwrap().scene;
        let builder = Harness::builder()
            .with_size([520.0, 520.0])
            .with_theme(theme)
            .with_context_setup(palette::install);
        let mut harness = builder.build_ui(|ui| {
            let document = Document::blank(ui.ctx());
            let settings = Settings::default();
            let room = ui.max_rect();
            let contents = BoardContents::of(&position).with_scene(&scene);
            board::show(
                ui,
                room,
                contents,
                &mut View::new(&document, &settings, &Default::default(), ScreenName::Explore, &[]),
            );
        });
        harness.run();
        // Drivers differ slightly in how they smooth edges.
        results.add(harness.try_snapshot_options(
            id,
            &SnapshotOptions::new().threshold(2.0).max_failed_pixels(40),
        ));
    }
    results.unwrap();
}
