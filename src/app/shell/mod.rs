//! What stands around the screens: the menus, keys, dialogs and files, and what is kept from one
//! launch to the next.

mod app;
mod dialogs;
mod files;
#[cfg(target_os = "macos")]
mod finder;
mod header;
mod hidden_shift;
mod keyboard;
mod launch;
mod menus;
mod share;
mod store;
mod window;

#[cfg(any(test, feature = "window-bench"))]
pub use app::{App, Host};
pub use launch::launch;
