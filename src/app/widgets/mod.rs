//! The look of the window, and the small controls that screens are built from. Knows no Sudoku.

mod button;
mod focus;
mod icons;
mod list;
mod long_text;
mod metronome;
mod overlay;
mod panels;
mod plot;
mod text;
pub mod theme;

pub use button::{Button, choice, focus_ring, segments};
pub use focus::{checkbox, drop_down, focus_by_default, reveal_on_focus, scroll_by_keys};
pub use icons::Icon;
pub use list::{ListRow, ROW_HEIGHT, TALL_ROW_HEIGHT, long_list, uneven_list};
pub use long_text::{LONGEST_LINE, LONGEST_TEXT, excerpt, instead_of_field, is_too_long_to_edit};
pub use metronome::Metronome;
pub use overlay::{Toast, button_row, modal};
pub use panels::{at_least, card, foot, notice, page, progress, wide};
pub use plot::still_plot;
pub use text::{clock_time, heading, one_line, quiet, text_field, title};
