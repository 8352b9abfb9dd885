//! The window's layers use only those before them.

use std::path::{Path, PathBuf};

const LAYERS: [&str; 5] = ["widgets", "document", "views", "screens", "shell"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    for (index, layer) in LAYERS.iter().enumerate() {
        let mut forbidden: Vec<_> =
            LAYERS[index + 1..].iter().map(|later| format!("app::{later}")).collect();
        // Brute force and the checker belong on a worker, behind `solve` or `session`.
        forbidden.extend(["engine::search", "check_within", "super::super"].map(String::from));
        match *layer {
            "widgets" => forbidden.push("crate::".into()),
            "document" => forbidden.push("egui::Ui".into()),
            _ => {}
        }
        for path in sources(&app.join(layer)) {
            let source = std::fs::read_to_string(&path).unwrap();
            let found = forbidden.iter().find(|name| source.contains(*name));
            assert_eq!(found, None, "{}", path.display());
        }
    }
}
