/// Whose results are meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    ThisDevice,
    /// Those that other devices have handed over.
    Collected,
}
