//! The process that draws a PDF's pages.

use std::io::{self, Read, Write};
use std::process::exit;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::page::Page;
use hayro::hayro_syntax::{LoadPdfError, Pdf};
use hayro::vello_cpu::Pixmap;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};

use super::{MAX_MEMORY, MAX_PAGES, MAX_SECONDS_A_PAGE, PdfError};

/// In pixels to a point. It leaves a cage's sum legible with six puzzles to a page.
const SCALE: f32 = 2.5;
/// In pixels, the bounds on a page's longer side.
const LONGER_SIDE: [f32; 2] = [1200.0, 4000.0];

/// Takes a PDF on standard input, and writes what [`Pages`](super::Pages) reads on standard output.
pub fn draw_pages() -> io::Result<()> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let pdf = match within_limits(|| Pdf::new(bytes)) {
        Ok(pdf) => pdf,
        Err(LoadPdfError::Decryption(_)) => exit(PdfError::Encrypted.exit_code()),
        Err(LoadPdfError::Invalid) => exit(PdfError::Damaged.exit_code()),
    };
    let pages = within_limits(|| pdf.pages());
    match pages.len() {
        0 => exit(PdfError::Damaged.exit_code()),
        1..=MAX_PAGES => {}
        _ => exit(PdfError::TooLarge.exit_code()),
    }
    let mut out = io::stdout().lock();
    out.write_all(&(pages.len() as u16).to_le_bytes())?;
    out.flush()?;
    for page in pages.iter() {
        let pixmap = within_limits(|| draw(page));
        out.write_all(&pixmap.width().to_le_bytes())?;
        out.write_all(&pixmap.height().to_le_bytes())?;
        let rgb = Vec::from_iter(pixmap.data().iter().map(|pixel| [pixel.r, pixel.g, pixel.b]));
        out.write_all(rgb.as_flattened())?;
        out.flush()?;
    }
    Ok(())
}

fn draw(page: &Page) -> Pixmap {
    let (width, height) = page.render_dimensions();
    let longer = width.max(height);
    let scale = (SCALE * longer).clamp(LONGER_SIDE[0], LONGER_SIDE[1]) / longer;
    let settings = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    // A cache that outlived the page would grow with the length of the book.
    let cache = RenderCache::new();
    hayro::render(
        page,
        &cache,
        &InterpreterSettings::default(),
        &RenderSettings::default(),
        &settings,
    )
}

/// Does the work while another thread watches, and ends the process if it goes over a limit.
fn within_limits<T>(work: impl FnOnce() -> T) -> T {
    const BETWEEN_LOOKS: Duration = Duration::from_millis(5);
    let (_working, watched) = channel::<()>();
    let started = Instant::now();
    thread::spawn(move || {
        while watched.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
            if memory_stats::memory_stats().is_some_and(|it| it.physical_mem > MAX_MEMORY) {
                exit(PdfError::TooMuchMemory.exit_code());
            }
            if started.elapsed().as_secs() >= MAX_SECONDS_A_PAGE {
                exit(PdfError::TooSlow.exit_code());
            }
        }
    });
    work()
}
