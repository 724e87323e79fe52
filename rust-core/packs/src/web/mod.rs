//! The rules of a download. The platform's client does the fetching, and follows no redirect itself.
//!
//! ```
//! use pawgram_packs::web::{Address, Download, Next};
//!
//! let mut download = Download::new(&Address::parse("example.org/packs/spring")?);
//! assert_eq!(download.answered(302, Some("../2/spring.pawgram"))?, Next::Request);
//! assert_eq!(download.address().as_str(), "https://example.org/2/spring.pawgram");
//! assert_eq!(download.answered(200, None)?, Next::ReadBody);
//! # Ok::<(), pawgram_packs::PackError>(())
//! ```

mod address;
mod download;
mod hosts;

pub use address::Address;
pub(crate) use address::escape_file_name;
pub use download::{Download, Failure, Next};
