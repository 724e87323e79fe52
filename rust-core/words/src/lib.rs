//! Every message of the app and the command line, kept in Fluent files under `locales/`.
//!
//! Code passes [`Message`]s around and turns them into text last, in the reader's language.
//!
//! ```
//! use pawgram_words::{Message, Words};
//!
//! let count = Message::new("card-count").with("cards", 3);
//! assert_eq!(Words::for_terminal().say(&count), "3 cards");
//! ```

mod message;
mod words;

pub use message::{Argument, Message};
pub use words::Words;
