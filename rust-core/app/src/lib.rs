//! The app itself: navigation, pages, the stage, art and sound. The core decides; the shells show.
//!
//! A shell keeps one [`Pawgram`], tells it what happens, and shows each [`Update`] that comes back.
//!
//! ```
//! use pawgram_app::{Pawgram, Screen, Window};
//!
//! let folder = tempfile::tempdir()?;
//! let core = Pawgram::new(folder.path().display().to_string(), 7)?;
//! let update = core.configure(Window::default())?;
//! assert!(matches!(update.screen, Some(Screen::ShowPage { page }) if page.id == "home"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod app;
mod art;
mod boundary;
mod context;
mod desk;
mod editor;
mod facade;
mod jobs;
mod library;
mod map;
mod menus;
mod mice;
mod page;
mod route;
mod screen;
mod sound;
mod stage;
mod table;
mod teacher;
mod turtles;

pub use boundary::*;
pub use facade::Pawgram;

uniffi::setup_scaffolding!("pawgram");
