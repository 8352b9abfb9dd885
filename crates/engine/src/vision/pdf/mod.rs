//! The pages of a PDF, as pictures.
//!
//! A few bytes of PDF can ask for any amount of memory and time, and the renderer has no limit on
//! either. So the pages are drawn by a second process, which ends itself at our limits.

mod drawing;

use std::io::{BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::OnceLock;

pub use drawing::draw_pages;

use super::{MAX_BYTES, Photo, Pixels};

pub const MAX_PAGES: usize = 500;
const MAX_MEMORY: usize = 512 << 20;
const MAX_SECONDS_A_PAGE: u64 = 10;
/// The subcommand with which the program calls [`draw_pages`].
pub const DRAW_COMMAND: &str = "draw-pdf";

static PROGRAM: OnceLock<PathBuf> = OnceLock::new();

/// Names the program that has [`DRAW_COMMAND`]. Until this is called, PDFs are refused.
pub fn draw_with(program: PathBuf) {
    PROGRAM.get_or_init(|| program);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PdfError {
    #[error("this PDF is damaged or cut short")]
    Damaged,
    #[error(
        "this PDF is locked with a password; print it to a new PDF, or open a screenshot of it"
    )]
    Encrypted,
    #[error("this PDF is over the limit of {} MiB or {MAX_PAGES} pages", MAX_BYTES >> 20)]
    TooLarge,
    #[error("drawing this PDF is over the limit of {} MiB of memory", MAX_MEMORY >> 20)]
    TooMuchMemory,
    #[error("drawing this PDF is over the limit of {MAX_SECONDS_A_PAGE} seconds for a page")]
    TooSlow,
    #[error("this is a PDF, which only the sudoku-lens program reads, and it could not be started")]
    NoProgram,
}

impl PdfError {
    /// Those that the drawing process reports, by its exit code.
    const REPORTED: [Self; 4] =
        [Self::Encrypted, Self::TooLarge, Self::TooMuchMemory, Self::TooSlow];

    fn exit_code(self) -> i32 {
        10 + self as i32
    }
}

/// The pages, one at a time. An error ends them.
pub struct Pages {
    drawer: Child,
    /// The number of pages, and then the width, the height and the pixels of each.
    drawn: BufReader<ChildStdout>,
    pub count: usize,
    left: usize,
}

impl Pages {
    pub fn of(pdf: &[u8]) -> Result<Self, PdfError> {
        if pdf.len() > MAX_BYTES {
            return Err(PdfError::TooLarge);
        }
        // The renderer would draw what is left of a cut file, and say nothing of what is lost.
        if !pdf.windows(5).rev().take(4096).any(|it| it == b"%%EOF") {
            return Err(PdfError::Damaged);
        }
        let mut command = Command::new(PROGRAM.get().ok_or(PdfError::NoProgram)?);
        command
            .arg(DRAW_COMMAND)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let mut drawer = command.spawn().or(Err(PdfError::NoProgram))?;
        // If it has ended already, its exit code will say why.
        let _ = drawer.stdin.take().expect("it was piped").write_all(pdf);
        let drawn = BufReader::new(drawer.stdout.take().expect("it was piped"));
        let mut pages = Self { drawer, drawn, count: 0, left: 0 };
        pages.count = pages.number()?;
        pages.left = pages.count;
        Ok(pages)
    }

    fn fill(&mut self, bytes: &mut [u8]) -> Result<(), PdfError> {
        self.drawn.read_exact(bytes).map_err(|_| {
            self.left = 0;
            let code = self.drawer.wait().ok().and_then(|status| status.code());
            let reported = PdfError::REPORTED.into_iter().find(|it| Some(it.exit_code()) == code);
            reported.unwrap_or(PdfError::Damaged)
        })
    }

    fn number(&mut self) -> Result<usize, PdfError> {
        let mut bytes = [0; 2];
        self.fill(&mut bytes)?;
        Ok(u16::from_le_bytes(bytes).into())
    }

    fn page(&mut self) -> Result<Photo, PdfError> {
        let width = self.number()?;
        let height = self.number()?;
        let mut rgb = vec![0; 3 * width * height];
        self.fill(&mut rgb)?;
        Ok(Photo { pixels: Pixels { width, height, rgb } })
    }
}

impl Iterator for Pages {
    type Item = Result<Photo, PdfError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        Some(self.page())
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        let _ = self.drawer.kill();
        let _ = self.drawer.wait();
    }
}
