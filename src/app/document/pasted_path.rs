//! Tells the path of a file from other pasted text.

use std::path::PathBuf;

use engine::formats;
use percent_encoding::percent_decode_str;

/// No system allows a longer path, even with every byte escaped.
const LONGEST: usize = 16 << 10;

/// The file that the text names, as a file manager, a terminal or a browser would copy it.
pub fn pasted_path(text: &str) -> Option<PathBuf> {
    let line = text.trim();
    if line.len() > LONGEST || line.contains('\n') {
        return None;
    }
    let unquoted = |quote| line.strip_prefix(quote)?.strip_suffix(quote);
    let written = ['"', '\''].into_iter().find_map(unquoted).unwrap_or(line);
    let path = of_url(written).or_else(|| in_home(written)).unwrap_or_else(|| written.into());
    if !path.is_absolute() {
        return None;
    }
    if path.is_file() {
        return Some(path);
    }
    // A terminal puts a backslash before each space.
    let unescaped = PathBuf::from(path.to_string_lossy().replace("\\ ", " "));
    if unescaped.is_file() {
        return Some(unescaped);
    }
    // A missing file is worth naming, but a puzzle may begin with a slash too, and so may a remark.
    let is_other_text =
        line.starts_with("//") || formats::read(line.as_bytes()).any(|it| it.is_ok());
    (!is_other_text && !path.exists()).then_some(path)
}

/// Only a file on this machine counts, since no server is ever contacted.
fn of_url(text: &str) -> Option<PathBuf> {
    let address = text.strip_prefix("file://")?;
    let path = address.strip_prefix("localhost").unwrap_or(address);
    let path = percent_decode_str(path).decode_utf8().ok()?;
    let after_root = path.strip_prefix('/')?;
    // On Windows the path begins with its drive, as in `file:///C:/puzzles`.
    Some(if cfg!(windows) { after_root } else { &path }.into())
}

fn in_home(text: &str) -> Option<PathBuf> {
    let within = text.strip_prefix("~/")?;
    Some(std::env::home_dir()?.join(within))
}

#[cfg(test)]
mod tests {
    use engine::testing::EASY;

    use super::*;

    #[test]
    fn a_path_may_be_quoted_escaped_or_a_url() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("week 1 é.sdk");
        std::fs::write(&file, EASY).unwrap();
        let plain = file.display().to_string();
        let in_url = plain.replace('\\', "/").replace(' ', "%20").replace('é', "%C3%A9");
        let in_url = in_url.trim_start_matches('/');
        for text in [
            format!("{plain}\n"),
            format!("\"{plain}\""),
            format!(" '{plain}' "),
            plain.replace(' ', "\\ "),
            format!("file:///{in_url}\r\n"),
            format!("file://localhost/{in_url}"),
        ] {
            assert_eq!(pasted_path(&text), Some(file.clone()), "{text}");
        }
        let missing = folder.path().join("missing.sdk");
        assert_eq!(pasted_path(&missing.display().to_string()), Some(missing));
    }

    #[test]
    fn puzzles_remarks_and_files_on_a_server_are_no_path() {
        for text in [EASY, &format!("/{EASY}"), "// a remark", "file://server/a.sdk", "Cargo.toml"]
        {
            assert_eq!(pasted_path(text), None, "{text}");
        }
    }
}
