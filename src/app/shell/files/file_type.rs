//! The kinds of file that the window saves.

use std::path::Path;

pub struct FileType {
    /// What a file dialog calls it.
    pub name: &'static str,
    /// The usual one first.
    pub extensions: Vec<&'static str>,
}

impl FileType {
    pub fn of(extension: &'static str) -> Self {
        let (name, others): (_, &[_]) = match extension {
            "ron" => ("Sudoku Lens session", &[]),
            "png" => ("PNG picture", &[]),
            "svg" => ("SVG picture", &[]),
            "pdf" => ("PDF document", &[]),
            "html" => ("Web page", &["htm"]),
            "zip" => ("ZIP archive", &[]),
            "md" | "bbcode" => ("Forum post", &["txt"]),
            "csv" => ("CSV table", &["txt"]),
            "json" => ("JSON puzzle", &["txt"]),
            "sdk" => ("Sudoku file", &["txt"]),
            _ => ("Text file", &["sdm", "sdx", "ss", "md"]),
        };
        Self { name, extensions: [&[extension], others].concat() }
    }

    pub fn matches(&self, path: &Path) -> bool {
        let given = path.extension().unwrap_or_default();
        self.extensions.iter().any(|extension| given.eq_ignore_ascii_case(extension))
    }
}
