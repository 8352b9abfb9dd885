//! Where a command writes, and what keeps it from destroying the input or someone's work.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use engine::formats::{self, FileContents, Puzzle};
use engine::session::{self, Destination};
use engine::vision::{is_pdf, is_picture};

use super::batch::InputFile;
use super::{Failure, complain};

/// Whether the path is `-`, or another name of standard output such as `/dev/fd/1`.
pub fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-") || matches!(Destination::of(path), Ok(Destination::StandardOutput))
}

/// Writes to a file or to standard output. A session with a player's work in it is copied first.
pub fn write(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    if is_standard_output(path) {
        session::check_size(contents)?;
        let mut out = io::stdout().lock();
        out.write_all(contents)?;
        return Ok(out.flush()?);
    }
    let Some(file) = plain_file(path).filter(|file| holds_other_work(file, contents)) else {
        return replace(path, contents);
    };
    let name = path.display();
    let backup = back_up(&file).map_err(|error| {
        Failure::Error(format!(
            "{name} has notes or moves made by hand, and was left alone since no backup could be made: {error}"
        ))
    })?;
    if let Err(failure) = replace(path, contents) {
        let _ = fs::remove_file(&backup);
        return Err(failure);
    }
    let backup = backup.display();
    complain(&format!("{name} had notes or moves made by hand; a backup is kept as {backup}"));
    Ok(())
}

fn replace(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    session::write_document(path, contents).map_err(|error| Failure::Error(error.to_string()))
}

/// Whether the input itself may be written over.
#[derive(Args)]
pub struct Overwrite {
    /// Write over the input even where something in it would be lost
    #[arg(long)]
    force: bool,
}

impl Overwrite {
    /// Writes what was made from `source`. A session among `contents` has all that the source had.
    pub fn write(&self, source: &InputFile, path: &Path, contents: &[u8]) -> Result<(), Failure> {
        let input = plain_file(path).filter(|file| source.is_file(file));
        let Some(earlier) = input.map(fs::read).transpose()? else { return write(path, contents) };
        match loss(&earlier, contents) {
            None => replace(path, contents),
            Some(_) if self.force => write(path, contents),
            Some(loss) => Err(Failure::Error(format!(
                "{} is the input, and writing over it would lose {loss}; choose another name, or give --force",
                path.display()
            ))),
        }
    }
}

/// The file that writing to `path` would replace, if there is one.
fn plain_file(path: &Path) -> Option<PathBuf> {
    match Destination::of(path) {
        Ok(Destination::File(file)) if path != Path::new("-") && file.exists() => Some(file),
        _ => None,
    }
}

fn is_session(contents: &[u8]) -> bool {
    matches!(formats::open(contents), Ok(FileContents::Session(_)))
}

/// What the earlier file holds that the later one, made from it, does not.
fn loss(earlier: &[u8], later: &[u8]) -> Option<&'static str> {
    if is_picture(earlier) {
        return Some("the picture");
    }
    if is_pdf(earlier) {
        return Some("the PDF");
    }
    match (is_session(earlier), is_session(later)) {
        (true, true) => return None,
        (true, false) => return Some("the session's moves and notes"),
        (false, true) => return Some("the puzzle in the form that other programs read"),
        (false, false) => {}
    }
    let puzzle = |contents| -> Option<Puzzle> { formats::read(contents).next()?.ok() };
    let Some((before, after)) = puzzle(earlier).zip(puzzle(later)) else {
        return Some("the puzzle");
    };
    // The reader passes over an author, a remark or a solution, so the text is compared too.
    let text = |contents| String::from_utf8_lossy(contents);
    let earlier = text(earlier);
    let later = text(later);
    let digits = |text: &str| text.matches(|c| matches!(c, '1'..='9')).count();
    let mut words = earlier.split(|c: char| !c.is_alphabetic() || c.eq_ignore_ascii_case(&'x'));
    if before.position.rules() != after.position.rules() {
        Some("its rules")
    } else if before.position.givens() != after.position.givens() {
        Some("which digits are givens")
    } else if before.position != after.position {
        Some("its placed digits or candidates")
    } else if before.notes != after.notes {
        Some("its notes")
    } else if before.title != after.title {
        Some("its title")
    } else if digits(&earlier) > digits(&later) || !words.all(|word| later.contains(word)) {
        Some("what it holds besides the puzzle")
    } else {
        None
    }
}

/// Whether the file is a session that solving again would not bring back. A damaged one may be.
fn holds_other_work(file: &Path, contents: &[u8]) -> bool {
    let Ok(Ok(FileContents::Session(loaded))) = File::open(file).map(formats::open) else {
        return false;
    };
    match *loaded {
        Ok(session) => session.has_own_work() && session::to_ron(&session).as_bytes() != contents,
        Err(_) => true,
    }
}

/// Copies the file to the first free name of `s.ron.bak`, `s.ron.2.bak` and so on.
fn back_up(file: &Path) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let ending = if number == 1 { "bak".into() } else { format!("{number}.bak") };
        let backup = file.with_added_extension(ending);
        match File::create_new(&backup) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            created => {
                let mut copy = created?;
                let mut original = File::open(file)?;
                if let Err(error) = copy_whole(&mut original, &mut copy) {
                    let _ = fs::remove_file(&backup);
                    return Err(error);
                }
                return Ok(backup);
            }
        }
    }
}

/// Copies the permissions and the contents, and waits until they are on the disk.
fn copy_whole(original: &mut File, copy: &mut File) -> io::Result<()> {
    copy.set_permissions(original.metadata()?.permissions())?;
    io::copy(original, copy)?;
    copy.sync_all()
}
